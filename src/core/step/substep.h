/*
 * The two movers. A substep is a part of the move no longer than half the body on either axis.
 * Each mover returns the substep with zero on any axis on which the move is over.
 */
#ifndef CORE_STEP_SUBSTEP_H
#define CORE_STEP_SUBSTEP_H

#include "core/step/context.h"

CORE_INTERNAL cy_vec swept_substep(step_context *c, cy_vec substep);
CORE_INTERNAL cy_vec stepped_substep(step_context *c, cy_vec substep);

/* Moves sideways, up any slope in the way. Returns the distance that was left. */
CORE_INTERNAL cy_fixed swept_sideways(step_context *c, side towards, cy_fixed distance);

/* Moves up, round a corner that the head clips by at most `nudge`. Returns the distance left. */
CORE_INTERNAL cy_fixed swept_upwards(step_context *c, cy_fixed distance, cy_fixed nudge);

/* Nudges the body out of a platform that has only just caught it. Returns whether it could. */
CORE_INTERNAL bool swept_escape(step_context *c);

#endif
