#include "cli/playtest/tested_level.h"

#include <stdlib.h>

#include "analysis/retune/soundness.h"
#include "cli/settings.h"

/* An area may reach past the level's right or bottom edge, but not past what a number holds. */
static box area_of_cells(box cells)
{
    return (box){cells.left * CY_ONE, cells.top * CY_ONE,
                 (int_min(cells.right, WORLD_MAX_SIDE) + 1) * CY_ONE,
                 (int_min(cells.bottom, WORLD_MAX_SIDE) + 1) * CY_ONE};
}

bool playtest_command_begin(playtest_command *command, const arguments *given)
{
    *command = (playtest_command){.given = given};
    const bool has_operands = level_operands_load(&command->operands, given);
    diagnostics report = {0};
    if (given->against != NULL) {
        tuning_load(&command->against, given->against_source, &report);
    }
    for (size_t i = 0; i < given->avoided_count; i++) {
        command->avoided[i] = area_of_cells(given->avoided[i]);
    }
    command->timer = search_timer_begin(given);
    command->options = search_timer_options(&command->timer, given);
    command->options.has_target = given->has_to;
    command->options.target = given->to;
    command->options.avoided = command->avoided;
    command->options.avoided_count = given->avoided_count;
    return report_finish(&report) == STATUS_DONE && has_operands;
}

void playtest_command_free(playtest_command *command)
{
    level_operands_free(&command->operands);
}

static bool check_in_level(const tested_level *subject, const char *option, grid_cell cell,
                           diagnostics *report)
{
    const cy_world *world = subject->loaded.level.world;
    return (cell.column < world->width && cell.row < world->height) ||
           diagnostics_fail(report, subject->file,
                            "%s: column %d, row %d is outside the level, whose last cell is %d,%d",
                            option, cell.column, cell.row, world->width - 1, world->height - 1);
}

static bool check_open(const tested_level *subject, const char *option, grid_cell cell,
                       diagnostics *report)
{
    return check_in_level(subject, option, cell, report) &&
           (!cell_is_wall(world_cell(subject->loaded.level.world, cell.column, cell.row)) ||
            diagnostics_fail(report, subject->file,
                             "%s: column %d, row %d is inside a wall; name the cell that the feet "
                             "are in, above the ground",
                             option, cell.column, cell.row));
}

static void move_spawn(tested_level *subject, grid_cell cell, diagnostics *report)
{
    level *lvl = &subject->loaded.level;
    const level_parts parts = {.width = lvl->world->width,
                               .height = lvl->world->height,
                               .cells = lvl->world->cells,
                               .spawn = level_feet_in_cell(cell.column, cell.row),
                               .entities = lvl->entities,
                               .entity_count = lvl->world->entity_count};
    const char *error = "out of memory";
    cy_world *moved = level_create_world(&parts, &error);
    if (moved == NULL) {
        diagnostics_fail(report, subject->file, "%s", error);
        return;
    }
    cy_world_destroy(lvl->world);
    lvl->world = moved;
}

bool tested_level_load(tested_level *subject, const playtest_command *command, int32_t index)
{
    const arguments *given = command->given;
    const level_operand *operand = &command->operands.levels[index];
    *subject = (tested_level){.file = operand->file, .index = index, .against = given->against};
    if (operand->problem != NULL) {
        return false;
    }
    level *lvl = &subject->loaded.level;
    diagnostics report = {0};
    if (level_load(lvl, operand->file, &(level_options){.room = given->room}, &report)) {
        tuning_overrides *settings = &subject->loaded.settings;
        settings_solve(settings, given, lvl, &operand->tuning, operand->file, &report);
        subject->loaded.tuning = level_tuning(lvl, &operand->tuning, settings);
        if (given->has_from && check_open(subject, "--from", given->from, &report)) {
            move_spawn(subject, given->from, &report);
        }
        if (given->has_to) {
            check_open(subject, "--to", given->to, &report);
        }
        for (size_t i = 0; i < given->avoided_count; i++) {
            const grid_cell corner = {given->avoided[i].left, given->avoided[i].top};
            check_in_level(subject, "--avoid", corner, &report);
        }
    }
    return report_finish(&report) == STATUS_DONE;
}

static bool run_test(level_test *test, const tested_level *subject, const cy_tuning *tuning,
                     playtest_command *command)
{
    search_timer_restart(&command->timer, subject->file);
    const bool has_result =
        playtest_run(subject->loaded.level.world, tuning, &command->options, &test->result);
    const search_ending cause = command->timer.has_stopped ? ENDING_STOPPED : ENDING_MEMORY;
    test->ending =
        words_for_ending(unknown_parts_of(&test->result) != 0 ? cause : test->result.ending,
                         search_was_interrupted());
    return has_result;
}

bool tested_level_run(tested_level *subject, playtest_command *command)
{
    subject->was_tested = run_test(&subject->now, subject, &subject->loaded.tuning, command);
    if (subject->was_tested && subject->against != NULL) {
        const cy_tuning before = level_tuning(&subject->loaded.level, &command->against, NULL);
        subject->was_tested =
            run_test(&subject->before, subject, &before, command) &&
            comparison_make(&subject->changes, &subject->before.result, &subject->now.result);
    }
    if (!subject->was_tested) {
        fprintf(stderr, "%s: error: out of memory\n", subject->file);
    }
    return subject->was_tested;
}

void tested_level_free(tested_level *subject)
{
    inputs_free(&subject->loaded);
    playtest_result_free(&subject->now.result);
    playtest_result_free(&subject->before.result);
    comparison_free(&subject->changes);
    free(subject->moved_level_path);
    free(subject->route_path);
    path_list_free(&subject->trap_paths);
}

exit_status playtest_status(exit_status so_far, bool solved, bool has_trap)
{
    if (so_far == STATUS_FAILED || so_far == STATUS_NO_ROUTE) {
        return so_far;
    }
    if (!solved) {
        return STATUS_NO_ROUTE;
    }
    return has_trap ? STATUS_TRAP : so_far;
}
