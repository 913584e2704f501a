/*
 * The hops that a player tries first, from one floor to another place: a walk, a running or a
 * standing jump, and each with an air jump, a dash or both. They depend on nothing but the two
 * places, so a hop is no harder for what has been added elsewhere in the level.
 */
#ifndef ANALYSIS_PLAYTEST_HOPS_COMMON_HOPS_H
#define ANALYSIS_PLAYTEST_HOPS_COMMON_HOPS_H

#include "analysis/playtest/hops/script_player.h"

typedef struct common_hops {
    const hop_task *t;
    int32_t floor;
    const cy_state *start; /* anywhere on the floor */
    int32_t least_air_presses, most_air_presses;

    /* It is given a hop of each kind that arrives, and returns false if it wants no more. */
    bool (*offer)(void *context, hop *found);
    void *context;
} common_hops;

/* False if no more were wanted. */
bool common_hops_try(const common_hops *asked);

/* For how long a hop stands before it moves, so that its first press can come that much earlier. */
int32_t hop_lead_ticks(const playtest_task *task, int32_t floor, bool runs);

/* From where a run towards a point on a floor begins, as a distance from the floor's left end. */
cy_fixed run_up_offset(const playtest_task *task, box extent, cy_fixed x, int32_t direction);

/*
 * The nearest such distance at which a standing jump may start. That is a quarter of a second's
 * run back from a brink, since to stop any nearer takes timing too.
 */
cy_fixed standing_offset(const playtest_task *task, int32_t floor, cy_fixed offset);

#endif
