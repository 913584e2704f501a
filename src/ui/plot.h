/* A small chart of values against time, with axes that fit them. */
#ifndef UI_PLOT_H
#define UI_PLOT_H

#include "core/fixed.h"
#include "ui/widgets.h"

typedef struct plot_series {
    const cy_fixed *values; /* one a tick; none is negative */
    int32_t count;
    int32_t first_tick;
    SDL_Color colour;
    bool thin;
    bool joined; /* to the end of the series before it */
} plot_series;

/* What the axes count in: factors for seconds and for the values. */
typedef struct plot_units {
    double time, value;
    const char *time_name; /* translated */
} plot_units;

/* Later series are drawn over earlier ones. */
void widget_plot(widgets *w, SDL_Rect area, const plot_series *series, int count, plot_units shown);

#endif
