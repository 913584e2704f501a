/* The rays on the body's four sides, and what follows from them. */
#ifndef CORE_STEP_CONTACTS_H
#define CORE_STEP_CONTACTS_H

#include "core/step/context.h"

/* Whether anything is within the longest ray's reach on the left or right. */
static inline bool has_wall_in_reach(const step_context *c)
{
    return (c->clearance[SIDE_LEFT].traits | c->clearance[SIDE_RIGHT].traits) != 0;
}

/* Casts a side's rays, and returns the first hit that has any wanted trait, or a miss. */
CORE_INTERNAL sweep_hit rays_cast(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                                  probe_kind kind);

/* Casts the contact rays, and decides whether the body is on the ground. */
CORE_INTERNAL void contacts_find(step_context *c);

/* Stands a body that was just placed on what is flush beneath it, without a landing. */
CORE_INTERNAL void contacts_settle(step_context *c);

/* Notes which platform will carry the body on the next tick. */
CORE_INTERNAL void contacts_find_platform(step_context *c);

/* Whether a wall that can be held is within the contact rays' reach on a side, -1 or 1. */
CORE_INTERNAL bool contacts_touch_wall(step_context *c, int32_t direction);

#endif
