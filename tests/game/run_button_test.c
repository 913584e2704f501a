/* The run button and a stick's tilt, from the devices to the run, its hints and its recording. */
#include "game/rig.h"

static const char runs[] = "\"walk.run_speed\": 16, \"walk.follows_tilt\": true";
static const char only_runs[] =
    "\"walk.run_speed\": 16, \"dash.count\": 0, \"wall.climb_speed\": 0";

static void play_field(rig *r, const char *values)
{
    rig_play(r, scratch_format("{\"tiles\": [\".\", \".P\", "
                               "\"########################################\"], \"tuning\": {%s}}",
                               values));
    rig_wait(r, 0.1);
}

static double speed(const rig *r)
{
    return fixed_to_double(cy_state_body(rig_state(r)).velocity.x);
}

static double speed_while_holding(rig *r, SDL_Scancode key)
{
    play_field(r, only_runs);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_hold(r, key, true);
    rig_wait(r, 0.3);
    const double reached = speed(r);
    rig_hold(r, key, false);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    return reached;
}

static void each_default_key_runs(void **state)
{
    assert_near(speed_while_holding(*state, SDL_SCANCODE_LSHIFT), 16, 0);
    assert_near(speed_while_holding(*state, SDL_SCANCODE_X), 16, 0);
    assert_near(speed_while_holding(*state, SDL_SCANCODE_Z), 16, 0);
    assert_near(speed_while_holding(*state, SDL_SCANCODE_LCTRL), 11, 0);
}

static void a_half_tilt_with_run_gives_half_the_speed_and_is_recorded(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    play_field(r, runs);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 45);
    rig_wait(r, 0.4);
    assert_near(speed(r), 5.5, 0);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 100);
    rig_wait(r, 0.4);
    assert_near(speed(r), 8, 0);
    pad_unplug(pad);

    session_record(r->session);
    const cy_frame_input held = replay_input(&r->recorder.recording, CY_TICK_RATE * 3 / 4);
    assert_int_equal(held.x, CY_ONE / 2);
    assert_int_equal(held.buttons, CY_BUTTON_GRAB | CY_BUTTON_RUN);
}

static void the_hint_shows_only_with_a_run_speed_and_names_a_key_that_does_not_dash(void **state)
{
    rig *r = *state;
    play_field(r, "");
    assert_non_null(rig_shows(r, "Jump"));
    assert_null(rig_shows(r, "Run"));
    play_field(r, only_runs);
    rig_assert_hint(r, "Run", "Shift");
    play_field(r, runs);
    rig_assert_hint(r, "Run", "Z");
}

static void holding_run_alone_is_not_a_first_move(void **state)
{
    rig *r = *state;
    play_field(r, only_runs);
    rig_hold(r, SDL_SCANCODE_LSHIFT, true);
    rig_hold(r, SDL_SCANCODE_Z, true);
    rig_wait(r, 0.1);
    assert_true((session_held_buttons(r->session) & CY_BUTTON_RUN) != 0);
    assert_int_equal(session_get_status(r->session)->timers.since_input, 0);
    assert_true(timeline_is_idle(session_timeline(r->session), cy_state_tick(rig_state(r)) - 1));
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.1);
    assert_true(session_get_status(r->session)->timers.since_input > 0);
}

static void run_can_be_given_a_key_of_its_own_which_is_saved(void **state)
{
    rig *r = *state;
    rig_click(r, "Options");
    rig_click(r, "Controls…");
    rig_click(r, "Run");
    rig_tap(r, SDL_SCANCODE_1);
    rig_relaunch(r);
    assert_near(speed_while_holding(r, SDL_SCANCODE_1), 16, 0);
}

static void options_from_before_run_keep_their_keys_and_gain_it(void **state)
{
    rig *r = *state;
    rig_set_options(r,
                    "\"format\": 2, \"keyboard\": {\"jump\": [\"Z\"], \"down\": [\"Left Shift\"], "
                    "\"dash\": [\"C\"], \"grab\": [\"V\"], \"up\": [\"X\"]}");
    assert_string_equal(rig_notice(r, NOTICE_TOP), "");
    assert_near(speed_while_holding(r, SDL_SCANCODE_C), 16, 0);
    speed_while_holding(r, SDL_SCANCODE_Z);
    assert_int_equal(session_held_buttons(r->session), CY_BUTTON_JUMP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(each_default_key_runs),
        RIG_TEST(a_half_tilt_with_run_gives_half_the_speed_and_is_recorded),
        RIG_TEST(the_hint_shows_only_with_a_run_speed_and_names_a_key_that_does_not_dash),
        RIG_TEST(holding_run_alone_is_not_a_first_move),
        RIG_TEST(run_can_be_given_a_key_of_its_own_which_is_saved),
        RIG_TEST(options_from_before_run_keep_their_keys_and_gain_it),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
