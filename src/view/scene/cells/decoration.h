/* Plants and stones, chosen from each cell's position so that a level always looks the same. */
#ifndef VIEW_SCENE_CELLS_DECORATION_H
#define VIEW_SCENE_CELLS_DECORATION_H

#include "view/scene/draw_context.h"

void decoration_draw(const draw_context *ctx);

#endif
