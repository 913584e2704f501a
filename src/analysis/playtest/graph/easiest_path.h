/*
 * The path to the end whose narrowest window is widest, and so on for each part of it. Measuring an
 * edge is slow, so each counts as easy until it lies on the best path and is measured.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_EASIEST_PATH_H
#define ANALYSIS_PLAYTEST_GRAPH_EASIEST_PATH_H

#include "analysis/playtest/graph/graph.h"

/* It may explore further, and add to the marks. False if there is no path, or the task stops. */
bool graph_easiest_path(level_graph *g, uint8_t *marks, graph_path *path);

#endif
