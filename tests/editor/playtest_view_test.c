/* F4. Tests wait for the playtester's answer, however long the machine takes. */
#include "editor/editor_rig.h"
#include "view/playtest_style.h"

#define SOUND "✓ A route, and no trap found"
#define NO_ROUTE "▲ No route was found"
#define UPDATING "Updating…"

static const char *level_with_gap(int width)
{
    return scratch_format("{\"tuning\": {\"dash.count\": 0, \"wall.jump_speed\": 0},"
                          " \"tiles\": [\"\", \"\", \"\","
                          "\".P.%*s.G.\", \"###%*s###\", \"\"]}",
                          width, "", width, "");
}

static const char long_walk[] = "{\"tiles\": [\"\", \"\", \"\","
                                "\".P..................................G.\","
                                "\"######################################\", \"\"]}";

static level_playtest known(const rig *r)
{
    return playtester_level(game_tool_context(r->game)->playtester);
}

static void show(rig *r, const char *text)
{
    rig_open(r, rig_write(r, "edit.json", text));
    rig_wait(r, 1);
    rig_tap(r, SDL_SCANCODE_F4);
    rig_await_playtest(r);
}

static int pixels_of_colour(rig *r, SDL_Color colour)
{
    rig_draw(r);
    const Uint32 wanted = SDL_MapRGB(r->picture->format, colour.r, colour.g, colour.b);
    const Uint32 *pixels = r->picture->pixels;
    const int above_panel = r->picture->h * 5 / 6;
    int count = 0;
    for (int i = 0; i < above_panel * r->picture->pitch / (int)sizeof *pixels; i++) {
        count += pixels[i] == wanted;
    }
    return count;
}

static SDL_Point pixel_on_route(const rig *r, double share)
{
    const route_trace *trace = &known(r).whole.report->route;
    const vec2 at = vec2_of(trace->points[(size_t)(share * (double)(trace->count - 1))].middle);
    return editor_rig_pixel(at.x, at.y);
}

static void click(rig *r, SDL_Point at)
{
    rig_draw(r);
    rig_drag(r, at, at);
}

static void play_long_walk_from(rig *r, double share)
{
    show(r, long_walk);
    editor_rig_play(r);
    click(r, pixel_on_route(r, share));
}

static void f4_shades_what_is_reached_and_what_is_not(void **state)
{
    rig *r = *state;
    show(r, "{\"tuning\": {\"dash.count\": 0, \"wall.jump_speed\": 0}, \"tiles\": [\"\","
            "\"..#######\", \"..#..o..#\", \"..#######\", \"\", \".P.....G.\", \"#########\"]}");
    assert_non_null(rig_shows_part(r, "1 of 1 coin missed"));
    assert_true(pixels_of_colour(r, GROUND_SAFE_COLOUR) > 100);
    assert_true(pixels_of_colour(r, GROUND_UNREACHED_COLOUR) > 100);
    rig_tap(r, SDL_SCANCODE_F4);
    assert_int_equal(pixels_of_colour(r, GROUND_SAFE_COLOUR), 0);
    assert_null(rig_shows(r, "unreached"));
}

static void nothing_is_playtested_until_it_is_shown(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(2));
    for (int i = 0; i < 50; i++) {
        SDL_Delay(2);
        rig_frame(r, 0);
    }
    assert_null(known(r).newest.report);
}

static void an_edit_dims_the_old_answer_until_the_new_one_comes(void **state)
{
    rig *r = *state;
    show(r, "{\"tiles\": [\"\", \".P.....G.\", \"#########\"]}");
    assert_non_null(rig_shows(r, SOUND));
    rig_write(r, "edit.json", "{\"tiles\": [\"\", \".P..o..G.\", \"#########\"]}");
    game_run_command(r->game, COMMAND_RELOAD);
    notices_clear(game_notices(r->game), NOTICE_BANNER);
    assert_non_null(rig_shows(r, UPDATING));
    assert_null(rig_shows(r, SOUND));
    assert_int_equal(pixels_of_colour(r, GROUND_SAFE_COLOUR), 0);
    assert_true(pixels_of_colour(r, colour_if_stale(GROUND_SAFE_COLOUR, true)) > 100);
    rig_await(r, SOUND);
    assert_null(rig_shows(r, UPDATING));
    assert_non_null(rig_shows_part(r, "No coin missed"));
}

static void a_level_of_another_size_drops_the_old_answer(void **state)
{
    rig *r = *state;
    show(r, level_with_gap(16));
    assert_non_null(rig_shows(r, NO_ROUTE));
    rig_write(r, "edit.json", level_with_gap(5));
    game_run_command(r->game, COMMAND_RELOAD);
    assert_non_null(rig_shows(r, "Playtesting…"));
    assert_null(known(r).whole.report);
    rig_await(r, SOUND);
}

static void a_changed_tuning_is_playtested_again(void **state)
{
    rig *r = *state;
    show(r, level_with_gap(9));
    assert_non_null(rig_shows(r, SOUND));
    assert_non_null(rig_shows_part(r, "Hardest: jump"));
    rig_tap(r, SDL_SCANCODE_N); /* the gap needs coyote time, and this turns the assists off */
    rig_await(r, NO_ROUTE);
    assert_non_null(rig_shows(r, "nearest to the goal"));
}

static void only_the_last_of_many_quick_changes_is_answered(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(9));
    rig_tap(r, SDL_SCANCODE_F4);
    for (int i = 0; i < 41; i++) {
        rig_tap(r, SDL_SCANCODE_N);
        rig_frame(r, 0);
    }
    rig_await_playtest(r);
    assert_non_null(rig_shows(r, NO_ROUTE));
}

static void levels_may_be_swapped_and_the_game_closed_in_mid_playtest(void **state)
{
    rig *r = *state;
    rig_play(r, level_with_gap(40));
    rig_tap(r, SDL_SCANCODE_F4);
    for (int width = 60; width >= 5; width -= 5) {
        rig_play(r, level_with_gap(width));
        rig_frame(r, 0);
        rig_draw(r);
    }
    rig_await(r, SOUND);
    rig_play(r, level_with_gap(40));
    rig_frame(r, 0);
}

static void a_click_plays_the_route_from_a_little_before_and_sets_no_time(void **state)
{
    rig *r = *state;
    show(r, long_walk);
    editor_rig_play(r);
    const SDL_Point at = pixel_on_route(r, 0.75);
    rig_mouse(r, SDL_MOUSEMOTION, at);
    assert_non_null(rig_shows_part(r, "Click to play the route from here"));
    click(r, at);
    assert_true(session_is_demonstrating(r->session));
    assert_in_range(fixed_cell(state_feet(rig_state(r)).x), 8, 24);
    rig_wait(r, 3);
    assert_true(session_is_finished(r->session));
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_WATCHED);
    assert_false(game_get_status(r->game).has_failed);
}

static void the_player_takes_over_by_moving_and_still_sets_no_time(void **state)
{
    rig *r = *state;
    play_long_walk_from(r, 0.75);
    rig_hold(r, SDL_SCANCODE_D, true);
    rig_wait(r, 0.1);
    assert_false(session_is_watching(r->session));
    rig_wait(r, 4);
    assert_true(session_is_finished(r->session));
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_UNRANKED);
}

static void a_restart_gives_the_player_a_run_of_their_own(void **state)
{
    rig *r = *state;
    play_long_walk_from(r, 0.75);
    rig_tap(r, SDL_SCANCODE_R);
    assert_false(session_is_watching(r->session));
    assert_true(timeline_is_fair(session_timeline(r->session)));
}

static void the_route_plays_on_after_its_report_has_gone(void **state)
{
    rig *r = *state;
    play_long_walk_from(r, 0.1);
    click(r, pixel_on_route(r, 0.5));
    for (int i = 0; i < 3; i++) {
        rig_tap(r, SDL_SCANCODE_N);
        rig_await_playtest(r);
    }
    rig_tap(r, SDL_SCANCODE_F4);
    rig_wait(r, 4);
    assert_true(session_is_finished(r->session));
    assert_false(game_get_status(r->game).has_failed);
}

static void the_design_view_keeps_its_drags_and_its_other_clicks(void **state)
{
    rig *r = *state;
    show(r, long_walk);
    editor_rig_play(r);
    const SDL_Point at = pixel_on_route(r, 0.5);
    rig_drag(r, at, (SDL_Point){at.x - 40, at.y});
    assert_int_equal(pixel_on_route(r, 0.5).x, at.x - 40);
    assert_false(session_is_watching(r->session));

    click(r, editor_rig_pixel(10.5, 0.5));
    assert_int_equal(fixed_cell(state_feet(rig_state(r)).x), 10);

    SDL_Event right = {
        .button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT, .x = at.x, .y = at.y}};
    rig_send(r, right);
    right.type = SDL_MOUSEBUTTONUP;
    rig_send(r, right);
    assert_true(fixed_cell(state_feet(rig_state(r)).x) > 15);
    assert_false(session_is_watching(r->session));
}

static void a_route_that_is_out_of_date_is_not_played(void **state)
{
    rig *r = *state;
    show(r, long_walk);
    editor_rig_play(r);
    const SDL_Point at = pixel_on_route(r, 0.5);
    game_run_command(r->game, COMMAND_ASSISTS);
    click(r, at);
    assert_false(session_is_watching(r->session));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        PLAYTEST_TEST(f4_shades_what_is_reached_and_what_is_not),
        PLAYTEST_TEST(nothing_is_playtested_until_it_is_shown),
        PLAYTEST_TEST(an_edit_dims_the_old_answer_until_the_new_one_comes),
        PLAYTEST_TEST(a_level_of_another_size_drops_the_old_answer),
        PLAYTEST_TEST(a_changed_tuning_is_playtested_again),
        PLAYTEST_TEST(only_the_last_of_many_quick_changes_is_answered),
        PLAYTEST_TEST(levels_may_be_swapped_and_the_game_closed_in_mid_playtest),
        PLAYTEST_TEST(a_click_plays_the_route_from_a_little_before_and_sets_no_time),
        PLAYTEST_TEST(the_player_takes_over_by_moving_and_still_sets_no_time),
        PLAYTEST_TEST(a_restart_gives_the_player_a_run_of_their_own),
        PLAYTEST_TEST(the_route_plays_on_after_its_report_has_gone),
        PLAYTEST_TEST(the_design_view_keeps_its_drags_and_its_other_clicks),
        PLAYTEST_TEST(a_route_that_is_out_of_date_is_not_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
