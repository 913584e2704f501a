#include "analysis/playtest/controls.h"

enum {
    CROUCH_LOOK_AHEAD = 3 /* cells: room to start a slide before a low roof */
};

static void add(choices *found, uint32_t held)
{
    found->list[found->count++] = (controls)held;
}

static void add_each_direction(choices *found, uint32_t held)
{
    add(found, held | CONTROL_RIGHT);
    add(found, held | CONTROL_LEFT);
    add(found, held);
}

static uint32_t traits_within(const cy_world *world, box area)
{
    uint32_t traits = 0;
    for (int32_t row = fixed_cell(area.top); row <= fixed_cell(area.bottom - 1); row++) {
        for (int32_t col = fixed_cell(area.left); col <= fixed_cell(area.right - 1); col++) {
            traits |= world_traits_at(world, col, row);
        }
    }
    return traits;
}

static bool is_by_ladder(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    return (world->traits & TRAIT_LADDER) != 0 && tuning->rule[TUNE_LADDER_SPEED] > 0 &&
           (traits_within(world, box_grown(player_box(p), CY_ONE / 4)) & TRAIT_LADDER) != 0;
}

/* Whether there is anything nearby to duck under. */
static bool is_by_low_ceiling(const cy_world *world, const cy_tuning *tuning, const player *p)
{
    const cy_fixed head = p->position.y - tuning->rule[TUNE_BODY_HEIGHT];
    for (int32_t direction = -CROUCH_LOOK_AHEAD; direction <= CROUCH_LOOK_AHEAD; direction++) {
        const int32_t column = fixed_cell(p->position.x) + direction;
        for (int32_t row = fixed_cell(head) - 1; row < fixed_cell(p->position.y - 1); row++) {
            const uint32_t above = world_traits_at(world, column, row);
            const uint32_t below = world_traits_at(world, column, row + 1);
            if ((above & (TRAIT_BLOCK | TRAIT_HAZARD)) != 0 && (below & TRAIT_BLOCK) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool jump_can_act(const cy_tuning *tuning, const cy_state *state)
{
    const player *p = &state->player;
    const int32_t *rule = tuning->rule;
    if ((state->buttons & CY_BUTTON_JUMP) != 0) {
        return p->jump == JUMP_HELD || (rule[TUNE_JUMP_APEX_NEEDS_HOLD] != 0 && p->apex > 0);
    }
    return player_has_footing(p, tuning) || p->air_jumps_used < rule[TUNE_JUMP_AIR_JUMPS] ||
           (p->wall_age > 0 && p->wall_age <= 1 + rule[TUNE_WALL_GRACE_TIME]);
}

static void add_climbs(choices *found, const cy_world *world, const cy_tuning *tuning,
                       const player *p)
{
    const bool by_ladder = is_by_ladder(world, tuning, p);
    if (p->mode == MODE_LADDER || p->mode == MODE_LEDGE_HANG) {
        add(found, CONTROL_UP);
        add(found, CONTROL_DOWN);
    } else if (by_ladder) {
        add(found, CONTROL_UP);
        if (p->grounded) {
            add(found, CONTROL_DOWN);
        }
    }
    if (p->mode == MODE_WALL_GRAB) {
        add(found, CONTROL_GRAB | CONTROL_UP);
        add(found, CONTROL_GRAB | CONTROL_DOWN);
        add(found, CONTROL_GRAB);
    } else if (tuning->rule[TUNE_WALL_CLIMB_SPEED] > 0) {
        if ((p->ray_hits & 1U << SIDE_LEFT) != 0) {
            add(found, CONTROL_GRAB | CONTROL_UP | CONTROL_LEFT);
        }
        if ((p->ray_hits & 1U << SIDE_RIGHT) != 0) {
            add(found, CONTROL_GRAB | CONTROL_UP | CONTROL_RIGHT);
        }
    }
}

static void add_downward(choices *found, const cy_world *world, const cy_tuning *tuning,
                         const cy_state *state, bool with_rare)
{
    const player *p = &state->player;
    const int32_t *rule = tuning->rule;
    const bool can_press = (state->buttons & CY_BUTTON_JUMP) == 0;
    const bool crouches =
        p->grounded && rule[TUNE_CROUCH_HEIGHT] > 0 && (with_rare || is_by_low_ceiling(world, tuning, p));
    const bool falls_fast = p->velocity.y > 0 && rule[TUNE_GRAVITY_FAST_FALL_SPEED] > 0;
    if (crouches || (with_rare && !p->grounded && (falls_fast || p->stance != STANCE_STAND))) {
        add_each_direction(found, CONTROL_DOWN);
    }
    if (with_rare && p->stance != STANCE_STAND && jump_can_act(tuning, state)) {
        add_each_direction(found, CONTROL_DOWN | CONTROL_JUMP);
    } else if (can_press && p->grounded && rule[TUNE_ONE_WAY_DROP] != 0 &&
               (cell_shape_of(p->ground)->traits & (TRAIT_BLOCK | TRAIT_SLOPE)) == 0) {
        add(found, CONTROL_DOWN | CONTROL_JUMP);
    }
}

choices choices_to_move(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                        bool with_rare)
{
    choices found = {0};
    add_each_direction(&found, 0);
    if (jump_can_act(tuning, state)) {
        add_each_direction(&found, CONTROL_JUMP);
    }
    add_climbs(&found, world, tuning, &state->player);
    add_downward(&found, world, tuning, state, with_rare);
    return found;
}

choices choices_to_dash(const cy_tuning *tuning, const cy_state *state)
{
    const player *p = &state->player;
    choices found = {0};
    if (p->dashes_used >= tuning->rule[TUNE_DASH_COUNT] || p->dash_cooldown > 1 ||
        p->mode == MODE_DASH || (state->buttons & CY_BUTTON_DASH) != 0) {
        return found;
    }
    add(&found, CONTROL_DASH | CONTROL_RIGHT);
    add(&found, CONTROL_DASH | CONTROL_LEFT);
    if (tuning->rule[TUNE_DASH_EIGHT_WAY] != 0) {
        add_each_direction(&found, CONTROL_DASH | CONTROL_UP);
        add_each_direction(&found, CONTROL_DASH | CONTROL_DOWN);
    }
    return found;
}
