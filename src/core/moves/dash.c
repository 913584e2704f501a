/* The dash: a fixed speed for a fixed time, without gravity or steering. */
#include "core/moves/moves.h"
#include "core/objects/hazard.h"
#include "core/step/body.h"

enum {
    DIAGONAL = 46341,               /* 1 / sqrt(2), as a cy_fixed */
    DIAGONAL_THRESHOLD = CY_ONE / 3 /* with up or down, less sideways input is ignored */
};

static cy_vec dash_velocity(cy_vec direction, cy_fixed speed)
{
    if (direction.x != 0 && direction.y != 0) {
        speed = fixed_mul(speed, DIAGONAL);
    }
    return (cy_vec){direction.x * speed, direction.y * speed};
}

cy_vec dash_full_velocity(const step_context *c)
{
    return dash_velocity(c->player->dash_direction, c->rule[TUNE_DASH_SPEED]);
}

static cy_vec dash_aim(const step_context *c)
{
    cy_vec aim = {c->move_x, c->rule[TUNE_DASH_EIGHT_WAY] != 0 ? c->move_y : 0};
    if (aim.y != 0 && int_abs(c->input.x) < DIAGONAL_THRESHOLD) {
        aim.x = 0;
    }
    const bool into_floor = aim.y > 0 && c->player->grounded;
    return aim.x == 0 && (aim.y == 0 || into_floor) ? (cy_vec){c->player->facing, 0} : aim;
}

/* An axis on which the dash was stopped stays stopped. */
static void dash_end(step_context *c)
{
    player *p = c->player;
    const cy_vec exit = dash_velocity(p->dash_direction, c->rule[TUNE_DASH_EXIT_SPEED]);
    p->velocity = (cy_vec){p->velocity.x != 0 ? exit.x : 0, p->velocity.y != 0 ? exit.y : 0};
    p->dash_cooldown = c->rule[TUNE_DASH_COOLDOWN];
    p->dash_direction = (cy_vec){0, 0};
    player_set_mode(p, MODE_FREE);
    if (p->grounded) {
        player_refill(p);
    }
}

static void pop_onto_ledge(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    const cy_fixed highest = body.bottom - c->rule[TUNE_DASH_LEDGE_POP];
    const cy_fixed lift =
        body.bottom - obstacles_highest_ledge(&c->obstacles, body, highest, body.bottom);
    if (lift > 0 && body_sweep(c, SIDE_UP, lift).distance == lift &&
        !hazard_forbids_nudge(c, box_towards(body, SIDE_UP, lift))) {
        const cy_vec from = p->position;
        p->position.y -= lift;
        body_report_nudge(c, from);
    }
}

void dash_try(step_context *c)
{
    player *p = c->player;
    if (p->dash_buffer_age == 0 ||
        p->dash_buffer_age > int_max(c->rule[TUNE_DASH_BUFFER_TIME], 1) || p->mode == MODE_DASH ||
        p->dash_cooldown > 0 || p->dashes_used >= c->rule[TUNE_DASH_COUNT] ||
        player_is_locked(p, CY_ABILITY_DASH)) {
        return;
    }
    p->dash_direction = dash_aim(c);
    const bool is_straight_up = p->dash_direction.x == 0 && p->dash_direction.y < 0;
    const cy_fixed kept_rise = is_straight_up ? rise_to_keep(c) : 0;
    ladder_lead_start(c);
    player_launch(p, dash_full_velocity(c));
    p->kept_rise = kept_rise;
    player_set_mode(p, MODE_DASH);
    if (p->dash_direction.x != 0) {
        p->facing = p->dash_direction.x;
    }
    p->dashes_used++;
    p->dash_buffer_age = 0;
    p->steer_lock = 0;
    step_report(c, CY_EVENT_DASH, 0);
}

void dash_continue(step_context *c)
{
    const player *p = c->player;
    const bool declines_pop = c->move_y > 0 && step_has_fix(c, FIX_DOWN_DECLINES_LIFTS);
    if (p->mode_ticks >= c->rule[TUNE_DASH_TIME]) {
        dash_end(c);
    } else if (p->dash_direction.y == 0 && !p->grounded && !declines_pop) {
        pop_onto_ledge(c);
    }
}

void dash_end_for_jump(step_context *c)
{
    player *p = c->player;
    if (p->mode == MODE_DASH) {
        const cy_fixed carried = fixed_mul(p->velocity.x, c->rule[TUNE_DASH_JUMP_CARRY]);
        dash_end(c);
        if (int_abs(carried) > int_abs(p->velocity.x)) {
            p->velocity.x = carried;
        }
    }
}
