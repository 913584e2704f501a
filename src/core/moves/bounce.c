/* The bounce off a stomped enemy, which a host can also ask for. */
#include "core/moves/moves.h"

/*
 * Letting go cuts a held bounce, though never below the low one. So it does not cut one that is
 * sustained, since that would end the sustain which the low one has.
 */
void bounce_start(step_context *c)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_JUMP_SPEED];
    const cy_fixed low = fixed_mul(speed, c->rule[TUNE_STOMP_BOUNCE_SCALE]);
    const cy_fixed high = int_max(fixed_mul(speed, c->rule[TUNE_STOMP_JUMP_SCALE]), low);
    const bool is_held = step_holds(c, CY_BUTTON_JUMP);
    const bool was_tapped =
        !is_held && window_is_open(p->buffer_age, c->rule[TUNE_STOMP_BUFFER_TIME]);
    if (player_holds_on(p)) {
        p->grip_lock = GRIP_LOCK_TICKS;
    }
    dash_end_for_jump(c);
    player_launch(p, (cy_vec){p->velocity.x, is_held || was_tapped ? -high : -low});
    player_refill(p);
    p->stamina_used = 0;
    p->sustain_ticks = c->rule[TUNE_JUMP_SUSTAIN_TIME];
    if (is_held && p->sustain_ticks == 0) {
        p->jump = JUMP_HELD;
        p->kept_rise = int_min(low, MAX_SPEED);
    } else if (was_tapped) {
        step_report(c, CY_EVENT_BUFFERED, p->buffer_age - 1);
    }
    p->buffer_age = 0;
}

void cy_state_bounce(cy_state *state, const cy_tuning *tuning)
{
    if (state->phase == PHASE_ALIVE) {
        step_context c = {.rule = tuning->rule,
                          .version = tuning->version,
                          .state = state,
                          .player = &state->player,
                          .input.buttons = state->buttons};
        bounce_start(&c);
    }
}
