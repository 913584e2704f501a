/* How a moving solid shifts the body. A platform is an entity, or a host's box from FIRST_HOST_BOX.
 */
#ifndef CORE_OBJECTS_PLATFORM_H
#define CORE_OBJECTS_PLATFORM_H

#include "core/step/context.h"

/* In both, `before` is the body's box at the tick's start. */
CORE_INTERNAL void platform_carry(step_context *c, int32_t platform, box before);

/* Returns whether the platform was in the way. */
CORE_INTERNAL bool platform_push(step_context *c, int32_t platform, box before);

/* How far a platform went on this tick: its middle sideways, and its top up or down. */
static inline cy_vec platform_shift(cy_box move)
{
    return (cy_vec){box_doubled_offset(move.from, move.to).x / 2, move.to.top - move.from.top};
}

#endif
