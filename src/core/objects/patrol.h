/* Where a walker walks. It is worked out once, so that its place is a function of the tick. */
#ifndef CORE_OBJECTS_PATROL_H
#define CORE_OBJECTS_PATROL_H

#include "core/world/build.h"

/*
 * The walker drops to the floor below it and follows that with its middle, over slopes, to the
 * nearest wall, brink or hazard on each side. Blocks that can go and doors count as always there,
 * and platforms that move as never there. With no floor, or inside a wall, it stands still.
 */
CORE_INTERNAL entity_path patrol_find_path(const cy_world *world, const cy_entity *walker,
                                           path_points *scratch);

#endif
