/* The way through the screens, by keyboard, by mouse and by gamepad. */
#include <string.h>

#include "game/hud/hud.h"
#include "game/rig.h"

static void assert_playing(const rig *r, const char *name)
{
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_string_equal(session_level(r->session)->name, name);
}

static void one_press_plays_and_the_campaign_goes_on_where_it_was_left(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_SPACE);
    assert_playing(r, "One");
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.run.coins, 1);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Two");
    rig_relaunch(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Two");
}

static void assert_fills_window(rig *r, screen_id expected)
{
    assert_int_equal(rig_screen(r), expected);
    const SDL_Rect corner = {r->size.x - 8, r->size.y - 8, 8, 8};
    SDL_FillRect(r->picture, &corner, 0);
    const uint32_t over_black = rig_draw_area(r, corner);
    SDL_FillRect(r->picture, &corner, UINT32_MAX);
    assert_int_equal(rig_draw_area(r, corner), over_black);
}

static void every_screen_fills_a_window_that_is_larger_than_the_canvas(void **state)
{
    rig *r = *state;
    r->size = (SDL_Point){3 * CANVAS_WIDTH, 3 * CANVAS_HEIGHT};
    rig_relaunch(r);
    assert_fills_window(r, SCREEN_TITLE);
    rig_click(r, "Options");
    assert_fills_window(r, SCREEN_OPTIONS);
    rig_click(r, "Controls…");
    assert_fills_window(r, SCREEN_CONTROLS);
    rig_click(r, "Back");
    rig_click(r, "Back");
    rig_click(r, "Levels");
    assert_fills_window(r, SCREEN_LEVELS);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_fills_window(r, SCREEN_LEVELS);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_fills_window(r, SCREEN_PLAY);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_fills_window(r, SCREEN_PAUSE);
    rig_click(r, "Resume");
    rig_run_to_results(r, 0);
    assert_fills_window(r, SCREEN_RESULTS);
}

/* The tests in this folder link neither the lab nor the editor. */
static void with_no_tool_the_tools_keys_do_nothing_and_a_level_is_played_to_its_goal(void **state)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F1, SDL_SCANCODE_F2, SDL_SCANCODE_F3,
                                        SDL_SCANCODE_T, SDL_SCANCODE_B};
    rig *r = *state;
    rig_click(r, "Play");
    const uint32_t before = rig_draw(r);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_tap(r, keys[i]);
        assert_int_equal(rig_draw(r), before);
    }
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_BEST);
}

static void a_gamepad_alone_plays_a_level_and_its_recording_verifies(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 100);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    assert_playing(r, "Two");
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 50);
    rig_wait(r, 0.2);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 5);
    assert_int_equal(rig_screen(r), SCREEN_RESULTS);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);

    session_record(r->session);
    const replay *recording = &r->recorder.recording;
    replay_player again;
    replay_player_start(&again, recording, session_level(r->session)->world, &recording->tuning);
    while (replay_player_step(&again, NULL, NULL)) {
    }
    assert_int_equal(state_phase(&again.state), PHASE_FINISHED);
    assert_true(replay_verify_end(recording, &again.state, "recording", NULL));
    pad_unplug(pad);
}

static void unplugging_the_pad_in_use_pauses_until_another_is_pressed(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_START);
    assert_playing(r, "One");
    pad_unplug(pad);
    rig_wait(r, 1);
    assert_int_equal(session_pause_cause(r->session), PAUSE_PAD_UNPLUGGED);
    assert_int_equal(cy_state_tick(rig_state(r)), 0);
    pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 0.1);
    assert_true(cy_state_tick(rig_state(r)) > 0);
    pad_unplug(pad);
}

static void a_death_rumbles_the_pad_unless_rumble_is_off(void **state)
{
    rig *r = *state;
    int rumbles = 0;
    for (int on = 0; on <= 1; on++) {
        rig_set_options(r, on ? "\"rumble\": true" : "\"rumble\": false");
        SDL_Joystick *pad = pad_plug_with_motors(&rumbles);
        rig_frame(r, 0);
        pad_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
        rig_play(r, "{\"tiles\": [\"P.^\", \"###\"]}");
        rig_wait(r, 0.5);
        assert_int_equal(state_status(rig_state(r)).deaths, 1);
        assert_int_equal(rumbles, on);
        pad_unplug(pad);
    }
}

static void the_mouse_alone_starts_pauses_changes_an_option_and_quits(void **state)
{
    rig *r = *state;
    rig_click(r, "Play");
    assert_playing(r, "One");
    const SDL_Rect pause = HUD_PAUSE_BUTTON;
    const SDL_Point on_pause = {(pause.x + pause.w / 2) * r->size.x / CANVAS_WIDTH,
                                (pause.y + pause.h / 2) * r->size.y / CANVAS_HEIGHT};
    rig_drag(r, on_pause, on_pause);
    rig_click(r, "Options");
    rig_click(r, "Reduced motion");
    const SDL_Rect track = rig_find_slider(r, "Volume");
    const SDL_Point middle = {track.x + track.w / 2, track.y};
    rig_drag(r, middle, middle);
    assert_non_null(rig_shows(r, "50%"));
    rig_drag(r, middle, (SDL_Point){0, 0});
    rig_click(r, "Back");
    rig_click(r, "Quit");
    assert_true(game_get_status(r->game).is_quitting);
    assert_contains(scratch_read(rig_path(r, "options.json")), "\"reduced_motion\": true");
    assert_contains(scratch_read(rig_path(r, "options.json")), "\"volume\": 0");
}

static void a_held_direction_repeats_and_the_dead_zone_is_kept(void **state)
{
    rig *r = *state;
    rig_click(r, "Options");
    rig_click(r, "Stick dead zone");
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.2);
    assert_non_null(rig_shows(r, "30%"));
    rig_wait(r, 2);
    rig_relaunch(r);

    SDL_Joystick *pad = pad_plug();
    rig_play(r, "{\"tiles\": [\"P.........\", \"##########\"]}");
    rig_frame(r, 0);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 58);
    rig_wait(r, 0.1);
    assert_int_equal(cy_state_body(rig_state(r)).velocity.x, 0);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 64);
    rig_wait(r, 0.1);
    assert_true(cy_state_body(rig_state(r)).velocity.x > 0);
    pad_unplug(pad);
}

static void open_controls(rig *r)
{
    rig_click(r, "Options");
    rig_click(r, "Controls…");
}

static void a_pad_button_can_be_rebound_and_waiting_cancels(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    open_controls(r);
    for (int row = 0; row < ACTION_DASH; row++) {
        rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 5);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_null(rig_shows(r, "RB"));
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_near(rig_find(r, "RB").y, rig_find(r, "Dash").y, FONT_LINE_HEIGHT);
    pad_unplug(pad);
}

static void alt_enter_and_f11_switch_full_screen_and_choose_nothing(void **state)
{
    rig *r = *state;
    SDL_Event event = key_event(SDL_SCANCODE_RETURN, true);
    event.key.keysym.mod = KMOD_LALT;
    rig_send(r, event);
    assert_true(game_get_status(r->game).wants_full_screen);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
    rig_tap(r, SDL_SCANCODE_F11);
    assert_false(game_get_status(r->game).wants_full_screen);
}

static void the_list_has_the_campaign_the_playground_and_the_users_levels(void **state)
{
    rig *r = *state;
    scratch_write(scratch_format("%s/shipped/playground2.json", r->name), "{\"tiles\": [\"P\"]}");
    scratch_write(scratch_format("%s/shipped/playground.json", r->name), "{\"tiles\": [\"P\"]}");
    rig_write(r, "levels/broken.json", "{\n\"tiles\": 3}");
    rig_write(r, "levels/mine.json", "{\"name\": \"100%s mine\", \"tiles\": [\"P\", \"#\"]}");
    rig_write(r, "levels/art.png", "");
    rig_click(r, "Levels");
    assert_true(rig_find(r, "Campaign").y < rig_find(r, "Playgrounds").y);
    assert_true(rig_find(r, "Playgrounds").y < rig_find(r, "Your levels").y);
    rig_click(r, "Playgrounds");
    rig_await(r, "playground2");
    assert_true(rig_find(r, "playground").y < rig_find(r, "playground2").y);
    assert_null(rig_shows(r, "One"));
    rig_click(r, "Back");
    rig_click(r, "Your levels");
    rig_await(r, "100%s mine");
    assert_null(rig_shows_part(r, "art.png"));
    rig_click(r, "broken.json");
    rig_await(r, "This level cannot be played");
    assert_non_null(rig_shows_part(r, "line 2"));
    assert_int_equal(rig_screen(r), SCREEN_LEVELS);
    assert_contains(rig_notice(r, NOTICE_TOP), "“broken.json”: line 2");
    rig_click(r, "100%s mine");
    assert_playing(r, "100%s mine");
}

static void a_level_opened_from_elsewhere_stays_in_the_list(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"name\": \"Draft\", \"tiles\": [\"PG\", \"##\"]}");
    rig_run_to_results(r, 0);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(r), SCREEN_TITLE);
    rig_click(r, "Levels");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_non_null(rig_shows(r, "Opened files"));
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Draft");
}

static void escape_cancels_a_rebinding(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"reduced_motion\": true");
    open_controls(r);
    const uint32_t before = rig_draw(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_K);
    assert_int_equal(rig_screen(r), SCREEN_CONTROLS);
    assert_int_equal(rig_draw(r), before);
}

static void browsing_levels_from_the_pause_menu_leaves_the_run_its_tuning(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P\", \"#\"], \"tuning\": {\"jump.speed\": 11}}");
    rig_tap(r, SDL_SCANCODE_P);
    rig_click(r, "Levels");
    rig_click(r, "Campaign");
    rig_await(r, "Two");
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_wait(r, 0.1);
    assert_int_equal(timeline_tuning(session_timeline(r->session))->value[TUNE_JUMP_SPEED],
                     11 * CY_ONE);
    assert_true(timeline_is_fair(session_timeline(r->session)));
}

static uint32_t picture_of(rig *r, const char *more_keys)
{
    rig_play(r, scratch_format("{\"name\": \"A\", \"tiles\": [\"P\", \"#\"]%s}", more_keys));
    rig_wait(r, 1);
    return rig_draw(r);
}

static void only_a_need_that_is_not_met_shows(void **state)
{
    const uint32_t plain = picture_of(*state, "");
    assert_int_equal(picture_of(*state, ", \"needs\": [\"dash.count\"]"), plain);
    assert_int_not_equal(picture_of(*state, ", \"needs\": [\"jump.air_jumps\"]"), plain);
}

static void click_something(rig *r, uint32_t choice)
{
    rig_draw_area(r, (SDL_Rect){0});
    /* The ending's scene has no text or panel. */
    const SDL_Rect area =
        r->drawn_count > 0 ? r->drawn[choice % r->drawn_count].area : (SDL_Rect){0};
    rig_drag(r, (SDL_Point){area.x, area.y}, (SDL_Point){area.x + area.w, area.y});
}

static void no_run_of_presses_and_clicks_upsets_the_screens(void **state)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_P,     SDL_SCANCODE_R,      SDL_SCANCODE_F2,
    };
    bool seen[SCREEN_COUNT] = {false};
    rig *r = *state;
    uint32_t seed = 7;
    for (int step = 0; step < 3000; step++) {
        seed = seed * 1664525U + 1013904223U;
        if ((seed >> 29) == 0) {
            click_something(r, seed >> 8);
        } else if ((seed >> 24) == 32) {
            rig_set_options(r, "");
            rig_play(r, "{\"tiles\": [\"P.G\", \"###\"]}");
            rig_run_to_results(r, 0);
        } else if ((seed >> 24) == 33) {
            rig_set_options(r, "");
            rig_click(r, "Options");
            rig_click(r, "Controls…");
        } else if ((seed >> 24) == 34) {
            rig_set_options(r, "");
            rig_click(r, "Levels");
            rig_tap(r, SDL_SCANCODE_UP); /* round to the list's end, however long it has grown */
            rig_click(r, "New pack");
        } else if ((seed >> 24) == 35) {
            rig_set_options(r, "");
            rig_open(r, scratch_format("%s/02-two.json", r->levels_folder));
            rig_run_to_results(r, 0);
            rig_click(r, "See the ending");
        } else {
            rig_tap(r, keys[(seed >> 8) % COUNT_OF(keys)]);
        }
        rig_frame(r, 0.02);
        if (!seen[rig_screen(r)] || step % 100 == 0) {
            seen[rig_screen(r)] = true;
            rig_draw(r);
        }
    }
    for (screen_id id = 0; id < SCREEN_COUNT; id++) {
        assert_int_equal(seen[id] || id == SCREEN_LESSONS ? id : SCREEN_COUNT, id);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(one_press_plays_and_the_campaign_goes_on_where_it_was_left),
        RIG_TEST(every_screen_fills_a_window_that_is_larger_than_the_canvas),
        RIG_TEST(with_no_tool_the_tools_keys_do_nothing_and_a_level_is_played_to_its_goal),
        RIG_TEST(a_gamepad_alone_plays_a_level_and_its_recording_verifies),
        RIG_TEST(unplugging_the_pad_in_use_pauses_until_another_is_pressed),
        RIG_TEST(a_death_rumbles_the_pad_unless_rumble_is_off),
        RIG_TEST(the_mouse_alone_starts_pauses_changes_an_option_and_quits),
        RIG_TEST(a_held_direction_repeats_and_the_dead_zone_is_kept),
        RIG_TEST(a_pad_button_can_be_rebound_and_waiting_cancels),
        RIG_TEST(alt_enter_and_f11_switch_full_screen_and_choose_nothing),
        RIG_TEST(the_list_has_the_campaign_the_playground_and_the_users_levels),
        RIG_TEST(a_level_opened_from_elsewhere_stays_in_the_list),
        RIG_TEST(escape_cancels_a_rebinding),
        RIG_TEST(browsing_levels_from_the_pause_menu_leaves_the_run_its_tuning),
        RIG_TEST(only_a_need_that_is_not_met_shows),
        RIG_TEST(no_run_of_presses_and_clicks_upsets_the_screens),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
