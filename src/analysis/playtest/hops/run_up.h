/*
 * A hop's plan says where it takes off and what it does from there, so that it can be made after
 * any run-up, at any time, and even in a level or with a tuning that has since changed.
 */
#ifndef ANALYSIS_PLAYTEST_HOPS_RUN_UP_H
#define ANALYSIS_PLAYTEST_HOPS_RUN_UP_H

#include "analysis/playtest/hops/script_player.h"

/* Distances are from the left of the platform that the hop starts on, or else of the level. */
typedef struct hop_plan {
    cy_fixed start_x;    /* from where the run-up began */
    cy_fixed take_off_x; /* at the first press, or else where the body left the ground */
    cy_fixed start_y;    /* for a start on a ladder */
    int32_t direction;   /* of the run-up, or 0 for a standing start */
    controls pace;       /* of the run-up */
    script flight;       /* from the take-off */
} hop_plan;

/* For a hop that arrives. */
void hop_plan_of(const hop_task *t, const hop *h, hop_plan *plan);

/* As a plan gives it. */
cy_fixed body_plan_x(const playtest_task *task, const cy_state *state);

/*
 * Makes a script that stands for so many ticks, runs up to the take-off, and then flies as planned.
 * False if it does not arrive, even after a repair if one is asked for.
 */
bool hop_plan_apply(const hop_task *t, const hop_plan *plan, const script_player *start,
                    int32_t lead_ticks, bool repairs, script *made);

/*
 * For how long it is worth waiting for the platforms and enemies between a point and the hop's end:
 * their cycle, or a few of the longest if they differ. 0 if there are none.
 */
int32_t hop_mover_period(const hop_task *t, cy_vec from);

#endif
