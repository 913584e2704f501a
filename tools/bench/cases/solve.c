/* `coyote solve`, as a designer runs it. */
#include <math.h>
#include <stdlib.h>

#include "bench/meter.h"
#include "bench/process.h"
#include "bench/workload.h"

enum {
    WIDTH = 200,
    HEIGHT = 40,
    PLATFORMS = 60,
    ROUNDS = 3,
    STATUS_SOLVED = 0,
    STATUS_NO_ROUTE = 3
};

/* What the solver must rule out. */
typedef enum flaw {
    FLAW_NONE,
    FLAW_WALLED_GOAL,
    FLAW_HIGH_COIN,
    FLAW_HIGH_GOAL,
    FLAW_COIN_IN_THORNS /* it is missed narrowly from every side */
} flaw;

typedef uint8_t grid[HEIGHT][WIDTH];

static void fill(grid cells, int32_t left, int32_t top, int32_t right, int32_t bottom, cy_cell cell)
{
    for (int32_t row = top; row < bottom; row++) {
        for (int32_t column = left; column < int_min(right, WIDTH); column++) {
            cells[row][column] = (uint8_t)cell;
        }
    }
}

static void add_goal_and_flaw(grid cells, int32_t ground, flaw kind)
{
    const int32_t goal_foot = kind == FLAW_HIGH_GOAL ? 1 : ground;
    fill(cells, WIDTH - 3, ground - 4, WIDTH, ground,
         kind == FLAW_WALLED_GOAL ? CY_CELL_SOLID : CY_CELL_EMPTY);
    fill(cells, WIDTH - 2, int_max(goal_foot - 2, 0), WIDTH - 1, goal_foot, CY_CELL_GOAL);
    if (kind == FLAW_HIGH_COIN) {
        cells[0][WIDTH / 2] = CY_CELL_COIN;
    } else if (kind == FLAW_COIN_IN_THORNS) {
        fill(cells, WIDTH / 2 - 1, HEIGHT / 2 - 1, WIDTH / 2 + 2, HEIGHT / 2 + 2, CY_CELL_THORNS);
        cells[HEIGHT / 2][WIDTH / 2] = CY_CELL_COIN;
    }
}

/* Mesas of changing height with pits between, under scattered platforms that hold coins. */
static const char *write_level(const char *path, flaw kind)
{
    const int32_t top_row = kind == FLAW_HIGH_COIN || kind == FLAW_HIGH_GOAL ? 16 : 4;
    grid cells = {{CY_CELL_EMPTY}};
    uint64_t seed = 3;
    for (int32_t i = 0; i < PLATFORMS; i++) {
        const int32_t column = random_between(&seed, 4, WIDTH - 14);
        const int32_t row = random_between(&seed, top_row, HEIGHT - 14);
        fill(cells, column, row, column + random_between(&seed, 2, 6), row + 1, CY_CELL_SOLID);
        cells[row - 1][column] = i % 3 == 0 ? CY_CELL_COIN : cells[row - 1][column];
    }
    const int32_t start_row = HEIGHT - 8;
    for (int32_t column = 0, row = start_row; column < WIDTH;) {
        const int32_t length = random_between(&seed, 5, 12);
        fill(cells, column, row, column + length, HEIGHT, CY_CELL_SOLID);
        column += length + random_between(&seed, 2, 4);
        row = int_clamp(row + random_between(&seed, -2, 2), HEIGHT - 11, HEIGHT - 5);
    }
    fill(cells, WIDTH - 6, start_row, WIDTH, HEIGHT, CY_CELL_SOLID);
    add_goal_and_flaw(cells, start_row, kind);

    const level_parts parts = {.width = WIDTH,
                               .height = HEIGHT,
                               .cells = (const uint8_t *)cells,
                               .spawn = level_feet_in_cell(1, start_row - 1)};
    level built = {0};
    require(level_build(&built, &parts, path, NULL) && level_save(&built, path, NULL),
            "write the level");
    level_free(&built);
    return path;
}

/* CPU time is that of all threads together, so the wait on an idle machine is no longer. */
static bool measure_level(const char *path)
{
    process_result best = {.cpu_seconds = INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        const process_result result =
            process_run((const char *[]){COYOTE_PROGRAM, "solve", path, "--json", NULL});
        require(result.status == STATUS_SOLVED || result.status == STATUS_NO_ROUTE,
                "run the solver");
        best = result.cpu_seconds < best.cpu_seconds ? result : best;
    }
    const bool met = print_at_most(path_name(path), best.cpu_seconds, "s", 2);
    return print_at_most(best.status == STATUS_SOLVED ? "  solved" : "  no route",
                         best.peak_mebibytes, "MiB", 512) &&
           met;
}

static bool measure_solver(void)
{
    bool met = measure_level(write_level("200x40.json", FLAW_NONE));
    met &= measure_level(write_level("200x40-walled-in.json", FLAW_WALLED_GOAL));
    met &= measure_level(write_level("200x40-high-coin.json", FLAW_HIGH_COIN));
    met &= measure_level(write_level("200x40-high-goal.json", FLAW_HIGH_GOAL));
    met &= measure_level(write_level("200x40-thorns.json", FLAW_COIN_IN_THORNS));
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count; i++) {
        met &= measure_level(levels.paths[i]);
    }
    path_list_free(&levels);
    return met;
}

const bench_case solve_case = {
    .name = "solve", .subject = "the solver's CPU time and peak memory", .measure = measure_solver};
