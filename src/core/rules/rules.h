/* What the world does to the body, each part in the file of its name. */
#ifndef CORE_RULES_RULES_H
#define CORE_RULES_RULES_H

#include "core/step/context.h"

enum {
    COIN_MARGIN = CY_ONE * 3 / 16 /* between a coin as it is drawn and its cell's edges */
};

/* Carries, pushes or crushes the body as the platforms move to this tick's places. */
STEP void platforms_move_body(step_context *c);

/* Notes which platform will carry the body on the next tick. */
STEP void platforms_find_carrier(step_context *c);

/* The sideways speed of a solid platform that touches the body on a side, -1 or 1; or else 0. */
STEP cy_fixed platforms_speed_beside(const step_context *c, int32_t direction);

STEP void wind_find(step_context *c);

/* Starts the blocks that the body stands on or holds crumbling. */
STEP void crumble_disturb(step_context *c);
STEP void crumble_age(step_context *c);

/*
 * Lets hazards, items, bumpers and triggers act on the body where it is now. Returns false if that
 * ended its move, by launching it, killing it or finishing the run.
 */
STEP bool touch_look(step_context *c);

/* How far beyond its box the body can touch anything. */
static inline cy_fixed touch_reach(const step_context *c)
{
    return int_max(c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN, 0);
}

/* Whether there is nothing to touch in the area that the surroundings cover. */
static inline bool touch_is_quiet(const step_context *c)
{
    return c->entities.count == 0 && (c->around.traits & (TRAIT_HAZARD | TRAIT_ITEM)) == 0;
}

/* Reports the triggers entered and left since the last look, as if the body were at a place. */
STEP void triggers_look(step_context *c, box body);

/* Returns whether a bumper launched the body. */
STEP bool bumpers_look(step_context *c);

/* A place that overlaps nothing, where the body is before the run and while it is dead. */
static inline box touch_nowhere(void)
{
    return (box){INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
}

STEP void life_end(step_context *c);
STEP void life_check_bounds(step_context *c);
STEP void life_await_respawn(step_context *c, const cy_tuning *tuning);

#endif
