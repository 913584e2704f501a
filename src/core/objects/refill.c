/* Refills, which give back dashes and air jumps. Only those that are away are part of the state. */
#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"

/* The tick on which a refill returns, or 0 if it is there. */
static uint32_t refill_return_tick(const cy_state *state, int32_t slot)
{
    for (int32_t i = 0; i < STATE_MAX_REFILLS; i++) {
        const taken_refill *taken = &state->objects.refills[i];
        if (taken->slot == slot && taken->return_tick > state->tick) {
            return taken->return_tick;
        }
    }
    return 0;
}

/* It takes the entry of the one that is first to return, which as a rule has returned. */
static void refill_take(cy_state *state, taken_refill taken)
{
    taken_refill *first = &state->objects.refills[0];
    for (int32_t i = 1; i < STATE_MAX_REFILLS; i++) {
        if (state->objects.refills[i].return_tick < first->return_tick) {
            first = &state->objects.refills[i];
        }
    }
    *first = taken;
}

static bool refill_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    return refill_return_tick(state, world->entities[entity].slot) == 0;
}

/* A body that has spent nothing leaves it for later. */
static void refill_track(step_context *c, int32_t entity, box body)
{
    player *p = c->player;
    if (box_overlaps(box_grown(c->world->entities[entity].range, PROBE_MARGIN), body) &&
        refill_is_active(c->state, c->world, entity) && entity_is_touched(c, entity, body) &&
        (p->dashes_used > 0 || p->air_jumps_used > 0)) {
        const uint32_t away = (uint32_t)c->rule[TUNE_REFILL_RETURN_TIME];
        refill_take(c->state,
                    (taken_refill){c->world->entities[entity].slot, c->state->tick + away});
        player_refill(p);
        entity_report(c, CY_EVENT_REFILL, entity);
    }
}

static void refill_respawn(cy_state *state)
{
    memset(state->objects.refills, 0, sizeof state->objects.refills);
}

static int32_t entity_in_slot(const cy_world *world, int32_t slot)
{
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (world->entities[i].kind == CY_ENTITY_REFILL && world->entities[i].slot == slot) {
            return i;
        }
    }
    return NO_ENTITY;
}

static void refill_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                            const cy_world *to)
{
    for (int32_t i = 0; i < STATE_MAX_REFILLS; i++) {
        const taken_refill taken = before->objects.refills[i];
        if (taken.return_tick != 0) {
            const int32_t entity = world_find_entity(to, from, entity_in_slot(from, taken.slot));
            state->objects.refills[i] =
                entity != NO_ENTITY ? (taken_refill){to->entities[entity].slot, taken.return_tick}
                                    : (taken_refill){0};
        }
    }
}

/* A sum, so that the order of the entries does not matter. */
static uint64_t refill_hash(uint64_t hash, const cy_state *state)
{
    uint64_t sum = 0;
    for (int32_t i = 0; i < STATE_MAX_REFILLS; i++) {
        const taken_refill *taken = &state->objects.refills[i];
        if (taken->return_tick > state->tick) {
            sum += hash_int(hash_int(HASH_START, taken->slot), taken->return_tick);
        }
    }
    return sum != 0 ? hash_int(hash_int(hash, TAG_REFILLS), (int64_t)sum) : hash;
}

CORE_INTERNAL const object_behaviour refill_behaviour = {
    .is_active = refill_is_active,
    .track = refill_track,
    .state = {.respawn = refill_respawn, .transfer = refill_transfer, .hash = refill_hash},
};
