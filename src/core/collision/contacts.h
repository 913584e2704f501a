/* The rays on the body's four sides, and what follows from them. */
#ifndef CORE_COLLISION_CONTACTS_H
#define CORE_COLLISION_CONTACTS_H

#include "core/step.h"

/* Casts a side's rays, and returns the first hit that has any wanted trait, or a miss. */
CORE sweep_hit rays_cast(step_context *c, side towards, cy_fixed length, uint32_t wanted,
                         probe_kind kind);

/* Casts the contact rays, and decides whether the body is on the ground. */
CORE void contacts_find(step_context *c);

/* Stands a body that was just placed on what is flush beneath it, without a landing. */
CORE void contacts_settle(step_context *c);

#endif
