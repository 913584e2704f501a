/* The way through the screens, by keyboard, by mouse and by gamepad. */
#include <string.h>

#include "game/hud/hud.h"
#include "game/rig.h"

static void assert_playing(const rig *r, const char *name)
{
    assert_ptr_equal(app_screen(r->app), &play_screen);
    assert_string_equal(r->app->session.level.name, name);
}

static void one_press_plays_and_the_campaign_goes_on_where_it_was_left(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_SPACE);
    assert_playing(r, "One");
    rig_run_to_results(r, 0);
    assert_int_equal(r->app->play.outcome.run.coins, 1);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Two");
    rig_relaunch(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Two");
}

static void a_gamepad_alone_plays_a_level_and_its_recording_verifies(void **state)
{
    rig *r = *state;
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 100);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    assert_playing(r, "Two");
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, 50);
    rig_wait(r, 0.2);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 5);
    assert_ptr_equal(app_screen(r->app), &results_screen);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);

    app_keep_recording(r->app);
    const replay *recording = &r->app->recording;
    replay_player again;
    replay_player_start(&again, recording, r->app->session.level.world, &recording->tuning);
    while (replay_player_step(&again, NULL, NULL)) {
    }
    assert_int_equal(again.state.phase, PHASE_FINISHED);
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
    assert_int_equal(r->app->play.waiting, WAITING_FOR_PAD);
    assert_int_equal(rig_state(r)->tick, 0);
    pad = pad_plug();
    rig_frame(r, 0);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 0.1);
    assert_true(rig_state(r)->tick > 0);
    pad_unplug(pad);
}

static void a_death_rumbles_the_pad_unless_rumble_is_off(void **state)
{
    rig *r = *state;
    int rumbles = 0;
    SDL_Joystick *pad = pad_plug_with_motors(&rumbles);
    rig_frame(r, 0);
    pad_button(pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    for (int on = 0; on <= 1; on++) {
        app_set_option(r->app, OPTION_RUMBLE, on);
        rig_play(r, "{\"tiles\": [\"P.^\", \"###\"]}");
        rig_wait(r, 0.5);
        assert_int_equal(rig_state(r)->deaths, 1);
        assert_int_equal(rumbles, on);
    }
    pad_unplug(pad);
}

static void the_mouse_alone_starts_pauses_changes_an_option_and_quits(void **state)
{
    rig *r = *state;
    rig_click_row(r, 0);
    assert_playing(r, "One");
    rig_click(r, HUD_PAUSE_BUTTON.x + 5, HUD_PAUSE_BUTTON.y + 5);
    assert_ptr_equal(app_screen(r->app), &pause_screen);
    rig_click_row(r, 4);
    assert_ptr_equal(app_screen(r->app), &options_screen);
    rig_click_row(r, OPTION_REDUCED_MOTION);
    const SDL_Rect volume = menu_row(app_menu(r->app), OPTION_VOLUME);
    rig_click(r, volume.x + volume.w - 98, volume.y + 9);
    assert_int_equal(app_option(r->app, OPTION_VOLUME), 50);
    rig_send(r, (SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK}});
    rig_click_row(r, app_menu(r->app)->count - 1);
    rig_click_row(r, app_menu(r->app)->count - 1);
    assert_true(r->app->quitting);

    rig_relaunch(r);
    assert_int_equal(app_option(r->app, OPTION_REDUCED_MOTION), 1);
    assert_int_equal(app_option(r->app, OPTION_VOLUME), 0);
}

static void a_held_direction_repeats_and_the_dead_zone_is_kept(void **state)
{
    rig *r = *state;
    app_push(r->app, &options_screen);
    menu_select(app_menu(r->app), OPTION_DEAD_ZONE);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.2);
    assert_int_equal(app_option(r->app, OPTION_DEAD_ZONE), 30);
    rig_wait(r, 2);
    rig_relaunch(r);
    assert_int_equal(r->app->devices.dead_zone, 60);
}

static void a_rebound_key_works_at_once_and_after_a_restart(void **state)
{
    rig *r = *state;
    app_push(r->app, &controls_screen);
    menu_select(app_menu(r->app), ACTION_JUMP);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_Q); /* the lab's rewind key, which gives way */
    assert_contains(notices_current(&r->app->notices), "Q no longer works the tuning lab");
    for (int launch = 0; launch < 2; launch++) {
        assert_string_equal(label_of_action(&r->app->devices, ACTION_JUMP).text, "Q");
        rig_play(r, "{\"tiles\": [\"P\", \"#\"]}");
        rig_tap(r, SDL_SCANCODE_Q);
        rig_wait(r, 0.1);
        assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);
        rig_relaunch(r);
    }
}

static void a_pad_button_can_be_rebound_and_waiting_cancels(void **state)
{
    rig *r = *state;
    const control shoulder = {DEVICE_PAD, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER};
    SDL_Joystick *pad = pad_plug();
    rig_frame(r, 0);
    app_push(r->app, &controls_screen);
    menu_select(app_menu(r->app), ACTION_DASH);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_wait(r, 5);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(bindings_action(&r->app->devices.bound, shoulder), ACTION_COUNT);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_A);
    rig_tap_button(r, pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    assert_int_equal(bindings_action(&r->app->devices.bound, shoulder), ACTION_DASH);
    pad_unplug(pad);
}

static void alt_enter_and_f11_switch_full_screen_and_choose_nothing(void **state)
{
    rig *r = *state;
    SDL_Event event = key_event(SDL_SCANCODE_RETURN, true);
    event.key.keysym.mod = KMOD_LALT;
    rig_send(r, event);
    assert_int_equal(app_option(r->app, OPTION_FULL_SCREEN), 1);
    assert_ptr_equal(app_screen(r->app), &title_screen);
    rig_tap(r, SDL_SCANCODE_F11);
    assert_int_equal(app_option(r->app, OPTION_FULL_SCREEN), 0);
}

static void the_list_has_the_campaign_the_playground_and_the_users_levels(void **state)
{
    rig *r = *state;
    const char *const expected[] = {"One", "Two", "playground", "broken.json", "100%s mine"};
    scratch_write(scratch_format("%s/shipped/playground.json", r->name), "{\"tiles\": [\"P\"]}");
    scratch_write(scratch_format("%s/shipped/notes.json", r->name), "{}");
    rig_write(r, "levels/broken.json", "{\n\"tiles\": 3}");
    rig_write(r, "levels/mine.json", "{\"name\": \"100%s mine\", \"tiles\": [\"P\", \"#\"]}");
    rig_write(r, "levels/art.png", "");
    app_push(r->app, &levels_screen);
    assert_int_equal(r->app->shelf.count, COUNT_OF(expected));
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(shelf_summary(r->app, i)->name, expected[i]);
    }
    assert_contains(shelf_summary(r->app, 3)->problem, "Line 2");
    rig_click_row(r, 3);
    rig_draw(r);
    assert_ptr_equal(app_screen(r->app), &levels_screen);
    assert_contains(notices_current(&r->app->notices), "broken.json:2");
    rig_click_row(r, 4);
    assert_playing(r, "100%s mine");
}

static void a_level_opened_from_elsewhere_stays_in_the_list(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"name\": \"Draft\", \"tiles\": [\"PG\", \"##\"]}");
    rig_run_to_results(r, 0);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_ptr_equal(app_screen(r->app), &title_screen);
    rig_click_row(r, 1);
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_playing(r, "Draft");
    assert_int_equal(r->app->catalogue.files.count, 3);
}

static void escape_cancels_a_rebinding(void **state)
{
    rig *r = *state;
    const bindings before = r->app->devices.bound;
    app_push(r->app, &controls_screen);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_K);
    assert_ptr_equal(app_screen(r->app), &controls_screen);
    assert_memory_equal(&r->app->devices.bound, &before, sizeof before);
}

static void browsing_levels_from_the_pause_menu_leaves_the_run_its_tuning(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P\", \"#\"], \"tuning\": {\"jump.speed\": 11}}");
    rig_tap(r, SDL_SCANCODE_P);
    app_push(r->app, &levels_screen);
    rig_draw(r);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_wait(r, 0.1);
    assert_int_equal(timeline_tuning(r->app->session.run)->value[TUNE_JUMP_SPEED], 11 * CY_ONE);
    assert_true(timeline_is_fair(r->app->session.run));
}

static void the_labs_key_on_the_title_opens_it_in_a_level(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_F1);
    assert_ptr_equal(app_screen(r->app), &play_screen);
    assert_true(lab_panel_is_shown(r->app->workbench.lab));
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

static void frozen_time_shows_no_transition(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_T);
    const uint32_t frozen = rig_draw(r);
    scene_cut(r->app->graphics.scene, timeline_tuning(r->app->session.run), rig_state(r));
    assert_int_equal(rig_draw(r), frozen);
}

static void the_results_do_not_cover_an_open_panel(void **state)
{
    rig *r = *state;
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 4);
    assert_true(play_is_finished(r->app));
    assert_ptr_equal(app_screen(r->app), &play_screen);
    rig_tap(r, SDL_SCANCODE_P);
    assert_ptr_equal(app_screen(r->app), &results_screen);
}

static void no_run_of_presses_and_clicks_upsets_the_screens(void **state)
{
    static const SDL_Scancode keys[] = {
        SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
        SDL_SCANCODE_P,     SDL_SCANCODE_R,      SDL_SCANCODE_F2,
    };
    const screen *const all[] = {&title_screen,   &levels_screen,  &play_screen,    &pause_screen,
                                 &results_screen, &options_screen, &controls_screen};
    bool seen[COUNT_OF(all)] = {false};
    rig *r = *state;
    uint32_t seed = 7;
    for (int step = 0; step < 3000; step++) {
        seed = seed * 1664525U + 1013904223U;
        if ((seed >> 28) == 0) {
            rig_click(r, (int)(seed >> 4) % CANVAS_WIDTH, (int)(seed >> 14) % CANVAS_HEIGHT);
        } else if ((seed >> 26) == 4) {
            assert_true(play_file(r->app, r->app->catalogue.files.paths[0]));
            lab_show_panel(r->app->workbench.lab, false);
            bindings_reset(&r->app->devices.bound, DEVICE_KEYBOARD);
            rig_run_to_results(r, 0);
        } else {
            rig_tap(r, keys[(seed >> 8) % COUNT_OF(keys)]);
        }
        rig_frame(r, 0.02);
        const menu *m = app_menu(r->app);
        assert_in_range(m->selected, m->first, m->first + int_max(m->visible - 1, 0));
        for (int i = 0; i < COUNT_OF(all); i++) {
            if (app_screen(r->app) == all[i] && (!seen[i] || step % 100 == 0)) {
                seen[i] = true;
                rig_draw(r);
            }
        }
    }
    assert_null(memchr(seen, false, sizeof seen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(one_press_plays_and_the_campaign_goes_on_where_it_was_left),
        RIG_TEST(a_gamepad_alone_plays_a_level_and_its_recording_verifies),
        RIG_TEST(unplugging_the_pad_in_use_pauses_until_another_is_pressed),
        RIG_TEST(a_death_rumbles_the_pad_unless_rumble_is_off),
        RIG_TEST(the_mouse_alone_starts_pauses_changes_an_option_and_quits),
        RIG_TEST(a_held_direction_repeats_and_the_dead_zone_is_kept),
        RIG_TEST(a_rebound_key_works_at_once_and_after_a_restart),
        RIG_TEST(a_pad_button_can_be_rebound_and_waiting_cancels),
        RIG_TEST(alt_enter_and_f11_switch_full_screen_and_choose_nothing),
        RIG_TEST(the_list_has_the_campaign_the_playground_and_the_users_levels),
        RIG_TEST(a_level_opened_from_elsewhere_stays_in_the_list),
        RIG_TEST(escape_cancels_a_rebinding),
        RIG_TEST(browsing_levels_from_the_pause_menu_leaves_the_run_its_tuning),
        RIG_TEST(the_labs_key_on_the_title_opens_it_in_a_level),
        RIG_TEST(only_a_need_that_is_not_met_shows),
        RIG_TEST(frozen_time_shows_no_transition),
        RIG_TEST(the_results_do_not_cover_an_open_panel),
        RIG_TEST(no_run_of_presses_and_clicks_upsets_the_screens),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
