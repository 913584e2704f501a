/* Turns the first route that was found, with all its needless moves, into an easy one. */
#ifndef ANALYSIS_PLAYTEST_SIMPLIFY_H
#define ANALYSIS_PLAYTEST_SIMPLIFY_H

#include "analysis/playtest/timing_window.h"

/*
 * Takes out what effort it can, looks for a way round jumps that are very tight, and returns the
 * tightest that is left. Whatever happens, the route still ends at the goal.
 */
timing_window route_simplify(route *rt, solver_task *task);

#endif
