/* When a recorded run reached each checkpoint and room, to compare another run with it. */
#ifndef GAME_SESSION_SPLITS_H
#define GAME_SESSION_SPLITS_H

#include "content/replay/replay.h"

enum {
    SPLITS_MAX = 1024 /* later ones are not compared */
};

/* The first arrival at a place. To come back with another key or ability is a further one. */
typedef struct split {
    cy_event_kind kind;
    cy_vec at;
    int32_t room; /* two may have the same middle */
    uint32_t keys, abilities;
    uint32_t tick;
    bool is_passed; /* by the run that is being compared */
} split;

/* Zeroed, it is empty. */
typedef struct splits {
    split *list;
    int32_t count;
    size_t capacity;
} splits;

/* Plays the recording through. Without memory it gives as many as there was room for. */
splits splits_of(const replay *recording, const cy_world *world);
void splits_free(splits *recorded);

/* For another run to compare. */
void splits_restart(splits *recorded);

/*
 * Takes that run's last tick. If it reached a place of the recording's for the first time, this
 * returns the tick at which the recording did, and otherwise 0.
 */
uint32_t splits_pass(splits *recorded, const cy_state *state, const cy_events *events);

#endif
