/* A view of the level: which tiles a rectangle of pixels shows, and at what size. */
#ifndef VIEW_VIEWPORT_H
#define VIEW_VIEWPORT_H

#include <SDL.h>

#include "core/fixed.h"

enum {
    TILE_PIXELS = 16 /* in the art, and on the canvas */
};

/* A place in the level, in tiles. A float would lose whole pixels far from the origin. */
typedef struct place {
    double x, y;
} place;

typedef struct viewport {
    SDL_Rect area; /* pixels of the render target */
    place corner;  /* what the area's top-left corner shows */
    double scale;  /* pixels a tile */
} viewport;

/* The columns and rows from left and top up to, but not including, right and bottom. */
typedef struct cell_range {
    int32_t left, top, right, bottom;
} cell_range;

static inline place place_of(cy_vec vector)
{
    return (place){fixed_to_double(vector.x), fixed_to_double(vector.y)};
}

/* The one interpolation: alpha 0 gives from, and 1 gives to. */
static inline place place_between(place from, place to, double alpha)
{
    return (place){from.x + (to.x - from.x) * alpha, from.y + (to.y - from.y) * alpha};
}

/* The nearest place on the art's grid of pixels. */
place place_snapped(place at);

viewport viewport_centred(SDL_Rect area, place middle, double scale);

/* The same view once its picture is stretched to another area of the same shape. */
viewport viewport_stretched(const viewport *view, SDL_Rect area);

/* Exact, for lines and marks. */
SDL_FPoint viewport_point(const viewport *view, place at);

/* The one rounding: the pixel at which art is drawn. */
SDL_Point viewport_pixel(const viewport *view, place at);

/* What a pixel shows, as for the mouse pointer. */
place viewport_place(const viewport *view, double x, double y);

/* The cells in view and a margin round them. They may lie outside the level. */
cell_range viewport_cells(const viewport *view, int32_t margin);

#endif
