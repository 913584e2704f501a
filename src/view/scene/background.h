/* What lies behind the level: a sky, parallax layers of landscape, and weather. */
#ifndef VIEW_SCENE_BACKGROUND_H
#define VIEW_SCENE_BACKGROUND_H

#include "view/scene/draw_context.h"

/*
 * A theme's background is one large picture, so it is checked at start-up and loaded only when
 * first shown. Both functions leave the cause of a failure in SDL_GetError.
 */
bool background_check(const char *folder, level_theme theme);
SDL_Texture *background_load(SDL_Renderer *renderer, const char *folder, level_theme theme);

/* Fills the canvas. Scroll is the camera's tiles right of and above the level's bottom left. */
void background_draw(SDL_Renderer *renderer, SDL_Texture *background, vec2 scroll);

/* Specks of sand, spores or snow that drift across the canvas. */
void background_draw_weather(const draw_context *ctx, level_theme theme);

#endif
