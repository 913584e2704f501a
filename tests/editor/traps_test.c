/* What F4 and the lab show of a trap, and the click that plays the way into it. */
#include "editor/editor_rig.h"

#define IN_TRAP "▲ You are on a trap's ground: no way out was found"
#define ONE_TRAP "▲ A route, but 1 trap"

static const char pit[] =
    "{\"tuning\": {\"dash.count\": 0, \"wall.jump_speed\": 0, \"wall.slide_speed\": 0,"
    "  \"wall.climb_speed\": 0, \"ledge.grab_reach\": 0}, \"tiles\": [\"\", \"\", \"\", \"\","
    "\".P............G.\","
    "\"#######...######\","
    "\"#######...######\","
    "\"#######...######\","
    "\"#######...######\","
    "\"#######...######\","
    "\"#######...######\","
    "\"#######...######\","
    "\"################\"]}";

static void show_pit(rig *r, SDL_Scancode key)
{
    rig_play(r, pit);
    rig_tap(r, key);
    rig_await_playtest(r);
}

static void assert_ends_in_the_pit(rig *r)
{
    assert_true(session_is_demonstrating(r->session));
    rig_wait(r, 6);
    assert_int_equal(session_pause_cause(r->session), PAUSE_REPLAY_ENDED);
    assert_true(fixed_cell(state_feet(rig_state(r)).y) > 8);
    assert_false(game_get_status(r->game).has_failed);
}

static void neither_f4_nor_the_lab_gives_a_trapped_level_a_tick(void **state)
{
    rig *r = *state;
    show_pit(r, SDL_SCANCODE_F1);
    assert_non_null(rig_shows(r, ONE_TRAP));
    assert_null(rig_shows_part(r, "✓"));
    rig_tap(r, SDL_SCANCODE_F1);
    rig_tap(r, SDL_SCANCODE_F4);
    assert_non_null(rig_shows(r, ONE_TRAP));
    assert_null(rig_shows_part(r, "✓"));
}

static void a_player_in_the_trap_is_told_so_until_they_retry(void **state)
{
    rig *r = *state;
    show_pit(r, SDL_SCANCODE_F4);
    assert_null(rig_shows(r, IN_TRAP));
    session_place(r->session, level_feet_in_cell(8, 10));
    rig_wait(r, 1);
    assert_non_null(rig_shows(r, IN_TRAP));
    rig_hold(r, SDL_SCANCODE_SPACE, true);
    rig_wait(r, 0.2);
    assert_false(cy_state_body(rig_state(r)).grounded);
    assert_non_null(rig_shows(r, IN_TRAP));
    rig_hold(r, SDL_SCANCODE_SPACE, false);
    rig_tap(r, SDL_SCANCODE_R);
    rig_wait(r, 2);
    assert_null(rig_shows(r, IN_TRAP));
}

static void a_click_on_the_marker_plays_the_way_in(void **state)
{
    rig *r = *state;
    show_pit(r, SDL_SCANCODE_F4);
    rig_wait(r, 1);
    rig_mouse(r, SDL_MOUSEMOTION, rig_find(r, "▲ stuck"));
    assert_non_null(rig_shows(r, "No way out was found · Click to play the way in"));
    rig_click(r, "▲ stuck");
    assert_ends_in_the_pit(r);
    rig_tap(r, SDL_SCANCODE_SPACE);
    assert_false(session_is_watching(r->session));
}

static void so_does_a_click_on_its_ground_in_the_design_view(void **state)
{
    rig *r = *state;
    show_pit(r, SDL_SCANCODE_F4);
    editor_rig_play(r);
    const SDL_Point at = editor_rig_pixel(8.5, 12.2);
    rig_drag(r, at, at);
    assert_ends_in_the_pit(r);
}

static void the_verdict_follows_each_stroke(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, pit);
    rig_await(r, ONE_TRAP);
    assert_non_null(rig_shows(r, "▲ stuck"));
    editor_rig_choose(r, "ladder");
    rig_mouse(r, SDL_MOUSEBUTTONDOWN, editor_rig_pixel(9.5, 11.5));
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(9.5, 5.5));
    rig_await(r, "✓ A route, and no trap found");
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_await(r, ONE_TRAP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYTEST_TEST(neither_f4_nor_the_lab_gives_a_trapped_level_a_tick),
        PLAYTEST_TEST(a_player_in_the_trap_is_told_so_until_they_retry),
        PLAYTEST_TEST(the_verdict_follows_each_stroke),
        PLAYTEST_TEST(a_click_on_the_marker_plays_the_way_in),
        PLAYTEST_TEST(so_does_a_click_on_its_ground_in_the_design_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
