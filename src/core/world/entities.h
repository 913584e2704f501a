/* Builds a world's entities from their definitions. Queries on them are in world.h. */
#ifndef CORE_WORLD_ENTITIES_H
#define CORE_WORLD_ENTITIES_H

#include "core/world.h"

/* Each is false without memory; the world owns whatever was allocated either way. */
STEP bool entities_build(cy_world *world, const cy_entity *entities, int32_t count);
STEP bool entity_index_build(cy_world *world);

#endif
