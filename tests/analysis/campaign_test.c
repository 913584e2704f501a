/* The shipped levels. No search here has a time limit, so a slow machine gives the same answers. */
#include <string.h>

#include "analysis/lint.h"
#include "analysis/playtest/playtest.h"
#include "base/file.h"
#include "content/pack/pack.h"
#include "support/check.h"

#define LEVELS SOURCE_DIR "/levels"

enum {
    LEAST_LEVELS = 13, /* a campaign of twelve, and the playground */
    FAIR_WINDOW_TICKS = CY_TICK_RATE / 8,
    SLOW_HAND_TICKS = CY_TICK_RATE / 5
};

/* A further move, by the value that is 0 when it is off, and the level that teaches it. */
typedef struct lesson {
    const char *path;
    tuning_key move;
} lesson;

static const lesson lessons[] = {
    {LEVELS "/06-the-old-mine.json", TUNE_LADDER_SPEED},
    {LEVELS "/06-the-old-mine.json", TUNE_ONE_WAY_DROP},
    {LEVELS "/07-the-low-road.json", TUNE_CROUCH_HEIGHT},
    {LEVELS "/09-fingertips.json", TUNE_LEDGE_GRAB_REACH},
    {LEVELS "/10-the-chimney.json", TUNE_WALL_JUMP_SPEED},
    {LEVELS "/11-cold-snap.json", TUNE_DASH_COUNT},
    {LEVELS "/13-the-north-face.json", TUNE_WALL_CLIMB_SPEED},
    {LEVELS "/14-second-wind.json", TUNE_JUMP_AIR_JUMPS},
};

/* A level, and the tuning that a player who has moved no slider gets in it. */
typedef struct shipped {
    level lvl;
    cy_tuning tuning;
} shipped;

static shipped open_level(const char *path)
{
    shipped opened = {0};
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

static playtest_result run(const shipped *opened, uint32_t parts, int32_t hold_ticks)
{
    playtest_result result = {0};
    playtest_options options = playtest_defaults();
    options.parts = parts;
    options.hold_ticks = hold_ticks;
    assert_true(playtest_run(opened->lvl.world, &opened->tuning, &options, &result));
    return result;
}

/* In the order of play, with the playground last. */
static void for_each_level(void (*check)(const char *path, const shipped *opened))
{
    path_list files = {0};
    assert_true(folder_list(LEVELS, &files, NULL));
    assert_true(files.count >= LEAST_LEVELS);
    for (int32_t i = 0; i < files.count; i++) {
        if (pack_is_level_name(path_name(files.paths[i]))) {
            shipped opened = open_level(files.paths[i]);
            check(files.paths[i], &opened);
            level_free(&opened.lvl);
        }
    }
    path_list_free(&files);
}

static void check_none_missed(const char *path, const char *what, cell_list missed)
{
    if (missed.count > 0) {
        fail_msg("%s: the %s at column %d, row %d is out of reach", path, what,
                 missed.cells[0].column, missed.cells[0].row);
    }
}

static void check_lessons_are_needed(const char *path, uint32_t needs)
{
    for (optional_move move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        for (int i = 0; i < COUNT_OF(lessons); i++) {
            if (strcmp(lessons[i].path, path) == 0 && lessons[i].move == optional_move_key(move) &&
                (needs >> move & 1) == 0) {
                fail_msg("%s has a route without the %s", path, optional_move_label(move));
            }
        }
    }
}

static void check_is_sound(const char *path, const shipped *opened)
{
    playtest_result result = run(opened, PART_ALL, TASK_DEFAULT_HOLD_TICKS);
    if (!result.solved || result.route_deaths > 0) {
        fail_msg("%s has no route", path);
    }
    assert_int_equal(result.known_parts, PART_ALL);
    if (result.trap_count > 0) {
        fail_msg("%s has a trap at column %d, row %d", path, fixed_cell(result.traps[0].feet.x),
                 fixed_cell(result.traps[0].feet.y - 1));
    }
    if (result.hardest != NULL && timed_move_window(result.hardest) < FAIR_WINDOW_TICKS) {
        fail_msg("%s has a tight move at column %d", path, fixed_cell(result.hardest->feet.x));
    }
    assert_true(result.coin_count > 0 && result.checkpoint_count > 0);
    check_none_missed(path, "coin", result.unreached_coins);
    check_none_missed(path, "checkpoint", result.unreached_checkpoints);
    check_lessons_are_needed(path, result.needs);
    playtest_result_free(&result);
}

TEST(every_level_is_sound_and_fair_and_needs_the_move_that_it_teaches)
{
    for_each_level(check_is_sound);
}

static void check_slow_hands_finish(const char *path, const shipped *opened)
{
    playtest_result result = run(opened, PART_ROUTE, SLOW_HAND_TICKS);
    if (!result.solved) {
        fail_msg("%s has no route with a long hold", path);
    }
    playtest_result_free(&result);
}

TEST(five_changes_of_input_a_second_finish_every_level)
{
    for_each_level(check_slow_hands_finish);
}

TEST(a_level_lists_the_move_that_it_teaches_in_its_needs)
{
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        shipped opened = open_level(lessons[i].path);
        tuning_set(&opened.tuning, lessons[i].move, 0);
        assert_string_equal(level_unmet_need(&opened.lvl, &opened.tuning),
                            tuning_describe(lessons[i].move)->key);
        level_free(&opened.lvl);
    }
}

static void check_taught_moves_are_on(const char *path, const shipped *opened)
{
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        const bool is_taught = strcmp(lessons[i].path, path) <= 0;
        if (is_taught && opened->tuning.value[lessons[i].move] == 0) {
            fail_msg("%s takes away %s", path, tuning_describe(lessons[i].move)->key);
        }
    }
}

TEST(a_move_stays_on_once_it_is_taught)
{
    for_each_level(check_taught_moves_are_on);
}

static bool switches_a_move(tuning_key key)
{
    bool found = key == TUNE_WALL_SLIDE_SPEED; /* it comes with the wall jump */
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        found |= key == lessons[i].move;
    }
    return found;
}

static void check_only_moves_are_set(const char *path, const shipped *opened)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (opened->lvl.tuning.has[key] && !switches_a_move(key)) {
            fail_msg("%s overrides %s", path, tuning_describe(key)->key);
        }
    }
}

TEST(levels_leave_the_feel_to_the_sliders)
{
    for_each_level(check_only_moves_are_set);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_level_is_sound_and_fair_and_needs_the_move_that_it_teaches),
        cmocka_unit_test(five_changes_of_input_a_second_finish_every_level),
        cmocka_unit_test(a_level_lists_the_move_that_it_teaches_in_its_needs),
        cmocka_unit_test(a_move_stays_on_once_it_is_taught),
        cmocka_unit_test(levels_leave_the_feel_to_the_sliders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
