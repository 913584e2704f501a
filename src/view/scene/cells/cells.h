/* Draws the level's cells, each as its row of cell_art says. */
#ifndef VIEW_SCENE_CELLS_CELLS_H
#define VIEW_SCENE_CELLS_CELLS_H

#include "view/cell_art.h"

/* Draws the cells of one layer that are in view. */
void cells_draw(const draw_context *ctx, cell_layer layer);

void cells_draw_one(const draw_context *ctx, int32_t column, int32_t row);

/* Draws every cell in view as a flat colour, for a view that is zoomed far out. */
void cells_draw_schematic(const draw_context *ctx);

#endif
