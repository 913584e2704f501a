/* Coins. They are numbered in reading order, and a state has one bit for each. */
#include <string.h>

#include "core/bits.h"
#include "core/objects/behaviour.h"
#include "core/objects/numbered_cells.h"

static const char *coin_add_to_world(cy_world *world, int32_t column, int32_t row)
{
    if (!numbered_cells_add(&world->coins, WORLD_MAX_COINS, column, row)) {
        return "there are more than 4,096 coins";
    }
    world->coin_count++;
    return NULL;
}

static bool coin_is_gone(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    return bits_has(state->coins_taken, numbered_cells_find(&world->coins, column, row));
}

/* Every coin in reach is taken, even at a death, so none waits for its turn to act. */
static bool coin_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    const int32_t number = numbered_cells_find(&c->world->coins, column, row);
    const box area =
        box_grown(box_of_cell(column, row), c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN);
    if (!bits_has(c->state->coins_taken, number) && item_is_touched(c, area)) {
        bits_flip(c->state->coins_taken, number);
        c->state->coins++;
        step_report_at(c, CY_EVENT_COIN, box_middle(area), number);
    }
    (void)touch;
    return false;
}

static void coin_transfer(cy_state *state, const cy_state *before, const cy_world *from,
                          const cy_world *to)
{
    memset(state->coins_taken, 0, sizeof state->coins_taken);
    state->coins =
        numbered_cells_transfer(&from->coins, before->coins_taken, &to->coins, state->coins_taken);
}

static uint64_t coin_hash(uint64_t hash, const cy_state *state)
{
    return bits_hash(hash, state->coins_taken, WORLD_MAX_COINS, TAG_COINS);
}

CORE_INTERNAL const cell_behaviour coin_behaviour = {
    .add_to_world = coin_add_to_world,
    .is_gone = coin_is_gone,
    .test_touch = coin_test_touch,
    .state = {.transfer = coin_transfer, .hash = coin_hash},
};
