/* Exporting the active slot from the panel. */
#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "content/export/export.h"
#include "lab/lab_rig.h"

static const char flat[] = "P...;####";

static const char *export_path(const char *name)
{
    return rig_path(bench.rig, scratch_format("exports/%s", name));
}

static const char *exported(const char *name)
{
    return scratch_read(export_path(name));
}

static void export_by_mouse(const char *target)
{
    lab_rig_click("Export");
    lab_rig_click(target);
}

TEST(the_exported_initialiser_gives_libcoyote_the_same_rules)
{
    bench.tuning = scratch_write("2nd try.json", "{\"base\": \"celeste\"}");
    lab_rig_open(flat);
    export_by_mouse("C");
    const char *text = exported("2nd try.h");
    assert_contains(text, "static const cy_setting tuning_2nd_try[] = {\n");

    cy_tuning *hosted = cy_tuning_create("classic");
    for (const char *at = strstr(text, "{\""); at != NULL; at = strstr(at + 1, "{\"")) {
        const int length = (int)strcspn(at + 2, "\"");
        const cy_setting setting = {scratch_format("%.*s", length, at + 2),
                                    strtod(at + length + 4, NULL)};
        assert_true(cy_tuning_apply(hosted, &setting, 1));
    }
    assert_int_equal(tuning_hash(hosted), tuning_hash(lab_rig_tuning()));
    cy_tuning_destroy(hosted);
}

TEST(an_export_is_in_the_chosen_units_and_on_the_clipboard_too)
{
    rig_set_options(bench.rig, "\"units\": \"frames\", \"tile_size\": 32");
    bench.tuning = "runner";
    lab_rig_open(flat);
    export_by_mouse("Godot 4");
    char *expected =
        export_text(EXPORT_GODOT, lab_rig_tuning(), "runner", (units){UNITS_FRAMES, 32, 60}, NULL);
    assert_string_equal(exported("runner_movement.gd"), expected);
    char *clipboard = SDL_GetClipboardText();
    assert_string_equal(clipboard, expected);
    SDL_free(clipboard);
    free(expected);
}

TEST(the_keyboard_picks_a_target_and_finds_it_picked_the_next_time)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_F9);
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows(bench.rig, "Unity"));
    assert_int_equal(rig_screen(bench.rig), SCREEN_PLAY);
    lab_rig_press(SDL_SCANCODE_F9);
    lab_rig_press(SDL_SCANCODE_DOWN);
    lab_rig_press(SDL_SCANCODE_RETURN);
    assert_contains(exported("DefaultMovement.cs"), "class DefaultMovement ");

    lab_rig_enter("jump.speed", "41");
    lab_rig_press(SDL_SCANCODE_F9);
    lab_rig_press(SDL_SCANCODE_RETURN);
    assert_contains(exported("Default1Movement.cs"), "class Default1Movement ");
}

TEST(a_gamepad_exports_from_the_end_of_the_list_of_tunings)
{
    lab_rig_open(flat);
    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTY, -30000);
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    for (int i = 0; i < 20; i++) {
        lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTY, 30000);
    }
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSTICK);
    assert_true(file_exists(export_path("default_movement.gd")));
}

TEST(what_is_left_out_is_listed_before_and_after)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_F9);
    assert_non_null(rig_shows_part(bench.rig, "The export leaves out"));
    lab_rig_click("Unity");
    const export_omissions left_out = export_left_out(EXPORT_UNITY, lab_rig_tuning());
    assert_true(left_out.count > 1);
    for (int32_t i = 0; i < left_out.count; i++) {
        assert_contains(lab_rig_notice(), left_out.phrases[i]);
    }
    export_by_mouse("C");
    assert_null(strstr(lab_rig_notice(), "leaves out"));
}

TEST(an_export_replaces_nothing_and_repeats_nothing)
{
    lab_rig_open(flat);
    export_by_mouse("C");
    export_by_mouse("C");
    assert_false(file_exists(export_path("default-1.h")));
    for (int i = 1; i <= 2; i++) {
        lab_rig_enter("jump.speed", scratch_format("4%d", i));
        export_by_mouse("C");
        export_by_mouse("C");
    }
    assert_contains(exported("default-1.h"), "\"jump.speed\", 41}");
    assert_contains(exported("default-2.h"), "\"jump.speed\", 42}");

    lab_rig_click("Reset all");
    rig_write(bench.rig, "exports/default.h", "edited since");
    export_by_mouse("C");
    assert_string_equal(exported("default.h"), "edited since");
    assert_contains(lab_rig_notice(), "default-3.h");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_exported_initialiser_gives_libcoyote_the_same_rules),
        LAB_TEST(an_export_is_in_the_chosen_units_and_on_the_clipboard_too),
        LAB_TEST(the_keyboard_picks_a_target_and_finds_it_picked_the_next_time),
        LAB_TEST(a_gamepad_exports_from_the_end_of_the_list_of_tunings),
        LAB_TEST(what_is_left_out_is_listed_before_and_after),
        LAB_TEST(an_export_replaces_nothing_and_repeats_nothing),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
