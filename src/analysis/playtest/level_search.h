/*
 * The search of a whole level: for the goal first, then for each coin and checkpoint. It goes in
 * rounds, each from the spawn: the first with the task's hold_ticks, and then, if something is
 * still missing, short ones that hold each input for longer.
 */
#ifndef ANALYSIS_PLAYTEST_LEVEL_SEARCH_H
#define ANALYSIS_PLAYTEST_LEVEL_SEARCH_H

#include "analysis/playtest/stage.h"

typedef enum focus_extent {
    FOCUS_EVERYWHERE,
    FOCUS_NOWHERE,
    FOCUS_NEAR_MISSES /* as they were when it was last updated */
} focus_extent;

/* It points to itself, so it must not be moved once started. */
typedef struct level_search {
    const cy_world *world;
    search search;
    stage_list stages;      /* their distances are to the goal, and then to the missing items */
    uint8_t *marks;         /* reach_mark bits for each cell, from all the stages */
    distance_field to_goal; /* through all doors */
    focus_extent focus;
    uint32_t focus_tag; /* the last that was given to nodes in focus */
    grid_cell *items;   /* each coin, and the lowest cell of each checkpoint */
    size_t item_count, item_capacity;
    size_t items_sought; /* neither touched nor walled off */
    bool seeks_goal;     /* it is neither reached nor walled off */
    uint32_t round;      /* how often the search has started again, with a longer hold */
    uint64_t retry_work; /* steps of those rounds, once they are over */

    uint64_t work; /* its own steps, without those spent simplifying a route */

    /* The work done when each of these last happened. */
    uint64_t marked_at; /* a new mark in any stage */
    uint64_t gained_at; /* a new floor or item */
    uint64_t distances_updated_at, focused_at, round_began_at;

    cy_vec goal;    /* the foot of the last goal cell */
    cy_vec closest; /* the feet when nearest to the goal, until it is reached */
    uint64_t closest_distance;
} level_search;

/* False without memory; free it either way. */
bool level_search_start(level_search *s, solver_task *task, size_t memory);
void level_search_free(level_search *s);

/* Expands one state. False if nothing is left to try. */
bool level_search_advance(level_search *s);

bool level_search_has_touched(const level_search *s, grid_cell item);

#endif
