/* What one tick did, phase by phase. The step writes it as it goes, if it is asked to. */
#ifndef CORE_TICK_REPORT_H
#define CORE_TICK_REPORT_H

#include "core/state.h"

/* In the order in which they run. A tick lists only those that it reached. */
typedef enum tick_phase {
    TICK_INPUT,
    TICK_TIMERS,      /* the windows age, and a press starts the buffer */
    TICK_OBJECTS,     /* only near objects: platforms carry and push the body */
    TICK_CONTACTS,    /* the rays */
    TICK_OTHER_MOVES, /* dashing, climbing and crouching */
    TICK_WALK,        /* not during a dash or climb */
    TICK_APEX,
    TICK_GRAVITY,
    TICK_JUMP,
    TICK_MOVE,
    TICK_LIFE, /* all the rest, such as a fall out of the level, a retry or a respawn */
    TICK_PHASE_COUNT
} tick_phase;

/* The part of a state that the report follows, each as the player's member of that name. */
typedef struct tick_values {
    cy_vec position, velocity; /* y is down */
    cy_fixed apex;
    int32_t coyote_age, buffer_age;
    uint32_t ray_hits;
    jump_phase jump;
    cy_move move;
    run_phase life;
    bool grounded;
} tick_values;

typedef struct phase_report {
    tick_phase phase;
    tick_values before, after;
} phase_report;

typedef enum mover_try_kind {
    TRY_DESTINATION, /* the end of the move, or of one part of a long move */
    TRY_POINT,       /* a point on the way to a blocked destination */
    TRY_PUSH,        /* the place to which a caught corner pushes the body */
    TRY_SLIDE        /* where sliding along each axis ended; it always fits */
} mover_try_kind;

/* A place that the stepped mover tried. */
typedef struct mover_try {
    mover_try_kind kind;
    int32_t point; /* of TRY_POINT: from 1, out of mover.iterations */
    box area;
    bool fits;
    cy_vec move; /* of TRY_DESTINATION: from where the body stood */
    box overlap; /* of TRY_DESTINATION: round its parts that are in a solid, or else its area */
} mover_try;

enum {
    TICK_MAX_TRIES = 128 /* a tick's further tries are not listed */
};

typedef struct tick_report {
    cy_frame_input input;
    bool jump_down, jump_held, jump_up; /* pressed on this tick, held, and released on it */

    cy_fixed measured_fall; /* how fast the body really fell in the tick before, tiles/s */
    cy_fixed apex;          /* 0 to CY_ONE, worked out from that speed */
    cy_fixed gravity;       /* tiles/s for each tick, before the fall cap; 0 if none acted */
    bool jump_is_cut;       /* so that gravity includes jump.release_gravity */

    int32_t phase_count; /* 0 if there was no step, and then all the above is 0 too */
    phase_report phases[TICK_PHASE_COUNT];

    int32_t try_count; /* 0 with the swept mover */
    mover_try tries[TICK_MAX_TRIES];
} tick_report;

/* As cy_step_with, and overwrites the report unless it is NULL. That never changes the run. */
CORE_API bool step_with_report(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                               cy_frame_input input, const cy_step_options *options,
                               tick_report *report);

/* Makes it the report of no step. */
CORE_API void tick_report_clear(tick_report *report);

/* NULL if the tick did not run that phase. */
CORE_API const phase_report *tick_report_find(const tick_report *report, tick_phase phase);

CORE_API tick_values tick_values_of(const cy_state *state);
CORE_API bool tick_values_equal(const tick_values *a, const tick_values *b);

#endif
