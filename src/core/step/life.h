/* Death and respawn. */
#ifndef CORE_STEP_LIFE_H
#define CORE_STEP_LIFE_H

#include "core/step/context.h"

CORE_INTERNAL void life_die(step_context *c);

/* Kills a body that has fallen out of the level, and stops one that has risen too far. */
CORE_INTERNAL void life_check_bounds(step_context *c);

CORE_INTERNAL void life_await_respawn(step_context *c, const cy_tuning *tuning);

#endif
