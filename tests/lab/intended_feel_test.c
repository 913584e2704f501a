/* The badges of a run that is not an ordinary one, and the pause menu's way back. */
#include "lab/lab_rig.h"

static const char flat[] = "P.........;##########";
static const char reset[] = "Reset feel and restart";

static bool shows_changed_feel(void)
{
    return rig_shows_part(bench.rig, "level's") != NULL;
}

static bool shows_no_time(void)
{
    return rig_shows_part(bench.rig, "sets") != NULL;
}

static void close_the_lab_and_wait(void)
{
    lab_rig_press(SDL_SCANCODE_F1);
    rig_wait(bench.rig, 20);
}

static void choose_when_paused(const char *row)
{
    rig_tap(bench.rig, SDL_SCANCODE_ESCAPE);
    rig_click(bench.rig, row);
}

static void assert_is_ordinary(void)
{
    rig_wait(bench.rig, 20);
    assert_int_equal(rig_screen(bench.rig), SCREEN_PLAY);
    assert_false(shows_changed_feel() || shows_no_time());
    assert_true(timeline_is_fair(lab_rig_run()));
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 25, 0);
}

static void a_levels_own_values_are_its_intended_feel(void **state)
{
    lab_rig_open(flat);
    lab_rig_change_level(flat, "dash.count=3");
    close_the_lab_and_wait();
    assert_is_ordinary();
    rig_tap(*state, SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows(*state, reset));
}

static void one_choice_undoes_a_swap_and_the_assists_for_good(void **state)
{
    lab_rig_open(flat);
    rig_wait(*state, 0.1);
    lab_rig_press(SDL_SCANCODE_B);
    lab_rig_press(SDL_SCANCODE_N);
    close_the_lab_and_wait();
    assert_true(shows_changed_feel() && shows_no_time());
    choose_when_paused(reset);
    assert_is_ordinary();

    lab_rig_open(flat);
    close_the_lab_and_wait();
    assert_is_ordinary();
}

static void the_reset_keeps_unsaved_changes_as_a_file(void **state)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "31");
    close_the_lab_and_wait();
    assert_true(shows_changed_feel());
    choose_when_paused(reset);
    assert_contains(lab_rig_notice(), "default-unsaved-1");
    assert_is_ordinary();
    assert_contains(scratch_read(rig_path(*state, "tunings/default-unsaved-1.json")),
                    "\"jump.speed\": 31");
}

static void the_reset_drops_what_the_command_line_gave(void **state)
{
    (void)state;
    bench.tuning = "classic";
    bench.forced.has[TUNE_JUMP_SPEED] = true;
    bench.forced.value[TUNE_JUMP_SPEED] = 9 * CY_ONE;
    lab_rig_open(flat);
    close_the_lab_and_wait();
    assert_true(shows_changed_feel() && !shows_no_time());
    choose_when_paused(reset);
    assert_is_ordinary();
}

static void a_run_that_was_frozen_says_that_it_sets_no_time(void **state)
{
    lab_rig_open(flat);
    rig_wait(*state, 0.1);
    lab_rig_press(SDL_SCANCODE_T);
    close_the_lab_and_wait();
    assert_true(shows_no_time() && !shows_changed_feel());
    choose_when_paused("Restart to set a time");
    assert_is_ordinary();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_levels_own_values_are_its_intended_feel),
        LAB_TEST(one_choice_undoes_a_swap_and_the_assists_for_good),
        LAB_TEST(the_reset_keeps_unsaved_changes_as_a_file),
        LAB_TEST(the_reset_drops_what_the_command_line_gave),
        LAB_TEST(a_run_that_was_frozen_says_that_it_sets_no_time),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
