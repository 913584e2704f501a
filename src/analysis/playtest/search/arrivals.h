/* The places that a search has come to, each with the node at which it first did. */
#ifndef ANALYSIS_PLAYTEST_SEARCH_ARRIVALS_H
#define ANALYSIS_PLAYTEST_SEARCH_ARRIVALS_H

#include "analysis/playtest/place.h"
#include "analysis/playtest/search/search.h"

typedef struct arrival {
    place_key place;
    uint32_t node;
} arrival;

/* Zeroed, it is empty. */
typedef struct arrival_list {
    arrival *items;
    size_t count, capacity;
    visited_set seen;
} arrival_list;

void arrivals_free(arrival_list *list);

/*
 * For a check_step: records the present state's place, and any checkpoint that it has just touched.
 * A place is recorded once for each variant, which may stand for a way of getting there.
 */
void arrivals_record(arrival_list *list, search *s, place_key place, const cy_events *events,
                     uint32_t variant);

/* Of variant 0. */
bool arrivals_contain(const arrival_list *list, place_key place);

#endif
