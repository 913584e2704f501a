/* The rays on the body's four sides, and what follows from them. */
#ifndef CORE_COLLISION_CONTACTS_H
#define CORE_COLLISION_CONTACTS_H

#include "core/step/context.h"

/* Whether anything at all is within a distance of a side, as of the contact phase. */
static inline bool room_ends_within(const step_context *c, side towards, cy_fixed distance)
{
    return c->room[towards].traits != 0 && c->room[towards].distance <= distance;
}

/* Whether anything is within the longest ray's reach on the left or right. */
static inline bool room_is_walled(const step_context *c)
{
    return (c->room[SIDE_LEFT].traits | c->room[SIDE_RIGHT].traits) != 0;
}

STEP sweep_hit rays_cast_each(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                              probe_kind kind);

/*
 * Casts a side's rays, and returns the first hit that has any wanted trait, or a miss. Unless they
 * are being watched, this stops once the answer is known: at the first hit, or at once if the
 * whole side has nothing in reach or stands on one flat floor.
 */
static inline sweep_hit rays_cast(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                                  probe_kind kind)
{
    if (c->seen == NULL) {
        if (!room_ends_within(c, towards, length)) {
            return (sweep_hit){length, 0};
        }
        if ((c->room[towards].traits & TRAIT_WHOLE_SIDE) != 0) {
            return c->room[towards];
        }
    }
    return rays_cast_each(c, towards, length, wanted, kind);
}

/* Casts the contact rays, and decides whether the body is on the ground. */
STEP void contacts_find(step_context *c);

/* Stands a body that was just placed on what is flush beneath it, without a landing. */
STEP void contacts_settle(step_context *c);

#endif
