/* Sideways speed: starting, stopping, turning, running, the apex bonus, and speed beyond the top.
 */
#include "core/moves/moves.h"

/* An acceleration, scaled for the air or for ice. */
static cy_fixed walk_rate(const step_context *c, tuning_key rate, tuning_key air_scale)
{
    const player *p = c->player;
    if (!p->grounded) {
        return fixed_mul(c->rule[rate], c->rule[air_scale]);
    }
    if (p->ground == CY_CELL_ICE) {
        return int_max(fixed_mul(c->rule[rate], c->rule[TUNE_ICE_GRIP]), c->rule[rate] > 0);
    }
    return c->rule[rate];
}

/* Whether the body moves at a crawl's or a slide's pace, as it does even in a hop in a tunnel. */
static bool walk_is_low(step_context *c)
{
    const player *p = c->player;
    return p->stance != STANCE_STAND &&
           (p->grounded ||
            (step_has_fix(c, FIX_TUNNEL_HOPS_GAIN_NO_TIME) && crouch_is_in_tunnel(c)));
}

/* The top speed that the run button and the stick ask for. */
static cy_fixed walk_wanted_speed(const step_context *c)
{
    const bool runs = step_holds(c, CY_BUTTON_RUN) && c->rule[TUNE_WALK_RUN_SPEED] > 0;
    const cy_fixed top = c->rule[runs ? TUNE_WALK_RUN_SPEED : TUNE_WALK_MAX_SPEED];
    return c->rule[TUNE_WALK_FOLLOWS_TILT] != 0 ? fixed_mul(top, int_abs(c->input.x)) : top;
}

/* The wanted speed, or for a body that is already faster, a little less than it has. */
static cy_fixed walk_limit(const step_context *c, bool is_low)
{
    const player *p = c->player;
    const cy_fixed speed = int_abs(p->velocity.x - p->apex_push);
    const cy_fixed wanted = walk_wanted_speed(c);
    if (speed <= wanted && !is_low) {
        return wanted;
    }
    const cy_fixed top = rule_top_speed(c->rule);
    if (is_low || speed <= top) {
        const cy_fixed braking = walk_rate(c, TUNE_WALK_DECELERATION, TUNE_AIR_DECELERATION_SCALE);
        return int_max(is_low ? int_min(wanted, c->rule[TUNE_CROUCH_SPEED]) : wanted,
                       speed - braking);
    }
    if (c->rule[TUNE_WALK_OVERSPEED_DECAY] == 0) {
        return top;
    }
    return int_max(top, speed - walk_rate(c, TUNE_WALK_OVERSPEED_DECAY, TUNE_AIR_OVERSPEED_SCALE));
}

/* The speed after a tick of braking, which leaves a platform's lent speed alone. */
static cy_fixed walk_braked(const step_context *c, tuning_key rate)
{
    const player *p = c->player;
    return fixed_approach(p->velocity.x, p->coast, walk_rate(c, rate, TUNE_AIR_DECELERATION_SCALE));
}

static void walk_steer(step_context *c, bool is_low)
{
    player *p = c->player;
    const bool is_turning = p->velocity.x * c->move_x < 0;
    cy_fixed rate = walk_rate(c, TUNE_WALK_ACCELERATION, TUNE_AIR_ACCELERATION_SCALE);
    if (is_turning) {
        rate = fixed_mul(rate, c->rule[p->grounded ? TUNE_WALK_TURN_SCALE : TUNE_AIR_TURN_SCALE]);
    }
    cy_fixed speed = p->velocity.x + fixed_mul(c->input.x, rate);
    if (is_turning && int_abs(c->input.x) < CY_ONE && step_has_fix(c, FIX_COUNTER_TILT_BRAKES)) {
        const cy_fixed braked = walk_braked(c, TUNE_WALK_DECELERATION);
        speed = c->move_x * int_max(speed * c->move_x, braked * c->move_x);
    }
    const cy_fixed limit = walk_limit(c, is_low);
    const bool has_bonus = p->apex != 0 && (!is_low || p->grounded);
    p->apex_push = has_bonus ? c->move_x * fixed_mul(c->rule[TUNE_WALK_APEX_BONUS], p->apex) : 0;
    p->velocity.x = int_clamp(speed, -limit, limit) + p->apex_push;
    p->facing = c->move_x;
}

/* Whatever has slowed the body has used up that much of the lent speed. */
NOINLINE static void coast_update(step_context *c)
{
    player *p = c->player;
    p->coast = int_clamp(p->coast, int_min(p->velocity.x, 0), int_max(p->velocity.x, 0));
    if (p->grounded) {
        /* A platform carries the body again, which would skid if it kept the speed as well. */
        p->velocity.x -= (c->support & TRAIT_PLATFORM) != 0 && c->move_x == 0 ? p->coast : 0;
        p->coast = 0;
    }
}

void walk_update(step_context *c)
{
    player *p = c->player;
    if (p->coast != 0) {
        coast_update(c);
    }
    if (p->steer_lock > 0 && !p->grounded) {
        return;
    }
    const bool is_low = walk_is_low(c);
    const bool is_sliding = is_low && p->stance == STANCE_SLIDE;
    if (is_sliding || c->move_x == 0) {
        p->velocity.x = walk_braked(c, is_sliding ? TUNE_SLIDE_FRICTION : TUNE_WALK_DECELERATION);
        p->apex_push = 0;
    } else {
        walk_steer(c, is_low);
    }
}
