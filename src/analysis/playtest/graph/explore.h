/*
 * Finds the hops that lead from each place, by a short search that ends wherever it lands. That
 * finds the easy ones; a hop at the limit of a jump is left to the search of the whole level.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_EXPLORE_H
#define ANALYSIS_PLAYTEST_GRAPH_EXPLORE_H

#include "analysis/playtest/graph/graph.h"

/* Goes on until every place is explored, up to the graph's limit. It adds REACH_PASSED to the
 * marks. Returns its steps. */
uint64_t graph_explore(level_graph *g, uint8_t *marks);

/* Seeks the floors that no hop has led to by a search of the whole level, but only for a while. */
void graph_explore_far(level_graph *g, size_t memory, uint8_t *marks);

/*
 * A short search seldom waits for a moving platform, so this adds a guess at a hop between each and
 * the floors beside its path.
 */
void graph_guess_rides(level_graph *g);

/* A place, and another to which a hop is wanted, or NO_INDEX for any. */
typedef struct place_pair {
    int32_t from, to;
} place_pair;

/* Searches from these places again, for longer and more finely. */
uint64_t graph_explore_closely(level_graph *g, const place_pair *pairs, size_t count,
                               uint8_t *marks);

#endif
