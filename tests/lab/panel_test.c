#include "lab/lab_rig.h"
#include "lab/tuning_slots.h"

static const char flat[] =
    "P.......................................;########################################";
static const cy_frame_input right = {.x = CY_ONE};

static void drag(SDL_Point from, int to_x)
{
    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, from);
    lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){(from.x + to_x) / 2, from.y});
    lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){to_x, from.y});
    lab_rig_mouse(SDL_MOUSEBUTTONUP, (SDL_Point){to_x, from.y});
}

static void assert_tuning_is(const char *preset)
{
    const cy_tuning expected = sketch_tuning(preset);
    assert_memory_equal(lab_rig_tuning(), &expected, sizeof expected);
}

/* A slider is dragged past its end; a switch or choice is stepped there. */
static void push_to_end(tuning_key key, int direction)
{
    const tuning_info *info = tuning_describe(key);
    const SDL_Point at = lab_rig_slider(info->key);
    if (info->unit == UNIT_SWITCH || info->unit == UNIT_CHOICE) {
        lab_rig_press(direction < 0 ? SDL_SCANCODE_J : SDL_SCANCODE_L);
    } else {
        drag(at, at.x + direction * 1000);
    }
    assert_int_equal(lab_rig_tuning()->value[key], direction < 0 ? info->min : info->max);
}

TEST(the_panel_does_not_change_the_rules)
{
    lab_rig_open("P;.;^");
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        for (int direction = -1; direction <= 1; direction += 2) {
            const cy_state before = *timeline_state(lab_rig_run());
            push_to_end(key, direction);
            assert_memory_equal(timeline_state(lab_rig_run()), &before, sizeof before);
            assert_near(lab_rig_speed(), 1, 0);

            cy_state expected = before;
            cy_step(timeline_world(lab_rig_run()), lab_rig_tuning(), &expected, right, NULL);
            lab_rig_play(1, right);
            assert_int_equal(state_hash(timeline_state(lab_rig_run())), state_hash(&expected));
        }
    }
    lab_rig_click("Reset all");
    assert_tuning_is("default");
    lab_rig_press(SDL_SCANCODE_F1);
    session_restart(bench.rig->session);
    lab_rig_play(60, (cy_frame_input){0});
    assert_int_equal(state_status(timeline_state(lab_rig_run())).deaths, 1);
}

TEST(a_body_that_grows_with_no_room_can_still_walk_out)
{
    lab_rig_open("..............;..............;..............;#####.........;#.............;#P...."
                 "........;##############");
    push_to_end(TUNE_BODY_HEIGHT, 1);
    push_to_end(TUNE_BODY_WIDTH, 1);
    lab_rig_play(3 * CY_TICK_RATE, right);
    const cy_state *state = timeline_state(lab_rig_run());
    assert_int_equal(state_status(state).deaths, 0);
    assert_true(state_feet(state).x > 10 * CY_ONE);
    assert_int_equal(cy_state_body(state).size.y, tuning_describe(TUNE_BODY_HEIGHT)->max);
}

TEST(the_panel_and_bar_never_cover_the_game)
{
    for (int width = 64; width <= 4000; width += 779) {
        for (int height = 64; height <= 2400; height += 557) {
            bench.rig->size = (SDL_Point){width, height};
            lab_rig_open(flat);
            const tool_status *status = game_tool_context(bench.rig->game)->status;
            assert_false(SDL_RectEmpty(&status->game_area));
            const drawn_item *rewind = rig_shows(bench.rig, "Rewind");
            assert_true(rewind == NULL || !SDL_HasIntersection(&status->game_area, &rewind->area));
            const drawn_item *tab = rig_shows(bench.rig, "A");
            assert_non_null(tab);
            assert_false(SDL_HasIntersection(&status->game_area, &tab->area));
        }
    }
}

/* Whether holding a key gives the player any input. */
static bool plays(SDL_Scancode key)
{
    lab_rig_key(SDL_KEYDOWN, key, 0);
    rig_frame(bench.rig, 0.02);
    const bool idle = timeline_is_idle(lab_rig_run(), timeline_last_tick(lab_rig_run()) - 1);
    lab_rig_key(SDL_KEYUP, key, 0);
    rig_frame(bench.rig, 0.02);
    return !idle;
}

TEST(the_game_keeps_its_keys_while_the_panel_is_used)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP,
                                        SDL_SCANCODE_DOWN, SDL_SCANCODE_W,     SDL_SCANCODE_A,
                                        SDL_SCANCODE_S,    SDL_SCANCODE_D,     SDL_SCANCODE_SPACE,
                                        SDL_SCANCODE_C,    SDL_SCANCODE_X,     SDL_SCANCODE_Z};
    lab_rig_open(flat);
    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, lab_rig_slider("jump.speed"));
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_true(plays(keys[i]));
    }
    lab_rig_press(SDL_SCANCODE_SLASH);
    assert_false(plays(SDL_SCANCODE_D));
    assert_true(plays(SDL_SCANCODE_RIGHT));
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    assert_true(plays(SDL_SCANCODE_R));
    lab_rig_press(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rig_screen(bench.rig), SCREEN_PAUSE);
}

TEST(a_drag_is_one_step_of_undo_and_redo)
{
    lab_rig_open(flat);
    const SDL_Point at = lab_rig_slider("jump.speed");
    drag(at, at.x + 30);
    const double dragged = lab_rig_value(TUNE_JUMP_SPEED);
    rig_find(bench.rig, "1 changed");
    rig_find(bench.rig, "unsaved");
    lab_rig_click("Undo");
    assert_tuning_is("default");
    assert_null(rig_shows(bench.rig, "unsaved"));
    lab_rig_click("Redo");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), dragged, 0);
    lab_rig_key(SDL_KEYDOWN, SDL_SCANCODE_Z, KMOD_LCTRL);
    assert_tuning_is("default");
}

TEST(undo_keeps_the_latest_steps_when_it_is_full)
{
    lab_rig_open(flat);
    lab_rig_enter("wind.lift", "100");
    for (int i = 0; i < UNDO_DEPTH + 10; i++) {
        lab_rig_press(SDL_SCANCODE_L);
    }
    for (int i = 0; i < UNDO_DEPTH + 10; i++) {
        lab_rig_press(SDL_SCANCODE_U);
    }
    assert_near(lab_rig_value(TUNE_WIND_LIFT), 110, 0);
}

TEST(typed_values_are_exact_clamped_or_refused)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", " 27,25 ");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 27.25, 0);
    lab_rig_enter("jump.speed", "fast %s");
    assert_contains(lab_rig_notice(), "“fast %s” is not a number");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 27.25, 0);
    lab_rig_enter("jump.speed", "1e300");
    assert_contains(lab_rig_notice(), "runs from 1 to 100");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 100, 0);
}

TEST(the_key_that_opens_the_search_is_not_typed_into_it)
{
    lab_rig_open(flat);
    lab_rig_key(SDL_KEYDOWN, SDL_SCANCODE_SLASH, 0);
    lab_rig_send((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "/"}});
    lab_rig_key(SDL_KEYUP, SDL_SCANCODE_SLASH, 0);
    lab_rig_type("LEDGE jump after");
    rig_find(bench.rig, "Coyote time");
    assert_null(rig_shows(bench.rig, "Max speed"));
}

TEST(groups_collapse_and_the_list_scrolls)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_PAGEDOWN);
    lab_rig_click("Walk");
    assert_null(rig_shows(bench.rig, "Max speed"));
    assert_null(rig_shows(bench.rig, "Effects"));
    lab_rig_send((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -100}});
    rig_find(bench.rig, "Shake");
    lab_rig_click("Effects");
    assert_null(rig_shows(bench.rig, "Shake"));
}

TEST(arrows_and_the_right_stick_step_a_value)
{
    lab_rig_open(flat);
    lab_rig_enter("walk.acceleration", "50");
    lab_rig_press(SDL_SCANCODE_TAB);
    assert_false(plays(SDL_SCANCODE_RIGHT));
    lab_rig_key(SDL_KEYDOWN, SDL_SCANCODE_RIGHT, KMOD_LSHIFT);
    assert_near(lab_rig_value(TUNE_WALK_ACCELERATION), 51.1, 1e-4);
    lab_rig_press(SDL_SCANCODE_TAB);
    assert_true(plays(SDL_SCANCODE_RIGHT));

    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTX, -30000);
    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTX, 3000);
    assert_near(lab_rig_value(TUNE_WALK_ACCELERATION), 51, 0);
    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTY, -30000);
    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTX, 30000);
    assert_tuning_is("classic");
}

TEST(an_outcome_slider_finds_the_values_or_says_that_it_cannot)
{
    lab_rig_open(flat);
    lab_rig_enter("jump height", "3");
    rig_find(bench.rig, "3.00");
    cy_world *track = measure_create_track();
    assert_near(measure_rise(track, lab_rig_tuning()).height, 3, 0.02);
    cy_world_destroy(track);
    lab_rig_press(SDL_SCANCODE_U);
    assert_tuning_is("default");
    lab_rig_enter("time to stop", "29");
    assert_non_null(
        rig_shows_part(bench.rig, "Time to stop cannot be 29.000 s. walk.deceleration"));
}

TEST(what_stands_in_an_outcomes_way_stays_in_the_panel_until_the_tuning_changes)
{
    lab_rig_open(flat);
    lab_rig_click("1.64"); /* the shortest hop */
    lab_rig_mouse(SDL_MOUSEMOTION, rig_find(bench.rig, "Coyote time"));
    lab_rig_type("7");
    lab_rig_wait(60);
    assert_non_null(rig_shows_part(bench.rig, "Shortest hop cannot be 7.00 tiles"));
    lab_rig_press(SDL_SCANCODE_U);
    assert_null(rig_shows_part(bench.rig, "cannot be"));

    lab_rig_change_level(flat, "gravity.fall_scale=2");
    lab_rig_enter("time to fall", "0.6");
    assert_non_null(rig_shows_part(bench.rig, "cannot be 0.600 s. This level sets"));
}

TEST(the_usual_accelerations_take_much_of_the_track_and_its_end_is_one_tick)
{
    lab_rig_open(flat);
    lab_rig_select("walk.acceleration");
    const SDL_Rect track = rig_find_slider(bench.rig, "Acceleration");
    const SDL_Point start = {track.x, track.y};
    int usual = 0;
    lab_rig_mouse(SDL_MOUSEBUTTONDOWN, start);
    for (int x = 1; x <= track.w + 1; x++) {
        lab_rig_mouse(SDL_MOUSEMOTION, (SDL_Point){start.x + x, start.y});
        const double value = lab_rig_value(TUNE_WALK_ACCELERATION);
        usual += value >= 20 && value <= 300;
    }
    lab_rig_mouse(SDL_MOUSEBUTTONUP, (SDL_Point){start.x + track.w + 1, start.y});
    assert_true(usual >= track.w * 2 / 5);
    rig_find(bench.rig, "one tick");
    lab_rig_press(SDL_SCANCODE_J);
    assert_near(lab_rig_value(TUNE_WALK_ACCELERATION), 7100, 0);
    assert_null(rig_shows(bench.rig, "one tick"));
}

TEST(the_level_outranks_the_panel_and_set_outranks_the_level)
{
    tuning_parse_setting(&bench.forced, "jump.speed=40", "", NULL);
    lab_rig_open(flat);
    lab_rig_change_level(flat, "jump.speed=10");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 40, 0);
    lab_rig_enter("jump.speed", "33");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 33, 0);

    lab_rig_change_level(flat, "dash.speed=5");

    lab_rig_enter("dash.speed", "50");
    assert_near(lab_rig_value(TUNE_DASH_SPEED), 5, 0);
    assert_contains(lab_rig_notice(), "This level sets dash.speed");
    lab_rig_change_level(flat, NULL);
    assert_int_equal(lab_rig_tuning()->value[TUNE_DASH_SPEED],
                     sketch_tuning("default").value[TUNE_DASH_SPEED]);
}

TEST(one_key_turns_every_assist_off_and_back)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_N);
    const int32_t *rule = lab_rig_tuning()->rule;
    assert_int_equal(rule[TUNE_JUMP_COYOTE_TIME] | rule[TUNE_JUMP_BUFFER_TIME] |
                         rule[TUNE_MOVER_CORNER_NUDGE] | rule[TUNE_MOVER_LEDGE_NUDGE],
                     0);
    assert_null(rig_shows(bench.rig, "unsaved"));
    lab_rig_press(SDL_SCANCODE_N);
    assert_tuning_is("default");
}

TEST(each_slot_keeps_its_own_tuning)
{
    lab_rig_open(flat);
    lab_rig_click("default");
    lab_rig_click("floaty");
    assert_tuning_is("floaty");
    lab_rig_press(SDL_SCANCODE_B);
    assert_tuning_is("classic");
    lab_rig_enter("jump.speed", "50");
    lab_rig_press(SDL_SCANCODE_B);
    assert_tuning_is("floaty");
    lab_rig_press(SDL_SCANCODE_B);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 50, 0);
}

TEST(holding_the_key_rewinds_more_than_a_minute_and_play_resumes)
{
    lab_rig_open(flat);
    lab_rig_play(90 * CY_TICK_RATE, right);
    lab_rig_key(SDL_KEYDOWN, SDL_SCANCODE_Q, 0);
    assert_near(lab_rig_speed(), 0, 0);
    for (int frame = 0; frame < 15 * 10; frame++) {
        lab_rig_wait(0.1);
    }
    assert_int_equal(cy_state_tick(timeline_state(lab_rig_run())), 0);
    lab_rig_key(SDL_KEYUP, SDL_SCANCODE_Q, 0);
    assert_near(lab_rig_speed(), 1, 0);
}

TEST(frozen_time_steps_either_way_and_scrubs)
{
    lab_rig_open(flat);
    lab_rig_play(1200, right);
    lab_rig_press(SDL_SCANCODE_COMMA);
    assert_near(lab_rig_speed(), 0, 0);
    assert_int_equal(cy_state_tick(timeline_state(lab_rig_run())), 1199);
    lab_rig_press(SDL_SCANCODE_PERIOD);
    assert_int_equal(cy_state_tick(timeline_state(lab_rig_run())), 1200);
    rig_wait(bench.rig, 0.1);
    assert_int_equal(timeline_last_tick(lab_rig_run()), 1200);
    lab_rig_press(SDL_SCANCODE_PERIOD);
    rig_wait(bench.rig, 0.1);
    assert_int_equal(timeline_last_tick(lab_rig_run()), 1201);

    /* The timeline runs from below the first button to the tick's number. */
    const SDL_Point end = rig_find(bench.rig, "#1201");
    const SDL_Point start = {rig_find(bench.rig, "Rewind").x, end.y};
    drag(start, (start.x + end.x) / 2);
    assert_near(cy_state_tick(rig_state(bench.rig)), 600, 60);
    lab_rig_press(SDL_SCANCODE_T);
    lab_rig_press(SDL_SCANCODE_M);
    assert_near(lab_rig_speed(), 0.5, 0);
}

TEST(slow_motion_bars_a_best_time)
{
    lab_rig_open(flat);
    lab_rig_play(10, right);
    assert_true(timeline_is_fair(lab_rig_run()));
    lab_rig_press(SDL_SCANCODE_M);
    assert_false(timeline_is_fair(lab_rig_run()));
}

TEST(two_clicks_within_one_frame_both_count)
{
    lab_rig_open(flat);
    const SDL_Point at = rig_find(bench.rig, "1×");
    for (int i = 0; i < 4; i++) {
        const Uint32 type = i % 2 ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN;
        rig_mouse(bench.rig, type, at);
    }
    lab_rig_wait(0);
    assert_near(lab_rig_speed(), 0.25, 0);
}

TEST(keys_that_arrive_in_one_frame_with_the_search_key_are_typed_not_played)
{
    static const SDL_Scancode keys[] = {SDL_SCANCODE_F1, SDL_SCANCODE_SLASH, SDL_SCANCODE_R};
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_F1);
    lab_rig_play(10, right);
    for (int i = 0; i < COUNT_OF(keys); i++) {
        rig_hold(bench.rig, keys[i], true);
    }
    assert_int_equal(timeline_last_tick(lab_rig_run()), 10);
}

TEST(a_still_game_is_drawn_again_when_a_notice_ends)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_T);
    lab_rig_press(SDL_SCANCODE_B);
    for (int round = 0; round < 2; round++) {
        rig_draw(bench.rig);
        rig_wait(bench.rig, 0.1);
        assert_false(game_get_status(bench.rig->game).needs_drawing);
        rig_wait(bench.rig, 10);
        assert_int_equal(game_get_status(bench.rig->game).needs_drawing, round == 0);
    }
}

static void press_shifted(SDL_GameControllerButton which)
{
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, which);
    lab_rig_button(SDL_CONTROLLERBUTTONUP, which);
    lab_rig_button(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
}

TEST(a_gamepad_freezes_and_steps_with_the_shoulder_held_and_else_plays)
{
    lab_rig_open(flat);
    lab_rig_play(10, (cy_frame_input){0});
    press_shifted(SDL_CONTROLLER_BUTTON_A);
    assert_near(lab_rig_speed(), 0, 0);
    press_shifted(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    assert_int_equal(cy_state_tick(rig_state(bench.rig)), 9);

    /* None of these is the command to freeze, which would now let time run. */
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_A);
    assert_near(lab_rig_speed(), 0, 0);
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    lab_rig_send((SDL_Event){.type = SDL_CONTROLLERDEVICEREMOVED});
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_A);
    assert_near(lab_rig_speed(), 0, 0);

    /* Nor is it with the panel closed. */
    lab_rig_press(SDL_SCANCODE_F1);
    press_shifted(SDL_CONTROLLER_BUTTON_A);
    assert_near(lab_rig_speed(), 1, 0);
}

TEST(a_gamepad_steps_finely_undoes_and_saves_under_a_free_name)
{
    lab_rig_open(flat);
    lab_rig_enter("walk.acceleration", "50");
    lab_rig_button(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    lab_rig_flick(SDL_CONTROLLER_AXIS_RIGHTX, 30000);
    assert_near(lab_rig_value(TUNE_WALK_ACCELERATION), 50.1, 1e-4);
    press_shifted(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    assert_near(lab_rig_value(TUNE_WALK_ACCELERATION), 50, 0);

    press_shifted(SDL_CONTROLLER_BUTTON_START);
    assert_contains(lab_rig_notice(), "tunings/default-1.json");
    press_shifted(SDL_CONTROLLER_BUTTON_START);
    assert_contains(lab_rig_notice(), "tunings/default-1.json");
    lab_rig_pick("default-1", "default");
    press_shifted(SDL_CONTROLLER_BUTTON_START);
    assert_contains(lab_rig_notice(), "tunings/default-2.json");
}

TEST(a_search_selects_a_name_before_a_mention_in_help)
{
    lab_rig_open(flat);
    lab_rig_enter("body", "1.5");
    assert_near(lab_rig_value(TUNE_BODY_WIDTH), 1.5, 0);
}

TEST(a_height_that_costs_the_time_to_the_apex_says_so)
{
    lab_rig_open(flat);
    lab_rig_enter("jump height", "5");
    assert_string_equal(lab_rig_notice(), "");
    lab_rig_enter("jump height", "25");
    assert_contains(lab_rig_notice(), "time to apex had to change");
}

TEST(freezing_after_a_death_goes_back_to_it)
{
    lab_rig_open("P.........^.;############");
    while (state_status(timeline_state(lab_rig_run())).deaths == 0) {
        lab_rig_play(1, (cy_frame_input){.x = CY_ONE});
    }
    const uint32_t death = cy_state_tick(timeline_state(lab_rig_run()));
    lab_rig_play(2 * CY_TICK_RATE, (cy_frame_input){0});
    lab_rig_press(SDL_SCANCODE_T);
    assert_int_equal(cy_state_tick(timeline_state(lab_rig_run())), death - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_panel_does_not_change_the_rules),
        LAB_TEST(a_body_that_grows_with_no_room_can_still_walk_out),
        LAB_TEST(the_panel_and_bar_never_cover_the_game),
        LAB_TEST(the_game_keeps_its_keys_while_the_panel_is_used),
        LAB_TEST(a_drag_is_one_step_of_undo_and_redo),
        LAB_TEST(undo_keeps_the_latest_steps_when_it_is_full),
        LAB_TEST(typed_values_are_exact_clamped_or_refused),
        LAB_TEST(the_key_that_opens_the_search_is_not_typed_into_it),
        LAB_TEST(groups_collapse_and_the_list_scrolls),
        LAB_TEST(arrows_and_the_right_stick_step_a_value),
        LAB_TEST(an_outcome_slider_finds_the_values_or_says_that_it_cannot),
        LAB_TEST(what_stands_in_an_outcomes_way_stays_in_the_panel_until_the_tuning_changes),
        LAB_TEST(the_usual_accelerations_take_much_of_the_track_and_its_end_is_one_tick),
        LAB_TEST(the_level_outranks_the_panel_and_set_outranks_the_level),
        LAB_TEST(one_key_turns_every_assist_off_and_back),
        LAB_TEST(each_slot_keeps_its_own_tuning),
        LAB_TEST(holding_the_key_rewinds_more_than_a_minute_and_play_resumes),
        LAB_TEST(frozen_time_steps_either_way_and_scrubs),
        LAB_TEST(slow_motion_bars_a_best_time),
        LAB_TEST(two_clicks_within_one_frame_both_count),
        LAB_TEST(keys_that_arrive_in_one_frame_with_the_search_key_are_typed_not_played),
        LAB_TEST(a_still_game_is_drawn_again_when_a_notice_ends),
        LAB_TEST(a_gamepad_freezes_and_steps_with_the_shoulder_held_and_else_plays),
        LAB_TEST(a_gamepad_steps_finely_undoes_and_saves_under_a_free_name),
        LAB_TEST(a_search_selects_a_name_before_a_mention_in_help),
        LAB_TEST(a_height_that_costs_the_time_to_the_apex_says_so),
        LAB_TEST(freezing_after_a_death_goes_back_to_it),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
