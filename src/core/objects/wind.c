/* Wind. It sets c->wind, which gravity and the mover apply; winds that overlap add up. */
#include "core/objects/behaviour.h"

static int64_t limited(int64_t value, int64_t limit)
{
    if (value < -limit) {
        return -limit;
    }
    return value < limit ? value : limit;
}

static void wind_add(wind_sum *sum, cy_fixed speed, box inside)
{
    sum->total = limited(sum->total + speed * box_area(inside), INT64_MAX / 2);
    sum->hull = box_area(sum->hull) != 0 ? box_union(sum->hull, inside) : inside;
}

/*
 * Each wind counts by its share of the part of the body that is in any, so zones that touch blow
 * as one. A side wind is also spread over the body's whole width, so that its edge is not a kick.
 */
static void blow_by_area(step_context *c, cy_vec speed, box body, box inside)
{
    if (speed.x != 0) {
        wind_add(&c->wind_x, speed.x, inside);
        const box band = {body.left, c->wind_x.hull.top, body.right, c->wind_x.hull.bottom};
        c->wind.x = (cy_fixed)limited(c->wind_x.total / box_area(band), WIND_MAX_SPEED);
    }
    if (speed.y != 0) {
        wind_add(&c->wind_y, speed.y, inside);
        c->wind.y = (cy_fixed)limited(c->wind_y.total / box_area(c->wind_y.hull), WIND_MAX_SPEED);
    }
}

/* Under the first rules, every wind that the body touches adds its speed. */
static void blow_by_count(step_context *c, cy_vec speed, box body, box inside)
{
    c->wind_x.total += fixed_scale(speed.x, inside.right - inside.left, body.right - body.left);
    c->wind_y.total += speed.y;
    c->wind = (cy_vec){(cy_fixed)limited(c->wind_x.total, WIND_MAX_SPEED),
                       (cy_fixed)limited(c->wind_y.total, WIND_MAX_SPEED)};
}

static void wind_blow(step_context *c, int32_t entity)
{
    const world_entity *wind = &c->world->entities[entity];
    const box body = player_box(c->player);
    const box inside = box_intersection(body, wind->range);
    if (step_has_fix(c, FIX_TOUCHING_WINDS_ARE_ONE)) {
        blow_by_area(c, wind->velocity, body, inside);
    } else {
        blow_by_count(c, wind->velocity, body, inside);
    }
}

CORE_INTERNAL const object_behaviour wind_behaviour = {.before_move = wind_blow};
