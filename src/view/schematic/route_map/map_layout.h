/* Where the parts of a route map go. Sizes are in pixels, unless noted. */
#ifndef VIEW_SCHEMATIC_ROUTE_MAP_MAP_LAYOUT_H
#define VIEW_SCHEMATIC_ROUTE_MAP_MAP_LAYOUT_H

#include "analysis/route_trace.h"
#include "view/viewport.h"

enum {
    MAP_MARGIN = 20,
    MAP_RULER = 20, /* above a strip, for its columns' numbers */
    MAP_PLOT_HEIGHT = 84,
    MAP_LEGIBLE_CELL = 6
};

/* A long level is cut into strips, which are stacked like lines of text. */
typedef struct map_layout {
    double scale;     /* pixels per tile */
    int32_t columns;  /* of a strip */
    int32_t sky_rows; /* shown above the level */
    int strips;
    SDL_Point strip; /* the size of one */
    int pitch;       /* from one strip to the next, with its ruler and any plot */
    int top;         /* of the first one's ruler; for the caller to set */
    SDL_Point size;  /* of all that lies below that */
} map_layout;

/* The largest cells at which the level fits in one piece, or else in strips. */
map_layout map_layout_for(const cy_world *world, const route_trace *trace, bool has_plot);

viewport map_layout_strip(const map_layout *layout, int strip);

/* The plot under a strip. */
SDL_Rect map_layout_plot(const viewport *strip);

#endif
