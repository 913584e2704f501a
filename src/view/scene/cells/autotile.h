/* Autotiling: how each cell joins its neighbours, in a grid that is extended past its edges. */
#ifndef VIEW_SCENE_CELLS_AUTOTILE_H
#define VIEW_SCENE_CELLS_AUTOTILE_H

#include "core/world.h"

typedef struct autotile_grid {
    const cy_world *world;
    bool has_roof; /* the top row is all rock, so rock is drawn above it */
} autotile_grid;

typedef enum open_side {
    OPEN_UP = 1,
    OPEN_RIGHT = 2,
    OPEN_DOWN = 4,
    OPEN_LEFT = 8
} open_side;

autotile_grid autotile_grid_of(const cy_world *world);

/* The cell to draw. Rock lies beside the level and below its floor, while pits stay open. */
cy_cell autotile_cell(const autotile_grid *grid, int32_t column, int32_t row);

/* The open_side bits of the sides on which a cell does not meet its own material. */
unsigned autotile_open_sides(const autotile_grid *grid, int32_t column, int32_t row);

/* A bit, in reading order, for each inner corner: only the diagonal neighbour there is not rock. */
unsigned autotile_open_corners(const autotile_grid *grid, int32_t column, int32_t row,
                               unsigned open_sides);

static inline bool cell_is_slope(cy_cell cell)
{
    return (cell_type_of(cell)->traits & TRAIT_SLOPE) != 0;
}

#endif
