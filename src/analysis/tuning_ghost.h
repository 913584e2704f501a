/*
 * A second character that plays the run's inputs with another tuning. So that the two stay worth
 * comparing, it rejoins the player after a respawn and whenever the controls have rested a while.
 */
#ifndef ANALYSIS_TUNING_GHOST_H
#define ANALYSIS_TUNING_GHOST_H

#include "analysis/timeline.h"

/* Starts zeroed. */
typedef struct tuning_ghost {
    cy_vec previous_feet; /* a tick ago, to interpolate from */
    uint32_t joined;      /* the tick at which it last stood where the player did */
    uint32_t tick;        /* of the run; the state's own stops at the goal */
    uint32_t revision;    /* of the timeline */
    int32_t idle_ticks;
    cy_state state;
} tuning_ghost;

/* Starts again from the player's present. */
void tuning_ghost_join(tuning_ghost *g, const timeline *t);

/* Catches up with the timeline's present, wherever that has moved. */
void tuning_ghost_follow(tuning_ghost *g, const timeline *t, const cy_tuning *tuning);

#endif
