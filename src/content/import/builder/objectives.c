/* Goals, checkpoints and coins, which move a little if their cells are taken. */
#include "content/import/builder/level_builder.h"

enum {
    WORK_PER_TRY = 8
};

/* Nearest first. A positive x is towards the spawn, which is the side of a wall that is played. */
static const cy_vec shifts[] = {{0, 0},   {0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1},
                                {-1, -1}, {0, -2}, {2, 0}, {-2, 0}, {0, 2}};

/* The parts of a goal may share a cell, but each coin needs its own. */
static bool is_free(role old, role kind, bool overwrites)
{
    if (old == kind) {
        return kind != CY_CELL_COIN;
    }
    return old == CY_CELL_EMPTY || (overwrites && !role_is_objective(old));
}

/* Returns whether any of the cells was free. */
static bool fill_free_cells(level_builder *builder, cell_box area, cell_paint paint,
                            bool overwrites)
{
    area = builder_clip(builder, area);
    const int64_t count =
        (int64_t)int_max(area.right - area.left, 0) * int_max(area.bottom - area.top, 0);
    if (!importer_spend(builder->map->imp, BUDGET_WORK, WORK_PER_TRY * count)) {
        return false;
    }
    bool any = false;
    for (int32_t row = area.top; row < area.bottom && count > 0; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            const int32_t i = row * builder->parts.width + column;
            if (is_free(builder->cells[i], paint.role, overwrites)) {
                builder->cells[i] = paint.role;
                builder->shown_by[i] = paint.shown_by;
                any = true;
            }
        }
    }
    return any;
}

cy_vec builder_place_objective(level_builder *builder, cell_box area, cell_paint paint,
                               uint16_t shown_if_moved)
{
    const bool is_explicit = paint.mode == PAINT_OVER_ALL;
    const int32_t towards_spawn = builder->spawn_feet.x < area.left ? -1 : 1;
    const bool is_cleared = builder_role_at(builder, area.left, area.top) == CELL_CLEARED;
    for (size_t i = 0; i < (is_cleared ? 1 : sizeof shifts / sizeof shifts[0]); i++) {
        const cy_vec by = {shifts[i].x * towards_spawn, shifts[i].y};
        const cell_box tried = {area.left + by.x, area.top + by.y, area.right + by.x,
                                area.bottom + by.y};
        if (fill_free_cells(builder, tried, paint, is_explicit && i == 0)) {
            builder->moved_counts[paint.role] += i > 0;
            return by;
        }
        if (!importer_spend(builder->map->imp, BUDGET_WORK, WORK_PER_TRY)) {
            break;
        }
        paint.shown_by = shown_if_moved;
    }
    builder->lost_counts[paint.role]++;
    return (cy_vec){0, 0};
}
