/* What lies behind a level or a menu: a sky, parallax layers of landscape, and weather. */
#ifndef VIEW_SCENE_BACKGROUND_H
#define VIEW_SCENE_BACKGROUND_H

#include "view/scene/draw_context.h"

/* Fills the canvas. Scroll is the camera's tiles right of and above the level's bottom left. */
void background_draw(SDL_Renderer *renderer, SDL_Texture *background, vec2 scroll);

/* Specks of sand, spores or snow that drift across the canvas. */
void background_draw_weather(const draw_context *ctx, level_theme theme);

/* Two cliffs and the sitting coyote, for the menus. The view must be the canvas, from 0, 0. */
void background_draw_cliffs(const draw_context *ctx);

#endif
