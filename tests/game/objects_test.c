/* What the HUD says of keys, switches and pickups, and how they fare in a running game. */
#include "game/rig.h"

static const SDL_Rect top_left = {0, 0, 200, 60};

static const char *level_with(const char *entities)
{
    return scratch_format("{\"tiles\": [\"..............................\",\n"
                          "\".P...........................G\",\n"
                          "\"##############################\"], \"entities\": [%s]}",
                          entities);
}

static void run_right(rig *r, double seconds)
{
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, seconds);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
}

static void the_hud_shows_each_key_that_is_held(void **state)
{
    rig *r = *state;
    rig_set_options(r, "\"reduced_motion\": true");
    rig_play(r, level_with("{\"type\": \"key\", \"x\": 3, \"y\": 1, \"channel\": \"red\"},"
                           "{\"type\": \"key\", \"x\": 9, \"y\": 1, \"channel\": \"blue\"}"));
    const uint32_t none = rig_draw_area(r, top_left);
    run_right(r, 0.4);
    const uint32_t one = rig_draw_area(r, top_left);
    run_right(r, 0.6);
    const uint32_t two = rig_draw_area(r, top_left);
    assert_true(one != none && two != one && two != none);
    timeline_seek(session_timeline(r->session), 0);
    rig_frame(r, 0);
    assert_int_equal(rig_draw_area(r, top_left), none);
}

static void the_hud_counts_a_timed_switch_down(void **state)
{
    rig *r = *state;
    rig_play(r, level_with("{\"type\": \"switch\", \"x\": 3, \"y\": 1, \"seconds\": 2}"));
    run_right(r, 0.4);
    const timeline_events events =
        timeline_events_between(session_timeline(r->session), 0, UINT32_MAX);
    assert_int_equal(events.list[0].event.kind, CY_EVENT_SWITCH);
    rig_wait(r, 1);
    timeline_seek(session_timeline(r->session), events.list[0].tick + CY_TICK_RATE / 2);
    assert_non_null(rig_shows(r, "1.5"));
    rig_wait(r, 1.45);
    assert_non_null(rig_shows(r, "0.1"));
    rig_wait(r, 0.1);
    assert_null(rig_shows(r, "0.1"));
    assert_null(rig_shows(r, "0.0"));
}

static void a_pickup_names_its_move_for_a_while_and_adds_its_hint(void **state)
{
    rig *r = *state;
    rig_play(r, level_with("{\"type\": \"pickup\", \"x\": 3, \"y\": 1, \"grants\": \"dash\"}"));
    assert_non_null(rig_shows(r, "Grab"));
    assert_null(rig_shows(r, "Dash"));
    run_right(r, 0.4);
    assert_non_null(rig_shows(r, "Dash unlocked"));
    assert_non_null(rig_shows(r, "Dash"));
    rig_wait(r, 4);
    assert_null(rig_shows(r, "Dash unlocked"));

    session_restart(r->session);
    run_right(r, 0.4);
    timeline_seek(session_timeline(r->session), 0);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_non_null(rig_shows(r, "Grab"));
    assert_null(rig_shows(r, "Dash"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows(r, "Dash unlocked"));
}

static void a_pickup_says_so_if_the_tuning_has_its_move_off(void **state)
{
    rig *r = *state;
    rig_play(r, level_with("{\"type\": \"pickup\", \"x\": 3, \"y\": 1, \"grants\": \"air_jump\"}"));
    run_right(r, 0.4);
    assert_non_null(rig_shows(r, "Air jump unlocked"));
    assert_non_null(rig_shows(r, "tuning"));
}

static void a_run_goes_on_and_rewinds_after_its_objects_are_edited(void **state)
{
    static const char key[] = "{\"type\": \"key\", \"x\": 3, \"y\": 1}";
    static const char *const additions[] = {
        "{\"type\": \"sign\", \"x\": 9, \"y\": 1, \"text\": \"Only the indexes change\"}",
        "{\"type\": \"door\", \"x\": 12, \"y\": 0, \"height\": 2}",
        "{\"type\": \"room\", \"x\": 0, \"y\": 0, \"width\": 25, \"height\": 3}"};
    rig *r = *state;
    rig_open(r, rig_write(r, "edit.json", level_with(key)));
    run_right(r, 0.4);
    for (int i = 0; i < COUNT_OF(additions); i++) {
        rig_write(r, "edit.json", level_with(scratch_format("%s, %s", additions[i], key)));
        session_reload(r->session);
        const uint32_t tick = cy_state_tick(rig_state(r));
        run_right(r, 0.5);
        assert_true(cy_state_tick(rig_state(r)) > tick + 50);
        timeline_seek(session_timeline(r->session), tick + 40);
        assert_int_equal(cy_state_tick(rig_state(r)), tick + 40);
        assert_true(cy_state_is_in(rig_state(r), session_level(r->session)->world));
        assert_int_equal(state_keys(rig_state(r)), 1);
        rig_draw(r);
    }
    assert_true(state_feet(rig_state(r)).x > FIXED(13));
}

static void a_ghost_opens_its_own_door_and_leaves_the_players_key(void **state)
{
    static const SDL_Rect past_the_door = {480, 360, 640, 240};
    const char *text = level_with("{\"type\": \"key\", \"x\": 3, \"y\": 1},"
                                  "{\"type\": \"door\", \"x\": 6, \"y\": 0, \"height\": 2}");
    rig *r = *state;
    rig_play(r, text);
    rig_wait(r, 1.3);
    const uint32_t without_ghost = rig_draw_area(r, past_the_door);
    rig_play(r, text);
    rig_run_to_results(r, 0);

    rig_relaunch(r);
    rig_play(r, text);
    rig_wait(r, 1.3);
    assert_int_not_equal(rig_draw_area(r, past_the_door), without_ghost);
    assert_int_equal(state_keys(rig_state(r)), 0);
    rig_set_options(r, "\"ghost\": false");
    rig_play(r, text);
    rig_wait(r, 1.3);
    assert_int_equal(rig_draw_area(r, past_the_door), without_ghost);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_hud_shows_each_key_that_is_held),
        RIG_TEST(the_hud_counts_a_timed_switch_down),
        RIG_TEST(a_pickup_names_its_move_for_a_while_and_adds_its_hint),
        RIG_TEST(a_pickup_says_so_if_the_tuning_has_its_move_off),
        RIG_TEST(a_run_goes_on_and_rewinds_after_its_objects_are_edited),
        RIG_TEST(a_ghost_opens_its_own_door_and_leaves_the_players_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
