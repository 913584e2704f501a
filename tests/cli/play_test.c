/* The real program in a real window, worked by the X server's keyboard. */
#include <signal.h>
#include <unistd.h>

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

static void record_a_run(desktop *screen)
{
    desktop_write(screen, "step.json", step_level);
    desktop_launch(screen, "step.json", "--record", "run.json");
    desktop_send(screen, "key", "a", "key", "p");
    desktop_wait_for_title(screen, "(paused)");
}

static void a_hangup_quits_and_writes_the_recording(void **state)
{
    desktop *screen = *state;
    signal(SIGHUP, SIG_DFL);
    record_a_run(screen);
    assert_int_equal(desktop_stop(screen, SIGHUP), 0);
    assert_verifies(screen, "step.json", "\"goal\": false");
}

static void under_nohup_play_goes_on_after_a_hangup(void **state)
{
    desktop *screen = *state;
    signal(SIGHUP, SIG_IGN);
    record_a_run(screen);
    signal(SIGHUP, SIG_DFL);
    kill(screen->game, SIGHUP);
    desktop_send(screen, "key", "p");
    desktop_write(screen, "step.json", "{\"name\": \"Edited\", \"tiles\": [\"P\", \"#\"]}");
    desktop_wait_for_title(screen, "Edited");
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
}

static void a_message_into_a_closed_pipe_does_not_end_the_run(void **state)
{
    desktop *screen = *state;
    desktop_launch(screen, NULL); /* makes the user's folder */
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
    desktop_write(screen, "coyote/options.json", "{\"draws a warning\": 1}");

    int ends[2];
    assert_int_equal(pipe(ends), 0);
    close(ends[0]);
    screen->game_errors = ends[1];
    signal(SIGPIPE, SIG_DFL);
    record_a_run(screen);
    close(ends[1]);
    assert_int_equal(desktop_stop(screen, SIGTERM), 0);
    assert_verifies(screen, "step.json", "\"goal\": false");
}

static void losing_the_display_still_writes_the_recording(void **state)
{
    desktop *screen = *state;
    record_a_run(screen);
    kill(screen->server, SIGTERM);
    assert_int_equal(desktop_stop(screen, 0), 1);
    assert_verifies(screen, "step.json", "\"goal\": false");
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
        DESKTOP_TEST(a_hangup_quits_and_writes_the_recording),
        DESKTOP_TEST(under_nohup_play_goes_on_after_a_hangup),
        DESKTOP_TEST(a_message_into_a_closed_pipe_does_not_end_the_run),
        DESKTOP_TEST(losing_the_display_still_writes_the_recording),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
