#include "puzzle.h"

#include <string.h>

#include "content/level/level.h"
#include "support/check.h"

cy_tuning plain_tuning(const char *preset)
{
    cy_tuning tuning;
    assert_true(tuning_load_preset(&tuning, preset));
    const tuning_key off[] = {TUNE_DASH_COUNT, TUNE_WALL_JUMP_SPEED, TUNE_WALL_CLIMB_SPEED,
                              TUNE_WALL_SLIDE_SPEED};
    for (int i = 0; i < COUNT_OF(off); i++) {
        tuning_set(&tuning, off[i], 0);
    }
    return tuning;
}

puzzle puzzle_with(const char *const *rows, const cy_entity *entities, int32_t count)
{
    uint8_t cells[PUZZLE_MOST_CELLS];
    cy_world_def def = {(int32_t)strlen(rows[0]), 0, cells, {0, 0}, entities, count};
    for (; rows[def.height] != NULL; def.height++) {
        assert_int_equal(strlen(rows[def.height]), def.width);
        assert_true((def.height + 1) * def.width <= PUZZLE_MOST_CELLS);
        for (int32_t column = 0; column < def.width; column++) {
            cy_cell cell = CY_CELL_EMPTY;
            if (!level_cell_of_symbol(rows[def.height][column], &cell)) {
                def.spawn = level_feet_in_cell(column, def.height);
            }
            cells[def.height * def.width + column] = (uint8_t)cell;
        }
    }
    puzzle p = {.world = cy_world_create(&def, NULL), .tuning = plain_tuning("default")};
    assert_non_null(p.world);
    return p;
}

cy_state play(const puzzle *p, const route *way)
{
    cy_state state;
    state_start(&state, p->world, &p->tuning);
    route_play(way, &(playtest_task){.world = p->world, .tuning = &p->tuning}, &state);
    return state;
}

playtest_options solve_options(void)
{
    playtest_options options = playtest_defaults();
    options.parts = PART_REACH | PART_WINDOWS;
    options.threads = 1;
    return options;
}

playtest_result solve_with(const puzzle *p, playtest_options options)
{
    playtest_result result;
    assert_true(playtest_run(p->world, &p->tuning, &options, &result));
    if (result.solved) {
        const cy_state end = play(p, &result.route);
        assert_true(options.has_target || state_phase(&end) == PHASE_FINISHED);
        assert_int_equal(state_status(&end).deaths, result.route_deaths);
    }
    for (size_t i = 0; i + 1 < result.route.count; i++) {
        assert_true(result.route.legs[i].ticks >= (uint32_t)options.hold_ticks || i == 0);
    }
    return result;
}

playtest_result solve(const puzzle *p)
{
    return solve_with(p, solve_options());
}

playtest_result playtest(const puzzle *p, uint32_t parts)
{
    playtest_options options = solve_options();
    options.parts = parts;
    const playtest_result result = solve_with(p, options);
    assert_int_equal(result.known_parts, parts | PART_ROUTE);
    for (size_t i = 0; i < result.trap_count; i++) {
        const cy_state end = play(p, &result.traps[i].way_in);
        assert_true(result.traps[i].kind == TRAP_CHECKPOINT || state_phase(&end) == PHASE_ALIVE);
        if (result.traps[i].kind == TRAP_CHECKPOINT) {
            assert_true(int_abs(state_status(&end).checkpoint.x - result.traps[i].feet.x) < CY_ONE);
        }
    }
    return result;
}

int32_t narrowest_window(const playtest_result *result)
{
    return result->hardest != NULL ? timed_move_window(result->hardest) : WINDOW_MAX_TICKS;
}

bool has_route(const puzzle *p)
{
    playtest_result result = solve(p);
    const bool solved = result.solved;
    assert_int_equal(result.ending, solved ? ENDING_COMPLETE : ENDING_EXHAUSTED);
    playtest_result_free(&result);
    return solved;
}

void finish(puzzle *p, playtest_result *result)
{
    playtest_result_free(result);
    cy_world_destroy(p->world);
}

cy_fixed weakest_winning_jump(puzzle p, int32_t (*count_wins)(const puzzle *p), cy_fixed too_weak,
                              cy_fixed enough)
{
    while (enough - too_weak > CY_ONE / 32) {
        const cy_fixed middle = (too_weak + enough) / 2;
        tuning_set(&p.tuning, TUNE_JUMP_SPEED, middle);
        *(count_wins(&p) > 0 ? &enough : &too_weak) = middle;
    }
    return enough;
}
