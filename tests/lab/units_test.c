/* The panel, figures and overlay in a tuner's own units. */
#include <math.h>
#include <string.h>

#include "base/file.h"
#include "content/tuning/tuning_file.h"
#include "lab/lab.h"
#include "lab/lab_rig.h"
#include "lab/row_values.h"

static const char flat[] =
    "P.......................................;########################################";

static void open_in_frames(void)
{
    rig_set_options(bench.rig, "\"units\": \"frames\"");
    lab_rig_open(flat);
}

static units stored_units(void)
{
    options stored = {0};
    json_document document;
    if (json_open(&document, rig_path(bench.rig, "options.json"), NULL)) {
        options_read(&stored, &document);
    }
    assert_true(json_close(&document));
    return stored.units;
}

TEST(the_mouse_chooses_units_which_change_no_value_and_outlast_a_restart)
{
    lab_rig_open(flat);
    const cy_tuning before = *lab_rig_tuning();
    lab_rig_click("Units");
    lab_rig_click("px/s");
    lab_rig_enter("tile size", "32");
    lab_rig_press(SDL_SCANCODE_U);
    assert_memory_equal(lab_rig_tuning(), &before, sizeof before);
    assert_null(rig_shows(bench.rig, "unsaved"));
    lab_rig_open(flat);
    rig_find(bench.rig, "352"); /* 11 tiles/s */
    assert_null(rig_shows_part(bench.rig, "tiles"));
}

TEST(a_gamepad_chooses_them_too)
{
    lab_rig_open(flat);
    static const Sint16 flicks[][2] = {{1, 0}, {1, 0}, {0, 1}, {1, 0}, {1, 0},
                                       {0, 1}, {1, 0}, {0, 1}, {-1, 0}};
    for (int i = 0; i < COUNT_OF(flicks); i++) {
        lab_rig_flick(flicks[i][0] != 0 ? SDL_CONTROLLER_AXIS_RIGHTX : SDL_CONTROLLER_AXIS_RIGHTY,
                      (Sint16)((flicks[i][0] + flicks[i][1]) * 30000));
    }
    const units expected = {UNITS_FRAMES, 17, 59};
    const units stored = stored_units();
    assert_memory_equal(&stored, &expected, sizeof expected);
}

TEST(a_search_finds_them)
{
    static const char *const words[] = {"units", "pixels", "frames"};
    lab_rig_open(flat);
    for (int i = 0; i < COUNT_OF(words); i++) {
        lab_rig_select(words[i]);
        lab_rig_press(SDL_SCANCODE_O);
        assert_int_equal(stored_units().system, (i + 1) % UNITS_COUNT);
    }
    lab_rig_enter("fps", "0");
    assert_contains(lab_rig_notice(), "Frame rate runs from 1 to 1000");
    assert_int_equal(stored_units().frame_rate, 1);
}

TEST(options_whose_buttons_go_by_label_keep_the_choice)
{
    rig_write(bench.rig, "options.json", "{\"format\": 1}");
    lab_rig_open(flat);
    lab_rig_enter("tile size", "8");
    assert_contains(scratch_read(rig_path(bench.rig, "options.json")), "\"format\": 1");
    assert_int_equal(stored_units().tile_size, 8);
}

TEST(a_bad_part_of_the_stored_choice_is_named_and_the_rest_holds)
{
    rig_set_options(bench.rig, "\"units\": \"pixels\", \"tile_size\": 0");
    assert_contains(rig_notice(bench.rig, NOTICE_TOP), "tile_size");
    lab_rig_open(flat);
    rig_find(bench.rig, "176"); /* 11 tiles/s */
}

static void add_lab_in_pixels(rig *r)
{
    lab *l = lab_create(game_tool_context(r->game), NULL, NULL);
    lab_show_units(l, (units){UNITS_PIXELS, 8, 30});
    game_add_tool(r->game, &lab_tool, l);
}

TEST(units_from_the_command_line_are_kept_only_once_the_user_changes_them)
{
    bench.rig->add_tools = add_lab_in_pixels;
    open_in_frames();
    rig_find(bench.rig, "px/s");
    lab_rig_press(SDL_SCANCODE_F11); /* which saves the options */
    lab_rig_open(flat);
    assert_int_equal(stored_units().system, UNITS_FRAMES);
    lab_rig_enter("frame rate", "50");
    assert_int_equal(stored_units().system, UNITS_PIXELS);
}

TEST(values_are_typed_and_refused_in_the_units_and_saved_in_tiles)
{
    open_in_frames();
    lab_rig_enter("jump.coyote_time", "9");
    assert_near(lab_rig_value(TUNE_JUMP_COYOTE_TIME), 0.15, 1e-4);
    lab_rig_enter("gravity.base", "0.25");
    assert_near(lab_rig_value(TUNE_GRAVITY_BASE), 56.25, 0);
    lab_rig_enter("walk.max_speed", "0.1333");
    assert_string_equal(lab_rig_notice(), "");
    lab_rig_enter("walk.max_speed", "17");
    assert_contains(lab_rig_notice(), "runs from 0.1333 to 16 px/frame");
    lab_rig_enter("walk.max_speed", "1.5");
    rig_find(bench.rig, "Was 2.933 in default");
    lab_rig_press(SDL_SCANCODE_F7);
    lab_rig_type("mine");
    assert_contains(scratch_read(rig_path(bench.rig, "tunings/mine.json")),
                    "\"walk.max_speed\": 5.625");
}

TEST(the_text_that_is_offered_for_editing_gives_the_same_value_again)
{
    static const units systems[] = {
        {UNITS_FRAMES, 16, 60}, {UNITS_FRAMES, 1, 1000}, {UNITS_PIXELS, 1024, 60}};
    row rows[ROW_COUNT];
    rows_make(rows);
    const source first = {"default", sketch_tuning("default")};
    tuning_slots *slots = slots_create(&first, NULL);
    notices said = {0};
    for (int i = 0; i < COUNT_OF(systems); i++) {
        const row_context c = {slots, &(units_choice){.shown = systems[i]}, &said};
        for (const row *r = rows; r < rows + ROW_COUNT; r++) {
            double typed = 0;
            if (r->kind == ROW_VALUE && number_parse(row_exact_text(r, c).text, &typed)) {
                row_set(r, c, &first.values, typed);
            }
        }
        assert_memory_equal(slots->in_use.value, first.values.value, sizeof first.values.value);
        assert_int_equal(said.count, 0);
    }
    slots_destroy(slots);
}

TEST(round_speeds_can_be_dragged_to_and_stepped_to)
{
    open_in_frames();
    const SDL_Rect track = rig_find_slider(bench.rig, "Max speed");
    int halves = 0; /* 0.5 px/frame is 1.875 tiles/s */
    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, (SDL_Point){track.x, track.y});
    for (int x = 1; x < track.w; x++) {
        lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){track.x + x, track.y});
        halves += lab_rig_value(TUNE_WALK_MAX_SPEED) == (halves + 1) * 1.875;
    }
    lab_rig_mouse(SDL_MOUSEBUTTONUP, (SDL_Point){track.x, track.y});
    assert_true(halves >= 16);

    lab_rig_enter("walk.max_speed", "1.43");
    lab_rig_press(SDL_SCANCODE_L);
    lab_rig_press(SDL_SCANCODE_L);
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 5.625, 0);
}

static double measured(metric which)
{
    static measurements result;
    cy_world *track = measure_create_track();
    measure_all(track, lab_rig_tuning(), &result);
    cy_world_destroy(track);
    return result.metrics[which];
}

TEST(outcomes_are_asked_for_and_explained_in_the_units)
{
    open_in_frames();
    lab_rig_enter("jump height", "64");
    assert_near(measured(METRIC_JUMP_HEIGHT), 4, 0.02);
    lab_rig_enter("time to apex", "30");
    assert_near(measured(METRIC_TIME_TO_APEX), 0.5, 1.0 / CY_TICK_RATE);
    lab_rig_enter("shortest hop", "100");
    assert_non_null(rig_shows_part(bench.rig, "cannot be 100.00 px"));
}

TEST(every_step_of_an_outcome_moves_its_figure)
{
    static const char *const members[] = {
        "\"units\": \"tiles\"", "\"units\": \"pixels\", \"tile_size\": 48",
        "\"units\": \"frames\", \"tile_size\": 32, \"frame_rate\": 50"};
    for (int i = 0; i < COUNT_OF(members) * OUTCOME_COUNT; i++) {
        const metric which = outcome_describe((tuning_outcome)(i % OUTCOME_COUNT))->metric;
        rig_set_options(bench.rig, members[i / OUTCOME_COUNT]);
        bench.tuning = i / OUTCOME_COUNT == 1 ? "runner" : "default";
        lab_rig_open(flat);
        lab_rig_click("Reset all");
        lab_rig_select(metric_describe(which)->key);
        for (int step = 0; step < 16; step++) {
            const double before = measured(which);
            lab_rig_key(SDL_KEYDOWN, step < 8 ? SDL_SCANCODE_L : SDL_SCANCODE_J,
                        step % 2 != 0 ? KMOD_LSHIFT : 0);
            if ((measured(which) - before) * (step < 8 ? 1 : -1) <= 0) {
                fail_msg("%s sticks at %g", metric_describe(which)->key, before);
            }
        }
    }
}

TEST(the_figures_plots_overlay_and_inspector_follow)
{
    bench.tuning = "runner";
    open_in_frames();
    rig_find(bench.rig, number_with_decimals(measured(METRIC_HOP_HEIGHT) * 16, 2).text);
    rig_find(bench.rig, "60 frames");
    lab_rig_play(CY_TICK_RATE, (cy_frame_input){.x = CY_ONE, .buttons = CY_BUTTON_RUN});
    lab_rig_press(SDL_SCANCODE_F2);
    lab_rig_press(SDL_SCANCODE_T);
    rig_find(bench.rig, "2.50");
    assert_non_null(rig_shows_part(bench.rig, "moved 1.25, 0.00"));
    assert_null(rig_shows_part(bench.rig, "tile"));
}

TEST(an_assists_mark_counts_frames)
{
    open_in_frames();
    lab_rig_change_level("P.......;##......;........;........;########", NULL);
    lab_rig_play(10, (cy_frame_input){0});
    while (cy_state_body(rig_state(bench.rig)).grounded) {
        lab_rig_play(1, (cy_frame_input){.x = CY_ONE});
    }
    lab_rig_play(4, (cy_frame_input){0});
    lab_rig_play(1, (cy_frame_input){.buttons = CY_BUTTON_JUMP});
    assert_non_null(rig_shows_part(bench.rig, " frames late"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_mouse_chooses_units_which_change_no_value_and_outlast_a_restart),
        LAB_TEST(a_gamepad_chooses_them_too),
        LAB_TEST(a_search_finds_them),
        LAB_TEST(options_whose_buttons_go_by_label_keep_the_choice),
        LAB_TEST(a_bad_part_of_the_stored_choice_is_named_and_the_rest_holds),
        LAB_TEST(units_from_the_command_line_are_kept_only_once_the_user_changes_them),
        LAB_TEST(values_are_typed_and_refused_in_the_units_and_saved_in_tiles),
        LAB_TEST(the_text_that_is_offered_for_editing_gives_the_same_value_again),
        LAB_TEST(round_speeds_can_be_dragged_to_and_stepped_to),
        LAB_TEST(outcomes_are_asked_for_and_explained_in_the_units),
        LAB_TEST(every_step_of_an_outcome_moves_its_figure),
        LAB_TEST(the_figures_plots_overlay_and_inspector_follow),
        LAB_TEST(an_assists_mark_counts_frames),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
