/* Draw functions of the cells that never change during a run. See cell_art.h. */
#ifndef VIEW_SCENE_CELLS_TERRAIN_H
#define VIEW_SCENE_CELLS_TERRAIN_H

#include "view/scene/draw_context.h"

void terrain_draw_rock(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_slope(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ledge(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ladder(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ice(const draw_context *ctx, int32_t column, int32_t row);

#endif
