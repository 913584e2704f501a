/* What other layers can read of a state, and the changes to one that need no world. */
#include "core/state.h"

#include "core/moves/moves.h"
#include "core/objects/behaviour.h"

cy_body cy_state_body(const cy_state *state)
{
    cy_body body = player_body(&state->player);
    body.alive = state->phase != PHASE_DEAD;
    return body;
}

uint32_t cy_state_tick(const cy_state *state)
{
    return state->tick;
}

run_status state_status(const cy_state *state)
{
    return (run_status){state->phase, state->dead_ticks, state->deaths, state->coins,
                        state->checkpoint};
}

run_phase state_phase(const cy_state *state)
{
    return state->phase;
}

cy_vec state_feet(const cy_state *state)
{
    return state->player.position;
}

const player *state_player(const cy_state *state)
{
    return &state->player;
}

crumbling_list state_crumbling_blocks(const cy_state *state)
{
    return (crumbling_list){state->crumbling, state->crumbling_count};
}

uint32_t state_buttons(const cy_state *state)
{
    return state->buttons;
}

cy_cell cy_state_cell(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(world, column, row);
    const cell_type *type = &world->cell_types[cell];
    return type->can_vanish && type->behaviour->is_gone(state, world, column, row) ? CY_CELL_EMPTY
                                                                                   : cell;
}

void state_release_buttons(cy_state *state)
{
    state->buttons = 0;
}

void state_set_feet(cy_state *state, cy_vec feet)
{
    state->player.position = feet;
}

void cy_state_push(cy_state *state, cy_vec impulse)
{
    player *p = &state->player;
    if (state->phase == PHASE_ALIVE) {
        const cy_fixed most = 2 * MAX_SPEED;
        const jump_phase jump = impulse.y == 0 ? p->jump : JUMP_NONE;
        const int32_t sustain_ticks = impulse.y == 0 ? p->sustain_ticks : 0;
        player_launch(p, (cy_vec){p->velocity.x + int_clamp(impulse.x, -most, most),
                                  p->velocity.y + int_clamp(impulse.y, -most, most)});
        p->jump = jump;
        p->sustain_ticks = sustain_ticks;
        p->grip_lock = GRIP_LOCK_TICKS;
    }
}
