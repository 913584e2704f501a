/* Turns the tick's speed into movement, with the stepped mover or the swept one. */
#ifndef CORE_STEP_MOVER_H
#define CORE_STEP_MOVER_H

#include "core/step/context.h"

/* Moves the body by its speed and the wind's, touching things along the way. */
CORE_INTERNAL void mover_move(step_context *c);

/* Cancels the speed towards a side, and reports the contact if it is new. */
CORE_INTERNAL void body_stop(step_context *c, side towards);

/*
 * A stride is a part of the move no longer than half the body on either axis. Each mover returns
 * the part of the stride that it may take again, which is zero on an axis that is finished.
 */
CORE_INTERNAL cy_vec swept_substep(step_context *c, cy_vec substep);
CORE_INTERNAL cy_vec stepped_substep(step_context *c, cy_vec substep);

/* Moves sideways, up any slope in the way. Returns the distance that was left. */
CORE_INTERNAL cy_fixed swept_sideways(step_context *c, side towards, cy_fixed distance);

/* Moves up, round a corner that the head clips by at most `nudge`. Returns the distance left. */
CORE_INTERNAL cy_fixed swept_upwards(step_context *c, cy_fixed distance, cy_fixed nudge);

/* Nudges the body out of a platform that has only just caught it. Returns whether it could. */
CORE_INTERNAL bool swept_escape(step_context *c);

/* Reports that the body was shifted round a corner from a place. */
CORE_INTERNAL void body_report_nudge(step_context *c, cy_vec from);

#endif
