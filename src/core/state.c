/* What other layers can read of a player and a state, and the changes that need no world. */
#include "core/state.h"

#include <string.h>

#include "core/moves/moves.h"
#include "core/objects/behaviour.h"

static cy_move move_of(const player *p)
{
    static const cy_move by_mode[] = {
        [MODE_DASH] = CY_MOVE_DASH,
        [MODE_LADDER] = CY_MOVE_LADDER,
        [MODE_WALL_GRAB] = CY_MOVE_WALL_GRAB,
        [MODE_LEDGE_HANG] = CY_MOVE_LEDGE_HANG,
        [MODE_LEDGE_CLIMB] = CY_MOVE_LEDGE_CLIMB,
    };
    static const cy_move by_stance[] = {
        [STANCE_STAND] = CY_MOVE_FREE,
        [STANCE_CROUCH] = CY_MOVE_CROUCH,
        [STANCE_SLIDE] = CY_MOVE_SLIDE,
    };
    if (p->mode != MODE_FREE) {
        return by_mode[p->mode];
    }
    return p->wall_sliding ? CY_MOVE_WALL_SLIDE : by_stance[p->stance];
}

cy_body player_body(const player *p)
{
    return (cy_body){
        .position = p->position,
        .velocity = p->velocity,
        .size = {2 * p->half_width, p->height},
        .facing = p->facing,
        .grounded = p->grounded,
        .alive = true,
        .move = move_of(p),
    };
}

bool player_holds_on(const player *p)
{
    return p->mode != MODE_FREE && p->mode != MODE_DASH;
}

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

cy_cell cy_state_cell(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    const cell_type *type = world_cell_type(world, column, row);
    const bool is_gone = type->can_vanish && type->behaviour->is_gone(state, world, column, row);
    return is_gone ? CY_CELL_EMPTY : world_cell(world, column, row);
}

bool cy_state_is_in(const cy_state *state, const cy_world *world)
{
    return state->world_id == world->id;
}

bool cy_entity_is_active(const cy_world *world, int32_t entity, const cy_state *state)
{
    if (entity < 0 || entity >= world->entity_count) {
        return false;
    }
    const object_behaviour *behaviour = world->entities[entity].behaviour;
    return behaviour->is_active == NULL || behaviour->is_active(state, world, entity);
}

void state_release_buttons(cy_state *state)
{
    state->buttons = 0;
}

void state_set_feet(cy_state *state, cy_vec feet)
{
    state->player.position = feet;
}

void state_end_timers(cy_state *state)
{
    state->crumbling_count = 0;
    memset(state->objects.flip_end_tick, 0, sizeof state->objects.flip_end_tick);
    memset(state->objects.refills, 0, sizeof state->objects.refills);
}

bool state_has_timers(const cy_state *state)
{
    bool found = state->crumbling_count > 0;
    for (int32_t channel = 0; channel < CHANNEL_COUNT; channel++) {
        found |= state_flip_ticks_left(state, channel) > 0;
    }
    for (int32_t i = 0; i < STATE_MAX_REFILLS; i++) {
        found |= state->objects.refills[i].return_tick > state->tick;
    }
    return found;
}

void state_copy_objects(cy_state *state, const cy_state *from)
{
    state->objects = from->objects;
    state->checkpoint = from->checkpoint;
    state->player.locked_abilities = from->player.locked_abilities;
}

void cy_state_push(cy_state *state, cy_vec impulse)
{
    player *p = &state->player;
    if (state->phase == PHASE_ALIVE) {
        const cy_fixed most = 2 * MAX_SPEED;
        const jump_phase jump = impulse.y == 0 ? p->jump : JUMP_NONE;
        const int32_t sustain_ticks = impulse.y == 0 ? p->sustain_ticks : 0;
        const cy_fixed kept_rise = impulse.y == 0 ? p->kept_rise : 0;
        player_launch(p, (cy_vec){p->velocity.x + int_clamp(impulse.x, -most, most),
                                  p->velocity.y + int_clamp(impulse.y, -most, most)});
        p->jump = jump;
        p->sustain_ticks = sustain_ticks;
        p->kept_rise = kept_rise;
        p->grip_lock = GRIP_LOCK_TICKS;
    }
}
