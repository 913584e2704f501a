/* Where the lab meets the game's screens, keys and time. */
#include <string.h>

#include "lab/lab_rig.h"

static const char *long_floor(void)
{
    char row[301] = {0};
    memset(row, '#', sizeof row - 1);
    return scratch_format("{\"tiles\": [\"P\", \"%s\"]}", row);
}

static void a_key_let_go_while_the_panel_takes_typing_is_let_go(void **state)
{
    rig *r = *state;
    rig_play(r, long_floor());
    rig_hold(r, SDL_SCANCODE_D, true);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_SLASH);
    rig_wait(r, 0.5);
    rig_hold(r, SDL_SCANCODE_D, false);
    rig_wait(r, 1);
    assert_true(state_feet(rig_state(r)).x > 2 * CY_ONE);
    assert_int_equal(cy_state_body(rig_state(r)).velocity.x, 0);
}

static void the_title_offers_the_lab(void **state)
{
    rig *r = *state;
    rig_click(r, "Tune the feel");
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_non_null(rig_shows(r, "Reset all"));
}

static void the_labs_key_on_the_title_opens_it_in_a_level(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_F1);
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_true(rig_shows(r, "Reset all") != NULL);
}

static void frozen_time_shows_no_transition(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_T);
    const uint32_t frozen = rig_draw(r);
    scene_cut(game_tool_context(r->game)->graphics->scene,
              timeline_tuning(session_timeline(r->session)), rig_state(r));
    assert_int_equal(rig_draw(r), frozen);
}

static void the_results_do_not_cover_an_open_panel(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 4);
    assert_true(session_is_finished(r->session));
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    rig_tap(r, SDL_SCANCODE_P);
    assert_int_equal(rig_screen(r), SCREEN_RESULTS);
}

static void a_rebound_key_works_at_once_and_after_a_restart(void **state)
{
    rig *r = *state;
    rig_click(r, "Options");
    rig_click(r, "Controls…");
    rig_click(r, "Jump");
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_Q); /* the lab's rewind key, which gives way */
    assert_contains(rig_notice(r, NOTICE_TOP), "Q no longer works the tuning lab");
    for (int launch = 0; launch < 2; launch++) {
        rig_play(r, "{\"tiles\": [\"P\", \"#\"]}");
        assert_non_null(rig_shows(r, "Q"));
        rig_tap(r, SDL_SCANCODE_Q);
        rig_wait(r, 0.1);
        assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);
        rig_relaunch(r);
    }
}

static void press_with_ctrl(rig *r, SDL_Scancode place, SDL_Keycode letter)
{
    SDL_Event press = key_event(place, true);
    press.key.keysym.sym = letter;
    press.key.keysym.mod = KMOD_LCTRL;
    rig_send(r, press);
    rig_hold(r, place, false);
    rig_frame(r, 0);
}

static void a_text_field_pastes_and_selects_on_a_russian_layout(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_SLASH);
    assert_int_equal(SDL_SetClipboardText("zq"), 0);
    press_with_ctrl(r, SDL_SCANCODE_V, 0x43C);
    press_with_ctrl(r, SDL_SCANCODE_V, 0x43C);
    assert_non_null(rig_shows(r, "zqzq"));
    press_with_ctrl(r, SDL_SCANCODE_A, 0x444);
    press_with_ctrl(r, SDL_SCANCODE_V, 0x43C);
    assert_non_null(rig_shows(r, "zq"));
}

static const SDL_Scancode open_lab_keys[] = {
    SDL_SCANCODE_Q, SDL_SCANCODE_T, SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_M,
    SDL_SCANCODE_B, SDL_SCANCODE_G, SDL_SCANCODE_V,     SDL_SCANCODE_H};

static void the_closed_lab_ignores_its_keys_but_n(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_play(r, long_floor());
    rig_wait(r, 0.5);
    const uint32_t picture = rig_draw(r);
    const uint64_t feel = tuning_hash(lab_rig_tuning());
    for (int i = 0; i < COUNT_OF(open_lab_keys); i++) {
        rig_hold(r, open_lab_keys[i], true);
        rig_frame(r, 0);
        assert_int_equal(rig_draw(r), picture);
    }
    pad_button(pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER, true);
    const uint32_t tick = cy_state_tick(rig_state(r));
    rig_wait(r, 1);
    assert_near(cy_state_tick(rig_state(r)) - tick, CY_TICK_RATE, 1);
    assert_true(timeline_is_fair(lab_rig_run()));
    assert_int_equal(tuning_hash(lab_rig_tuning()), feel);
    rig_tap(r, SDL_SCANCODE_N);
    assert_int_not_equal(tuning_hash(lab_rig_tuning()), feel);
    pad_unplug(pad);
}

static void closing_the_lab_lets_time_run_whatever_key_is_down(void **state)
{
    rig *r = *state;
    rig_play(r, long_floor());
    for (int i = 0; i < COUNT_OF(open_lab_keys); i++) {
        rig_tap(r, SDL_SCANCODE_F1);
        rig_hold(r, open_lab_keys[i], true);
        rig_wait(r, 0.1);
        rig_tap(r, SDL_SCANCODE_F1);
        assert_near(lab_rig_speed(), 1, 0);
        rig_hold(r, open_lab_keys[i], false);
    }
    assert_non_null(rig_shows_part(r, "Playing B"));
}

static void a_shoulder_let_go_while_the_lab_is_closed_is_let_go(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_play(r, long_floor());
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_BACK);
    pad_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_BACK);
    pad_button(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, false);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_BACK);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 0.1);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);
    pad_unplug(pad);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_key_let_go_while_the_panel_takes_typing_is_let_go),
        LAB_TEST(the_title_offers_the_lab),
        LAB_TEST(the_labs_key_on_the_title_opens_it_in_a_level),
        LAB_TEST(frozen_time_shows_no_transition),
        LAB_TEST(the_results_do_not_cover_an_open_panel),
        LAB_TEST(a_rebound_key_works_at_once_and_after_a_restart),
        LAB_TEST(a_text_field_pastes_and_selects_on_a_russian_layout),
        LAB_TEST(the_closed_lab_ignores_its_keys_but_n),
        LAB_TEST(closing_the_lab_lets_time_run_whatever_key_is_down),
        LAB_TEST(a_shoulder_let_go_while_the_lab_is_closed_is_let_go),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
