#include "view/overlay/overlay.h"

enum {
    SLOPE_STRIPS = 4
};

static const double ledge_depth = 0.3;

/* Deeper than the outline's colours, to show on light art as well as dark. */
static SDL_Color tint_of(cy_cell cell)
{
    const uint32_t traits = cell_shape_of(cell)->traits;
    if (traits & (TRAIT_BLOCK | TRAIT_SLOPE)) {
        return (SDL_Color){110, 60, 230, 120};
    }
    if (traits & TRAIT_HAZARD) {
        return (SDL_Color){255, 0, 60, 130};
    }
    if (traits & TRAIT_LADDER) {
        return (SDL_Color){0, 200, 70, 120};
    }
    return traits & TRAIT_ONE_WAY ? (SDL_Color){0, 150, 230, 190} : (SDL_Color){255, 210, 0, 110};
}

static void fill_between(const debug_draw *p, vec2 from, vec2 to, SDL_Color colour)
{
    const SDL_Point a = debug_draw_point(p, from);
    const SDL_Point b = debug_draw_point(p, to);
    draw_fill(p->list, (SDL_Rect){a.x, a.y, b.x - a.x, b.y - a.y}, colour);
}

/* Cells of one kind, from a column up to another. */
static void tint_run(const debug_draw *p, cy_cell cell, int32_t from, int32_t until, int32_t row)
{
    const cell_shape *shape = cell_shape_of(cell);
    if ((shape->traits & TRAIT_SLOPE) == 0) {
        const double depth = cell == CY_CELL_ONE_WAY ? ledge_depth : 1;
        fill_between(p, (vec2){from, row}, (vec2){until, row + depth}, tint_of(cell));
        return;
    }
    const double left = fixed_to_double(shape->left_height);
    const double rise = fixed_to_double(shape->right_height) - left;
    for (int32_t strip = 0; strip < (until - from) * SLOPE_STRIPS; strip++) {
        const double x = from + (double)strip / SLOPE_STRIPS;
        const double height = left + rise * (strip % SLOPE_STRIPS + 0.5) / SLOPE_STRIPS;
        fill_between(p, (vec2){x, row + 1 - height}, (vec2){x + 1.0 / SLOPE_STRIPS, row + 1},
                     tint_of(cell));
    }
}

void overlay_tint_cells(const debug_draw *p, const cy_world *world)
{
    const cell_range cells = viewport_cells(p->view, 0);
    const int32_t right = int_min(cells.right, world->width);
    for (int32_t row = int_max(cells.top, 0); row < int_min(cells.bottom, world->height); row++) {
        int32_t start = int_max(cells.left, 0);
        for (int32_t column = start + 1; column <= right; column++) {
            const cy_cell cell = world_cell(world, start, row);
            if (column < right && world_cell(world, column, row) == cell) {
                continue;
            }
            if (cell != CY_CELL_EMPTY) {
                tint_run(p, cell, start, column, row);
            }
            start = column;
        }
    }
}
