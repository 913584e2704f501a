/* The first campaign and the playgrounds. */
#include <string.h>

#include "analysis/shipped_level.h"
#include "base/file.h"
#include "content/pack/pack.h"
#include "support/check.h"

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

/* In the order of play, with the playground last. */
static void for_each_level(void (*check)(const shipped_level *opened))
{
    path_list files = {0};
    assert_true(folder_list(LEVELS, &files, NULL));
    assert_true(files.count >= LEAST_LEVELS);
    for (int32_t i = 0; i < files.count; i++) {
        if (pack_is_level_name(path_name(files.paths[i]))) {
            shipped_level opened = shipped_open(files.paths[i]);
            check(&opened);
            level_free(&opened.lvl);
        }
    }
    path_list_free(&files);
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

static void check_is_sound(const shipped_level *opened)
{
    playtest_result result = shipped_playtest(opened, PART_ALL, TASK_DEFAULT_HOLD_TICKS);
    shipped_check_is_sound(opened, &result);
    if (result.hardest != NULL && timed_move_window(result.hardest) < FAIR_WINDOW_TICKS) {
        fail_msg("%s has a tight move at column %d", opened->path,
                 fixed_cell(result.hardest->feet.x));
    }
    assert_true(result.checkpoint_count > 0);
    check_lessons_are_needed(opened->path, result.needs);
    playtest_result_free(&result);
}

TEST(every_level_is_sound_and_fair_and_needs_the_move_that_it_teaches)
{
    for_each_level(check_is_sound);
}

static void check_slow_hands_finish(const shipped_level *opened)
{
    shipped_check_has_route(opened, SLOW_HAND_TICKS);
}

TEST(five_changes_of_input_a_second_finish_every_level)
{
    for_each_level(check_slow_hands_finish);
}

TEST(a_level_lists_the_move_that_it_teaches_in_its_needs)
{
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        shipped_level opened = shipped_open(lessons[i].path);
        tuning_set(&opened.tuning, lessons[i].move, 0);
        assert_string_equal(level_unmet_need(&opened.lvl, &opened.tuning),
                            tuning_describe(lessons[i].move)->key);
        level_free(&opened.lvl);
    }
}

static void check_taught_moves_are_on(const shipped_level *opened)
{
    for (int i = 0; i < COUNT_OF(lessons); i++) {
        const bool is_taught = strcmp(lessons[i].path, opened->path) <= 0;
        if (is_taught && opened->tuning.value[lessons[i].move] == 0) {
            fail_msg("%s takes away %s", opened->path, tuning_describe(lessons[i].move)->key);
        }
    }
}

TEST(a_move_stays_on_once_it_is_taught)
{
    for_each_level(check_taught_moves_are_on);
}

TEST(levels_leave_the_feel_to_the_sliders)
{
    for_each_level(shipped_check_only_moves_are_set);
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
