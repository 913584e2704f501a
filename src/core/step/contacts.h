/* The rays on the body's four sides, and what follows from them. */
#ifndef CORE_STEP_CONTACTS_H
#define CORE_STEP_CONTACTS_H

#include "core/step/context.h"

/* Whether anything at all is within a distance of a side, as of the contact phase. */
static inline bool is_blocked_within(const step_context *c, side towards, cy_fixed distance)
{
    return c->clearance[towards].traits != 0 && c->clearance[towards].distance <= distance;
}

/* Whether anything is within the longest ray's reach on the left or right. */
static inline bool has_wall_in_reach(const step_context *c)
{
    return (c->clearance[SIDE_LEFT].traits | c->clearance[SIDE_RIGHT].traits) != 0;
}

CORE_INTERNAL sweep_hit rays_cast_each(step_context *c, side towards, cy_fixed length,
                                       uint32_t wanted, cy_probe_kind kind);

/*
 * Casts a side's rays, and returns the first hit that has any wanted trait, or a miss. Unless
 * probes are wanted, this stops once the answer is known: at the first hit, or at once if the whole
 * side has nothing in reach or stands on one flat floor.
 */
static inline sweep_hit rays_cast(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                                  cy_probe_kind kind)
{
    if (c->probe_log == NULL) {
        if (!is_blocked_within(c, towards, length)) {
            return (sweep_hit){length, 0};
        }
        if ((c->clearance[towards].traits & TRAIT_WHOLE_SIDE) != 0) {
            return c->clearance[towards];
        }
    }
    return rays_cast_each(c, towards, length, wanted, kind);
}

/* Casts the contact rays, and decides whether the body is on the ground. */
CORE_INTERNAL void contacts_find(step_context *c);

/* Stands a body that was just placed on what is flush beneath it, without a landing. */
CORE_INTERNAL void contacts_settle(step_context *c);

/* Notes which platform will carry the body on the next tick. */
CORE_INTERNAL void contacts_find_platform(step_context *c);

/* Whether a wall that can be held is within the contact rays' reach on a side, -1 or 1. */
CORE_INTERNAL bool contacts_touch_wall(step_context *c, int32_t direction);

#endif
