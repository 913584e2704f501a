/* The scenery behind the menus: two cliffs, and the coyote sitting on one. */
#ifndef VIEW_SCENE_MENU_BACKDROP_H
#define VIEW_SCENE_MENU_BACKDROP_H

#include "view/scene/draw_context.h"

/* The context's view must be the whole canvas, with its corner at 0, 0. */
void menu_backdrop_draw(const draw_context *ctx);

#endif
