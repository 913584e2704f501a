#include "core/state.h"

#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"
#include "core/step/body.h"
#include "core/step/contacts.h"

/* Towards the goal, so that a mirrored level plays mirrored even before the first input. */
static int32_t facing_from(const cy_world *world, cy_vec feet)
{
    const int64_t goals_x =
        world->goal_column_sum * CY_ONE + (int64_t)world->goal_count * CY_ONE / 2;
    return goals_x < (int64_t)feet.x * world->goal_count ? -1 : 1;
}

static cy_vec within_play(const cy_world *world, cy_vec feet)
{
    const int32_t lowest = (world->height + 4) * CY_ONE;
    return (cy_vec){int_clamp(feet.x, 0, world->width * CY_ONE),
                    int_clamp(feet.y, -ENTITY_MAX_OVERHANG, lowest)};
}

/* Finds the body a place between ticks, keeping its speed and whatever it is doing. */
static void state_settle(cy_state *state, const cy_world *world, const cy_tuning *tuning,
                         cy_vec feet)
{
    step_context c;
    c.world = world;
    c.rule = tuning->rule;
    c.state = state;
    c.player = &state->player;
    c.events = NULL;
    c.probe_log = NULL;
    feet = within_play(world, feet);
    obstacles_init(&c.obstacles, world, state, true, (box){feet.x, feet.y, feet.x, feet.y});
    body_place(&c, feet);
    contacts_settle(&c);
    c.entities = world_entities_near(world, c.player->position);
    platforms_find_carrier(&c);
}

void state_start(cy_state *state, const cy_world *world, const cy_tuning *tuning)
{
    memset(state, 0, sizeof *state);
    state->checkpoint = world->spawn;
    cy_state_place(state, world, tuning, world->spawn);
}

void cy_state_place(cy_state *state, const cy_world *world, const cy_tuning *tuning, cy_vec feet)
{
    memset(&state->player, 0, sizeof state->player);
    state->player.facing = facing_from(world, feet);
    state->phase = PHASE_ALIVE;
    state->dead_ticks = 0;
    state_settle(state, world, tuning, feet);
}

static void transfer_coins(cy_state *state, const cy_world *from, const cy_world *to)
{
    const cy_state before = *state;
    memset(state->coins_taken, 0, sizeof state->coins_taken);
    state->coins = 0;
    for (int32_t old = 0; old < from->coin_count; old++) {
        const int32_t column = from->coin_cells[old] % from->width;
        const int32_t row = from->coin_cells[old] / from->width;
        if (state_has_coin(&before, old) && world_cell(to, column, row) == CY_CELL_COIN) {
            const int32_t number = world_coin_number(to, column, row);
            state->coins_taken[number / 32] |= 1U << (number % 32);
            state->coins++;
        }
    }
}

void cy_state_transfer(cy_state *state, const cy_world *from, const cy_world *to,
                       const cy_tuning *tuning)
{
    const cy_vec flag = state->checkpoint;
    if (world_cell(to, fixed_cell(flag.x), fixed_cell(flag.y - 1)) != CY_CELL_CHECKPOINT) {
        state->checkpoint = to->spawn;
    }
    transfer_coins(state, from, to);
    state->crumbling_count = 0;
    state_settle(state, to, tuning, state->player.position);
}

cy_cell cy_state_cell(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    const cy_cell cell = world_cell(world, column, row);
    if (cell == CY_CELL_COIN && state_has_coin(state, world_coin_number(world, column, row))) {
        return CY_CELL_EMPTY;
    }
    const crumbling_block *block =
        cell == CY_CELL_CRUMBLE ? state_crumbling(state, column, row) : NULL;
    return block != NULL && block->gone ? CY_CELL_EMPTY : cell;
}

uint64_t state_hash(const cy_state *state)
{
    const player *p = &state->player;
    uint64_t hash = hash_int(HASH_START, state->tick);
    hash = hash_vec(hash_vec(hash, p->position), p->velocity);
    hash = hash_vec(hash, (cy_vec){2 * p->half_width, p->height});
    hash = hash_int(hash_int(hash, p->facing), p->grounded);
    hash = hash_int(hash_int(hash, state->phase), state->deaths);
    hash = hash_vec(hash, state->checkpoint);
    for (int32_t word = 0; word < WORLD_MAX_COINS / 32; word++) {
        if (state->coins_taken[word] != 0) {
            hash = hash_int(hash_int(hash, word), state->coins_taken[word]);
        }
    }
    return hash;
}
