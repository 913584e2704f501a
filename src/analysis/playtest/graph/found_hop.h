/* Cuts the last hop out of the path by which a search came to a place. */
#ifndef ANALYSIS_PLAYTEST_GRAPH_FOUND_HOP_H
#define ANALYSIS_PLAYTEST_GRAPH_FOUND_HOP_H

#include "analysis/playtest/hops/script.h"
#include "analysis/playtest/search/arrivals.h"

typedef struct found_hop {
    place_key from, to;
    cy_state end;
    bool works_from_rest;
    bool has_example; /* unless it has too many actions for a script */
    hop example;
} found_hop;

/* Where a hop may begin. */
typedef struct hop_origins {
    place_key root;           /* of the search */
    const visited_set *known; /* the hashes of the places; NULL for the root alone */
} hop_origins;

/* False if it only comes back to the root, or without memory. */
bool found_hop_from_search(search *s, arrival end, const hop_origins *origins, found_hop *found);

#endif
