/* Lets the entities and cells that the body touches act on it. */
#ifndef CORE_STEP_TOUCH_H
#define CORE_STEP_TOUCH_H

#include "core/objects/behaviour.h"

/* False if a touch ended the body's move, by launching it, killing it or finishing the run. */
CORE_INTERNAL bool touch_update(step_context *c);

/* How far beyond its box the body can touch anything. */
static inline cy_fixed touch_reach(const step_context *c)
{
    return int_max(c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN, 0);
}

/* Whether there is nothing to touch in the area that the obstacle list covers. */
static inline bool touch_has_nothing_near(const step_context *c)
{
    return c->entities.count == 0 && (c->obstacles.traits & (TRAIT_HAZARD | TRAIT_ITEM)) == 0;
}

#endif
