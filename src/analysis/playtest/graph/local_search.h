/* The search from one place for the places that are one hop away. */
#ifndef ANALYSIS_PLAYTEST_GRAPH_LOCAL_SEARCH_H
#define ANALYSIS_PLAYTEST_GRAPH_LOCAL_SEARCH_H

#include "analysis/playtest/graph/found_hop.h"
#include "analysis/playtest/hops/script_player.h"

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

typedef struct local_request {
    place_key from;
    const cy_state *start;
    int32_t hold_ticks;
    bool is_close;      /* it goes on for longer, and tries more take-offs */
    const hop_end *end; /* if not NULL, it makes for this place, and lists no other */
} local_request;

void local_search(playtest_task *task, const local_request *request, local_result *result);

#endif
