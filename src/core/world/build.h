/* The parts of building a world that have files of their own. */
#ifndef CORE_WORLD_BUILD_H
#define CORE_WORLD_BUILD_H

#include "core/world.h"

/* Sets an entity's route and range. The waypoints need room for one more than the path has. */
CORE_INTERNAL void entity_build_route(world_entity *entity, const cy_entity *def, waypoint *route);

/* False without memory; the world owns whatever was allocated either way. */
CORE_INTERNAL bool entity_index_build(cy_world *world);

#endif
