/* What a step looked at, for the overlay to draw. */
#ifndef CORE_PROBES_H
#define CORE_PROBES_H

#include "core/state.h"

typedef enum probe_kind {
    PROBE_RAY,       /* a contact ray: from, to (its whole length), hit */
    PROBE_REACH_RAY, /* a ray that looks for a wall to jump from or a ledge to grab */
    PROBE_BOX,       /* a place that the mover tried: area, and hit if it was blocked */
    PROBE_NUDGE,     /* a shift round a corner: from, to */
    PROBE_CARRY,     /* a shift by a platform: from, to */
    PROBE_HAZARD,    /* the part of a nearby hazard that hurts: area, hit */
    PROBE_ITEM       /* the box through which a nearby item acts: area, hit */
} probe_kind;

typedef struct probe {
    probe_kind kind;
    bool hit;
    cy_vec from, to;
    box area;
} probe;

enum {
    PROBES_MAX = 256 /* a tick's further probes are not listed */
};

typedef struct probes {
    box start; /* the body when its rays were cast; the state holds where it went next */
    int32_t count;
    probe list[PROBES_MAX];
} probes;

/* The step behind cy_step. Asking for events or probes never changes the run; both may be NULL. */
CORE_API void step_probed(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                          cy_frame_input input, cy_events *events, probes *probe_log);

#endif
