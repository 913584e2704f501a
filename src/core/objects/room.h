/* Which room a place is in. */
#ifndef CORE_OBJECTS_ROOM_H
#define CORE_OBJECTS_ROOM_H

#include "core/world.h"

/* The entity of the smallest room that holds a point, or NO_ENTITY. */
CORE_INTERNAL int32_t room_at(const cy_world *world, cy_vec point);

#endif
