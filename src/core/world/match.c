/* Which entity of one world stands for one of another, when a run is transferred. */
#include "core/world/build.h"

static bool is_same_entity(const world_entity *a, const world_entity *b)
{
    return a->kind == b->kind && vec_equals(a->position, b->position) &&
           vec_equals(a->size, b->size);
}

int32_t world_find_entity(const cy_world *world, const cy_world *other, int32_t entity)
{
    if (entity < 0 || entity >= other->entity_count) {
        return NO_ENTITY;
    }
    /* Of several that are alike, the first stands for the first, and so on. */
    const world_entity *wanted = &other->entities[entity];
    int32_t earlier = 0;
    for (int32_t i = 0; i < entity; i++) {
        earlier += is_same_entity(&other->entities[i], wanted);
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (is_same_entity(&world->entities[i], wanted) && earlier-- == 0) {
            return i;
        }
    }
    return NO_ENTITY;
}
