/* What a state lets the body do next. Of states with equal keys, the solver tries one. */
#include "core/state.h"

/*
 * Has a state gained a field? If it changes what the body can do, as a key in hand or an open door
 * would, add it to state_key_of, or the solver will take states that differ in it for one and miss
 * routes. Then bring this size up to date.
 */
_Static_assert(sizeof(cy_state) == 2708, "a state's fields have changed: see the comment above");

enum {
    CRUMBLE_REACH = 2 /* cells */
};

bool player_has_footing(const player *p, const cy_tuning *tuning)
{
    return p->grounded || player_holds_on(p) ||
           (p->coyote_age > 0 && p->coyote_age < tuning->rule[TUNE_JUMP_COYOTE_TIME]);
}

static bool is_by_wall(const player *p, const cy_tuning *tuning)
{
    return p->wall_age > 0 && p->wall_age <= 1 + tuning->rule[TUNE_WALL_GRACE_TIME];
}

bool player_can_jump(const player *p, const cy_tuning *tuning)
{
    return player_has_footing(p, tuning) || is_by_wall(p, tuning) ||
           (p->air_jumps_used < tuning->rule[TUNE_JUMP_AIR_JUMPS] &&
            !player_is_locked(p, CY_ABILITY_AIR_JUMP));
}

/* How many blocks are gone nearby, up to 3, and whether one that shakes is over half way. */
static int32_t crumbling_key(const cy_state *state, const cy_tuning *tuning)
{
    const cy_vec feet = state->player.position;
    int32_t gone = 0;
    int32_t oldest = 0;
    for (int32_t i = 0; i < state->crumbling_count; i++) {
        const crumbling_block *block = &state->crumbling[i];
        if (int_abs(block->column - fixed_cell(feet.x)) < CRUMBLE_REACH &&
            int_abs(block->row - fixed_cell(feet.y)) <= CRUMBLE_REACH) {
            gone += block->gone;
            oldest = block->gone ? oldest : int_max(oldest, block->age);
        }
    }
    return int_min(gone, 3) * 2 + (2 * oldest > tuning->rule[TUNE_CRUMBLE_DELAY]);
}

state_key state_key_of(const cy_state *state, const cy_tuning *tuning)
{
    const player *p = &state->player;
    const bool has_footing = player_has_footing(p, tuning);
    const bool rests = p->grounded && p->velocity.x == 0;
    const bool flags[] = {
        has_footing,
        is_by_wall(p, tuning),
        p->grounded,
        p->platform != NO_ENTITY,
        p->wall_pushed != 0,
        p->jump == JUMP_HELD,
        p->velocity.y < 0,
        rests,
        rests && state->crumbling_count > 0,
        has_footing && p->stance != STANCE_STAND,
        has_footing && (p->dash_cooldown > 0 || (state->buttons & CY_BUTTON_DASH) != 0),
        player_can_jump(p, tuning) && (state->buttons & CY_BUTTON_JUMP) != 0,
    };
    const int64_t resources = (int64_t)p->dashes_used << 16 | p->air_jumps_used;
    int64_t posture = resources * 8 + p->mode;
    for (size_t i = 0; i < sizeof flags / sizeof flags[0]; i++) {
        posture = posture * 2 + flags[i];
    }
    return (state_key){resources, posture, crumbling_key(state, tuning)};
}
