/* The route that a par is made from: one that a person could play, with no time wasted. */
#ifndef ANALYSIS_PAR_ROUTE_H
#define ANALYSIS_PAR_ROUTE_H

#include "analysis/playtest/playtest.h"

/*
 * Takes the playtester's route at each of a few holds, cuts what it can do without, and
 * gives the quickest that does not die; or an empty one. The options' parts and hold are ignored.
 * False without memory. Free the result either way.
 */
bool par_route_find(const cy_world *world, const cy_tuning *tuning, playtest_options options,
                    route *result);

#endif
