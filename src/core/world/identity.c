/* What tells one world from another: its hash and its id. */
#include <string.h>

#include "core/hash.h"
#include "core/world/build.h"

static uint64_t entity_hash(uint64_t hash, const world_entity *entity)
{
    hash = hash_vec(hash_vec(hash_int(hash, entity->kind), entity->size), entity->velocity);
    hash = hash_int(hash_int(hash, entity->one_way), entity->wait_ticks);
    for (int32_t i = 0; i < entity->route_count; i++) {
        hash = hash_int(hash_vec(hash, entity->route[i].place), entity->route[i].tick);
    }
    /* That covers the first release's kinds. A later kind adds each of its fields. */
    for (int32_t i = 0; entity->kind > CY_ENTITY_TRIGGER && i < entity->type->field_count; i++) {
        const field_value value = object_field_get(&entity->type->fields[i], &entity->definition);
        hash = hash_vec(hash_int(hash_int(hash, value.number), value.on), value.vector);
        hash = hash_int(hash, value.choice);
    }
    return hash;
}

/* As hash_byte of each. Most cells are air, and hashing a zero is only a multiplication. */
static uint64_t cells_hash(uint64_t hash, const uint8_t *cells, int32_t count)
{
    static const uint8_t air[8] = {0};
    const uint64_t prime_to_4 = HASH_PRIME * HASH_PRIME * HASH_PRIME * HASH_PRIME;
    for (int32_t i = 0; i < count;) {
        if (count - i >= (int32_t)sizeof air && memcmp(&cells[i], air, sizeof air) == 0) {
            hash *= prime_to_4 * prime_to_4;
            i += (int32_t)sizeof air;
        } else {
            hash = hash_byte(hash, cells[i++]);
        }
    }
    return hash;
}

/* A state names some entities by index, so the id covers the indexes as well as the hash. */
void world_identify(cy_world *world)
{
    uint64_t hash = hash_int(hash_int(HASH_START, world->width), world->height);
    hash = hash_vec(hash, world->spawn);
    hash = cells_hash(hash, world->cells, world->width * world->height);
    uint64_t order = HASH_START;
    for (int32_t i = 0; i < world->entity_count; i++) {
        /* Passive objects are left out, so that adding a sign spoils no recording. */
        if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0) {
            hash = entity_hash(hash, &world->entities[i]);
            order = hash_int(order, i);
        }
    }
    const uint64_t id = hash_int(order, (int64_t)hash);
    world->hash = hash;
    world->id = (uint32_t)(id ^ id >> 32);
}

uint64_t world_hash(const cy_world *world)
{
    return world->hash;
}
