/* Cuts from a route the stops, turns and presses that it can do without. */
#ifndef ANALYSIS_ROUTE_TRIM_H
#define ANALYSIS_ROUTE_TRIM_H

#include "analysis/playtest/route.h"

/* Its ticks, and a little for each change of controls, so that the plainer of two routes wins. */
uint32_t route_trim_cost(const route *rt);

/*
 * Lowers the cost of a route that reaches the goal alive, which it then still does. It makes no
 * hold shorter than so many ticks. False without memory.
 */
bool route_trim(route *rt, const cy_world *world, const cy_tuning *tuning, uint32_t least_hold);

#endif
