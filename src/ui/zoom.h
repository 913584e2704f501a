/*
 * The tools are laid out in units, at a whole scale. For a size between two whole scales they take
 * the larger, and a zoom below 1 turns units into the window's pixels.
 */
#ifndef UI_ZOOM_H
#define UI_ZOOM_H

#include <SDL.h>
#include <math.h>

enum {
    TOOL_SIZE_AUTOMATIC = 0,
    TOOL_LEAST_WIDTH = 853, /* units at scale 1, in which every tool's layout must fit */
    TOOL_LEAST_HEIGHT = 480
};

typedef struct tool_size {
    int percent; /* of the font's own size; a multiple of 50 */
    int scale;   /* units to one of the font's pixels */
    double zoom; /* the window's pixels to a unit */
} tool_size;

/* The wanted size or an automatic one, but no more than lets the layouts fit in the window. */
tool_size tool_size_for(SDL_Point window, int wanted_percent);

static inline int zoom_length(double zoom, int length)
{
    return (int)floor(length * zoom + 0.5);
}

/* Rounds both corners, and not the size, so that neighbouring areas still meet. */
static inline SDL_Rect zoom_rect(double zoom, SDL_Rect area)
{
    const SDL_Point corner = {zoom_length(zoom, area.x), zoom_length(zoom, area.y)};
    return (SDL_Rect){corner.x, corner.y, zoom_length(zoom, area.x + area.w) - corner.x,
                      zoom_length(zoom, area.y + area.h) - corner.y};
}

#endif
