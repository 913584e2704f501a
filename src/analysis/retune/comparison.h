/* What differs between two playtests of one level, before and after a change of tuning. */
#ifndef ANALYSIS_RETUNE_COMPARISON_H
#define ANALYSIS_RETUNE_COMPARISON_H

#include "analysis/playtest/result.h"

typedef struct item_changes {
    cell_list lost, gained; /* reached only before, and only after */
} item_changes;

typedef struct trap_list {
    const trap **traps;
    size_t count;
} trap_list;

/* The hardest move of the level or of a section. Each is NULL if nothing was tight. */
typedef struct window_change {
    const timed_move *before, *after;
} window_change;

typedef struct section_change {
    size_t index; /* among the sections after */
    bool is_new;  /* the route before had no section between the same checkpoints */
    window_change hardest;
} section_change;

/*
 * It points into both results. A part is compared only if both know it, and traps, windows and
 * needs only if both have a route.
 */
typedef struct comparison {
    uint32_t unknown_parts; /* playtest_part bits that either playtest left open */
    bool route_is_lost, route_is_gained;
    bool deaths_differ; /* one route needs a death, and the other does not */
    item_changes coins, checkpoints;
    trap_list added_traps, removed_traps;
    bool hardest_differs;
    window_change hardest;
    section_change *sections; /* those that differ */
    size_t section_count;
    uint32_t added_needs, removed_needs; /* bit 1 << optional_move for each */
} comparison;

/* False without memory. Free the comparison either way. */
bool comparison_make(comparison *changes, const playtest_result *before,
                     const playtest_result *after);
void comparison_free(comparison *changes);

bool comparison_has_changes(const comparison *changes);

#endif
