/* A slider. Only the pointer changes its value: showing one that is off its steps leaves it be. */
#ifndef UI_SLIDER_H
#define UI_SLIDER_H

#include "ui/widgets.h"

typedef struct slider_range {
    double min, max;
    double step, fine_step;
    bool curved;      /* gives more of the track to low values, where a wide range is mostly used */
    double usual_max; /* unless 0, values above it share the track's last eighth, in longer steps */
} slider_range;

typedef struct slider {
    int id;
    slider_range range;
    double origin; /* marked on the track; NAN for no mark */
    SDL_Color colour;
    bool selected; /* SKIN_MENU: it lies on the bar of the selected row */
} slider;

/* True if the value changed. A press beside the knob moves it there; one on it only takes hold. */
bool widget_slider(widgets *w, SDL_Rect area, const slider *s, double *value);

/* The next step above or below a value, for a direction of 1 or -1. */
double slider_step(const slider_range *range, double value, int direction, bool fine);

#endif
