/* Options and progress. The frozen files are as the game wrote them, and must never change. */
#include "content/profile/options.h"
#include "content/profile/progress.h"
#include "support/check.h"
#include "support/scratch.h"

static const char frozen_options[] = SOURCE_DIR "/tests/formats/frozen/options-1.json";
static const char frozen_progress[] = SOURCE_DIR "/tests/formats/frozen/progress-1.json";
static const char frozen_medals[] = SOURCE_DIR "/tests/formats/frozen/progress-2.json";

static bool load_options(options *settings, const char *path, diagnostics *report)
{
    json_document document;
    if (json_open(&document, path, report)) {
        options_read(settings, &document);
    }
    return json_close(&document);
}

static bool load_progress(progress *achieved, const char *path, diagnostics *report)
{
    json_document document;
    if (json_open(&document, path, report)) {
        progress_read(achieved, &document);
    }
    return json_close(&document);
}

TEST(the_frozen_options_open_whole_and_survive_saving)
{
    const int32_t expected[] = {
        [OPTION_VOLUME] = 40,     [OPTION_FULL_SCREEN] = 1,  [OPTION_REDUCED_MOTION] = 1,
        [OPTION_GAME_SPEED] = 80, [OPTION_GHOST] = 0,        [OPTION_RUMBLE] = 0,
        [OPTION_DEAD_ZONE] = 35,  [OPTION_MUSIC_VOLUME] = 40};
    const char *const paths[] = {frozen_options, scratch_path("options.json")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        options settings = {0};
        diagnostics report = {0};
        assert_true(load_options(&settings, paths[i], &report));
        assert_int_equal(report.count, 0);
        assert_true(settings.buttons_by_label);
        assert_memory_equal(settings.value, expected, sizeof expected);
        assert_string_equal(settings.controls.name[DEVICE_KEYBOARD][ACTION_JUMP][2], "C");
        assert_string_equal(settings.controls.name[DEVICE_KEYBOARD][ACTION_UP][1], "");
        assert_string_equal(settings.controls.name[DEVICE_PAD][ACTION_DASH][0], "rightshoulder");
        assert_true(options_save(&settings, paths[1], NULL));
    }
}

TEST(the_frozen_progress_opens_whole_and_survives_saving)
{
    const best_time expected = {{0xf3a1c05b9d2e4786, 0x0012ab34cd56ef78}, 1873, 1, 5};
    const char *const paths[] = {frozen_progress, scratch_path("progress.json")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        progress achieved = {0};
        diagnostics report = {0};
        assert_true(load_progress(&achieved, paths[i], &report));
        assert_int_equal(report.count, 0);
        assert_int_equal(achieved.time_count, 2);
        const finished_level *first = progress_find_level(&achieved, "01-first-steps.json");
        const best_time *best = progress_find_time(&achieved, expected.time_key);
        assert_true(first != NULL && first->coins == 7);
        assert_non_null(progress_find_level(&achieved, "user/cañón.json"));
        assert_true(best != NULL && best->ticks == expected.ticks &&
                    best->deaths == expected.deaths && best->coins == expected.coins);
        assert_true(progress_save(&achieved, paths[1], NULL));
        progress_free(&achieved);
    }
}

TEST(the_frozen_progress_of_format_2_opens_whole_and_survives_saving)
{
    const char *const paths[] = {frozen_medals, scratch_path("medals.json")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        progress achieved = {0};
        diagnostics report = {0};
        assert_true(load_progress(&achieved, paths[i], &report));
        assert_int_equal(report.count, 0);
        const finished_level *first = progress_find_level(&achieved, "01-first-steps.json");
        const finished_level *old = progress_find_level(&achieved, "user/cañón.json");
        assert_true(first != NULL && old != NULL);
        assert_int_equal(first->medals, medal_bit(MEDAL_TIME) | medal_bit(MEDAL_NO_DEATHS));
        assert_int_equal(first->coins_before_medals, 0);
        assert_memory_equal(&first->latest, (&(run_figures){2001, 2, 4}), sizeof first->latest);
        assert_true(old->coins_before_medals == 5 && old->latest.ticks == 0);
        assert_true(progress_save(&achieved, paths[1], NULL));
        progress_free(&achieved);
    }
}

TEST(two_windows_keep_all_medals_and_the_later_finish)
{
    const char id[] = "01-first-steps.json";
    progress achieved = {0};
    assert_true(
        progress_add_finish(&achieved, id, (run_figures){50, 0, 0}, medal_bit(MEDAL_COINS)));
    assert_true(load_progress(&achieved, frozen_medals, NULL));
    assert_int_equal(progress_find_level(&achieved, id)->latest.ticks, 2001);
    assert_true(progress_add_finish(&achieved, id, (run_figures){9000, 1, 0}, 0));
    assert_true(load_progress(&achieved, frozen_medals, NULL));
    assert_int_equal(progress_find_level(&achieved, id)->latest.ticks, 9000);
    assert_int_equal(progress_find_level(&achieved, id)->medals, (1 << MEDAL_COUNT) - 1);
    progress_free(&achieved);
}

TEST(options_that_are_left_out_take_their_defaults)
{
    options expected;
    options_reset(&expected);
    expected.value[OPTION_VOLUME] = 0;
    expected.value[OPTION_MUSIC_VOLUME] = 0; /* a game that was silent stays so */
    options settings = {0};
    assert_true(load_options(&settings, scratch_write("few.json", "{\"volume\": 0,}"), NULL));
    assert_memory_equal(settings.value, expected.value, sizeof expected.value);
    assert_memory_equal(&settings.controls, &expected.controls, sizeof expected.controls);
}

TEST(the_music_keeps_a_volume_of_its_own)
{
    const char *path = scratch_write("music.json", "{\"volume\": 0, \"music_volume\": 30}");
    for (int pass = 0; pass < 2; pass++) {
        options settings = {0};
        assert_true(load_options(&settings, path, NULL));
        assert_int_equal(settings.value[OPTION_VOLUME], 0);
        assert_int_equal(settings.value[OPTION_MUSIC_VOLUME], 30);
        assert_true(options_save(&settings, path, NULL));
    }
}

TEST(a_bad_option_is_named_and_takes_its_default_and_the_others_are_kept)
{
    const char *const cases[][2] = {
        {"\"volume\": 101", "volume"},
        {"\"music_volume\": -1", "music_volume"},
        {"\"game_speed\": 80.5", "game_speed"},
        {"\"rumble\": \"no\"", "rumble"},
        {"\"keyboard\": 3", "keyboard"},
        {"\"keyboard\": {\"jump\": \"W\"}", "jump"},
        {"\"keyboard\": {\"jump\": []}", "\"jump\" takes 1 to 3 controls"},
        {"\"keyboard\": {\"jump\": [5]}", "jump"},
        {"\"keyboard\": {\"jump\": [\"Space\", 5, \"C\"]}", "jump"},
        {"\"keyboard\": {\"dash\": [\"X\", \"Left Shift\", \"Right Shift\", \"V\"]}", "not 4"},
    };
    options expected;
    options_reset(&expected);
    expected.value[OPTION_DEAD_ZONE] = 40;
    text_copy(expected.controls.name[DEVICE_PAD][ACTION_PAUSE][0], CONTROL_NAME_SIZE, "guide");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *text = scratch_format(
            "{\"dead_zone\": 40, %s, \"gamepad\": {\"pause\": [\"guide\"]}}", cases[i][0]);
        options settings = {0};
        diagnostics report = {0};
        assert_false(load_options(&settings, scratch_write("bad.json", text), &report));
        assert_contains(diagnostics_worst(&report)->cause, cases[i][1]);
        assert_memory_equal(settings.value, expected.value, sizeof expected.value);
        assert_memory_equal(&settings.controls, &expected.controls, sizeof expected.controls);
        diagnostics_free(&report);
    }
}

TEST(options_of_a_newer_format_change_nothing)
{
    options settings = {.value = {77}};
    assert_false(load_options(&settings, scratch_write("new.json", "{\"format\": 99}"), NULL));
    assert_int_equal(settings.value[0], 77);
}

TEST(reading_progress_keeps_the_better_of_the_file_and_what_is_known)
{
    const time_key first = {0xf3a1c05b9d2e4786, 0x0012ab34cd56ef78};
    const time_key second = {0xf3a1c05b9d2e4786, 0x9b7e6d5c4a3f2e10};
    progress achieved = {0};
    assert_true(progress_add_time(&achieved, (best_time){.time_key = first, .ticks = 1000}));
    assert_true(progress_add_time(&achieved, (best_time){.time_key = second, .ticks = 9000}));
    assert_false(load_progress(
        &achieved, scratch_write("bad.json", "{\"finished\": [{\"id\": \"a\"}, 4]}"), NULL));
    assert_int_equal(achieved.level_count, 1);
    assert_true(load_progress(&achieved, frozen_progress, NULL));
    assert_int_equal(progress_find_time(&achieved, first)->ticks, 1000);
    assert_int_equal(progress_find_time(&achieved, second)->ticks, 2410);
    progress_free(&achieved);
}

TEST(the_frozen_options_of_format_2_name_buttons_by_place)
{
    options settings = {0};
    diagnostics report = {0};
    assert_true(
        load_options(&settings, SOURCE_DIR "/tests/formats/frozen/options-2.json", &report));
    assert_int_equal(report.count, 0);
    assert_false(settings.buttons_by_label);
    assert_int_equal(settings.value[OPTION_GRAB_TOGGLE], 1);
    assert_string_equal(settings.controls.name[DEVICE_PAD][ACTION_JUMP][0], "b");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_options_open_whole_and_survive_saving),
        cmocka_unit_test(the_frozen_progress_opens_whole_and_survives_saving),
        cmocka_unit_test(the_frozen_progress_of_format_2_opens_whole_and_survives_saving),
        cmocka_unit_test(two_windows_keep_all_medals_and_the_later_finish),
        cmocka_unit_test(options_that_are_left_out_take_their_defaults),
        cmocka_unit_test(the_music_keeps_a_volume_of_its_own),
        cmocka_unit_test(a_bad_option_is_named_and_takes_its_default_and_the_others_are_kept),
        cmocka_unit_test(options_of_a_newer_format_change_nothing),
        cmocka_unit_test(reading_progress_keeps_the_better_of_the_file_and_what_is_known),
        cmocka_unit_test(the_frozen_options_of_format_2_name_buttons_by_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
