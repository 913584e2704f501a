#include "analysis/playtest/hops/steering.h"

#include "core/events.h"

enum {
    WALL_LOOK_AHEAD = 3, /* cells */
    AIM_MARGIN = CY_ONE / 2
};

box hop_end_extent(const hop_task *t, uint32_t tick)
{
    const cy_vec feet = t->end.feet;
    return place_is_ground(t->task, t->end.place) ? floor_extent(t->task, t->end.place.floor, tick)
                                                  : (box){feet.x, feet.y, feet.x, feet.y};
}

/* Where the feet come to a halt at this rate of braking, if that begins at the next decision. */
static int64_t stopping_point(const cy_body *body, cy_fixed braking)
{
    const int64_t speed = body->velocity.x;
    return body->position.x + speed * AIM_PERIOD / CY_TICK_RATE +
           speed * int_abs(body->velocity.x) / (2 * (int64_t)int_max(braking, CY_ONE));
}

controls steering_aim(const hop_task *t, const script_player *p)
{
    const cy_fixed *value = t->task->tuning->value;
    const cy_body body = cy_state_body(&p->state);
    const box extent = hop_end_extent(t, cy_state_tick(&p->state));
    const cy_fixed margin = int_min(AIM_MARGIN, (extent.right - extent.left) / 4);
    const cy_fixed x = body.position.x;
    const int32_t way = (x < extent.left + margin) - (x > extent.right - margin);
    const int32_t heading = int_sign(body.velocity.x);
    if (t->end.place.kind == PLACE_FLOOR && heading != 0 && heading != -way) {
        const cy_fixed near = heading > 0 ? extent.left + margin : extent.right - margin;
        const cy_fixed far = heading > 0 ? extent.right : extent.left;
        const cy_fixed turning =
            fixed_mul(value[TUNE_WALK_ACCELERATION],
                      body.grounded ? CY_ONE : value[TUNE_AIR_ACCELERATION_SCALE]);
        const cy_fixed coasting =
            fixed_mul(value[TUNE_WALK_DECELERATION],
                      body.grounded ? CY_ONE : value[TUNE_AIR_DECELERATION_SCALE]);
        const int64_t coasts_to = stopping_point(&body, coasting);
        if ((stopping_point(&body, int_max(turning, coasting)) - far) * heading > margin) {
            return controls_towards(-heading);
        }
        const bool has_let_go = (p->held & controls_towards(heading)) == 0;
        if ((coasts_to - (has_let_go ? near : far - heading * margin)) * heading > 0) {
            return 0;
        }
    }
    return way != 0 ? controls_towards(way) : 0;
}

/* Until a wall ahead is in reach for a jump, or INT16_MAX if none is near. */
static int32_t ticks_to_wall(const playtest_task *task, const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    const int32_t heading = int_sign(body.velocity.x);
    const cy_fixed reach =
        body.position.x + heading * (body.size.x / 2 + task->tuning->rule[TUNE_WALL_JUMP_REACH]);
    const int32_t row = fixed_cell(body.position.y - body.size.y / 2);
    for (int32_t cells = 0; heading != 0 && cells <= WALL_LOOK_AHEAD; cells++) {
        const int32_t column = fixed_cell(reach) + heading * cells;
        if ((world_traits_at(task->world, column, row) & TRAIT_BLOCK) != 0) {
            const cy_fixed gap = ((column + (heading < 0)) * CY_ONE - reach) * heading;
            return int_clamp(gap / int_max(int_abs(body.velocity.x) / CY_TICK_RATE, 1), 1,
                             INT16_MAX);
        }
    }
    return INT16_MAX;
}

void steering_jump_off_walls(const hop_task *t, script_player *p)
{
    const player *body = state_player(&p->state);
    if (state_feet(&p->state).y <= hop_end_extent(t, cy_state_tick(&p->state)).bottom) {
        p->steering = CONTROL_AIM;
        p->wall_ticks = 0;
        return;
    }
    const bool is_at_wall = player_timers_of(body).wall_age == 1 && !player_holds_on(body);
    p->wall_ticks = is_at_wall ? p->wall_ticks + 1 : 0;
    if (is_at_wall) {
        p->steering = controls_towards(player_activity_of(body).wall_side);
    }
    const int32_t since_wall = is_at_wall ? p->wall_ticks - 1 : -ticks_to_wall(t->task, &p->state);
    if (!p->awaits_wall_jump && since_wall + t->task->hold_ticks >= p->wall_delay) {
        p->awaits_wall_jump = since_wall >= p->wall_delay && (p->held & CONTROL_JUMP) == 0;
        p->holds_jump = p->awaits_wall_jump;
    }
}

bool steering_follow_wall_jump(script_player *p, const cy_events *events)
{
    const cy_event *jump = events_find(events, CY_EVENT_WALL_JUMP);
    if (jump == NULL) {
        return true;
    }
    p->steering = controls_towards(-jump->value);
    p->awaits_wall_jump = false;
    const cy_fixed before = p->wall_jump_heights[0];
    p->wall_jump_heights[0] = p->wall_jump_heights[1];
    p->wall_jump_heights[1] = state_feet(&p->state).y;
    return p->wall_jump_heights[1] < before;
}
