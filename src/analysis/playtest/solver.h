/*
 * Can this level be finished with this tuning? The solver looks for a route to the goal and for a
 * way to touch each coin and checkpoint, by playing. Its answers are the same on every run
 * unless it is stopped. Finding no route is not a proof that there is none.
 */
#ifndef ANALYSIS_PLAYTEST_SOLVER_H
#define ANALYSIS_PLAYTEST_SOLVER_H

#include "analysis/playtest/level_search.h"
#include "analysis/playtest/result.h"
#include "analysis/playtest/timing_window.h"
#include "content/replay/replay.h"

enum {
    SOLVER_QUICK_COVER = 400000,
    SOLVER_THOROUGH_COVER = 5000000
};

typedef search_ending solver_ending;

typedef struct solver_progress {
    uint64_t states;
    bool solved;
    size_t items_left;    /* coins and checkpoints */
    const uint8_t *marks; /* reach_mark bits for each cell */
} solver_progress;

typedef struct solver_options {
    int32_t hold_ticks; /* the least time between changes of input */
    size_t memory;      /* bytes for the search's states */
    bool wants_route;   /* simplified, and with its tightest jump */

    /* To fill in the marks, it goes on after finding all until so many steps add none. */
    uint64_t cover_ticks;

    /* If not NULL, it is called every few milliseconds, and returns false to stop the search. */
    bool (*keep_going)(void *context, const solver_progress *progress);
    void *context;
} solver_options;

typedef struct solver_result {
    solver_ending ending;
    bool solved;
    bool goal_is_walled_off;
    uint64_t states;
    route route; /* if solved and wanted */
    timing_window tightest;
    cy_vec goal, closest; /* if there is a goal: its foot, and the feet when nearest to it */
    size_t coin_count, checkpoint_count;
    cell_list unreached_coins, unreached_checkpoints;
    uint8_t *marks;         /* reach_mark bits for each cell */
    bool marks_are_partial; /* it was cut short, even if only after finding everything */
} solver_result;

solver_options solver_defaults(void);

/* False if there was too little memory to give a result. Free the result either way. */
bool solver_run(const cy_world *world, const cy_tuning *tuning, const solver_options *options,
                solver_result *result);
void solver_result_free(solver_result *result);

/* Records a route by playing it. False without memory, or unless it ends at the goal unharmed. */
bool solver_record(const route *rt, const char *level_name, const cy_world *world,
                   const cy_tuning *tuning, replay *recording);

#endif
