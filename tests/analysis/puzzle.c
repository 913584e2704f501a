#include "puzzle.h"

#include <string.h>

#include "content/level/level.h"
#include "support/check.h"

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
    puzzle p = {.world = cy_world_create(&def, NULL)};
    assert_non_null(p.world);
    assert_true(tuning_load_preset(&p.tuning, "default"));
    const tuning_key off[] = {TUNE_DASH_COUNT, TUNE_WALL_JUMP_SPEED, TUNE_WALL_CLIMB_SPEED,
                              TUNE_WALL_SLIDE_SPEED};
    for (int i = 0; i < COUNT_OF(off); i++) {
        tuning_set(&p.tuning, off[i], 0);
    }
    return p;
}

solver_result solve_with(const puzzle *p, solver_options options)
{
    solver_result result;
    assert_true(solver_run(p->world, &p->tuning, &options, &result));
    if (result.solved) {
        replay recording = {0};
        assert_true(solver_record(&result.route, "test", p->world, &p->tuning, &recording));
        replay_free(&recording);
    }
    for (size_t i = 0; i + 1 < result.route.count; i++) {
        assert_true(result.route.legs[i].ticks >= (uint32_t)options.hold_ticks || i == 0);
    }
    return result;
}

solver_result solve(const puzzle *p)
{
    return solve_with(p, solver_defaults());
}

bool has_route(const puzzle *p)
{
    solver_result result = solve(p);
    const bool solved = result.solved;
    assert_int_equal(result.ending, solved ? ENDING_COMPLETE : ENDING_EXHAUSTED);
    solver_result_free(&result);
    return solved;
}

void finish(puzzle *p, solver_result *result)
{
    solver_result_free(result);
    cy_world_destroy(p->world);
}
