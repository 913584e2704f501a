/*
 * Which places are traps. The graph's own edges show that most can be left. From each of the others
 * a search of the whole level is made, and only if that runs out of things to try is it a trap.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_ESCAPE_H
#define ANALYSIS_PLAYTEST_GRAPH_ESCAPE_H

#include "analysis/playtest/graph/graph.h"

typedef struct escape_options {
    size_t memory;  /* bytes for each search */
    bool has_route; /* from the spawn */
    uint8_t *marks; /* for what further exploring finds */
} escape_options;

/*
 * Sets is_trap for each floor from which a player can neither finish nor die, and each respawn from
 * which one cannot finish. Floors that lead to one another share a trap_area. Returns whether
 * every place was settled.
 */
bool graph_find_traps(level_graph *g, escape_options options);

#endif
