/* Pickups. A move that one grants is locked in its world until it is taken. */
#include "core/hash.h"
#include "core/objects/behaviour.h"

static uint32_t ability_bit(const cy_entity *pickup)
{
    return 1U << pickup->grants;
}

static void pickup_add_to_world(cy_world *world, const cy_entity *entity)
{
    world->locked_abilities |= ability_bit(entity);
}

static bool pickup_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    return (state_granted_abilities(state) & ability_bit(&world->entities[entity].definition)) == 0;
}

static void pickup_set_locks(cy_state *state, const cy_world *world)
{
    state->player.locked_abilities =
        (uint8_t)(world->locked_abilities & ~state_granted_abilities(state));
}

static void pickup_track(step_context *c, int32_t entity, box body)
{
    if (pickup_is_active(c->state, c->world, entity) && entity_is_touched(c, entity, body)) {
        c->state->objects.granted_abilities |= ability_bit(&c->world->entities[entity].definition);
        pickup_set_locks(c->state, c->world);
        entity_report(c, CY_EVENT_PICKUP, entity);
    }
}

static uint64_t pickup_hash(uint64_t hash, const cy_state *state)
{
    const uint32_t granted = state_granted_abilities(state);
    return granted != 0 ? hash_int(hash_int(hash, TAG_PICKUPS), granted) : hash;
}

CORE_INTERNAL const object_behaviour pickup_behaviour = {
    .add_to_world = pickup_add_to_world,
    .is_active = pickup_is_active,
    .track = pickup_track,
    .state = {.place = pickup_set_locks, .hash = pickup_hash},
};
