/* The game behaves the same whatever the frame rate, and whatever happens to its window. */
#include <string.h>

#include "core/events.h"
#include "game/input/rumble.h"
#include "game/rig.h"

static const char flat[] = "{\"tiles\": [\"...P...\", \"#######\"],"
                           " \"tuning\": {\"jump.buffer_time\": 0, \"jump.air_jumps\": 0}}";

static const char *long_floor(void)
{
    char row[301] = {0};
    memset(row, '#', sizeof row - 1);
    return scratch_format("{\"tiles\": [\"P\", \"%s\"]}", row);
}

static void a_script_gives_the_same_states_at_any_frame_rate(void **state)
{
    rig *r = *state;
    const double rates[] = {20, 30, 59.94, 144, 5000};
    replay script = {0};
    assert_true(replay_append(&script, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, 50));
    assert_true(replay_append(&script, (cy_frame_input){-CY_ONE, 0, 0}, 70));
    rig_play(r, flat);
    for (int i = 0; i < COUNT_OF(rates); i++) {
        session_watch(r->session, &script, "script");
        replay_player alone;
        replay_player_start(&alone, &script, session_level(r->session)->world,
                            timeline_tuning(session_timeline(r->session)));
        int frames = 0;
        for (; cy_state_tick(rig_state(r)) < CY_TICK_RATE; frames++) {
            rig_frame(r, 1 / rates[i]);
            while (cy_state_tick(&alone.state) < cy_state_tick(rig_state(r))) {
                assert_true(replay_player_step(&alone, NULL, NULL));
            }
            assert_int_equal(state_hash(rig_state(r)), state_hash(&alone.state));
        }
        assert_near(frames / rates[i], 1, 1 / rates[i] + 1.0 / CY_TICK_RATE);
    }
    replay_free(&script);
}

static void a_hundred_taps_are_a_hundred_jumps_at_240_and_at_20_fps(void **state)
{
    rig *r = *state;
    const int rates[] = {240, 20};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        rig_play(r, flat);
        rig_wait(r, 0.1);
        for (int tap = 0; tap < 100; tap++) {
            rig_hold(r, SDL_SCANCODE_SPACE, true);
            for (int frame = 0; frame < rates[i]; frame++) {
                if (frame == tap % 3) {
                    rig_hold(r, SDL_SCANCODE_SPACE, false);
                }
                rig_frame(r, 1.0 / rates[i]);
            }
        }
        assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 100);
    }
}

static void a_press_takes_effect_on_the_next_tick(void **state)
{
    rig *r = *state;
    rig_play(r, flat);
    rig_wait(r, 0.1);
    rig_hold(r, SDL_SCANCODE_C, true);
    for (const uint32_t before = cy_state_tick(rig_state(r));
         cy_state_tick(rig_state(r)) == before;) {
        rig_frame(r, 0.001);
    }
    assert_non_null(events_find(timeline_last_events(session_timeline(r->session)), CY_EVENT_JUMP));
}

static void key_repeat_is_no_press(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P\", \"#\"]}");
    SDL_Event event = key_event(SDL_SCANCODE_SPACE, true);
    for (int i = 0; i < 90; i++) {
        rig_send(r, event);
        event.key.repeat = 1;
        rig_frame(r, 1.0 / 30);
    }
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 1);
}

static void the_time_of_a_stall_is_dropped(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P....^\", \"######\"]}");
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_frame(r, 5);
    rig_frame(r, 1.0 / 60);
    assert_in_range(cy_state_tick(rig_state(r)), 14, 15);
    assert_int_equal(state_status(rig_state(r)).deaths, 0);
}

static void a_steady_run_is_drawn_evenly_at_any_refresh_rate(void **state)
{
    rig *r = *state;
    const double rates[] = {59.94, 60, 75, 144};
    const scene *picture = game_tool_context(r->game)->graphics->scene;
    for (int i = 0; i < COUNT_OF(rates); i++) {
        rig_play(r, long_floor());
        rig_hold(r, SDL_SCANCODE_RIGHT, true);
        rig_wait(r, 5);
        const double stride = fixed_to_double(cy_state_body(rig_state(r)).velocity.x) / rates[i];
        double feet = scene_player_feet(picture, session_alpha(r->session)).x;
        double corner = scene_viewport(picture, session_alpha(r->session)).corner.x;
        for (int frame = 0; frame < 300; frame++) {
            rig_frame(r, 1 / rates[i]);
            const double next_feet = scene_player_feet(picture, session_alpha(r->session)).x;
            const double next_corner = scene_viewport(picture, session_alpha(r->session)).corner.x;
            assert_near(next_feet - feet, stride, 1.0 / TILE_PIXELS);
            assert_near(next_corner - corner, stride, 1.0 / TILE_PIXELS);
            feet = next_feet;
            corner = next_corner;
        }
    }
}

static void losing_focus_pauses_and_no_key_stays_stuck(void **state)
{
    rig *r = *state;
    rig_play(r, long_floor());
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.5);
    rig_send(r, focus_event(false));
    const uint32_t paused_at = cy_state_tick(rig_state(r));
    rig_wait(r, 1);
    rig_send(r, focus_event(true));
    rig_wait(r, 1);
    assert_int_equal(cy_state_tick(rig_state(r)), paused_at);

    rig_tap(r, SDL_SCANCODE_SPACE);
    rig_wait(r, 1);
    assert_true(cy_state_tick(rig_state(r)) > paused_at);
    assert_int_equal(cy_state_body(rig_state(r)).velocity.x, 0);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 0);
}

static void pausing_stops_the_timer_and_resuming_does_not_jump(void **state)
{
    rig *r = *state;
    rig_play(r, flat);
    rig_wait(r, 0.5);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    const uint32_t paused_at = cy_state_tick(rig_state(r));
    rig_wait(r, 1);
    assert_int_equal(cy_state_tick(rig_state(r)), paused_at);
    rig_hold(r, SDL_SCANCODE_SPACE, true);
    rig_wait(r, 1);
    assert_in_range(cy_state_tick(rig_state(r)) - paused_at, CY_TICK_RATE - 1, CY_TICK_RATE + 1);
    assert_int_equal(rig_count_events(r, CY_EVENT_JUMP), 0);
}

static void a_paused_game_asks_for_no_frames(void **state)
{
    rig *r = *state;
    const SDL_Event ways[] = {key_event(SDL_SCANCODE_P, true), focus_event(false)};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        rig_play(r, flat);
        rig_wait(r, 0.5);
        assert_true(game_get_status(r->game).needs_drawing);
        rig_send(r, ways[i]);
        rig_wait(r, 0.1);
        rig_draw(r);
        rig_wait(r, 10);
        assert_false(game_get_status(r->game).needs_drawing);
    }
}

static void game_speed_scales_the_ticks(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"game_speed\": 50");
    rig_play(r, flat);
    rig_wait(r, 2);
    assert_in_range(cy_state_tick(rig_state(r)), CY_TICK_RATE, CY_TICK_RATE + 1);
}

static void the_picture_is_the_same_after_the_renderer_loses_its_textures(void **state)
{
    rig *r = *state;
    rig_play(r, flat);
    rig_wait(r, 1);
    const uint32_t before = rig_draw(r);
    rig_send(r, (SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    assert_int_equal(rig_draw(r), before);
}

static void a_replay_waits_at_its_end_and_then_hands_over(void **state)
{
    rig *r = *state;
    replay script = {0};
    assert_true(replay_append(&script, (cy_frame_input){.x = CY_ONE}, 31));
    rig_play(r, long_floor());
    session_watch(r->session, &script, "script");
    rig_hold(r, SDL_SCANCODE_LEFT, true);
    rig_wait(r, 1);
    assert_int_equal(cy_state_tick(rig_state(r)), 31);
    assert_true(cy_state_body(rig_state(r)).velocity.x > 0);
    rig_tap(r, SDL_SCANCODE_SPACE);
    rig_wait(r, 0.3);
    assert_int_equal(cy_state_body(rig_state(r)).facing, -1);
    assert_false(game_get_status(r->game).has_failed);
    replay_free(&script);
}

static void a_recording_plays_with_its_own_tuning_and_says_if_it_diverges(void **state)
{
    rig *r = *state;
    rig_play(r, long_floor());
    cy_tuning slow = *timeline_tuning(session_timeline(r->session));
    tuning_set(&slow, TUNE_WALK_MAX_SPEED, 3 * CY_ONE);
    for (int i = 0; i < 60; i++) {
        timeline_advance(session_timeline(r->session), i < 20 ? session_tuning(r->session) : &slow,
                         (cy_frame_input){.x = CY_ONE});
    }
    replay recording = {0};
    assert_true(timeline_record(session_timeline(r->session), "floor", &recording));
    session_watch(r->session, &recording, "recording");
    rig_wait(r, 1);
    assert_int_equal(state_hash(rig_state(r)), recording.final_hash);
    assert_false(game_get_status(r->game).has_failed);

    recording.final_hash++;
    rig_tap(r, SDL_SCANCODE_R);
    rig_wait(r, 1);
    assert_true(game_get_status(r->game).has_failed);
    assert_contains(rig_notice(r, NOTICE_TOP), "did not verify");
    replay_free(&recording);
}

TEST(harder_landings_rumble_more_and_a_hop_not_at_all)
{
    cy_events events = {1, {{.kind = CY_EVENT_LAND, .value = 8 * CY_ONE}}};
    assert_int_equal(rumble_of_events(&events).milliseconds, 0);
    events.list[0].value = 20 * CY_ONE;
    const rumble firm = rumble_of_events(&events);
    events.list[0].value = 300 * CY_ONE;
    assert_true(firm.heavy > 0 && rumble_of_events(&events).heavy > firm.heavy);
}

static void a_run_taken_over_from_a_replay_keeps_its_rules_until_a_restart(void **state)
{
    rig *r = *state;
    replay old = {.has_rules = true, .rules = RULES_FIRST};
    assert_true(replay_append(&old, (cy_frame_input){0}, 10));
    rig_play(r, "{\"tiles\": [\"P\", \"#\"]}");
    session_watch(r->session, &old, "old");
    rig_wait(r, 1);
    rig_tap(r, SDL_SCANCODE_SPACE);
    rig_wait(r, 1);
    assert_false(session_is_watching(r->session));
    assert_int_equal(timeline_tuning(session_timeline(r->session))->version, RULES_FIRST);
    session_restart(r->session);
    assert_int_equal(timeline_tuning(session_timeline(r->session))->version, RULES_NEWEST);
    replay_free(&old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_script_gives_the_same_states_at_any_frame_rate),
        RIG_TEST(a_hundred_taps_are_a_hundred_jumps_at_240_and_at_20_fps),
        RIG_TEST(a_press_takes_effect_on_the_next_tick),
        RIG_TEST(key_repeat_is_no_press),
        RIG_TEST(the_time_of_a_stall_is_dropped),
        RIG_TEST(a_steady_run_is_drawn_evenly_at_any_refresh_rate),
        RIG_TEST(losing_focus_pauses_and_no_key_stays_stuck),
        RIG_TEST(pausing_stops_the_timer_and_resuming_does_not_jump),
        RIG_TEST(a_paused_game_asks_for_no_frames),
        RIG_TEST(game_speed_scales_the_ticks),
        RIG_TEST(the_picture_is_the_same_after_the_renderer_loses_its_textures),
        RIG_TEST(a_replay_waits_at_its_end_and_then_hands_over),
        RIG_TEST(a_recording_plays_with_its_own_tuning_and_says_if_it_diverges),
        cmocka_unit_test(harder_landings_rumble_more_and_a_hop_not_at_all),
        RIG_TEST(a_run_taken_over_from_a_replay_keeps_its_rules_until_a_restart),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
