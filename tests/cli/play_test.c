/* The real program in a real window, worked by the X server's keyboard. */
#include <signal.h>

#include "support/check.h"
#include "support/desktop.h"

#define DESKTOP_TEST(name) cmocka_unit_test_setup_teardown(name, desktop_setup, desktop_teardown)

/* The step needs a jump, and no timing of the keys can kill. */
static const char step_level[] = "{\"name\": \"Step\", \"tiles\": ["
                                 "\"......G\", \"......G\", \"......G\", \"......G\", \"......G\","
                                 "\"P..####\", \"#######\"]}";

static void assert_verifies(desktop *screen, const char *level, const char *result)
{
    assert_int_equal(desktop_run(screen, "sim", level, "--replay", "run.json"), 0);
    desktop_wait_for_file(screen, "output.txt", result);
}

static void keys_play_a_level_to_its_goal_and_the_recording_verifies(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "step.json", step_level);
    desktop_launch(screen, "step.json", "--record", "run.json");
    desktop_wait_for_title(screen, "Step");
    desktop_send(screen, "keydown", "Right");
    for (int tries = 0; !desktop_title_has(screen, "(finished)"); tries++) {
        assert_true(tries < 200);
        desktop_send(screen, "keydown", "space", "sleep", "0.2", "keyup", "space");
    }
    desktop_send(screen, "keyup", "Right");
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
    desktop_wait_for_file(screen, "coyote/progress.json", "user/step.json");
    desktop_wait_for_file(screen, "run.json", "right jump");
    assert_verifies(screen, "step.json", "\"goal\": true");

    desktop_launch(screen, "step.json", "--replay", "run.json");
    desktop_wait_for_title(screen, "(finished)");
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
}

static void an_interrupt_in_a_resized_window_still_writes_the_recording(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "step.json", step_level);
    desktop_launch(screen, "step.json", "--record", "run.json", "--set", "jump.speed=21");
    desktop_send(screen, "windowsize", screen->window, "901", "733", "key", "a", "key", "p");
    desktop_wait_for_title(screen, "(paused)");
    assert_int_equal(desktop_stop(screen, SIGINT), 0);
    desktop_wait_for_file(screen, "run.json", "\"jump.speed\": 21");
    assert_verifies(screen, "step.json", "\"goal\": false");
}

static void the_title_is_one_press_from_play_and_the_menu_quits(void **state)
{
    desktop *screen = *state;
    desktop_launch(screen, NULL);
    desktop_send(screen, "key", "space");
    desktop_wait_for_title(screen, "Coyote: ");
    desktop_send(screen, "key", "Escape", "Up", "Return");
    assert_int_equal(desktop_stop(screen, 0), 0);
}

static void without_a_display_it_says_so(void **state)
{
    desktop *screen = *state;
    assert_int_equal(desktop_run(screen, NULL), 1);
    desktop_wait_for_file(screen, "output.txt", "no display");
}

static void a_recording_with_nowhere_to_go_is_refused_before_play(void **state)
{
    desktop *screen = *state;
    desktop_write(screen, "step.json", step_level);
    assert_int_equal(desktop_run(screen, "step.json", "--record", "missing/run.json"), 1);
    desktop_wait_for_file(screen, "output.txt", "no folder missing");
    assert_int_equal(desktop_run(screen, "step.json", "--record", "step.json"), 1);
    desktop_wait_for_file(screen, "output.txt", "step.json: error");
}

static void a_replay_or_room_without_a_level_is_wrong_usage(void **state)
{
    desktop *screen = *state;
    assert_int_equal(desktop_run(screen, "--replay", "run.json"), 2);
    desktop_wait_for_file(screen, "output.txt", "--replay needs the name of a level");
    assert_int_equal(desktop_run(screen, "--room", "Cellar"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESKTOP_TEST(keys_play_a_level_to_its_goal_and_the_recording_verifies),
        DESKTOP_TEST(an_interrupt_in_a_resized_window_still_writes_the_recording),
        DESKTOP_TEST(the_title_is_one_press_from_play_and_the_menu_quits),
        DESKTOP_TEST(without_a_display_it_says_so),
        DESKTOP_TEST(a_recording_with_nowhere_to_go_is_refused_before_play),
        DESKTOP_TEST(a_replay_or_room_without_a_level_is_wrong_usage),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
