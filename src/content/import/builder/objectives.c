/*
 * Goals, checkpoints and coins, which move a little rather than lose their cell to another thing.
 */
#include "content/import/builder/level_builder.h"

enum {
    WORK_A_TRY = 8
};

/* Nearest first. A positive x is towards the spawn, which is the side of a wall that is played. */
static const cy_vec shifts[] = {{0, 0},   {0, -1}, {1, 0}, {-1, 0}, {0, 1}, {1, -1},
                                {-1, -1}, {0, -2}, {2, 0}, {-2, 0}, {0, 2}};

/* The parts of a goal may share a cell, but each coin needs its own. */
static bool is_free(role old, role kind, bool by_force)
{
    if (old == kind) {
        return kind != CY_CELL_COIN;
    }
    return old == CY_CELL_EMPTY || (by_force && !role_is_item(old));
}

/* Returns whether any of the cells was free. */
static bool fill_free_cells(draft *made, cell_box area, stroke with, bool by_force)
{
    area = draft_clip(made, area);
    const int64_t count =
        (int64_t)int_max(area.right - area.left, 0) * int_max(area.bottom - area.top, 0);
    if (!importer_spend(made->map->in, BUDGET_WORK, WORK_A_TRY * count)) {
        return false;
    }
    bool any = false;
    for (int32_t row = area.top; row < area.bottom && count > 0; row++) {
        for (int32_t column = area.left; column < area.right; column++) {
            const int32_t i = row * made->parts.width + column;
            if (is_free(made->cells[i], with.role, by_force)) {
                made->cells[i] = with.role;
                made->shown_by[i] = with.shown_by;
                any = true;
            }
        }
    }
    return any;
}

cy_vec draft_place_item(draft *made, cell_box area, stroke with, uint16_t shown_if_moved)
{
    const bool is_exact = with.force == FORCE_EXACT;
    const int32_t towards_spawn = made->spawn_given.x < area.left ? -1 : 1;
    const bool is_cleared = draft_role(made, area.left, area.top) == CELL_CLEARED;
    for (size_t i = 0; i < (is_cleared ? 1 : sizeof shifts / sizeof shifts[0]); i++) {
        const cy_vec by = {shifts[i].x * towards_spawn, shifts[i].y};
        const cell_box tried = {area.left + by.x, area.top + by.y, area.right + by.x,
                                area.bottom + by.y};
        if (fill_free_cells(made, tried, with, is_exact && i == 0)) {
            made->moved_counts[with.role] += i > 0;
            return by;
        }
        if (!importer_spend(made->map->in, BUDGET_WORK, WORK_A_TRY)) {
            break;
        }
        with.shown_by = shown_if_moved;
    }
    made->lost_counts[with.role]++;
    return (cy_vec){0, 0};
}
