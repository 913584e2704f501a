/* All that draws through one renderer, which may be a window's or a picture's in memory. */
#ifndef GAME_GRAPHICS_H
#define GAME_GRAPHICS_H

#include "content/profile/medals.h"
#include "ui/paint.h"
#include "ui/zoom.h"
#include "view/scene.h"

enum {
    GRAPHICS_MAX_ICONS = 128 /* a frame; further ones are not drawn */
};

typedef struct placed_icon {
    scene_icon icon;
    int32_t variant;
    SDL_Point corner;
} placed_icon;

typedef struct graphics {
    SDL_Renderer *renderer; /* borrowed */
    canvas canvas;
    scene *scene;
    font *font;
    painter *painter;
    draw_list *list; /* what the menus and the HUD have yet to paint */
    placed_icon icons[GRAPHICS_MAX_ICONS];
    int icon_count;
    int wanted_tool_size; /* per cent, or TOOL_SIZE_AUTOMATIC */
    bool is_on_canvas;
    SDL_Point window; /* its pixels, while SDL gives the canvas's */
    uint32_t resets;  /* times that the renderer has lost the pictures drawn on its textures */
} graphics;

/* These two fail with the cause in SDL_GetError. Close it even then. */
bool graphics_open(graphics *g, SDL_Renderer *renderer);
bool graphics_recover(graphics *g, bool textures_lost); /* after a reset of the renderer */
void graphics_close(graphics *g);

/* An icon to go over the list, with its top-left corner at a point. */
void graphics_icon(graphics *g, scene_icon icon, int x, int y);
void graphics_icon_variant(graphics *g, scene_icon icon, int32_t variant, int x, int y);

/* Likewise: ICON_PIXELS square, or LARGE_MEDAL_WIDTH by LARGE_MEDAL_HEIGHT with its ribbon. */
void graphics_medal(graphics *g, medal_kind kind, bool is_earned, int x, int y);
void graphics_large_medal(graphics *g, medal_kind kind, bool is_earned, int x, int y);

/* Paints the list and the icons on the current target, and empties both. */
void graphics_flush(graphics *g);

/* The window's size in pixels, also while drawing on the canvas. */
SDL_Point graphics_pixels(const graphics *g);

tool_size graphics_tool_size(const graphics *g);

/* Of the tools' text and lines, in units. */
int graphics_tool_scale(const graphics *g);

/* The window's, in the units of ui/zoom.h. Events' positions and the tools' areas are in them too.
 */
SDL_Point graphics_size(const graphics *g);

/* The same view in pixels, for a tool that draws sprites straight into the window. */
viewport graphics_view_in_pixels(const graphics *g, const viewport *view);

/* Sends drawing to the canvas, whose units are its pixels, and back to the window. */
void graphics_begin_canvas(graphics *g);
void graphics_end_canvas(graphics *g);

#endif
