/*
 * Finds the hops that lead from each place, by a short search that ends wherever it lands. That
 * finds the easy ones; a hop at the limit of a jump is left to the search of the whole level.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_EXPLORE_H
#define ANALYSIS_PLAYTEST_GRAPH_EXPLORE_H

#include "analysis/playtest/graph/graph.h"

/* Goes on until every place is explored. It adds REACH_PASSED to the marks. Returns its steps. */
uint64_t graph_explore(level_graph *g, uint8_t *marks);

/* Searches from these places again, for longer and more finely. */
uint64_t graph_explore_closely(level_graph *g, const int32_t *places, size_t count, uint8_t *marks);

#endif
