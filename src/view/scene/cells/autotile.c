#include "view/scene/cells/autotile.h"

land land_of(const cy_world *world)
{
    land result = {world, true};
    for (int32_t column = 0; column < world->width && result.roofed; column++) {
        result.roofed = world_cell(world, column, 0) == CY_CELL_SOLID;
    }
    result.roofed = result.roofed && world->spawn.y > 0;
    return result;
}

cy_cell land_cell(const land *l, int32_t column, int32_t row)
{
    const cy_world *world = l->world;
    if (column < 0 || column >= world->width || (row < 0 && l->roofed)) {
        return CY_CELL_SOLID;
    }
    if (row < world->height) {
        return world_cell(world, column, row);
    }
    const cy_cell last = world_cell(world, column, world->height - 1);
    const bool rests_on_rock = cell_is_rock(last) || last == CY_CELL_ICE ||
                               last == CY_CELL_SPIKE_UP || last == CY_CELL_SPRING;
    return rests_on_rock ? CY_CELL_SOLID : CY_CELL_EMPTY;
}

/* How high the rock in a cell stands at its left or right edge. */
static cy_fixed rock_height(cy_cell cell, side edge)
{
    if (!cell_is_slope(cell)) {
        return cell == CY_CELL_SOLID ? CY_ONE : 0;
    }
    const cell_shape *shape = cell_shape_of(cell);
    return edge == SIDE_LEFT ? shape->left_height : shape->right_height;
}

unsigned land_open_sides(const land *l, int32_t column, int32_t row)
{
    const cy_cell cell = land_cell(l, column, row);
    const cy_cell up = land_cell(l, column, row - 1);
    const cy_cell right = land_cell(l, column + 1, row);
    const cy_cell down = land_cell(l, column, row + 1);
    const cy_cell left = land_cell(l, column - 1, row);
    if (!cell_is_rock(cell)) {
        return (up != cell ? OPEN_UP : 0U) | (right != cell ? OPEN_RIGHT : 0U) |
               (down != cell ? OPEN_DOWN : 0U) | (left != cell ? OPEN_LEFT : 0U);
    }
    return (cell_is_rock(up) ? 0U : OPEN_UP) | (down == CY_CELL_SOLID ? 0U : OPEN_DOWN) |
           (rock_height(right, SIDE_LEFT) < rock_height(cell, SIDE_RIGHT) ? OPEN_RIGHT : 0U) |
           (rock_height(left, SIDE_RIGHT) < rock_height(cell, SIDE_LEFT) ? OPEN_LEFT : 0U);
}

unsigned land_open_corners(const land *l, int32_t column, int32_t row, unsigned open_sides)
{
    unsigned corners = 0;
    for (unsigned corner = 0; corner < 4; corner++) {
        const bool right = corner % 2 == 1;
        const bool down = corner >= 2;
        const unsigned sides = (right ? OPEN_RIGHT : OPEN_LEFT) | (down ? OPEN_DOWN : OPEN_UP);
        if ((open_sides & sides) == 0 &&
            !cell_is_rock(land_cell(l, column + (right ? 1 : -1), row + (down ? 1 : -1)))) {
            corners |= 1U << corner;
        }
    }
    return corners;
}
