/* Vertical speed between impulses: the apex, gravity, the fall cap and vertical wind. */
#include "core/moves/moves.h"
#include "core/step/reporting.h"

enum {
    FULL_WIND_SPEED = 4 * CY_ONE /* a slower vertical wind has that share of the full effect */
};

static cy_fixed apex_at(const step_context *c, cy_fixed speed)
{
    const cy_fixed threshold = c->rule[TUNE_JUMP_APEX_THRESHOLD];
    if (speed >= threshold ||
        (c->rule[TUNE_JUMP_APEX_NEEDS_HOLD] != 0 && !step_holds(c, CY_BUTTON_JUMP))) {
        return 0;
    }
    return CY_ONE - fixed_scale(speed, CY_ONE, threshold);
}

void apex_update(step_context *c)
{
    player *p = c->player;
    p->apex = p->grounded ? 0 : apex_at(c, int_abs(p->measured_fall));
}

static void fast_fall_update(step_context *c)
{
    player *p = c->player;
    const bool fast = c->move_y > 0 && !p->grounded && p->velocity.y > 0 &&
                      c->rule[TUNE_GRAVITY_FAST_FALL_SPEED] > 0;
    if (fast && !p->fast_falling) {
        step_report(c, CY_EVENT_FAST_FALL, 0);
    }
    p->fast_falling = fast;
}

/* Gravity as it is at a vertical speed, without any jump's part in it. */
static cy_fixed gravity_pull(const step_context *c, cy_fixed speed, cy_fixed apex)
{
    const cy_fixed base = c->rule[TUNE_GRAVITY_BASE];
    cy_fixed pull = base + fixed_mul(c->rule[TUNE_GRAVITY_APEX] - base, apex);
    if (speed <= 0) {
        return pull;
    }
    pull = fixed_mul(pull, c->rule[TUNE_GRAVITY_FALL_SCALE]);
    return c->player->fast_falling ? fixed_mul(pull, c->rule[TUNE_GRAVITY_FAST_FALL_SCALE]) : pull;
}

/* A vertical wind accelerates a slower body to its own speed. A rising one replaces gravity. */
static cy_fixed speed_in_full_wind(const step_context *c, cy_fixed before, cy_fixed after_gravity)
{
    const cy_fixed air = c->wind.y;
    const cy_fixed lift = c->rule[TUNE_WIND_LIFT];
    if (air < 0) {
        return before > air ? fixed_approach(before, air, lift) : int_min(after_gravity, air);
    }
    return after_gravity < air ? fixed_approach(after_gravity, air, lift) : after_gravity;
}

NOINLINE static cy_fixed speed_in_wind(const step_context *c, cy_fixed before,
                                       cy_fixed after_gravity)
{
    const cy_fixed full = speed_in_full_wind(c, before, after_gravity);
    if (!step_has_fix(c, FIX_FAINT_WIND_IS_WEAK)) {
        return full;
    }
    const cy_fixed strength = int_min(int_abs(c->wind.y), FULL_WIND_SPEED);
    return after_gravity + fixed_scale(full - after_gravity, strength, FULL_WIND_SPEED);
}

static cy_fixed speed_after_pull(const step_context *c, cy_fixed before, cy_fixed pull)
{
    cy_fixed cap = c->rule[TUNE_GRAVITY_MAX_FALL_SPEED];
    if (c->player->fast_falling) {
        cap = int_max(cap, c->rule[TUNE_GRAVITY_FAST_FALL_SPEED]);
    }
    const cy_fixed after = int_min(before + pull, cap);
    return c->wind.y != 0 ? speed_in_wind(c, before, after) : after;
}

/* It must beat the apex's gravity too, or the body would rise and land by turns. */
static bool wind_lifts_off(const step_context *c)
{
    return c->wind.y < 0 &&
           speed_after_pull(c, 0, int_max(c->rule[TUNE_GRAVITY_BASE], c->rule[TUNE_GRAVITY_APEX])) <
               0;
}

void gravity_update(step_context *c)
{
    player *p = c->player;
    const cy_fixed before = p->velocity.y;
    if (before >= 0) {
        p->jump = JUMP_NONE;
        p->sustain_ticks = 0;
    }
    fast_fall_update(c);
    if (p->grounded && !wind_lifts_off(c)) {
        return;
    }

    cy_fixed pull = gravity_pull(c, before, p->apex);
    if (p->jump == JUMP_CUT) {
        pull = fixed_mul(pull, c->rule[TUNE_JUMP_RELEASE_GRAVITY]);
    } else if (p->sustain_ticks > 0) {
        pull = 0;
        p->sustain_ticks--;
    }
    report_gravity(c, pull);
    p->velocity.y = speed_after_pull(c, before, pull);
    if (c->wind.y != 0 && p->velocity.y < 0) {
        player_leave_ground(p);
    }
}

cy_fixed gravity_next_speed(const step_context *c, cy_fixed speed)
{
    return speed_after_pull(c, speed, gravity_pull(c, speed, apex_at(c, int_abs(speed))));
}

NOINLINE void gravity_keep_rise(step_context *c)
{
    player *p = c->player;
    p->kept_rise = p->grounded ? 0 : int_max(-gravity_next_speed(c, -p->kept_rise), 0);
    if (p->kept_rise > 0) {
        p->velocity.y = int_min(p->velocity.y, -p->kept_rise);
    }
}
