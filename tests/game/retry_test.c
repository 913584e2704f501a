/* The way back to the checkpoint, and the restart that takes a longer hold of the same key. */
#include "game/rig.h"

static void run_past_the_checkpoint(rig *r)
{
    rig_play(r, "{\"tiles\": [\"P.o.C...............G\", \"#####################\"]}");
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 1);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    assert_true(state_feet(rig_state(r)).x > 8 * CY_ONE);
}

static void assert_is_back_at_the_checkpoint(rig *r)
{
    rig_wait(r, 2);
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_int_equal(state_feet(rig_state(r)).x, 4 * CY_ONE + CY_ONE / 2);
    assert_int_equal(state_status(rig_state(r)).coins, 1);
    assert_int_equal(state_status(rig_state(r)).deaths, 1);
    assert_true(timeline_is_fair(session_timeline(r->session)));
}

static void a_tap_retries_and_its_recording_verifies(void **state)
{
    rig *r = *state;
    run_past_the_checkpoint(r);
    rig_tap(r, SDL_SCANCODE_R);
    assert_is_back_at_the_checkpoint(r);

    const char *path = rig_path(r, "retry.json");
    replay recording = {0};
    assert_true(timeline_record(session_timeline(r->session), "floor", &recording));
    assert_true(replay_save(&recording, path, NULL));
    replay_free(&recording);
    assert_contains(scratch_read(path), "\"1 retry\"");
    assert_true(replay_load(&recording, path, NULL));
    session_watch(r->session, &recording, path);
    rig_wait(r, 4);
    assert_int_equal(state_hash(rig_state(r)), recording.final_hash);
    replay_free(&recording);
}

static void the_pause_menu_retries_by_its_row_and_by_the_key(void **state)
{
    rig *r = *state;
    run_past_the_checkpoint(r);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Retry from checkpoint");
    assert_is_back_at_the_checkpoint(r);

    run_past_the_checkpoint(r);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_hold(r, SDL_SCANCODE_R, true);
    assert_is_back_at_the_checkpoint(r);
}

static void a_hold_that_is_given_up_keeps_the_run(void **state)
{
    rig *r = *state;
    run_past_the_checkpoint(r);
    rig_hold(r, SDL_SCANCODE_R, true);
    rig_wait(r, 0.5);
    assert_non_null(rig_shows_part(r, "restart"));
    rig_hold(r, SDL_SCANCODE_R, false);
    assert_is_back_at_the_checkpoint(r);
    assert_null(rig_shows_part(r, "restart"));
}

static void a_stall_does_not_make_a_hold_of_a_tap(void **state)
{
    rig *r = *state;
    run_past_the_checkpoint(r);
    rig_hold(r, SDL_SCANCODE_R, true);
    rig_frame(r, 5);
    rig_hold(r, SDL_SCANCODE_R, false);
    assert_is_back_at_the_checkpoint(r);
}

static void a_hold_restarts_once_with_the_held_direction(void **state)
{
    rig *r = *state;
    run_past_the_checkpoint(r);
    const uint32_t attempt = session_get_status(r->session)->attempt;
    rig_hold(r, SDL_SCANCODE_LEFT, true);
    rig_hold(r, SDL_SCANCODE_R, true);
    rig_wait(r, 3);
    assert_int_equal(session_get_status(r->session)->attempt, attempt + 1);
    assert_int_equal(state_status(rig_state(r)).deaths + state_status(rig_state(r)).coins, 0);
    assert_int_equal(timeline_input(session_timeline(r->session), 0).x, -CY_ONE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_tap_retries_and_its_recording_verifies),
        RIG_TEST(the_pause_menu_retries_by_its_row_and_by_the_key),
        RIG_TEST(a_hold_that_is_given_up_keeps_the_run),
        RIG_TEST(a_stall_does_not_make_a_hold_of_a_tap),
        RIG_TEST(a_hold_restarts_once_with_the_held_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
