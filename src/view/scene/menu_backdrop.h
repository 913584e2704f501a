/* The set that stands behind the menus: two cliffs, and the coyote sitting on one. */
#ifndef VIEW_SCENE_MENU_BACKDROP_H
#define VIEW_SCENE_MENU_BACKDROP_H

#include "view/scene/draw_context.h"

/* The easel's view must show the canvas from the level's corner. The middle is left clear. */
void backdrop_draw(const easel *e);

#endif
