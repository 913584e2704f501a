/* Draw functions of the cells that change during a run. See cell_art.h. */
#ifndef VIEW_SCENE_CELLS_ITEMS_H
#define VIEW_SCENE_CELLS_ITEMS_H

#include "view/scene/draw_context.h"

void items_draw_coin(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_spring(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_crumble(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_checkpoint(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_goal(const draw_context *ctx, int32_t column, int32_t row);

#endif
