/* Vertical speed between impulses: the apex, gravity, the fall cap and vertical wind. */
#include "core/moves/moves.h"

void apex_update(step_context *c)
{
    player *p = c->player;
    const cy_fixed threshold = c->rule[TUNE_JUMP_APEX_THRESHOLD];
    const cy_fixed speed = int_abs(p->measured_fall);
    if (p->grounded || speed >= threshold ||
        (c->rule[TUNE_JUMP_APEX_NEEDS_HOLD] != 0 && !step_holds(c, CY_BUTTON_JUMP))) {
        p->apex = 0;
    } else {
        p->apex = CY_ONE - fixed_scale(speed, CY_ONE, threshold);
    }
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

static cy_fixed gravity_pull(const step_context *c)
{
    const player *p = c->player;
    const cy_fixed base = c->rule[TUNE_GRAVITY_BASE];
    cy_fixed pull = base + fixed_mul(c->rule[TUNE_GRAVITY_APEX] - base, p->apex);
    if (p->velocity.y > 0) {
        pull = fixed_mul(pull, c->rule[TUNE_GRAVITY_FALL_SCALE]);
        return p->fast_falling ? fixed_mul(pull, c->rule[TUNE_GRAVITY_FAST_FALL_SCALE]) : pull;
    }
    if (p->jump == JUMP_CUT) {
        return fixed_mul(pull, c->rule[TUNE_JUMP_RELEASE_GRAVITY]);
    }
    return p->sustain_ticks > 0 ? 0 : pull;
}

/* A vertical wind accelerates a slower body to its own speed. A rising one replaces gravity. */
static cy_fixed speed_in_wind(const step_context *c, cy_fixed before, cy_fixed after_gravity)
{
    const cy_fixed air = c->wind.y;
    const cy_fixed lift = c->rule[TUNE_WIND_LIFT];
    if (air < 0) {
        return before > air ? fixed_approach(before, air, lift) : int_min(after_gravity, air);
    }
    return after_gravity < air ? fixed_approach(after_gravity, air, lift) : after_gravity;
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
    if (p->grounded && c->wind.y >= 0) {
        return;
    }

    cy_fixed cap = c->rule[TUNE_GRAVITY_MAX_FALL_SPEED];
    if (p->fast_falling) {
        cap = int_max(cap, c->rule[TUNE_GRAVITY_FAST_FALL_SPEED]);
    }
    p->velocity.y = int_min(before + gravity_pull(c), cap);
    p->sustain_ticks = int_max(p->sustain_ticks - 1, 0);
    if (c->wind.y != 0) {
        p->velocity.y = speed_in_wind(c, before, p->velocity.y);
        if (p->velocity.y < 0) {
            player_leave_ground(p);
        }
    }
}
