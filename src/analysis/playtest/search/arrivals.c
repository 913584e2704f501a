#include "analysis/playtest/search/arrivals.h"

#include "base/array.h"
#include "core/events.h"

void arrivals_free(arrival_list *list)
{
    free(list->items);
    visited_set_free(&list->seen);
}

static void record(arrival_list *list, search *s, place_key place, uint32_t variant)
{
    const uint64_t key = key_with(place_hash(place), variant);
    if (visited_set_find(&list->seen, key) != VISITED_NONE) {
        return;
    }
    const uint32_t node = search_save(s);
    if (task_check_memory(s->problem.task,
                          node != 0 && visited_set_reserve(&list->seen, 1) &&
                              ARRAY_RESERVE(list->items, list->capacity, list->count + 1))) {
        visited_set_improve(&list->seen, key, 0, 0);
        list->items[list->count++] = (arrival){place, node};
    }
}

void arrivals_record(arrival_list *list, search *s, place_key place, const cy_events *events,
                     uint32_t variant)
{
    if (place.kind != PLACE_NONE) {
        record(list, s, place, variant);
    }
    if (events->count > 0 && events_find(events, CY_EVENT_CHECKPOINT) != NULL &&
        task_outcome(s->problem.task, &s->state) == OUTCOME_ALIVE) {
        record(list, s, place_of_respawn(&s->state, PLACE_CHECKPOINT), 0);
    }
}

bool arrivals_contain(const arrival_list *list, place_key place)
{
    return visited_set_find(&list->seen, key_with(place_hash(place), 0)) != VISITED_NONE;
}
