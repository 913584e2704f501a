#include "game/session/splits.h"

#include <stdlib.h>

#include "base/array.h"

/* A room that the spawn is in is entered on the first tick, which says nothing about the run. */
static bool is_arrival(const cy_event *event, const cy_state *state)
{
    return (event->kind == CY_EVENT_CHECKPOINT || event->kind == CY_EVENT_ROOM) &&
           cy_state_tick(state) > 1;
}

static split split_of(const cy_event *event, const cy_state *state)
{
    return (split){.kind = event->kind,
                   .at = event->at,
                   .room = event->value,
                   .keys = state_keys(state),
                   .abilities = state_granted_abilities(state),
                   .tick = cy_state_tick(state)};
}

static bool is_same_place(const split *a, const split *b)
{
    return a->kind == b->kind && vec_equals(a->at, b->at) && a->room == b->room;
}

static split *find_equal(const splits *recorded, const split *arrival)
{
    for (int32_t i = 0; i < recorded->count; i++) {
        split *each = &recorded->list[i];
        if (is_same_place(each, arrival) && each->keys == arrival->keys &&
            each->abilities == arrival->abilities) {
            return each;
        }
    }
    return NULL;
}

/* For a run that holds other things, such as an optional key. NULL if it has been there before. */
static split *find_first_visit(const splits *recorded, const split *arrival)
{
    split *first = NULL;
    for (int32_t i = recorded->count - 1; i >= 0; i--) {
        if (is_same_place(&recorded->list[i], arrival)) {
            if (recorded->list[i].is_passed) {
                return NULL;
            }
            first = &recorded->list[i];
        }
    }
    return first;
}

static void add(splits *recorded, split arrival)
{
    if (recorded->count < SPLITS_MAX && find_equal(recorded, &arrival) == NULL &&
        ARRAY_RESERVE(recorded->list, recorded->capacity, recorded->count + 1)) {
        recorded->list[recorded->count++] = arrival;
    }
}

splits splits_of(const replay *recording, const cy_world *world)
{
    splits found = {0};
    replay_player playback;
    replay_player_start(&playback, recording, world, &recording->tuning);
    for (cy_events events; replay_player_step(&playback, &events, NULL);) {
        for (int32_t i = 0; i < events.count; i++) {
            if (is_arrival(&events.list[i], &playback.state)) {
                add(&found, split_of(&events.list[i], &playback.state));
            }
        }
    }
    return found;
}

void splits_free(splits *recorded)
{
    free(recorded->list);
    *recorded = (splits){0};
}

void splits_restart(splits *recorded)
{
    for (int32_t i = 0; i < recorded->count; i++) {
        recorded->list[i].is_passed = false;
    }
}

uint32_t splits_pass(splits *recorded, const cy_state *state, const cy_events *events)
{
    uint32_t tick = 0;
    for (int32_t i = 0; i < events->count; i++) {
        if (!is_arrival(&events->list[i], state)) {
            continue;
        }
        const split arrival = split_of(&events->list[i], state);
        split *found = find_equal(recorded, &arrival);
        found = found != NULL ? found : find_first_visit(recorded, &arrival);
        if (found != NULL && !found->is_passed) {
            found->is_passed = true;
            tick = found->tick;
        }
    }
    return tick;
}
