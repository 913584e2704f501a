/* A world that several threads read. Whoever releases it last destroys it, so it is never copied.
 */
#ifndef GAME_SESSION_SHARED_WORLD_H
#define GAME_SESSION_SHARED_WORLD_H

#include "core/world.h"

typedef struct shared_world shared_world;

/* Takes over a world, with one reference to it. NULL without memory, and then it takes nothing. */
shared_world *shared_world_create(cy_world *world);

/* Adds a reference, and returns its argument. */
shared_world *shared_world_retain(shared_world *shared);

/* Does nothing with NULL. */
void shared_world_release(shared_world *shared);

const cy_world *shared_world_get(const shared_world *shared);

#endif
