/* Jumps. A press is spent on the first that is possible of: ground, coyote, wall and air jump. */
#include "core/moves/moves.h"

enum {
    NEAR_MISS_TICKS = CY_TICK_RATE * 15 / 100 /* a press this close to a window is reported */
};

static int32_t buffer_length(const step_context *c)
{
    return int_max(c->rule[TUNE_JUMP_BUFFER_TIME], 1); /* the press's own tick always counts */
}

static void take_off(step_context *c, cy_vec velocity)
{
    player *p = c->player;
    cy_fixed coast = velocity.x == p->velocity.x ? p->coast : 0;
    if (p->lent_ticks > 0) {
        velocity.x += p->lent_speed.x;
        velocity.y += p->lent_speed.y;
        coast = p->lent_speed.x;
    }
    if (p->mode != MODE_FREE) {
        p->grip_lock = GRIP_LOCK_TICKS;
    }
    const cy_fixed apex_push = velocity.x == p->velocity.x ? p->apex_push : 0;
    const cy_fixed kept_rise = rise_to_keep(c);
    ladder_lead_start(c);
    player_launch(p, (cy_vec){velocity.x, int_min(velocity.y, -kept_rise)});
    p->kept_rise = kept_rise;
    p->apex_push = apex_push;
    p->coast = coast;
    p->jump = JUMP_HELD;
    p->sustain_ticks = c->rule[TUNE_JUMP_SUSTAIN_TIME];
    p->lent_ticks = 0;
    p->wall_age = 0;

    step_report(c, CY_EVENT_JUMP, 0);
    if (p->buffer_age > 1) {
        step_report(c, CY_EVENT_BUFFERED, p->buffer_age - 1);
    }
    p->buffer_age = 0;
}

static void jump_up(step_context *c, cy_fixed speed)
{
    dash_end_for_jump(c);
    take_off(c, (cy_vec){c->player->velocity.x, -speed});
}

static void jump_off_wall(step_context *c)
{
    player *p = c->player;
    const int32_t wall = p->wall_side;
    dash_end_for_jump(c);
    const cy_fixed rise = int_max(c->rule[TUNE_WALL_JUMP_SPEED], -p->velocity.y);
    take_off(c, (cy_vec){-wall * c->rule[TUNE_WALL_JUMP_PUSH], -rise});
    p->facing = -wall;
    p->steer_lock = c->rule[TUNE_WALL_STEER_LOCK];
    step_report(c, CY_EVENT_WALL_JUMP, wall);
}

/* How far a platform will go down on the next tick. A host's box is taken to go on as it is. */
static cy_fixed next_descent(const step_context *c, int32_t platform)
{
    const cy_box move = obstacles_platform_move(&c->obstacles, platform);
    if (platform >= c->world->entity_count) {
        return move.to.top - move.from.top;
    }
    return cy_entity_position(c->world, platform, c->state->tick + 1).y - move.to.top;
}

/* Feet one unit below a ledge's top are past it, so the drop needs no state of its own. */
static void drop_through(step_context *c)
{
    player *p = c->player;
    if (p->platform != NO_ENTITY) {
        p->velocity.y =
            int_max(next_descent(c, p->platform), 0) * CY_TICK_RATE; /* keep ahead of it */
    }
    player_leave_ground(p);
    p->position.y += 1;
}

static bool wants_to_drop(const step_context *c)
{
    const player *p = c->player;
    return c->move_y > 0 && c->rule[TUNE_ONE_WAY_DROP] != 0 &&
           (p->mode == MODE_LADDER || (p->grounded && (c->support & TRAIT_SOLID) == 0));
}

static void drop(step_context *c)
{
    if (c->player->mode == MODE_LADDER) {
        player_let_go(c->player);
    } else {
        drop_through(c);
    }
    c->player->buffer_age = 0;
    c->player->press_waits = false;
    step_report(c, CY_EVENT_DROP, 0);
}

static bool can_jump_as_from_ground(const player *p)
{
    return p->grounded || p->mode == MODE_LADDER || p->mode == MODE_LEDGE_HANG ||
           p->mode == MODE_LEDGE_CLIMB;
}

/* Whether the buffer will turn the press into a ground jump, if it is left alone. */
static bool lands_within_buffer(step_context *c)
{
    const player *p = c->player;
    if (p->mode != MODE_FREE || !step_has_fix(c, FIX_PRESS_WAITS_FOR_LANDING)) {
        return false;
    }
    const uint32_t ground = landing_predict(c, buffer_length(c) - p->buffer_age);
    const bool would_drop = c->move_y > 0 && c->rule[TUNE_ONE_WAY_DROP] != 0;
    return would_drop ? (ground & TRAIT_SOLID) != 0 : ground != 0;
}

/* An air jump would end the dash, and a tap would then rise less than the dash alone. */
static bool waits_for_upward_dash(const step_context *c)
{
    const player *p = c->player;
    return p->mode == MODE_DASH && p->dash_direction.x == 0 && p->velocity.y < 0 &&
           buffer_length(c) > 1 && step_has_fix(c, FIX_RISE_IS_KEPT);
}

/* Steering away from the wall shows that a wall jump is meant, however near the ground is. */
static bool try_wall_jump(step_context *c)
{
    player *p = c->player;
    if (c->move_x != -p->wall_side && lands_within_buffer(c)) {
        p->press_waits = p->press_waits || p->buffer_age == 1;
        return false;
    }
    jump_off_wall(c);
    return true;
}

static bool try_air_jump(step_context *c)
{
    player *p = c->player;
    if (waits_for_upward_dash(c)) {
        p->buffer_age = 1; /* the dash may outlast the buffer */
        p->press_waits = true;
        return false;
    }
    if (lands_within_buffer(c)) {
        p->press_waits = true;
        return false;
    }
    p->air_jumps_used++;
    p->lent_ticks = 0;
    p->steer_lock = 0;
    const cy_fixed speed = fixed_mul(c->rule[TUNE_JUMP_SPEED], c->rule[TUNE_JUMP_AIR_JUMP_SCALE]);
    jump_up(c, int_max(speed, -p->velocity.y));
    step_report(c, CY_EVENT_AIR_JUMP, 0);
    return true;
}

static cy_fixed ground_jump_speed(const step_context *c)
{
    const cy_fixed top = rule_top_speed(c->rule);
    const cy_fixed speed = int_min(int_abs(c->player->velocity.x), top);
    return c->rule[TUNE_JUMP_SPEED] + fixed_scale(c->rule[TUNE_JUMP_RUN_BONUS], speed, top);
}

NOINLINE static bool spend_press(step_context *c)
{
    player *p = c->player;
    const cy_fixed speed = ground_jump_speed(c);
    const bool is_fresh = p->buffer_age == 1;
    const int32_t late = p->coyote_age;
    if (wants_to_drop(c)) {
        drop(c);
    } else if (can_jump_as_from_ground(p)) {
        jump_up(c, speed);
    } else if (is_fresh && window_is_open(late, c->rule[TUNE_JUMP_COYOTE_TIME])) {
        jump_up(c, speed);
        step_report(c, CY_EVENT_COYOTE, late);
    } else if (c->rule[TUNE_WALL_JUMP_SPEED] > 0 &&
               window_is_open(p->wall_age, 1 + c->rule[TUNE_WALL_GRACE_TIME])) {
        return try_wall_jump(c);
    } else if ((is_fresh || p->press_waits) && p->air_jumps_used < c->rule[TUNE_JUMP_AIR_JUMPS] &&
               !player_is_locked(p, CY_ABILITY_AIR_JUMP)) {
        return try_air_jump(c);
    } else {
        return false;
    }
    return true;
}

static void report_near_miss(step_context *c)
{
    player *p = c->player;
    if (p->buffer_age == 1) {
        const int32_t late = p->coyote_age - c->rule[TUNE_JUMP_COYOTE_TIME];
        if (window_is_open(late, NEAR_MISS_TICKS)) {
            step_report(c, CY_EVENT_COYOTE_MISSED, late);
        }
    } else if (p->grounded) {
        const int32_t early = p->buffer_age - buffer_length(c);
        if (window_is_open(early, NEAR_MISS_TICKS)) {
            step_report(c, CY_EVENT_BUFFER_MISSED, early);
        }
        p->buffer_age = 0;
    }
}

static void cut_jump(step_context *c)
{
    player *p = c->player;
    p->jump = JUMP_CUT;
    p->sustain_ticks = 0;
    if (p->velocity.y < -p->kept_rise) {
        const cy_fixed kept = fixed_mul(p->velocity.y, c->rule[TUNE_JUMP_RELEASE_KEEP]);
        p->velocity.y = int_min(kept, -p->kept_rise);
    }
}

void jump_update(step_context *c)
{
    player *p = c->player;
    if (p->buffer_age != 0) {
        if (p->buffer_age <= buffer_length(c) && spend_press(c)) {
            return;
        }
        p->press_waits = p->press_waits && p->buffer_age < buffer_length(c);
        if (!p->press_waits) {
            report_near_miss(c);
        }
    }
    /* Not on the release itself, so that a tap that was buffered gives a short hop too. */
    if (p->jump == JUMP_HELD && !step_holds(c, CY_BUTTON_JUMP)) {
        cut_jump(c);
    }
}
