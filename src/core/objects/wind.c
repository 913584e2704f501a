/* Wind. It sets c->wind, which gravity and the mover apply; winds that overlap add up. */
#include "core/objects/behaviour.h"

static cy_fixed wind_limited(int64_t speed)
{
    if (speed < -WIND_MAX_SPEED) {
        return -WIND_MAX_SPEED;
    }
    return speed < WIND_MAX_SPEED ? (cy_fixed)speed : WIND_MAX_SPEED;
}

/* A side wind counts by the share of the body's width that is in it, so its edge is not a kick. */
static void wind_blow(step_context *c, int32_t entity)
{
    const world_entity *wind = &c->world->entities[entity];
    const box body = player_box(c->player);
    const cy_fixed inside =
        int_min(body.right, wind->range.right) - int_max(body.left, wind->range.left);
    c->wind_sum_x += fixed_scale(wind->velocity.x, inside, body.right - body.left);
    c->wind_sum_y += wind->velocity.y;
    c->wind = (cy_vec){wind_limited(c->wind_sum_x), wind_limited(c->wind_sum_y)};
}

CORE_INTERNAL const object_behaviour wind_behaviour = {.before_move = wind_blow};
