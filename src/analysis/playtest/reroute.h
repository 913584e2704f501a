/* Searches along a known route for one that takes less effort. */
#ifndef ANALYSIS_PLAYTEST_REROUTE_H
#define ANALYSIS_PLAYTEST_REROUTE_H

#include "analysis/playtest/route.h"
#include "analysis/playtest/task.h"

typedef struct reroute_options {
    size_t legs_kept;      /* at the start of the route */
    const cy_vec *avoided; /* places near which it must not jump */
    size_t avoided_count;
    bool keeps_loops; /* it follows the route even where that comes back to an earlier place */
} reroute_options;

/* Fills an empty route. False if it found none, in a time that grows with the known one's length.
 */
bool reroute(const route *known, solver_task *task, reroute_options options, route *found);

#endif
