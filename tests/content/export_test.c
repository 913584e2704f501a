/* The exports' text. tools/exports/run compiles and plays those for Godot and Unity. */
#include <stdlib.h>
#include <string.h>

#include "content/export/export.h"
#include "support/check.h"
#include "support/program.h"
#include "support/sketch.h"

TEST(every_exported_preset_compiles_against_the_public_header_alone)
{
    scratch_write("host.c",
                  "#include \"feel.h\"\n"
                  "bool apply(cy_tuning *tuning)\n"
                  "{\n"
                  "    return cy_tuning_apply(tuning, tuning_my_feel,\n"
                  "                           sizeof tuning_my_feel / sizeof(cy_setting));\n"
                  "}\n");
    const char *include = scratch_format("-I%s/src/core/include", SOURCE_DIR);
    for (int32_t i = 0; tuning_preset_name(i) != NULL; i++) {
        cy_tuning tuning;
        assert_true(tuning_load_preset(&tuning, tuning_preset_name(i)));
        char *text = export_text(EXPORT_C, &tuning, "my feel", units_standard(), NULL);
        assert_non_null(text);
        scratch_write("feel.h", text);
        free(text);
        assert_status(run_program("cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Werror",
                                  "-fsyntax-only", include, "host.c"),
                      0);
    }
}

TEST(any_label_gives_a_readable_identifier)
{
    static const char *const cases[][2] = {{" my  feel (2)", " tuning_my_feel_2[]"},
                                           {"прыжок", " tuning_values[]"}};
    cy_tuning tuning;
    assert_true(tuning_load_preset(&tuning, "default"));
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *text = export_text(EXPORT_C, &tuning, cases[i][0], units_standard(), NULL);
        assert_contains(text, cases[i][1]);
        free(text);
    }
}

static const char *exported(export_target target, const cy_tuning *tuning, const char *name,
                            units chosen)
{
    char *text = export_text(target, tuning, name, chosen, NULL);
    assert_non_null(text);
    const char *kept = scratch_format("%s", text);
    free(text);
    return kept;
}

TEST(a_file_is_named_for_what_it_declares_whatever_the_tuning_is_called)
{
    static const char *const cases[][3] = {
        {"my feel (2)", "my_feel_2_movement.gd", "MyFeel2Movement.cs"},
        {"2d", "coyote_2d_movement.gd", "Coyote2dMovement.cs"},
        {"手感", "coyote_movement.gd", "CoyoteMovement.cs"},
        {"class", "class_movement.gd", "ClassMovement.cs"},
        {"../a{}", "a_movement.gd", "AMovement.cs"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(export_file_name(EXPORT_GODOT, cases[i][0]).text, cases[i][1]);
        assert_string_equal(export_file_name(EXPORT_UNITY, cases[i][0]).text, cases[i][2]);
    }
    const char *long_name = scratch_format("%0300d", 1);
    assert_contains(export_file_name(EXPORT_UNITY, long_name).text, "0Movement.cs");
}

TEST(a_name_stays_on_the_line_of_its_comment)
{
    const cy_tuning tuning = sketch_tuning("default");
    const char *name = "a\nb\rc\xC2\x85.\xE2\x80\xA8.\xE2\x80\xA9.\xFF*/{{settings}}%n";
    for (export_target target = EXPORT_GODOT; target <= EXPORT_UNITY; target++) {
        assert_contains(exported(target, &tuning, name, units_standard()),
                        "the tuning \"a b?c?.?.?.?*/{{settings}}%n\".\n");
    }
    assert_null(strstr(exported(EXPORT_C, &tuning, name, units_standard()), "%n"));
}

TEST(variables_are_in_the_chosen_units)
{
    const cy_tuning tuning = sketch_tuning("runner");
    const units frames = {UNITS_FRAMES, 16, 60};
    const char *godot = exported(EXPORT_GODOT, &tuning, "runner", frames);
    assert_contains(godot, "(px/frame)\n@export var walk_run_speed: float = 2.5\n");
    assert_contains(godot, "(frames)\n@export var jump_coyote_time: float = 6\n");
    const units pixels = {UNITS_PIXELS, 32, 60};
    assert_contains(exported(EXPORT_UNITY, &tuning, "runner", pixels),
                    "(px/s)\n    public double walkMaxSpeed = 180;\n");
    assert_contains(exported(EXPORT_C, &tuning, "runner", frames), "{\"walk.max_speed\", 5.625}");
}

TEST(a_value_whose_assist_is_off_is_exported_as_zero)
{
    cy_tuning tuning = sketch_tuning("default");
    sketch_set(&tuning, TUNE_ASSIST_COYOTE, 0);
    assert_contains(exported(EXPORT_GODOT, &tuning, "a", units_standard()),
                    "jump_coyote_time: float = 0\n");
}

TEST(only_moves_that_are_on_are_listed_as_left_out)
{
    cy_tuning tuning = sketch_tuning("classic");
    sketch_set(&tuning, TUNE_ONE_WAY_DROP, 0);
    sketch_set(&tuning, TUNE_PLATFORM_LEND_SCALE, 0);
    sketch_set(&tuning, TUNE_SLIDE_MIN_SPEED, 5); /* which does nothing without crouching */
    assert_int_equal(export_left_out(EXPORT_GODOT, &tuning).count, 0);
    assert_null(strstr(exported(EXPORT_GODOT, &tuning, "a", units_standard()), "leaves out"));

    sketch_set(&tuning, TUNE_LEDGE_GRAB_REACH, 0.4);
    assert_contains(exported(EXPORT_UNITY, &tuning, "a", units_standard()),
                    "leaves out:\n//   - ledge grabs\nusing System;");
    assert_int_equal(export_left_out(EXPORT_C, &tuning).count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exported_preset_compiles_against_the_public_header_alone),
        cmocka_unit_test(any_label_gives_a_readable_identifier),
        cmocka_unit_test(a_file_is_named_for_what_it_declares_whatever_the_tuning_is_called),
        cmocka_unit_test(a_name_stays_on_the_line_of_its_comment),
        cmocka_unit_test(variables_are_in_the_chosen_units),
        cmocka_unit_test(a_value_whose_assist_is_off_is_exported_as_zero),
        cmocka_unit_test(only_moves_that_are_on_are_listed_as_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
