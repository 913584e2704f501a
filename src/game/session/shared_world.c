#include "game/session/shared_world.h"

#include <SDL.h>
#include <stdlib.h>

struct shared_world {
    cy_world *world;
    SDL_atomic_t references;
};

shared_world *shared_world_create(cy_world *world)
{
    shared_world *shared = malloc(sizeof *shared);
    if (shared != NULL) {
        *shared = (shared_world){world, {1}};
    }
    return shared;
}

shared_world *shared_world_retain(shared_world *shared)
{
    SDL_AtomicIncRef(&shared->references);
    return shared;
}

void shared_world_release(shared_world *shared)
{
    if (shared != NULL && SDL_AtomicDecRef(&shared->references)) {
        cy_world_destroy(shared->world);
        free(shared);
    }
}

const cy_world *shared_world_get(const shared_world *shared)
{
    return shared->world;
}
