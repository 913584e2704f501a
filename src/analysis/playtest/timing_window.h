/*
 * How exactly a route's jumps must be timed. Each press is moved a tick at a time, earlier and
 * later, with the run-up left as it was. A moved press succeeds if it still jumps, and some
 * steering then leads to where the route next lands, or to any later ground of the route, without
 * a second try from the floor that it left.
 */
#ifndef ANALYSIS_PLAYTEST_TIMING_WINDOW_H
#define ANALYSIS_PLAYTEST_TIMING_WINDOW_H

#include "analysis/playtest/route.h"

enum {
    TIMING_WINDOW_MAX_TICKS = CY_TICK_RATE / 2 /* early and late together; more is not looked for */
};

typedef struct timing_window {
    bool found;    /* false if the route has no jump, or the task was stopped */
    uint32_t tick; /* ticks played before the press */
    cy_vec feet;   /* at the press */
    int32_t early_ticks, late_ticks;
} timing_window;

static inline int32_t timing_window_ticks(const timing_window *window)
{
    return window->early_ticks + window->late_ticks;
}

/* The narrowest window of a route. It stops early at the first that is under useful_ticks. */
timing_window timing_window_tightest(const route *rt, solver_task *task, int32_t useful_ticks);

#endif
