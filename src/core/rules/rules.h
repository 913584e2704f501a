/* What the world does to the body, each part in the file of its name. */
#ifndef CORE_RULES_RULES_H
#define CORE_RULES_RULES_H

#include "core/step.h"

/* Carries, pushes or crushes the body as the platforms move to this tick's places. */
CORE void platforms_move_body(step_context *c);

/* Notes which platform will carry the body on the next tick. */
CORE void platforms_find_carrier(step_context *c);

CORE void wind_find(step_context *c);

/* Starts the blocks that the body stands on or holds crumbling. */
CORE void crumble_disturb(step_context *c);
CORE void crumble_age(step_context *c);

/*
 * Lets hazards, items, bumpers and triggers act on the body where it is now. Returns false if that
 * ended its move, by launching it, killing it or finishing the run.
 */
CORE bool touch_look(step_context *c);

/* Reports the triggers entered and left since the last look, as if the body were at a place. */
CORE void triggers_look(step_context *c, box body);

/* Returns whether a bumper launched the body. */
CORE bool bumpers_look(step_context *c);

/* A place that overlaps nothing, where the body is before the run and while it is dead. */
static inline box touch_nowhere(void)
{
    return (box){INT32_MIN, INT32_MIN, INT32_MIN, INT32_MIN};
}

CORE void life_end(step_context *c);
CORE void life_check_bounds(step_context *c);
CORE void life_await_respawn(step_context *c, const cy_tuning *tuning);

#endif
