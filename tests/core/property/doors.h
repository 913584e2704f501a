/* A second opinion on which doors are closed, worked out from a run's events alone. */
#ifndef TESTS_CORE_PROPERTY_DOORS_H
#define TESTS_CORE_PROPERTY_DOORS_H

#include "geometry.h"

/* All zero at the start of a run. */
typedef struct door_model {
    bool has_key[CHANNEL_COUNT], is_toggled[CHANNEL_COUNT];
    uint32_t flipped_until[CHANNEL_COUNT];
} door_model;

/* Follows one tick. Returns NULL, or what went wrong in it. */
const char *doors_check(door_model *model, const cy_world *world, const cy_state *before,
                        const cy_state *after, const cy_events *events);

/* Whether an area overlaps a door that is closed on a tick. */
bool doors_overlap(const door_model *model, const cy_world *world, uint32_t tick, rect area);

#endif
