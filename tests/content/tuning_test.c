#include <stdlib.h>

#include "content/reading.h"

static cy_tuning preset(const char *name)
{
    cy_tuning tuning;
    assert_true(tuning_load(&tuning, name, NULL));
    return tuning;
}

TEST(values_are_laid_over_the_base_which_is_default_if_absent)
{
    cy_tuning expected = preset("default");
    cy_tuning read = tuning_from("{}");
    assert_memory_equal(&read, &expected, sizeof read);

    expected = preset("classic");
    tuning_set(&expected, TUNE_JUMP_SPEED, FIXED(28.5));
    read = tuning_from("{'values': {'jump.speed': 28.5}, 'base': 'classic'}");
    assert_memory_equal(&read, &expected, sizeof read);
}

TEST(switches_take_words_or_digits_and_choices_take_names)
{
    const cy_tuning read =
        tuning_from("{'values': {'assist.coyote': false, 'assist.buffer': 0, 'dash.eight_way': 1,"
                    " 'jump.apex_needs_hold': true, 'mover.kind': 'stepped'}}");
    assert_int_equal(read.value[TUNE_ASSIST_COYOTE], 0);
    assert_int_equal(read.value[TUNE_ASSIST_BUFFER], 0);
    assert_int_equal(read.value[TUNE_DASH_EIGHT_WAY], CY_ONE);
    assert_int_equal(read.value[TUNE_JUMP_APEX_NEEDS_HOLD], CY_ONE);
    assert_int_equal(read.rule[TUNE_MOVER_KIND], MOVER_STEPPED);
}

TEST(any_tuning_survives_a_round_trip_exactly)
{
    uint32_t random = 1;
    for (int round = 0; round < 50; round++) {
        cy_tuning tuning = preset("default");
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            const tuning_info *info = tuning_describe(key);
            random = random * 1664525U + 1013904223U;
            const cy_fixed within =
                (cy_fixed)((random >> 4) % (uint32_t)(info->max - info->min + 1));
            const cy_fixed end = round == 0 ? info->min : info->max;
            tuning_set(&tuning, key, round < 2 ? end : info->min + within);
        }
        char *text = tuning_to_json(&tuning);
        const cy_tuning again = tuning_from(text);
        free(text);
        assert_memory_equal(&again, &tuning, sizeof again);
    }
}

TEST(wrong_values_are_told_what_is_expected)
{
    static const message_case cases[] = {
        {"{'values': {'jump.sped': 1}}",
         "f:1:13: warning: unknown key 'jump.sped'; did you mean 'jump.speed'?"},
        {"{'values': {'coyote_time': 1}}", "did you mean 'jump.coyote_time'?"},
        {"{'values': {'jump.speed': -1}}",
         "f:1:27: error: 'jump.speed' cannot be -1; expected a number from"},
        {"{'values': {'jump.speed': 1e300}}", "cannot be 1e+300"},
        {"{'values': {'jump.speed': '28'}}", "cannot be the text '28'"},
        {"{'values': {'dash.count': 1.5}}", "expected a whole number"},
        {"{'values': {'dash.count': true}}", "cannot be true"},
        {"{'values': {'assist.coyote': 2}}", "expected false or true"},
        {"{'values': {'mover.kind': 'fast'}}", "expected stepped or swept"},
        {"{'values': []}", "must be an object"},
        {"{'jump.speed': 28}", "f:1:2: error: 'jump.speed' belongs inside 'values'"},
        {"{'values': {'base': 'classic'}}", "f:1:13: warning: 'base' is ignored: it belongs at"},
        {"{'values': {'jump_height': 3}}", "the height follows from 'jump.speed'"},
        {"{'values': {'gravity': 50}}", "did you mean 'gravity.base'?"},
        {"{'values': {'dash': {'count': 0}}}", "written like 'dash.count'"},
        {"{'base': 'clasic'}", "did you mean 'classic'?"},
        {"{'format': 2}", "format 2 is newer"},
        {"{'tiles': ['P']}", "this file is a level, but a tuning is needed"},
    };
    assert_messages(as_tuning, cases);
}

TEST(a_bad_file_leaves_the_tuning_as_it_was)
{
    const cy_tuning before = preset("heavy");
    cy_tuning tuning = before;
    const char *path =
        scratch_write("bad.json", "{\"values\": {\"jump.speed\": 20, \"dash.count\": -1}}");
    assert_false(tuning_load(&tuning, path, NULL));
    assert_memory_equal(&tuning, &before, sizeof tuning);
}

TEST(a_setting_takes_what_a_file_would)
{
    static const char *const good[] = {"jump.speed=20", " jump.speed = 2.85e1",
                                       "mover.kind=stepped", "assist.coyote=true"};
    static const char *const bad[] = {"jump.speed",     "jump.speed=",    "jump.speed=28,5", "=1",
                                      "jump.speed=nan", "jump.speed=1e9", "dash.count=true"};
    tuning_overrides settings = {0};
    for (int i = 0; i < COUNT_OF(good); i++) {
        assert_true(tuning_parse_setting(&settings, good[i], "--set", NULL));
    }
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_false(tuning_parse_setting(&settings, bad[i], "--set", NULL));
    }
    assert_int_equal(settings.value[TUNE_JUMP_SPEED], FIXED(28.5));
    assert_int_equal(settings.value[TUNE_ASSIST_COYOTE], CY_ONE);
    assert_true(settings.has[TUNE_MOVER_KIND] && !settings.has[TUNE_DASH_COUNT]);
}

TEST(a_value_shown_in_any_units_is_set_back_exactly)
{
    static const units systems[] = {{UNITS_PIXELS, 16, 60},
                                    {UNITS_FRAMES, 16, 60},
                                    {UNITS_FRAMES, 1, UNITS_MAX_FRAME_RATE},
                                    {UNITS_FRAMES, UNITS_MAX_TILE_SIZE, 1}};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            const tuning_info *info = tuning_describe(key);
            const cy_fixed values[] = {info->min, info->classic, info->max};
            for (int v = 0; v < COUNT_OF(values); v++) {
                setting_parts parts;
                text_copy(parts.name, sizeof parts.name, info->key);
                text_copy(parts.word, sizeof parts.word,
                          tuning_value_text_in(systems[i], key, values[v]).text);
                tuning_overrides settings = {0};
                assert_true(tuning_add_setting(&settings, &parts, systems[i],
                                               (const char *const[]){NULL}, "--set", NULL));
                assert_int_equal(settings.value[key], values[v]);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_laid_over_the_base_which_is_default_if_absent),
        cmocka_unit_test(switches_take_words_or_digits_and_choices_take_names),
        cmocka_unit_test(any_tuning_survives_a_round_trip_exactly),
        cmocka_unit_test(wrong_values_are_told_what_is_expected),
        cmocka_unit_test(a_bad_file_leaves_the_tuning_as_it_was),
        cmocka_unit_test(a_setting_takes_what_a_file_would),
        cmocka_unit_test(a_value_shown_in_any_units_is_set_back_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
