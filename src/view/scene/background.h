/* What lies behind a level or a menu: a sky, parallax layers of landscape, and weather. */
#ifndef VIEW_SCENE_BACKGROUND_H
#define VIEW_SCENE_BACKGROUND_H

#include "view/scene/draw_context.h"

/*
 * Fills the canvas from a theme's background, or fills the view with a plain sky if that is NULL.
 * Scroll is how many tiles the camera is right of and above the level's bottom left.
 */
void background_draw(const draw_context *ctx, SDL_Texture *picture, level_theme theme, vec2 scroll);

/* The weather alone, over the whole canvas. */
void background_draw_weather(const draw_context *ctx, level_theme theme);

/* Two cliffs and the sitting coyote, for the menus. The view must be the canvas, from 0, 0. */
void background_draw_cliffs(const draw_context *ctx);

#endif
