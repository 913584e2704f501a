/* The cells' draw functions. See cell_art.h. */
#ifndef VIEW_SCENE_CELLS_CELL_SPRITES_H
#define VIEW_SCENE_CELLS_CELL_SPRITES_H

#include "view/scene/draw_context.h"

void terrain_draw_rock(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_slope(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ledge(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ladder(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ice(const draw_context *ctx, int32_t column, int32_t row);

void items_draw_coin(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_spring(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_crumble(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_checkpoint(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_goal(const draw_context *ctx, int32_t column, int32_t row);

#endif
