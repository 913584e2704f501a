/* The phases of a tick that are not moves. A function's first word names its file. */
#ifndef CORE_STEP_PHASES_H
#define CORE_STEP_PHASES_H

#include "core/objects/behaviour.h"

/* These call the behaviours of the same names, for the entities near the body. */
CORE_INTERNAL void entities_before_move(step_context *c);
CORE_INTERNAL void entities_track(step_context *c, box body);
CORE_INTERNAL touch_result entities_touch(step_context *c);

/* Lets solid entities and boxes carry and push the body. Returns whether any may have moved it. */
CORE_INTERNAL bool entities_move_body(step_context *c);

/* The same for a host's boxes; `before` is the body at the tick's start. Pushing needs a host. */
CORE_INTERNAL void host_boxes_carry(step_context *c, box before);
CORE_INTERNAL bool host_boxes_push(step_context *c, box before);

/* Adds the boxes that the body touches now to the host's contacts. It needs a host. */
CORE_INTERNAL void host_contacts_report(step_context *c, bool is_before_move);

/* Moves the body by its speed and the wind's, touching things along the way. */
CORE_INTERNAL void mover_move(step_context *c);

/*
 * The two movers. A substep is a part of the move no longer than half the body on either axis.
 * Each mover returns the substep with zero on any axis on which the move is over.
 */
CORE_INTERNAL cy_vec stepped_substep(step_context *c, cy_vec substep);
CORE_INTERNAL cy_vec swept_substep(step_context *c, cy_vec substep);

/* Moves sideways, up any slope in the way. Returns the distance that was left. */
CORE_INTERNAL cy_fixed swept_sideways(step_context *c, side towards, cy_fixed distance);

/* Moves up, round a corner that the head clips by at most `nudge`. Returns the distance left. */
CORE_INTERNAL cy_fixed swept_upwards(step_context *c, cy_fixed distance, cy_fixed nudge);

/* Nudges the body out of a platform that has only just caught it. Returns whether it could. */
CORE_INTERNAL bool swept_escape(step_context *c);

/* False if a touch ended the body's move, by launching it, killing it or finishing the run. */
CORE_INTERNAL bool touch_update(step_context *c);

/* How far beyond its box the body can touch anything. */
static inline cy_fixed touch_reach(const step_context *c)
{
    return int_max(c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN, 0);
}

CORE_INTERNAL void life_die(step_context *c);

/* Begins a new life at a place, or beside any box of the host's that is there. */
CORE_INTERNAL void life_begin(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                              const cy_step_options *host, cy_vec feet);

/* Kills a body that has fallen out of the level, and stops one that has risen too far. */
CORE_INTERNAL void life_check_bounds(step_context *c);

typedef void step_function(const cy_world *world, const cy_tuning *tuning, cy_state *state,
                           cy_frame_input input, cy_events *events);

/* A tick of being dead. It tries places out with the step, which is passed in as it calls this. */
CORE_INTERNAL void respawn_update(step_context *c, const cy_tuning *tuning, step_function *step);

#endif
