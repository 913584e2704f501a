/* Turns the first route that was found, with all its detours and dithering, into a plain one. */
#ifndef ANALYSIS_SOLVER_TIDY_H
#define ANALYSIS_SOLVER_TIDY_H

#include "analysis/solver/leeway.h"

/*
 * Takes out what effort it can, looks for a way round jumps that are very tight, and returns the
 * tightest that is left. Whatever happens, the route still ends at the goal.
 */
leeway route_tidy(route *way, solver_task *task);

#endif
