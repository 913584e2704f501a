/* A view of the level: which tiles a rectangle of pixels shows, and at what size. */
#ifndef VIEW_VIEWPORT_H
#define VIEW_VIEWPORT_H

#include <SDL.h>

#include "core/world.h"

enum {
    TILE_PIXELS = 16 /* in the art, and on the canvas */
};

/* A position in the level, in tiles. A float would lose whole pixels far from the origin. */
typedef struct vec2 {
    double x, y;
} vec2;

typedef struct viewport {
    SDL_Rect area; /* pixels of the render target */
    vec2 corner;   /* the position in the level at the area's top-left corner */
    double scale;  /* pixels per tile */
} viewport;

/* The columns and rows from left and top up to, but not including, right and bottom. */
typedef struct cell_range {
    int32_t left, top, right, bottom;
} cell_range;

/* Part of a line, as alphas for vec2_lerp. There is none if from is greater than to. */
typedef struct line_part {
    double from, to;
} line_part;

static inline vec2 vec2_of(cy_vec vector)
{
    return (vec2){fixed_to_double(vector.x), fixed_to_double(vector.y)};
}

/* Alpha 0 gives from, and 1 gives to. */
static inline vec2 vec2_lerp(vec2 from, vec2 to, double alpha)
{
    return (vec2){from.x + (to.x - from.x) * alpha, from.y + (to.y - from.y) * alpha};
}

/* Moves a position by a number of the art's pixels. */
static inline vec2 vec2_plus_pixels(vec2 at, double x, double y)
{
    return (vec2){at.x + x / TILE_PIXELS, at.y + y / TILE_PIXELS};
}

/* The nearest position on the art's grid of pixels. */
vec2 vec2_snapped(vec2 at);

viewport viewport_centred(SDL_Rect area, vec2 middle, double scale);

/* The same view once its picture is stretched to another area of the same shape. */
viewport viewport_stretched(const viewport *view, SDL_Rect area);

/* The pixel at which a position is drawn. All is rounded here, so that it moves together. */
SDL_Point viewport_pixel(const viewport *view, vec2 at);

/* Rounds both corners, and not the size, so that neighbouring areas meet at any zoom. */
SDL_Rect viewport_rect(const viewport *view, vec2 top_left, vec2 bottom_right);
SDL_Rect viewport_box(const viewport *view, box area);

/* The position in the level that a pixel shows, as for the mouse pointer. */
vec2 viewport_to_level(const viewport *view, double x, double y);

/* The part of a line that is in view, or within a margin of pixels. */
line_part viewport_clip_line(const viewport *view, vec2 from, vec2 to, double margin);

/* The cells in view and a margin round them. They may lie outside the level. */
cell_range viewport_cells(const viewport *view, int32_t margin);

/* The same, cut to the cells that the world has. */
cell_range viewport_world_cells(const viewport *view, const cy_world *world, int32_t margin);

#endif
