/* Triggers, which only report that the body entered or left them. */
#include "core/objects/trigger.h"

#include <string.h>

#include "core/bits.h"
#include "core/objects/behaviour.h"

static bool trigger_is_active(const cy_state *state, const cy_world *world, int32_t entity)
{
    (void)world;
    return bits_has(state->triggers_entered, entity);
}

static void trigger_track(step_context *c, int32_t entity, box body)
{
    const bool inside = box_overlaps(c->world->entities[entity].range, body);
    if (inside != bits_has(c->state->triggers_entered, entity)) {
        bits_flip(c->state->triggers_entered, entity);
        entity_report(c, inside ? CY_EVENT_ENTER : CY_EVENT_LEAVE, entity);
    }
}

NOINLINE void triggers_catch_up(step_context *c, box body)
{
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; i < c->world->entity_count; i++) {
            if (c->world->entities[i].kind == CY_ENTITY_TRIGGER &&
                bits_has(c->state->triggers_entered, i) == (pass == 0)) {
                trigger_track(c, i, body);
            }
        }
    }
    c->state->triggers_are_stale = false;
}

static void trigger_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                             const cy_world *to)
{
    memset(state->triggers_entered, 0, sizeof state->triggers_entered);
    for (int32_t old = 0; old < from->entity_count; old++) {
        const int32_t entity =
            bits_has(before->triggers_entered, old) ? world_find_entity(to, from, old) : NO_ENTITY;
        if (entity != NO_ENTITY) {
            bits_flip(state->triggers_entered, entity);
        }
    }
}

CORE_INTERNAL const object_behaviour trigger_behaviour = {
    .is_active = trigger_is_active,
    .track = trigger_track,
    .state = {.transfer = trigger_transfer},
};
