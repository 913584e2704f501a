/* Where hazards are, for the moves that must keep the body out of them. */
#ifndef CORE_OBJECTS_HAZARD_H
#define CORE_OBJECTS_HAZARD_H

#include "core/step/context.h"

/* Whether an area overlaps a part of a hazard that can kill. */
CORE_INTERNAL bool hazard_overlaps(const step_context *c, box area);

/* Whether a move that the player did not ask for must not take the body into an area. */
static inline bool hazard_forbids(const step_context *c, box area)
{
    return (c->world->traits & TRAIT_HAZARD) != 0 &&
           step_has_fix(c, FIX_AUTOMATIC_MOVES_AVOID_HAZARDS) && hazard_overlaps(c, area);
}

/* The same for a nudge to a place, and for where the body would be half a tile further on. */
CORE_INTERNAL bool hazard_forbids_nudge(const step_context *c, box to);

#endif
