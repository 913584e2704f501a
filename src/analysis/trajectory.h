/* Paths through a level, found by running the step: an attempt played again, or a single jump. */
#ifndef ANALYSIS_TRAJECTORY_H
#define ANALYSIS_TRAJECTORY_H

#include "analysis/timeline.h"

enum {
    TRAJECTORY_MAX_TICKS = 10 * CY_TICK_RATE,
    TRAJECTORY_POSE_INTERVAL = 6, /* ticks */
    TRAJECTORY_MAX_POSES = TRAJECTORY_MAX_TICKS / TRAJECTORY_POSE_INTERVAL + 2
};

typedef struct trajectory_pose {
    player body;
    uint32_t tick;
} trajectory_pose;

/* It stops at a death or the goal. */
typedef struct trajectory {
    int32_t count;
    cy_vec feet[TRAJECTORY_MAX_TICKS + 1]; /* at the start and after each tick */
    bool is_cut[TRAJECTORY_MAX_TICKS + 1]; /* likewise: it rises in a jump that was cut */
    int32_t pose_count;
    trajectory_pose poses[TRAJECTORY_MAX_POSES]; /* at both ends, and spaced out between */
    run_phase end;
} trajectory;

typedef struct tick_span {
    uint32_t from, until;
} tick_span;

/* The stretch of play that led to the present or runs through it: one life, and at most 10 s. */
tick_span trajectory_find_attempt(const timeline *t);

/*
 * Re-simulation: plays a span's inputs again from the state at its start, with another tuning, or
 * as they were played if it is NULL. It allocates nothing.
 */
void trajectory_replay(trajectory *result, const timeline *t, tick_span span,
                       const cy_tuning *tuning);

/* A jump from a state until it lands, steering the way it faces and keeping run held if it is. */
void trajectory_jump(trajectory *result, const cy_world *world, const cy_tuning *tuning,
                     const cy_state *from, bool held);

/* A full jump at top speed, to the left (-1) or right (1), from a state that stands. */
void trajectory_running_jump(trajectory *result, const cy_world *world, const cy_tuning *tuning,
                             const cy_state *from, int32_t direction);

bool trajectory_equals(const trajectory *a, const trajectory *b);

#endif
