#include "random_level.h"

#include <string.h>

#include "analysis/playtest/search/visited_set.h"
#include "support/check.h"

enum {
    START_HEIGHT = 7,
    SCATTERED_RUNS = 5,
    SCATTERED_COINS = 4
};

int32_t random_between(uint64_t *seed, int32_t least, int32_t most)
{
    *seed = key_with(*seed + 1, INT64_C(0x5851f42d4c957f2d));
    return least + (int32_t)((*seed >> 33) % (uint64_t)(most - least + 1));
}

static char *cell_on_ground(random_level *made, int32_t column)
{
    int32_t row = 0;
    while (row + 1 < RANDOM_HEIGHT && made->text[row + 1][column] != '#') {
        row++;
    }
    return &made->text[row][column];
}

static void make_ground(random_level *made, uint64_t *seed)
{
    for (int32_t column = 0, height = START_HEIGHT; column < RANDOM_WIDTH;) {
        for (int32_t left = random_between(seed, 2, 4); left > 0 && column < RANDOM_WIDTH; left--) {
            for (int32_t row = 0; row < RANDOM_HEIGHT; row++) {
                made->text[row][column] = row >= RANDOM_HEIGHT - height ? '#' : '.';
            }
            column++;
        }
        const bool is_pit =
            height > 2 && column < RANDOM_WIDTH - 6 && random_between(seed, 0, 2) == 0;
        height = is_pit ? random_between(seed, 0, 2)
                        : random_between(seed, START_HEIGHT - 2, START_HEIGHT + 2);
    }
}

static void scatter(random_level *made, uint64_t *seed)
{
    static const char cells[] = "##==%%*~";
    for (int32_t i = 0; i < SCATTERED_RUNS + SCATTERED_COINS; i++) {
        const char symbol =
            (char)(i < SCATTERED_RUNS ? cells[random_between(seed, 0, sizeof cells - 2)] : 'o');
        const int32_t row = random_between(seed, 1, RANDOM_HEIGHT - 3);
        int32_t column = random_between(seed, 2, RANDOM_WIDTH - 5);
        for (int32_t left = symbol == 'o' ? 1 : random_between(seed, 1, 3); left > 0; left--) {
            char *cell = &made->text[row][column++];
            *cell = (char)(*cell == '.' ? symbol : *cell);
        }
    }
    static const char standing[] = "C^S.xXsOe.";
    for (size_t i = 0; i < sizeof standing - 1; i++) {
        char *cell = cell_on_ground(made, random_between(seed, 3, RANDOM_WIDTH - 3));
        *cell = (char)(random_between(seed, 0, 2) == 0 ? standing[i] : *cell);
    }
}

void random_level_make(random_level *made, uint64_t seed)
{
    memset(made, 0, sizeof *made);
    make_ground(made, &seed);
    scatter(made, &seed);
    *cell_on_ground(made, 0) = 'P';
    *cell_on_ground(made, RANDOM_WIDTH - 1) = 'G';
    for (int32_t row = 0; row < RANDOM_HEIGHT; row++) {
        made->rows[row] = made->text[row];
    }
    const drawing moves[] = {plain(made->rows),
                             plain(made->rows),
                             plain(made->rows),
                             with_dash(made->rows),
                             with_move(TUNE_JUMP_AIR_JUMPS, 1, made->rows),
                             with_move(TUNE_WALL_JUMP_SPEED, 20, made->rows)};
    made->drawn = moves[random_between(&seed, 0, COUNT_OF(moves) - 1)];
}

void random_play(const puzzle *p, cy_state state, uint64_t seed, int32_t ticks,
                 bool (*visit)(void *context, const cy_state *state, const cy_events *events),
                 void *context)
{
    static const controls sideways[] = {0, CONTROL_LEFT, CONTROL_RIGHT, CONTROL_RIGHT};
    static const controls others[] = {
        0, 0, 0, 0, CONTROL_UP, CONTROL_DOWN, CONTROL_DASH, CONTROL_DASH | CONTROL_UP};
    static const controls paces[] = {0, 0, 0, CONTROL_SLOW, CONTROL_HALF_TILT};
    uint64_t pace_seed = ~seed;
    while (ticks > 0) {
        const controls held = paces[random_between(&pace_seed, 0, COUNT_OF(paces) - 1)] |
                              sideways[random_between(&seed, 0, COUNT_OF(sideways) - 1)] |
                              others[random_between(&seed, 0, COUNT_OF(others) - 1)] |
                              (random_between(&seed, 0, 1) == 0 ? CONTROL_JUMP : 0);
        for (int32_t left = random_between(&seed, 3, 50); left > 0; left--, ticks--) {
            cy_events events;
            cy_step(p->world, &p->tuning, &state, controls_input(&p->tuning, held), &events);
            if (!visit(context, &state, &events)) {
                return;
            }
        }
    }
}
