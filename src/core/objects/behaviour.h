/* What the world does to the body, each part in the file of its name. */
#ifndef CORE_OBJECTS_BEHAVIOUR_H
#define CORE_OBJECTS_BEHAVIOUR_H

#include "core/step/context.h"

enum {
    COIN_MARGIN = CY_ONE * 3 / 16 /* between a coin as it is drawn and its cell's edges */
};

/* Carries, pushes or crushes the body as the platforms move to this tick's places. */
CORE_INTERNAL void platforms_move_body(step_context *c);

/* Notes which platform will carry the body on the next tick. */
CORE_INTERNAL void platforms_find_carrier(step_context *c);

/* The sideways speed of a solid platform that touches the body on a side, -1 or 1; or else 0. */
CORE_INTERNAL cy_fixed platforms_speed_beside(const step_context *c, int32_t direction);

CORE_INTERNAL void wind_find(step_context *c);

/* Starts the blocks that the body stands on or holds crumbling. */
CORE_INTERNAL void crumble_disturb(step_context *c);
CORE_INTERNAL void crumble_age(step_context *c);

/*
 * Lets hazards, items, bumpers and triggers act on the body where it is now. Returns false if that
 * ended its move, by launching it, killing it or finishing the run.
 */
CORE_INTERNAL bool touch_update(step_context *c);

/* How far beyond its box the body can touch anything. */
static inline cy_fixed touch_reach(const step_context *c)
{
    return int_max(c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN, 0);
}

/* Whether there is nothing to touch in the area that the surroundings cover. */
static inline bool touch_has_nothing_near(const step_context *c)
{
    return c->entities.count == 0 && (c->obstacles.traits & (TRAIT_HAZARD | TRAIT_ITEM)) == 0;
}

/* Reports the triggers entered and left since the last look, as if the body were at a place. */
CORE_INTERNAL void triggers_look(step_context *c, box body);

/* Returns whether a bumper launched the body. */
CORE_INTERNAL bool bumpers_look(step_context *c);

/* A place that overlaps nothing, where the body is before the run and while it is dead. */
static inline box box_nowhere(void)
{
    return (box){INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
}

CORE_INTERNAL void life_die(step_context *c);
CORE_INTERNAL void life_check_bounds(step_context *c);
CORE_INTERNAL void life_await_respawn(step_context *c, const cy_tuning *tuning);

#endif
