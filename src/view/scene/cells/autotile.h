/* The level as it looks: its grid carried on past its edges, and how each cell joins the next. */
#ifndef VIEW_SCENE_CELLS_AUTOTILE_H
#define VIEW_SCENE_CELLS_AUTOTILE_H

#include "core/world.h"

typedef struct land {
    const cy_world *world;
    bool roofed; /* the top row is all rock, so rock is shown above it */
} land;

typedef enum open_side {
    OPEN_UP = 1,
    OPEN_RIGHT = 2,
    OPEN_DOWN = 4,
    OPEN_LEFT = 8
} open_side;

land land_of(const cy_world *world);

/* Rock stands for the walls beside the level, and goes on below its floor; pits stay open. */
cy_cell land_cell(const land *l, int32_t column, int32_t row);

/* The open_side bits of the sides on which a block or slope meets none of its own material. */
unsigned land_open_sides(const land *l, int32_t column, int32_t row);

/* A bit, in reading order, for each corner of a block at which it meets the air only there. */
unsigned land_open_corners(const land *l, int32_t column, int32_t row, unsigned open_sides);

static inline bool cell_is_slope(cy_cell cell)
{
    return cell >= CY_CELL_SLOPE_RISE && cell <= CY_CELL_GENTLE_FALL_LOW;
}

static inline bool cell_is_rock(cy_cell cell)
{
    return cell == CY_CELL_SOLID || cell_is_slope(cell);
}

#endif
