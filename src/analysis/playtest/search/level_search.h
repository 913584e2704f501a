/*
 * The thorough search of a whole level from one state: for a way to the end first, and then, if
 * asked, for each coin, checkpoint and floor. It goes in rounds, each from the start: the first
 * with the task's hold_ticks, and then, if something is still missing, short ones that hold each
 * input for longer. Last come rounds from the respawns, where a death leads somewhere new.
 */
#ifndef ANALYSIS_PLAYTEST_SEARCH_LEVEL_SEARCH_H
#define ANALYSIS_PLAYTEST_SEARCH_LEVEL_SEARCH_H

#include "analysis/playtest/search/arrivals.h"
#include "analysis/playtest/search/stage.h"

typedef struct level_request {
    const cy_state *start;
    controls held; /* that led to it */
    size_t memory; /* bytes */
    bool seeks_only_floors;

    /* If not NULL, it says which places end a route; else the task's goal or target does. */
    bool (*is_end)(const void *context, place_key place);
    const void *context;
} level_request;

typedef enum focus_extent {
    FOCUS_EVERYWHERE,
    FOCUS_NOWHERE,
    FOCUS_NEAR_MISSES /* as they were when it was last updated */
} focus_extent;

/* It points to itself, so it must not be moved once started. */
typedef struct level_search {
    const cy_world *world;
    level_request request;
    search search;
    arrival_list arrivals;
    stage_list stages;      /* their distances are to what is sought */
    uint8_t *marks;         /* reach_mark bits for each cell, from all the stages */
    distance_field to_goal; /* through all doors */
    focus_extent focus;
    uint32_t focus_tag; /* the last that was given to nodes in focus */

    bool seeks_end;   /* it is neither reached nor walled off */
    grid_cell *items; /* each coin, and the lowest cell of each checkpoint */
    size_t item_count, item_capacity;
    size_t items_sought; /* neither touched nor walled off */
    bool *is_floor_sought;
    size_t floors_sought;

    uint32_t round;       /* how often the search has started again, with a longer hold */
    uint64_t retry_work;  /* steps of those rounds, once they are over */
    size_t arrivals_seen; /* by the rounds from respawns */
    bool is_exhausted;
    uint64_t work; /* its own steps */

    /* The work done when each of these last happened. */
    uint64_t floor_found_at;
    uint64_t gained_at; /* new ground or an item, in any stage */
    uint64_t distances_updated_at, focused_at, round_began_at;

    cy_vec goal;    /* the foot of the last goal cell, or of the target */
    cy_vec closest; /* the feet when nearest to it, until it is reached */
    uint64_t closest_distance;
} level_search;

/* False without memory; free it either way. */
bool level_search_start(level_search *s, playtest_task *task, const level_request *request);
void level_search_free(level_search *s);

/* Expands one state. False if the task has stopped, or nothing is left to try. */
bool level_search_advance(level_search *s);

/* Goes on for up to so many steps. Returns whether it has a route, which ends at search.arrival. */
bool level_search_to_end(level_search *s, uint64_t work);

/* A whole search of so many steps, which appends its route if it finds one. */
bool level_search_for_route(playtest_task *task, const level_request *request, uint64_t work,
                            route *rt);

/* For a floor that is known to be reached, so that it is not sought. */
void level_search_skip_floor(level_search *s, int32_t id);

static inline bool level_search_has_touched(const level_search *s, grid_cell item)
{
    return (s->marks[world_cell_index(s->world, item.column, item.row)] & REACH_TOUCHED) != 0;
}

#endif
