/* What the run holds after a pause, a restart or a spell in another window. */
#include "game/rig.h"

static void play_yard(rig *r)
{
    rig_play(r, "{\"tiles\": [\".\", \".\", \".\", \".\", \".\", \".\", \"..........P\","
                "\"######################\"], \"tuning\": {\"wall.climb_speed\": 5}}");
    rig_wait(r, 0.1);
}

static cy_frame_input next_input(rig *r)
{
    const uint32_t tick = cy_state_tick(rig_state(r));
    rig_wait(r, 0.05);
    assert_true(cy_state_tick(rig_state(r)) > tick);
    return timeline_input(session_timeline(r->session), tick);
}

static void pause_by_key(rig *r)
{
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_wait(r, 0.5);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
}

static void visit_the_options(rig *r)
{
    rig_tap(r, SDL_SCANCODE_P);
    rig_click(r, "Options");
    rig_click(r, "Back");
    rig_click(r, "Resume");
}

static void let_go_and_resume_with_jump(rig *r)
{
    rig_tap(r, SDL_SCANCODE_P);
    rig_hold(r, SDL_SCANCODE_SPACE, false);
    rig_wait(r, 0.5);
    rig_hold(r, SDL_SCANCODE_SPACE, true);
}

static void leave_the_window_and_resume_with_jump(rig *r)
{
    rig_send(r, focus_event(false));
    rig_wait(r, 0.5);
    rig_send(r, focus_event(true));
    rig_hold(r, SDL_SCANCODE_SPACE, true);
}

static void let_go_in_the_pause(rig *r)
{
    rig_tap(r, SDL_SCANCODE_P);
    rig_hold(r, SDL_SCANCODE_SPACE, false);
    rig_tap(r, SDL_SCANCODE_P);
}

/* In tiles. The interruption, which may be NULL, comes early in the rise. */
static double rise_of_held_jump(rig *r, void (*interrupt)(rig *r))
{
    play_yard(r);
    const cy_fixed ground = state_feet(rig_state(r)).y;
    rig_hold(r, SDL_SCANCODE_SPACE, true);
    rig_wait(r, 0.05);
    if (interrupt != NULL) {
        interrupt(r);
    }
    cy_fixed top = ground;
    for (int tick = 0; tick < 2 * CY_TICK_RATE; tick++) {
        rig_frame(r, 1.0 / CY_TICK_RATE);
        top = SDL_min(top, state_feet(rig_state(r)).y);
    }
    rig_hold(r, SDL_SCANCODE_SPACE, false);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);
    return (double)(ground - top) / CY_ONE;
}

static void a_jump_held_through_any_pause_rises_its_full_height(void **state)
{
    void (*const ways[])(rig *) = {NULL, pause_by_key, visit_the_options,
                                   let_go_and_resume_with_jump,
                                   leave_the_window_and_resume_with_jump};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        assert_near(rise_of_held_jump(*state, ways[i]), 4.32, 0.01);
    }
    assert_true(rise_of_held_jump(*state, let_go_in_the_pause) < 3);
}

static void every_control_that_is_held_through_a_pause_stays_held(void **state)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_C,
                                        SDL_SCANCODE_X, SDL_SCANCODE_Z};
    rig *r = *state;
    play_yard(r);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_hold(r, keys[i], true);
    }
    rig_wait(r, 0.05);
    pause_by_key(r);
    const cy_frame_input held = next_input(r);
    assert_int_equal(held.x, CY_ONE);
    assert_int_equal(held.y, -CY_ONE);
    assert_int_equal(held.buttons,
                     CY_BUTTON_JUMP | CY_BUTTON_DASH | CY_BUTTON_GRAB | CY_BUTTON_RUN);
}

static void the_button_that_resumes_neither_jumps_nor_dashes(void **state)
{
    static const SDL_GameControllerButton buttons[] = {SDL_CONTROLLER_BUTTON_A,
                                                       SDL_CONTROLLER_BUTTON_B};
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    play_yard(r);
    for (int i = 0; i < 2 * COUNT_OF(buttons); i++) {
        if (i < COUNT_OF(buttons)) {
            rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_START);
        } else {
            rig_send(r, focus_event(false));
            rig_send(r, focus_event(true));
        }
        pad_button(pad, buttons[i % COUNT_OF(buttons)], true);
        const bool runs = buttons[i % COUNT_OF(buttons)] == SDL_CONTROLLER_BUTTON_B;
        assert_int_equal(next_input(r).buttons, runs ? CY_BUTTON_RUN : 0);
        assert_int_equal(next_input(r).buttons, runs ? CY_BUTTON_RUN : 0);
        pad_button(pad, buttons[i % COUNT_OF(buttons)], false);
    }
    pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(next_input(r).buttons, CY_BUTTON_JUMP);
    pad_unplug(pad);
}

static void a_pad_stays_held_while_another_window_has_the_keyboard(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    play_yard(r);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 100);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 100);
    pad_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    rig_wait(r, 0.05);
    rig_send(r, focus_event(false));
    rig_send(r, focus_event(true));
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_START);
    const cy_frame_input held = next_input(r);
    assert_int_equal(held.x, CY_ONE);
    assert_int_equal(held.buttons, CY_BUTTON_JUMP | CY_BUTTON_GRAB);
    pad_unplug(pad);
}

static void a_jump_held_into_a_new_run_does_not_jump(void **state)
{
    rig *r = *state;
    play_yard(r);
    rig_hold(r, SDL_SCANCODE_SPACE, true);
    rig_wait(r, 0.05);
    session_restart(r->session);
    rig_wait(r, 0.2);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 0);
}

static void a_toggled_grab_is_recorded_as_held_until_the_next_press(void **state)
{
    rig *r = *state;
    rig_click(r, "Options");
    rig_click(r, "Toggle grab");
    rig_click(r, "Back");
    rig_relaunch(r);
    play_yard(r);
    rig_tap(r, SDL_SCANCODE_RCTRL);
    rig_tap(r, SDL_SCANCODE_K);
    rig_wait(r, 0.5);
    assert_int_equal(next_input(r).buttons, CY_BUTTON_GRAB);
    assert_non_null(rig_shows(r, "on"));
    rig_hold(r, SDL_SCANCODE_LCTRL, true);
    assert_int_equal(next_input(r).buttons, 0);
    assert_null(rig_shows(r, "on"));

    session_record(r->session);
    assert_int_equal(replay_input(&r->recorder.recording, CY_TICK_RATE / 2).buttons,
                     CY_BUTTON_GRAB);
}

static void a_toggled_grab_outlasts_a_pause_but_not_the_run_or_the_option(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"grab_toggle\": true");
    play_yard(r);
    rig_tap(r, SDL_SCANCODE_RCTRL);
    rig_wait(r, 0.05);
    rig_tap(r, SDL_SCANCODE_P);
    rig_tap(r, SDL_SCANCODE_RCTRL);
    rig_tap(r, SDL_SCANCODE_P);
    assert_int_equal(next_input(r).buttons, CY_BUTTON_GRAB);
    rig_send(r, focus_event(false));
    rig_send(r, focus_event(true));
    rig_tap(r, SDL_SCANCODE_RCTRL);
    assert_int_equal(next_input(r).buttons, CY_BUTTON_GRAB);

    session_restart(r->session);
    assert_int_equal(next_input(r).buttons, 0);

    rig_tap(r, SDL_SCANCODE_RCTRL);
    assert_int_equal(next_input(r).buttons, CY_BUTTON_GRAB);
    rig_tap(r, SDL_SCANCODE_P);
    rig_click(r, "Options");
    rig_click(r, "Toggle grab");
    rig_click(r, "Back");
    rig_click(r, "Resume");
    assert_int_equal(next_input(r).buttons, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_jump_held_through_any_pause_rises_its_full_height),
        RIG_TEST(every_control_that_is_held_through_a_pause_stays_held),
        RIG_TEST(the_button_that_resumes_neither_jumps_nor_dashes),
        RIG_TEST(a_pad_stays_held_while_another_window_has_the_keyboard),
        RIG_TEST(a_jump_held_into_a_new_run_does_not_jump),
        RIG_TEST(a_toggled_grab_is_recorded_as_held_until_the_next_press),
        RIG_TEST(a_toggled_grab_outlasts_a_pause_but_not_the_run_or_the_option),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
