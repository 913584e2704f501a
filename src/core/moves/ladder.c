/* Ladders: up takes hold of one, and down does from its top. */
#include "core/moves/moves.h"
#include "core/step/body.h"

enum {
    LADDER_REACH = CY_ONE / 8 /* from the body's middle, beyond the ladder's cell */
};

static bool column_has_ladder(const cy_world *world, int32_t column, cy_fixed top, cy_fixed bottom)
{
    for (int32_t row = fixed_cell(top); row <= fixed_cell(bottom - 1); row++) {
        if (world_cell(world, column, row) == CY_CELL_LADDER) {
            return true;
        }
    }
    return false;
}

/* Finds a ladder between two heights, and the way to its middle: 0 from between two ladders. */
static bool find_ladder(const step_context *c, cy_fixed top, cy_fixed bottom, cy_fixed *to_middle)
{
    const cy_fixed x = c->player->position.x;
    const int32_t left = fixed_cell(x - LADDER_REACH);
    const int32_t right = fixed_cell(x + LADDER_REACH - 1);
    const bool on_left = column_has_ladder(c->world, left, top, bottom);
    const bool on_right = column_has_ladder(c->world, right, top, bottom);
    const bool between = on_left && on_right && left != right;
    *to_middle = between ? 0 : (on_left ? left : right) * CY_ONE + CY_ONE / 2 - x;
    return on_left || on_right;
}

static void ladder_climb(step_context *c, cy_fixed to_middle)
{
    player *p = c->player;
    const cy_fixed speed = c->rule[TUNE_LADDER_SPEED];
    p->velocity.y = c->move_y * speed;
    if (c->move_x != 0 && c->move_y == 0) {
        p->velocity.x = fixed_mul(c->input.x, speed / 2);
        p->facing = c->move_x;
    } else {
        const cy_fixed pull = c->move_y != 0 ? to_middle * CY_TICK_RATE : 0;
        p->velocity.x = int_clamp(pull, -speed, speed);
    }
    player_leave_ground(p);
    player_refill(p);
}

bool ladder_try(step_context *c)
{
    player *p = c->player;
    if (c->move_y == 0 || (c->world->traits & TRAIT_LADDER) == 0 ||
        c->rule[TUNE_LADDER_SPEED] == 0) {
        return false;
    }
    const box body = player_box(p);
    cy_fixed to_middle = 0;
    if (c->move_y < 0) {
        if (p->velocity.y < -c->rule[TUNE_LADDER_SPEED] || p->ladder_lead > 0 ||
            !find_ladder(c, body.top, body.bottom, &to_middle)) {
            return false;
        }
    } else {
        if (!p->grounded || (c->support & TRAIT_LADDER) == 0 ||
            !find_ladder(c, body.bottom, body.bottom + 1, &to_middle)) {
            return false;
        }
        if ((c->support & TRAIT_SOLID) != 0) {
            /* Partly on the rim of the ladder's hole: shuffle over it first. */
            const cy_fixed pace = c->rule[TUNE_LADDER_SPEED] / 2 / CY_TICK_RATE;
            if (c->move_x == 0) {
                body_slide(c, side_of(to_middle), int_min(int_abs(to_middle), pace));
            }
            return false;
        }
        p->position.y += 1; /* past the top, which is a one-way ledge */
    }
    player_take_hold(p, MODE_LADDER);
    step_report(c, CY_EVENT_LADDER, 0);
    ladder_climb(c, to_middle);
    return true;
}

void ladder_continue(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    cy_fixed to_middle = 0;
    if (c->rule[TUNE_LADDER_SPEED] > 0 && !(p->grounded && c->move_y >= 0) &&
        find_ladder(c, body.top, body.bottom, &to_middle)) {
        ladder_climb(c, to_middle);
    } else {
        const cy_fixed sideways = c->move_x != 0 ? p->velocity.x : 0;
        player_launch(p, (cy_vec){sideways, int_max(p->velocity.y, 0)});
    }
}

NOINLINE void ladder_lead_update(step_context *c)
{
    player *p = c->player;
    const box body = player_box(p);
    cy_fixed to_middle = 0;
    const cy_fixed gain = (-p->measured_fall - c->rule[TUNE_LADDER_SPEED]) / CY_TICK_RATE;
    const bool is_along_ladder = !p->grounded && find_ladder(c, body.top, body.bottom, &to_middle);
    p->ladder_lead = is_along_ladder ? int_max(p->ladder_lead + gain, 0) : 0;
}
