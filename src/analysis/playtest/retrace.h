/* A second search, beside a known route, for the way of least effort. */
#ifndef ANALYSIS_PLAYTEST_RETRACE_H
#define ANALYSIS_PLAYTEST_RETRACE_H

#include "analysis/playtest/route.h"
#include "analysis/playtest/task.h"

typedef struct retrace_terms {
    size_t legs_kept;      /* at the start of the route */
    const cy_vec *shunned; /* places near which it must not jump */
    size_t shunned_count;
    bool keeps_loops; /* it follows the route even where that comes back to an earlier place */
} retrace_terms;

/* Fills an empty route. False if it found none with work in proportion to the known one. */
bool route_retrace(const route *known, solver_task *task, retrace_terms terms, route *found);

#endif
