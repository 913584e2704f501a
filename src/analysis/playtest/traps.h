/* Turns the graph's trapped places into a result's traps: one for each area, with a way into it. */
#ifndef ANALYSIS_PLAYTEST_TRAPS_H
#define ANALYSIS_PLAYTEST_TRAPS_H

#include "analysis/playtest/graph/graph.h"
#include "analysis/playtest/result.h"

/* A trap that no route can be made to enter is left out. Each search may take so many bytes. */
void traps_list(level_graph *g, size_t memory, playtest_result *result);

#endif
