/* The search from one place for the places that are one hop away. */
#ifndef ANALYSIS_PLAYTEST_GRAPH_LOCAL_SEARCH_H
#define ANALYSIS_PLAYTEST_GRAPH_LOCAL_SEARCH_H

#include "analysis/playtest/graph/found_hop.h"

/* Zeroed, it is empty. */
typedef struct local_result {
    found_hop *hops; /* a few ways to each place */
    size_t hop_count, hop_capacity;
    uint32_t *cells; /* the indexes of those that the body has passed */
    size_t cell_count;
    uint64_t work;
} local_result;

void local_result_add(local_result *result, const playtest_task *task, const found_hop *found);
void local_result_free(local_result *result);

/* A close search goes on for longer, and tries more take-offs. */
void local_search(playtest_task *task, place_key from, const cy_state *start, bool is_close,
                  local_result *result);

#endif
