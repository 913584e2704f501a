/* Turns the tick's speed into movement, with the stepped mover or the swept one. */
#ifndef CORE_COLLISION_MOVER_H
#define CORE_COLLISION_MOVER_H

#include "core/step/context.h"

/* Moves the body by its speed and the wind's, touching things along the way. */
STEP void mover_move(step_context *c);

/* Cancels the speed towards a side, and reports the contact if it is new. */
STEP void mover_stop(step_context *c, side towards);

/*
 * A stride is a part of the move no longer than half the body on either axis. Each mover returns
 * the part of the stride that it may take again, which is zero on an axis that is finished.
 */
STEP cy_vec swept_stride(step_context *c, cy_vec stride);
STEP cy_vec stepped_stride(step_context *c, cy_vec stride);

/* Moves sideways, up any slope in the way. Returns the distance that was left. */
STEP cy_fixed swept_sideways(step_context *c, side towards, cy_fixed distance);

/* Moves up, round a corner that the head clips by at most `nudge`. Returns the distance left. */
STEP cy_fixed swept_upwards(step_context *c, cy_fixed distance, cy_fixed nudge);

/* Nudges the body out of a platform that has only just caught it. Returns whether it could. */
STEP bool swept_escape(step_context *c);

/* Reports that the body was shifted round a corner from a place. */
STEP void mover_report_nudge(step_context *c, cy_vec from);

#endif
