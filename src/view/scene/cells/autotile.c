#include "view/scene/cells/autotile.h"

static bool cell_is_rock(cy_cell cell)
{
    return cell == CY_CELL_SOLID || cell_is_slope(cell);
}

autotile_grid autotile_grid_of(const cy_world *world)
{
    autotile_grid result = {world, true};
    for (int32_t column = 0; column < world->width && result.has_roof; column++) {
        result.has_roof = world_cell(world, column, 0) == CY_CELL_SOLID;
    }
    result.has_roof = result.has_roof && world->spawn.y > 0;
    return result;
}

cy_cell autotile_cell(const autotile_grid *grid, int32_t column, int32_t row)
{
    const cy_world *world = grid->world;
    if (column < 0 || column >= world->width || (row < 0 && grid->has_roof)) {
        return CY_CELL_SOLID;
    }
    if (row < world->height) {
        return world_cell(world, column, row);
    }
    const cell_type *lowest = cell_type_of(world_cell(world, column, world->height - 1));
    const bool is_fixed_ground = (lowest->traits & TRAIT_SOLID) != 0 && !lowest->can_vanish;
    const bool rests_on_rock = is_fixed_ground || lowest->direction.y < 0;
    return rests_on_rock ? CY_CELL_SOLID : CY_CELL_EMPTY;
}

/* How high the rock in a cell stands at its left or right edge. */
static cy_fixed rock_height(cy_cell cell, side edge)
{
    if (!cell_is_slope(cell)) {
        return cell == CY_CELL_SOLID ? CY_ONE : 0;
    }
    const cell_type *type = cell_type_of(cell);
    return edge == SIDE_LEFT ? type->left_height : type->right_height;
}

unsigned autotile_open_sides(const autotile_grid *grid, int32_t column, int32_t row)
{
    const cy_cell cell = autotile_cell(grid, column, row);
    const cy_cell up = autotile_cell(grid, column, row - 1);
    const cy_cell right = autotile_cell(grid, column + 1, row);
    const cy_cell down = autotile_cell(grid, column, row + 1);
    const cy_cell left = autotile_cell(grid, column - 1, row);
    if (!cell_is_rock(cell)) {
        return (up != cell ? OPEN_UP : 0U) | (right != cell ? OPEN_RIGHT : 0U) |
               (down != cell ? OPEN_DOWN : 0U) | (left != cell ? OPEN_LEFT : 0U);
    }
    return (cell_is_rock(up) ? 0U : OPEN_UP) | (down == CY_CELL_SOLID ? 0U : OPEN_DOWN) |
           (rock_height(right, SIDE_LEFT) < rock_height(cell, SIDE_RIGHT) ? OPEN_RIGHT : 0U) |
           (rock_height(left, SIDE_RIGHT) < rock_height(cell, SIDE_LEFT) ? OPEN_LEFT : 0U);
}

unsigned autotile_open_corners(const autotile_grid *grid, int32_t column, int32_t row,
                               unsigned open_sides)
{
    unsigned corners = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const bool right = corner % 2 == 1;
        const bool down = corner >= 2;
        const unsigned sides = (right ? OPEN_RIGHT : OPEN_LEFT) | (down ? OPEN_DOWN : OPEN_UP);
        if ((open_sides & sides) == 0 &&
            !cell_is_rock(autotile_cell(grid, column + (right ? 1 : -1), row + (down ? 1 : -1)))) {
            corners |= 1U << corner;
        }
    }
    return corners;
}
