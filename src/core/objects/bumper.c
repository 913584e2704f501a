/* Bumpers: the largest circle in the entity's box throws the body away from its middle. */
#include "core/moves/moves.h"
#include "core/objects/behaviour.h"

static bool bumper_overlaps(const world_entity *bumper, box body)
{
    return box_overlaps(bumper->range, body) &&
           box_overlaps_circle(body, bumper->range, int_min(bumper->size.x, bumper->size.y));
}

/* Only a new touch counts, so a body that is pinned against a bumper can still walk away. */
static touch_result bumper_touch(step_context *c, int32_t entity)
{
    player *p = c->player;
    const world_entity *bumper = &c->world->entities[entity];
    const box body = player_box(p);
    if (!bumper_overlaps(bumper, body) || bumper_overlaps(bumper, c->last_touch)) {
        return TOUCH_NO_EFFECT;
    }
    cy_vec away = box_doubled_offset(bumper->range, body);
    if (away.x == 0 && away.y == 0) {
        away.y = -1;
    }
    player_launch(p, vec_with_length(away, c->rule[TUNE_BUMPER_SPEED]));
    player_refill(p);
    p->steer_lock = c->rule[TUNE_BUMPER_STEER_LOCK];
    p->grip_lock = GRIP_LOCK_TICKS;
    step_report_at(c, CY_EVENT_BUMPER, box_middle(bumper->range), entity);
    return TOUCH_ENDS_MOVE;
}

CORE_INTERNAL const object_behaviour bumper_behaviour = {.touch = bumper_touch};
