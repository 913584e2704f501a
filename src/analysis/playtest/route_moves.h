/* Lays the windows of a path's hops along the route that follows it, and cuts that into sections.
 */
#ifndef ANALYSIS_PLAYTEST_ROUTE_MOVES_H
#define ANALYSIS_PLAYTEST_ROUTE_MOVES_H

#include "analysis/playtest/graph/graph.h"
#include "analysis/playtest/result.h"

/* Fills in the result's moves, hardest and sections, from its route. False without memory. */
bool route_moves_list(const level_graph *g, const graph_path *path, playtest_result *result);

#endif
