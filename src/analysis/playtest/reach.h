/* Puts into a result the ground, coins and checkpoints that the search and the graph have reached.
 */
#ifndef ANALYSIS_PLAYTEST_REACH_H
#define ANALYSIS_PLAYTEST_REACH_H

#include "analysis/playtest/graph/graph.h"
#include "analysis/playtest/result.h"
#include "analysis/playtest/search/level_search.h"

/* False without memory. */
bool reach_list_unreached(const level_search *s, playtest_result *result);

/* Adds reach_mark bits. */
void reach_mark_cells(const level_search *s, const level_graph *g, uint8_t *marks);

#endif
