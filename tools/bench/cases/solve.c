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

typedef uint8_t grid[HEIGHT][WIDTH];

static void fill(grid cells, int32_t left, int32_t top, int32_t right, int32_t bottom, cy_cell cell)
{
    for (int32_t row = top; row < bottom; row++) {
        for (int32_t column = left; column < int_min(right, WIDTH); column++) {
            cells[row][column] = (uint8_t)cell;
        }
    }
}

/* Mesas of changing height with pits between, under scattered platforms that hold coins. */
static const char *write_level(const char *path, bool goal_is_walled_in)
{
    grid cells = {{CY_CELL_EMPTY}};
    uint64_t seed = 3;
    for (int32_t i = 0; i < PLATFORMS; i++) {
        const int32_t column = random_between(&seed, 4, WIDTH - 14);
        const int32_t row = random_between(&seed, 4, HEIGHT - 14);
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
    fill(cells, WIDTH - 3, start_row - 4, WIDTH, start_row,
         goal_is_walled_in ? CY_CELL_SOLID : CY_CELL_EMPTY);
    fill(cells, WIDTH - 2, start_row - 2, WIDTH - 1, start_row, CY_CELL_GOAL);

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
    bool met = measure_level(write_level("200x40.json", false));
    met &= measure_level(write_level("200x40-walled-in.json", true));
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count; i++) {
        met &= measure_level(levels.paths[i]);
    }
    path_list_free(&levels);
    return met;
}

const bench_case solve_case = {
    .name = "solve", .subject = "the solver's CPU time and peak memory", .measure = measure_solver};
