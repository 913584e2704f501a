/* The parts of building a world that have files of their own. */
#ifndef CORE_WORLD_BUILD_H
#define CORE_WORLD_BUILD_H

#include "core/world.h"

enum {
    WALKER_MAX_PATROL = 256, /* cells on each side of where it starts */
    PATH_MAX_POINTS = 2 * WALKER_MAX_PATROL + 8
};

typedef struct path_points {
    cy_vec items[PATH_MAX_POINTS];
} path_points;

/* The places of an entity's corner from end to end, and the index of the one at which it starts. */
typedef struct entity_path {
    const cy_vec *points;
    int32_t count, start;
} entity_path;

/* Sets an entity's route and range. The waypoints need room for the path's points. */
CORE_INTERNAL void entity_build_route(world_entity *entity, entity_path path, waypoint *route);

/* Sets the hash and the id of a world that is otherwise complete. */
CORE_INTERNAL void world_identify(cy_world *world);

/* The index of the entity with the kind, place and size of one in another world, or NO_ENTITY. */
CORE_INTERNAL int32_t world_find_entity(const cy_world *world, const cy_world *other,
                                        int32_t entity);

/* False without memory; the world owns whatever was allocated either way. */
CORE_INTERNAL bool entity_index_build(cy_world *world);

#endif
