/* Enemies, for the moves that look ahead. */
#ifndef CORE_OBJECTS_ENEMY_H
#define CORE_OBJECTS_ENEMY_H

#include "core/step/context.h"

/* Whether a body that falls by a distance on a given tick would stomp a nearby enemy. */
CORE_INTERNAL bool enemy_is_in_fall(const step_context *c, box body, cy_fixed drop, uint32_t tick);

#endif
