/* Turns the first route that was found, with all its needless moves, into an easy one. */
#ifndef ANALYSIS_PLAYTEST_SIMPLIFY_H
#define ANALYSIS_PLAYTEST_SIMPLIFY_H

#include "analysis/playtest/timing_window.h"

/*
 * Takes out what effort it can, looks for a way round jumps that are very tight, and returns the
 * tightest that is left. Whatever happens, the route still ends at the goal.
 */
timing_window route_simplify(route *rt, solver_task *task);

typedef struct reroute_options {
    size_t legs_kept;      /* at the start of the route */
    const cy_vec *avoided; /* places near which it must not jump */
    size_t avoided_count;
    bool keeps_loops; /* it follows the route even where that comes back to an earlier place */
} reroute_options;

/*
 * Searches along a known route for one that takes less effort, and fills an empty route. False if
 * it found none, in a time that grows with the known one's length.
 */
bool reroute(const route *known, solver_task *task, reroute_options options, route *found);

#endif
