/* Builds a world's entities from their definitions. Queries on them are in world.h. */
#ifndef CORE_WORLD_BUILD_H
#define CORE_WORLD_BUILD_H

#include "core/world.h"

/* Each is false without memory; the world owns whatever was allocated either way. */
CORE_INTERNAL bool entities_build(cy_world *world, const cy_entity *entities, int32_t count);
CORE_INTERNAL bool entity_index_build(cy_world *world);

#endif
