/* Finds the easiest hop of each of some edges, side by side. */
#ifndef ANALYSIS_PLAYTEST_GRAPH_MEASURE_EDGES_H
#define ANALYSIS_PLAYTEST_GRAPH_MEASURE_EDGES_H

#include "analysis/playtest/graph/graph.h"

/* Spends the next effort on each edge of a path that has had less. Returns the steps; 0 if none. */
uint64_t graph_measure_edges(level_graph *g, const graph_path *path, hop_effort enough);

/* In ticks, or -1 if no hop of the edge could be measured. */
static inline int32_t graph_edge_window(const graph_edge *edge)
{
    return edge->best != NULL ? edge->best->windows.narrowest : -1;
}

#endif
