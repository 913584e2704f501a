/* Doors, and the keys and switches that act on those of their channel. */
#include "core/hash.h"
#include "core/step/phases.h"

static int32_t channel_of(const cy_world *world, int32_t entity)
{
    return world->entities[entity].definition.channel;
}

static bool door_is_solid(const world_entity *door, const cy_state *state, box spared)
{
    const int32_t channel = door->definition.channel;
    return !state_has_key(state, channel) &&
           door->definition.open == state_channel_is_flipped(state, channel) &&
           !box_overlaps(door->range, spared);
}

static bool door_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    const box body = state->phase != PHASE_DEAD ? player_box(&state->player) : box_nowhere();
    return door_is_solid(&world->entities[entity], state, body);
}

/* Opens and closes doors in the middle of a tick. */
static void doors_update(step_context *c, box body)
{
    c->obstacles.spared = body;
    obstacles_gather(&c->obstacles, box_grown(body, touch_reach(c)));
}

static bool key_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    return !state_has_key(state, channel_of(world, entity));
}

static void key_track(step_context *c, int32_t entity, box body)
{
    if (key_is_active(c->state, c->world, entity) && entity_is_touched(c, entity, body)) {
        c->state->objects.keys |= (uint16_t)(1U << channel_of(c->world, entity));
        entity_report(c, CY_EVENT_KEY, entity);
        doors_update(c, body);
    }
}

static uint64_t key_hash(uint64_t hash, const cy_state *state)
{
    return state_keys(state) != 0 ? hash_int(hash_int(hash, TAG_KEYS), state_keys(state)) : hash;
}

static bool switch_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    const int32_t channel = channel_of(world, entity);
    return world->entities[entity].definition.seconds > 0
               ? state_flip_ticks_left(state, channel) > 0
               : (state->objects.toggled >> channel & 1) != 0;
}

/* Only a new touch counts. One on a timed switch that is running starts its time again. */
static void switch_track(step_context *c, int32_t entity, box body)
{
    const world_entity *lever = &c->world->entities[entity];
    if (!entity_is_touched(c, entity, body) || box_overlaps(lever->range, c->last_touch)) {
        return;
    }
    object_state *objects = &c->state->objects;
    const int32_t channel = lever->definition.channel;
    if (lever->definition.seconds > 0) {
        const int32_t ticks = int_max(fixed_to_ticks(lever->definition.seconds), 1);
        objects->flip_end_tick[channel] = c->state->tick + (uint32_t)ticks;
    } else {
        objects->toggled ^= (uint16_t)(1U << channel);
    }
    entity_report(c, CY_EVENT_SWITCH, entity);
    doors_update(c, body);
}

static uint64_t switch_hash(uint64_t hash, const cy_state *state)
{
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        const uint32_t ticks = state_flip_ticks_left(state, channel);
        const int32_t toggled = state->objects.toggled >> channel & 1;
        if (ticks != 0 || toggled != 0) {
            hash = hash_int(hash_int(hash_int(hash, TAG_SWITCHES + channel), ticks), toggled);
        }
    }
    return hash;
}

CORE_INTERNAL const object_behaviour door_behaviour = {
    .is_active = door_is_active,
    .is_solid = door_is_solid,
};

CORE_INTERNAL const object_behaviour key_behaviour = {
    .is_active = key_is_active,
    .track = key_track,
    .state = {.hash = key_hash},
};

CORE_INTERNAL const object_behaviour switch_behaviour = {
    .is_active = switch_is_active,
    .track = switch_track,
    .state = {.hash = switch_hash},
};
