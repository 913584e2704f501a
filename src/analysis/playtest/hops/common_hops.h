/*
 * The hops that a player tries first, from one floor to another place: a walk, a running or a
 * standing jump, and each with an air jump, a dash or both, with and without the run button. They
 * depend on nothing but the two places, so a hop is no harder for what has been added elsewhere in
 * the level.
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

#endif
