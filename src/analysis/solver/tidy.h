/* Turns the first route that was found, with all its detours and dithering, into a plain one. */
#ifndef ANALYSIS_SOLVER_TIDY_H
#define ANALYSIS_SOLVER_TIDY_H

#include "analysis/solver/route.h"
#include "analysis/solver/task.h"

/* Its work is bounded by the route's length. Whatever happens, the route still ends at the goal. */
void route_tidy(route *way, solver_task *task);

#endif
