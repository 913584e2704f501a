/* Turns the tick's speed into movement, with the stepped mover or the swept one. */
#ifndef CORE_STEP_MOVER_H
#define CORE_STEP_MOVER_H

#include "core/step/context.h"

/* Moves the body by its speed and the wind's, touching things along the way. */
CORE_INTERNAL void mover_move(step_context *c);

#endif
