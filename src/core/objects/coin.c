/* Coins. They are numbered in reading order, and a state has one bit for each. */
#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"

static const char *coin_add_to_world(cy_world *world, int32_t column, int32_t row)
{
    if (world->coin_count == WORLD_MAX_COINS) {
        return "there are more than 4,096 coins";
    }
    world->coin_cells[world->coin_count++] = row * world->width + column;
    return NULL;
}

/* The number of the coin in a cell that holds one. */
static int32_t coin_number(const cy_world *world, int32_t column, int32_t row)
{
    const int32_t wanted = row * world->width + column;
    int32_t low = 0;
    int32_t high = world->coin_count - 1;
    while (low < high) {
        const int32_t middle = (low + high) / 2;
        if (world->coin_cells[middle] < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool coin_is_taken(const cy_state *state, int32_t number)
{
    return (state->coins_taken[number / 32] >> (number % 32) & 1U) != 0;
}

static void coin_take(cy_state *state, int32_t number)
{
    state->coins_taken[number / 32] |= 1U << (number % 32);
    state->coins++;
}

static bool coin_is_gone(const cy_state *state, const cy_world *world, int32_t column, int32_t row)
{
    return coin_is_taken(state, coin_number(world, column, row));
}

/* Every coin in reach is taken, even at a death, so none waits for its turn to act. */
static bool coin_test_touch(step_context *c, int32_t column, int32_t row, cell_touch *touch)
{
    const int32_t number = coin_number(c->world, column, row);
    const box area =
        box_grown(box_of_cell(column, row), c->rule[TUNE_TOUCH_COIN_REACH] - COIN_MARGIN);
    if (!coin_is_taken(c->state, number) && item_is_touched(c, area)) {
        coin_take(c->state, number);
        step_report_at(c, CY_EVENT_COIN, box_middle(area), number);
    }
    (void)touch;
    return false;
}

/* A coin stays taken if the new world has one in the same cell. */
static void coin_reset(cy_state *state, const cy_world *from, const cy_world *to)
{
    const cy_state before = *state;
    memset(state->coins_taken, 0, sizeof state->coins_taken);
    state->coins = 0;
    for (int32_t old = 0; old < from->coin_count; old++) {
        const int32_t column = from->coin_cells[old] % from->width;
        const int32_t row = from->coin_cells[old] / from->width;
        if (coin_is_taken(&before, old) && world_cell(to, column, row) == CY_CELL_COIN) {
            coin_take(state, coin_number(to, column, row));
        }
    }
}

static uint64_t coin_hash(uint64_t hash, const cy_state *state)
{
    for (int32_t word = 0; word < WORLD_MAX_COINS / 32; word++) {
        if (state->coins_taken[word] != 0) {
            hash = hash_int(hash_int(hash, word), state->coins_taken[word]);
        }
    }
    return hash;
}

CORE_INTERNAL const cell_behaviour coin_behaviour = {
    .add_to_world = coin_add_to_world,
    .is_gone = coin_is_gone,
    .test_touch = coin_test_touch,
    .state = {.reset = coin_reset, .hash = coin_hash},
};
