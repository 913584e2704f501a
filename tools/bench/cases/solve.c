/* `coyote solve` and `coyote playtest`, as a designer runs them. */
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
    PLAIN_HEIGHT = 16,
    STATUS_NO_ROUTE = 3,
    STATUS_TRAP = 4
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

/* Mesas and pits again, with a few ledges and coins, for running and jumping alone. */
static const char *write_plain_level(const char *path, int32_t width)
{
    uint8_t *cells = allocate((size_t)width * PLAIN_HEIGHT, 1);
    uint64_t seed = 5;
    int32_t top = PLAIN_HEIGHT - 4;
    for (int32_t column = 0, left = 8; column < width; column++, left--) {
        if (left == 0 && column < width - 16) {
            column += random_between(&seed, 2, 6);
            left = random_between(&seed, 4, 12);
            top = int_clamp(top + random_between(&seed, -2, 2), PLAIN_HEIGHT - 7, PLAIN_HEIGHT - 2);
            cells[(top - 3) * width + column + 2] = CY_CELL_ONE_WAY;
            cells[(top - 5) * width + column + 2] = CY_CELL_COIN;
        }
        for (int32_t row = top; row < PLAIN_HEIGHT; row++) {
            cells[row * width + column] = CY_CELL_SOLID;
        }
    }
    cells[top * width - 1] = CY_CELL_GOAL;
    const level_parts parts = {.width = width,
                               .height = PLAIN_HEIGHT,
                               .cells = cells,
                               .spawn = level_feet_in_cell(1, PLAIN_HEIGHT - 5)};
    level built = {0};
    require(level_build(&built, &parts, path, NULL), "build the level");
    const tuning_key off[] = {TUNE_DASH_COUNT, TUNE_WALL_JUMP_SPEED, TUNE_WALL_CLIMB_SPEED,
                              TUNE_WALL_SLIDE_SPEED};
    for (size_t i = 0; i < COUNT_OF(off); i++) {
        built.tuning.has[off[i]] = true;
    }
    require(level_save(&built, path, NULL), "write the level");
    level_free(&built);
    free(cells);
    return path;
}

/* The round with the shortest wait. */
static process_result run_command(const char *command, const char *path)
{
    process_result best = {.wall_seconds = INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        const process_result result =
            process_run((const char *[]){COYOTE_PROGRAM, command, path, "--json", NULL});
        require(result.status == 0 || result.status == STATUS_NO_ROUTE ||
                    result.status == STATUS_TRAP,
                "run the playtester");
        best = result.wall_seconds < best.wall_seconds ? result : best;
    }
    return best;
}

static bool measure_level(const char *command, const char *path, double seconds)
{
    const process_result best = run_command(command, path);
    const bool met = print_at_most(path_name(path), best.wall_seconds, "s", seconds);
    return print_at_most(best.status == STATUS_NO_ROUTE ? "  no route" : "  solved",
                         best.peak_mebibytes, "MiB", 512) &&
           met;
}

static bool measure_shipped_levels(const char *command, double seconds)
{
    bool met = true;
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count; i++) {
        met &= measure_level(command, levels.paths[i], seconds);
    }
    path_list_free(&levels);
    return met;
}

static bool measure_solve(void)
{
    bool met = measure_level("solve", write_level("200x40.json", FLAW_NONE), 2);
    met &= measure_level("solve", write_level("200x40-walled-in.json", FLAW_WALLED_GOAL), 2);
    met &= measure_level("solve", write_level("200x40-high-coin.json", FLAW_HIGH_COIN), 2);
    met &= measure_level("solve", write_level("200x40-high-goal.json", FLAW_HIGH_GOAL), 2);
    met &= measure_level("solve", write_level("200x40-thorns.json", FLAW_COIN_IN_THORNS), 2);
    return measure_shipped_levels("solve", 2) && met;
}

static bool measure_playtest(void)
{
    bool met = measure_level("playtest", write_plain_level("200x16.json", WIDTH), 2);
    const process_result shorter =
        run_command("playtest", write_plain_level("400x16.json", 2 * WIDTH));
    const process_result longer =
        run_command("playtest", write_plain_level("3200x16.json", 16 * WIDTH));
    print_figure("400x16.json", shorter.wall_seconds, "s");
    print_figure("3200x16.json", longer.wall_seconds, "s");
    met &= print_at_most("  for 8 times the length", longer.cpu_seconds / shorter.cpu_seconds, "x",
                         10);
    return measure_shipped_levels("playtest", 3) && met;
}

const bench_case solve_case = {.name = "solve",
                               .subject = "the wait for solve, and its peak memory",
                               .measure = measure_solve};
const bench_case playtest_case = {.name = "playtest",
                                  .subject = "the wait for a whole playtest, and its peak memory",
                                  .measure = measure_playtest};
