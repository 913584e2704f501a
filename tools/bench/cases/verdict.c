/* How soon the route's verdict follows one slider step or one changed cell, as in the game. */
#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/playtest.h"
#include "bench/meter.h"
#include "bench/workload.h"
#include "lab/row_values.h"

enum {
    EDITS = 20, /* of each level */
    MOST_TIMES = 2048
};

/* The sliders that change the most routes. */
static const tuning_key sliders[] = {
    TUNE_WALK_MAX_SPEED, TUNE_WALK_ACCELERATION,     TUNE_JUMP_SPEED, TUNE_JUMP_COYOTE_TIME,
    TUNE_GRAVITY_BASE,   TUNE_GRAVITY_FALL_SCALE,    TUNE_DASH_SPEED, TUNE_WALL_JUMP_PUSH,
    TUNE_BODY_WIDTH,     TUNE_AIR_ACCELERATION_SCALE};

typedef struct time_list {
    double milliseconds[MOST_TIMES];
    size_t count, unsolved;
} time_list;

static void time_verdict(const cy_world *world, const cy_tuning *tuning, const route_guide *guide,
                         time_list *times)
{
    playtest_options asked = playtest_defaults();
    asked.parts = PART_ROUTE;
    asked.threads = 1;
    asked.guide = guide;
    playtest_result result;
    const double start = meter_wall_seconds();
    require(playtest_run(world, tuning, &asked, &result) && times->count < MOST_TIMES, "playtest");
    times->milliseconds[times->count++] = (meter_wall_seconds() - start) * 1000;
    times->unsolved += !result.solved;
    playtest_result_free(&result);
}

static void time_sliders(const level *lvl, const cy_tuning *tuning, const route_guide *guide,
                         time_list *times)
{
    for (size_t i = 0; i < COUNT_OF(sliders); i++) {
        const slider_range range =
            row_range(&(row){.kind = ROW_VALUE, .key = sliders[i]}, units_standard());
        for (int direction = -1; direction <= 1; direction += 2) {
            cy_tuning changed = *tuning;
            const double value = fixed_to_double(tuning->value[sliders[i]]);
            tuning_set(&changed, sliders[i],
                       fixed_from_double(slider_step(&range, value, direction, false)));
            time_verdict(lvl->world, &changed, guide, times);
        }
    }
}

/* Each edit is in the route's way: a block or thorns where the body was, or a hole under it. */
static void time_edits(const level *lvl, const cy_tuning *tuning, const playtest_result *before,
                       time_list *times)
{
    const cy_world *world = lvl->world;
    uint8_t *cells = allocate(world_cell_count(world), 1);
    uint64_t seed = 7;
    for (int32_t edit = 0; edit < EDITS; edit++) {
        route start = {allocate(before->route.count, sizeof(route_leg)), before->route.count, 0};
        memcpy(start.legs, before->route.legs, start.count * sizeof(route_leg));
        route_truncate(&start,
                       (uint32_t)random_between(&seed, CY_TICK_RATE,
                                                (int32_t)route_ticks(&start) - CY_TICK_RATE));
        cy_state state;
        state_start(&state, world, tuning);
        route_play(&start, &(playtest_task){.world = world, .tuning = tuning}, &state);
        route_free(&start);
        const cy_cell made[] = {CY_CELL_SOLID, CY_CELL_THORNS, CY_CELL_EMPTY};
        const cy_cell cell = made[edit % 3];
        const cy_vec feet = state_feet(&state);
        const int32_t row_index =
            int_clamp(fixed_cell(feet.y - (cell != CY_CELL_EMPTY)), 0, world->height - 1);
        memcpy(cells, world->cells, world_cell_count(world));
        cells[world_cell_index(world, fixed_cell(feet.x), row_index)] = (uint8_t)cell;
        const level_parts parts = {lvl->name,    world->width,  world->height,      cells,
                                   world->spawn, lvl->entities, world->entity_count};
        cy_world *edited = level_create_world(&parts, NULL);
        require(edited != NULL, "edit a level");
        time_verdict(edited, tuning, before->guide, times);
        cy_world_destroy(edited);
    }
    free(cells);
}

static int compare_times(const void *a, const void *b)
{
    const double first = *(const double *)a;
    const double second = *(const double *)b;
    return (first > second) - (first < second);
}

static bool print_times(const char *label, time_list *times)
{
    qsort(times->milliseconds, times->count, sizeof *times->milliseconds, compare_times);
    print_figure(label, (double)times->count, "cases");
    print_figure("  with no route", (double)times->unsolved, "cases");
    print_figure("  the median", times->milliseconds[times->count / 2], "ms");
    print_figure("  the slowest", times->milliseconds[times->count - 1], "ms");
    return print_at_most("  nine in ten", times->milliseconds[times->count * 9 / 10], "ms", 100);
}

static bool measure_verdicts(void)
{
    time_list *times = allocate(2, sizeof *times);
    path_list levels = workload_shipped_levels();
    for (int32_t i = 0; i < levels.count; i++) {
        level lvl = {0};
        cy_tuning tuning;
        require(level_load(&lvl, levels.paths[i], &(level_options){0}, NULL) &&
                    tuning_load_preset(&tuning, "default"),
                "load a level");
        tuning_apply_overrides(&tuning, &lvl.tuning);
        playtest_options asked = playtest_defaults();
        asked.parts = PART_WINDOWS;
        playtest_result before;
        require(playtest_run(lvl.world, &tuning, &asked, &before) && before.solved,
                "solve a level");
        time_sliders(&lvl, &tuning, before.guide, &times[0]);
        time_edits(&lvl, &tuning, &before, &times[1]);
        playtest_result_free(&before);
        level_free(&lvl);
    }
    path_list_free(&levels);
    const bool met = print_times("after a slider's step", &times[0]);
    const bool met_too = print_times("after a changed cell", &times[1]);
    free(times);
    return met && met_too;
}

const bench_case verdict_case = {.name = "verdict",
                                 .subject = "the wait for the route's verdict after a change",
                                 .measure = measure_verdicts};
