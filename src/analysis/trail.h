/*
 * Paths through a level, found by running the step: an attempt played again, or a jump from here.
 */
#ifndef ANALYSIS_TRAIL_H
#define ANALYSIS_TRAIL_H

#include "analysis/timeline.h"

enum {
    TRAIL_MAX_TICKS = 10 * CY_TICK_RATE,
    TRAIL_POSE_INTERVAL = 6, /* ticks */
    TRAIL_MAX_POSES = TRAIL_MAX_TICKS / TRAIL_POSE_INTERVAL + 2
};

typedef struct trail_pose {
    player body;
    uint32_t tick;
} trail_pose;

/* It stops at a death or the goal. */
typedef struct trail {
    int32_t count;
    cy_vec feet[TRAIL_MAX_TICKS + 1]; /* at the start and after each tick */
    int32_t pose_count;
    trail_pose poses[TRAIL_MAX_POSES]; /* far enough apart not to overlap, and at both ends */
    run_phase end;
} trail;

typedef struct tick_span {
    uint32_t from, until;
} tick_span;

/* The stretch of play that led to the present or runs through it: one life, and at most 10 s. */
tick_span trail_find_attempt(const timeline *t);

/*
 * Re-simulation: plays a span's inputs again from the state at its start, with another tuning, or
 * as they were played if it is NULL. It allocates nothing.
 */
void trail_replay(trail *result, const timeline *t, tick_span span, const cy_tuning *tuning);

/* A jump from a state until it lands, steering the way that the body faces. */
void trail_jump(trail *result, const cy_world *world, const cy_tuning *tuning, const cy_state *from,
                bool held);

bool trail_equals(const trail *a, const trail *b);

#endif
