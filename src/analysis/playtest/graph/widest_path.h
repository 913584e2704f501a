/* The path whose narrowest window is widest, by what is known or hoped of the graph's edges. */
#ifndef ANALYSIS_PLAYTEST_GRAPH_WIDEST_PATH_H
#define ANALYSIS_PLAYTEST_GRAPH_WIDEST_PATH_H

#include "analysis/playtest/graph/graph.h"

/* What is assumed of edges that are not fully measured. */
typedef struct outlook {
    bool trusts_unmeasured;
    int32_t hope;      /* ticks that an edge may yet gain */
    hop_effort effort; /* unless it has had this much */
    bool allows_deaths;
} outlook;

/*
 * Grows a tree from the spawn, always by the widest edge that leaves it, until it has the end.
 * Returns the edge into each place, for the caller to free; or NULL if the end is not reached.
 */
int32_t *graph_widest_tree(const level_graph *g, outlook assumed, int32_t end);

/* From the spawn to the goal or target. False, with no change, if there is none. */
bool graph_widest_path(const level_graph *g, outlook assumed, graph_path *path);

#endif
