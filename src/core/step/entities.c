/* The entities that stand still and have no solid part: winds, bumpers and triggers. */
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"

/* A side wind counts by the share of the body's width that is in it, so its edge is not a kick. */
void wind_find(step_context *c)
{
    const box body = player_box(c->player);
    int64_t x = 0;
    int64_t y = 0;
    for (int32_t i = 0; i < c->entities.count; i++) {
        const world_entity *wind = &c->world->entities[c->entities.items[i]];
        if (wind->kind == CY_ENTITY_WIND && box_overlaps(wind->range, body)) {
            const cy_fixed inside =
                int_min(body.right, wind->range.right) - int_max(body.left, wind->range.left);
            x += fixed_scale(wind->velocity.x, inside, body.right - body.left);
            y += wind->velocity.y;
        }
    }
    const int64_t most = WIND_MAX_SPEED;
    c->wind.x = (cy_fixed)(x < -most ? -most : x > most ? most : x);
    c->wind.y = (cy_fixed)(y < -most ? -most : y > most ? most : y);
}

void triggers_look(step_context *c, box body)
{
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t index = c->entities.items[i];
        const world_entity *trigger = &c->world->entities[index];
        if (trigger->kind != CY_ENTITY_TRIGGER) {
            continue;
        }
        const bool inside = box_overlaps(trigger->range, body);
        if (inside != box_overlaps(trigger->range, c->last_touch)) {
            step_report_at(c, inside ? CY_EVENT_ENTER : CY_EVENT_LEAVE, box_middle(trigger->range),
                           index);
        }
    }
}

/* A bumper is the largest circle in its box. */
static bool bumper_touches(const world_entity *bumper, box body)
{
    if (!box_overlaps(bumper->range, body)) {
        return false;
    }
    const cy_vec offset = box_doubled_offset(bumper->range, body);
    const cy_vec gap = {int_max(int_abs(offset.x) - (body.right - body.left), 0),
                        int_max(int_abs(offset.y) - (body.bottom - body.top), 0)};
    return vec_length(gap) < int_min(bumper->size.x, bumper->size.y);
}

/* Only a new touch counts, so a body that is pinned against a bumper can still walk away. */
bool bumpers_look(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    for (int32_t i = 0; i < c->entities.count; i++) {
        const int32_t index = c->entities.items[i];
        const world_entity *bumper = &c->world->entities[index];
        if (bumper->kind != CY_ENTITY_BUMPER || !bumper_touches(bumper, body) ||
            bumper_touches(bumper, c->last_touch)) {
            continue;
        }
        cy_vec away = box_doubled_offset(bumper->range, body);
        if (away.x == 0 && away.y == 0) {
            away.y = -1;
        }
        player_launch(p, vec_with_length(away, c->rule[TUNE_BUMPER_SPEED]));
        player_refill(p);
        p->steer_lock = c->rule[TUNE_BUMPER_STEER_LOCK];
        p->grip_lock = GRIP_LOCK_TICKS;
        step_report_at(c, CY_EVENT_BUMPER, box_middle(bumper->range), index);
        return true;
    }
    return false;
}
