/* The ending's picture: the coyote runs to a ledge, sits, and howls at the rising sun or moon. */
#ifndef VIEW_SCENE_ENDING_SCENE_H
#define VIEW_SCENE_ENDING_SCENE_H

#include "view/scene/draw_context.h"

/* Fills the canvas, whatever the context's view, with the moment at the context's seconds. */
void ending_scene_draw(const draw_context *ctx, SDL_Texture *sheet, level_theme theme);

#endif
