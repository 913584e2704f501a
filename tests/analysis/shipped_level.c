#include "analysis/shipped_level.h"

#include "analysis/lint.h"
#include "support/check.h"

shipped_level shipped_open(const char *path)
{
    shipped_level opened = {.path = path};
    diagnostics report = {0};
    lint_load_level(&opened.lvl, path, &(lint_options){0}, &report);
    const diagnostic *worst = diagnostics_worst(&report);
    if (worst != NULL) {
        fail_msg("%s", diagnostic_headline(worst).text);
    }
    diagnostics_free(&report);
    assert_true(tuning_load_preset(&opened.tuning, "default"));
    tuning_apply_overrides(&opened.tuning, &opened.lvl.tuning);
    return opened;
}

playtest_result shipped_playtest(const shipped_level *opened, uint32_t parts, int32_t hold_ticks)
{
    playtest_result result = {0};
    playtest_options options = playtest_defaults();
    options.parts = parts;
    options.hold_ticks = hold_ticks;
    assert_true(playtest_run(opened->lvl.world, &opened->tuning, &options, &result));
    return result;
}

static void check_none_missed(const char *path, const char *what, cell_list missed)
{
    if (missed.count > 0) {
        fail_msg("%s: the %s at column %d, row %d is out of reach", path, what,
                 missed.cells[0].column, missed.cells[0].row);
    }
}

void shipped_check_is_sound(const shipped_level *opened, const playtest_result *result)
{
    if (!result->solved || result->route_deaths > 0) {
        fail_msg("%s has no route", opened->path);
    }
    assert_int_equal(result->known_parts, PART_ALL);
    if (result->trap_count > 0) {
        fail_msg("%s has a trap at column %d, row %d", opened->path,
                 fixed_cell(result->traps[0].feet.x), fixed_cell(result->traps[0].feet.y - 1));
    }
    assert_true(result->coin_count > 0);
    check_none_missed(opened->path, "coin", result->unreached_coins);
    check_none_missed(opened->path, "checkpoint", result->unreached_checkpoints);
}

void shipped_check_has_route(const shipped_level *opened, int32_t hold_ticks)
{
    playtest_result result = shipped_playtest(opened, PART_ROUTE, hold_ticks);
    if (!result.solved) {
        fail_msg("%s has no route with a hold of %d ticks", opened->path, hold_ticks);
    }
    playtest_result_free(&result);
}

static bool switches_a_move(tuning_key key)
{
    bool found = key == TUNE_WALL_SLIDE_SPEED; /* it comes with the wall jump */
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        found |= key == optional_move_key(move);
    }
    return found;
}

void shipped_check_only_moves_are_set(const shipped_level *opened)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (opened->lvl.tuning.has[key] && !switches_a_move(key)) {
            fail_msg("%s overrides %s", opened->path, tuning_describe(key)->key);
        }
    }
}
