/* Calls the behaviours of the entities near the body. */
#include "core/step/phases.h"

static const object_behaviour *behaviour_of(const step_context *c, int32_t entity)
{
    return c->world->entities[entity].behaviour;
}

static bool is_in_range(const step_context *c, int32_t entity, box body)
{
    return box_overlaps(c->world->entities[entity].range, body);
}

void entities_before_move(step_context *c)
{
    const box body = player_box(c->player);
    c->wind_x = c->wind_y = (wind_sum){0};
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t entity = c->entities.items[i];
        if (is_in_range(c, entity, body) && behaviour_of(c, entity)->before_move != NULL) {
            behaviour_of(c, entity)->before_move(c, entity);
        }
    }
}

bool entities_move_body(step_context *c)
{
    const player *p = c->player;
    const box before = player_box(p);
    bool moved = p->platform != NO_ENTITY;
    if (p->platform >= c->world->entity_count) {
        host_boxes_carry(c, before);
    } else if (moved && behaviour_of(c, p->platform)->carry != NULL) {
        behaviour_of(c, p->platform)->carry(c, p->platform, before);
    }
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t entity = c->entities.items[i];
        if (behaviour_of(c, entity)->push != NULL && is_in_range(c, entity, player_box(p))) {
            moved |= behaviour_of(c, entity)->push(c, entity, before);
        }
    }
    if (c->obstacles.host != NULL) {
        moved |= host_boxes_push(c, before);
    }
    if (moved) {
        const box after = player_box(p);
        const cy_fixed most = ENTITY_INDEX_REACH;
        c->carried =
            (cy_vec){int_clamp(box_doubled_offset(before, after).x / 2, -most, most) * CY_TICK_RATE,
                     int_clamp(after.bottom - before.bottom, -most, most) * CY_TICK_RATE};
    }
    return moved;
}

void entities_track(step_context *c, box body)
{
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t entity = c->entities.items[i];
        if (behaviour_of(c, entity)->track != NULL) {
            behaviour_of(c, entity)->track(c, entity, body);
        }
    }
}

touch_result entities_touch(step_context *c)
{
    const box body = player_box(c->player);
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t entity = c->entities.items[i];
        if (is_in_range(c, entity, body) && behaviour_of(c, entity)->touch != NULL) {
            const touch_result result = behaviour_of(c, entity)->touch(c, entity);
            if (result != TOUCH_NO_EFFECT) {
                return result;
            }
        }
    }
    return TOUCH_NO_EFFECT;
}
