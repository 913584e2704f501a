#include "analysis/retune/comparison.h"

#include <stdlib.h>

#include "analysis/retune/soundness.h"

static bool comes_before(grid_cell a, grid_cell b)
{
    return a.row != b.row ? a.row < b.row : a.column < b.column;
}

/* Both lists are in reading order. */
static bool subtract_cells(cell_list *rest, const cell_list *all, const cell_list *taken)
{
    rest->cells = calloc(all->count + 1, sizeof *rest->cells);
    size_t next = 0;
    for (size_t i = 0; i < all->count && rest->cells != NULL; i++) {
        while (next < taken->count && comes_before(taken->cells[next], all->cells[i])) {
            next++;
        }
        if (next == taken->count || comes_before(all->cells[i], taken->cells[next])) {
            rest->cells[rest->count++] = all->cells[i];
        }
    }
    return rest->cells != NULL;
}

static bool compare_items(item_changes *items, const cell_list *unreached_before,
                          const cell_list *unreached_after)
{
    return subtract_cells(&items->lost, unreached_after, unreached_before) &&
           subtract_cells(&items->gained, unreached_before, unreached_after);
}

/* A tuning may widen or narrow a trap, so one is known by its kind and by shared ground. */
static bool has_trap(const playtest_result *result, const trap *sought)
{
    for (size_t i = 0; i < result->trap_count; i++) {
        const box a = result->traps[i].cells;
        const box b = sought->cells;
        if (result->traps[i].kind == sought->kind && a.left <= b.right && b.left <= a.right &&
            a.top <= b.bottom && b.top <= a.bottom) {
            return true;
        }
    }
    return false;
}

static bool subtract_traps(trap_list *rest, const playtest_result *all,
                           const playtest_result *taken)
{
    rest->traps = calloc(all->trap_count + 1, sizeof(const trap *));
    for (size_t i = 0; i < all->trap_count && rest->traps != NULL; i++) {
        if (!has_trap(taken, &all->traps[i])) {
            rest->traps[rest->count++] = &all->traps[i];
        }
    }
    return rest->traps != NULL;
}

static bool window_differs(window_change hardest)
{
    return hardest.before == NULL || hardest.after == NULL
               ? hardest.before != hardest.after
               : timed_move_window(hardest.before) != timed_move_window(hardest.after);
}

/* The first starts where the body settles and the last ends where it touches; a tuning moves both.
 */
static const route_section *section_before(const playtest_result *before,
                                           const playtest_result *after, size_t index)
{
    const route_section *sought = &after->sections[index];
    for (size_t i = 0; i < before->section_count; i++) {
        const route_section *section = &before->sections[i];
        const bool both_are_first = i == 0 && index == 0;
        const bool both_are_last =
            i + 1 == before->section_count && index + 1 == after->section_count;
        if ((both_are_first || vec_equals(section->from, sought->from)) &&
            (both_are_last || vec_equals(section->to, sought->to))) {
            return section;
        }
    }
    return NULL;
}

static bool compare_windows(comparison *changes, const playtest_result *before,
                            const playtest_result *after)
{
    changes->hardest = (window_change){before->hardest, after->hardest};
    changes->hardest_differs = window_differs(changes->hardest);
    changes->sections = calloc(after->section_count + 1, sizeof *changes->sections);
    for (size_t i = 0; i < after->section_count && changes->sections != NULL; i++) {
        const route_section *earlier = section_before(before, after, i);
        const section_change change = {
            i,
            earlier == NULL,
            {earlier != NULL ? earlier->hardest : NULL, after->sections[i].hardest}};
        if (change.is_new || window_differs(change.hardest)) {
            changes->sections[changes->section_count++] = change;
        }
    }
    return changes->sections != NULL;
}

bool comparison_make(comparison *changes, const playtest_result *before,
                     const playtest_result *after)
{
    *changes = (comparison){.unknown_parts = unknown_parts_of(before) | unknown_parts_of(after)};
    const bool both_are_solved = before->solved && after->solved;
    const uint32_t compared =
        ~changes->unknown_parts & (both_are_solved ? PART_ALL : PART_ROUTE | PART_REACH);
    bool has_memory = true;
    if ((compared & PART_ROUTE) != 0) {
        changes->route_is_lost = before->solved && !after->solved;
        changes->route_is_gained = after->solved && !before->solved;
        changes->deaths_differ =
            both_are_solved && (before->route_deaths > 0) != (after->route_deaths > 0);
    }
    if ((compared & PART_REACH) != 0) {
        has_memory &=
            compare_items(&changes->coins, &before->unreached_coins, &after->unreached_coins) &&
            compare_items(&changes->checkpoints, &before->unreached_checkpoints,
                          &after->unreached_checkpoints);
    }
    if ((compared & PART_TRAPS) != 0) {
        has_memory &= subtract_traps(&changes->added_traps, after, before) &&
                      subtract_traps(&changes->removed_traps, before, after);
    }
    if ((compared & PART_WINDOWS) != 0) {
        has_memory &= compare_windows(changes, before, after);
    }
    if ((compared & PART_NEEDS) != 0) {
        changes->added_needs = after->needs & ~before->needs;
        changes->removed_needs = before->needs & ~after->needs;
    }
    return has_memory;
}

void comparison_free(comparison *changes)
{
    free(changes->coins.lost.cells);
    free(changes->coins.gained.cells);
    free(changes->checkpoints.lost.cells);
    free(changes->checkpoints.gained.cells);
    free(changes->added_traps.traps);
    free(changes->removed_traps.traps);
    free(changes->sections);
    *changes = (comparison){0};
}

bool comparison_has_changes(const comparison *changes)
{
    const size_t listed = changes->coins.lost.count + changes->coins.gained.count +
                          changes->checkpoints.lost.count + changes->checkpoints.gained.count +
                          changes->added_traps.count + changes->removed_traps.count +
                          changes->section_count;
    return listed > 0 || changes->route_is_lost || changes->route_is_gained ||
           changes->deaths_differ || changes->hardest_differs ||
           (changes->added_needs | changes->removed_needs) != 0;
}
