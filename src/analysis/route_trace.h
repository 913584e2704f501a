/* Where a route takes the body, and how tight its timing is there: what is needed to draw it. */
#ifndef ANALYSIS_ROUTE_TRACE_H
#define ANALYSIS_ROUTE_TRACE_H

#include "analysis/playtest/moves.h"
#include "analysis/playtest/route.h"

typedef struct trace_point {
    cy_vec middle; /* of the body */
    uint32_t tick;
    bool is_joined; /* to the point before, as the start and a respawn are not */
    bool is_dashing;

    /* The press that began this part of a flight, or its release if that is tighter; or NULL. */
    const timed_move *move;
} trace_point;

/* Zeroed, it is empty. */
typedef struct route_trace {
    trace_point *points; /* a few ticks apart */
    size_t count, capacity;
} route_trace;

/* Plays a route into an empty trace. The moves are in order, and borrowed. False without memory. */
bool route_trace_make(route_trace *trace, const route *rt, const timed_move *moves,
                      size_t move_count, const cy_world *world, const cy_tuning *tuning);
void route_trace_free(route_trace *trace);

/* The first point at or after a tick, or else the last. The trace must not be empty. */
const trace_point *route_trace_at(const route_trace *trace, uint32_t tick);

#endif
