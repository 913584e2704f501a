/* Going between editing and playing, and the guides. */
#include "editor/editor_rig.h"

static const char spiked[] = "{\"tiles\": [\"\", \"\", \"\", \"\", \"\", \"\","
                             "\"P.o.....C...^......G\", \"####################\"]}";

static int32_t column_of_player(const rig *r)
{
    return fixed_cell(state_feet(rig_state(r)).x);
}

static int count_drawn(rig *r, draw_kind kind)
{
    rig_draw(r);
    int count = 0;
    for (size_t i = 0; i < r->drawn_count; i++) {
        count += r->drawn[i].kind == kind;
    }
    return count;
}

static void one_key_plays_from_the_pointer_and_a_death_returns_there(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, spiked);
    rig_wait(r, 1);
    assert_int_equal(cy_state_tick(rig_state(r)), 0);
    const int lines = count_drawn(r, DRAW_LINE);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(5.5, 6.5));
    rig_tap(r, SDL_SCANCODE_TAB);
    assert_int_equal(column_of_player(r), 5);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    while (state_phase(rig_state(r)) == PHASE_ALIVE) {
        rig_wait(r, 0.05);
    }
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    rig_wait(r, 1);
    assert_int_equal(column_of_player(r), 5);

    rig_tap(r, SDL_SCANCODE_TAB);
    assert_non_null(rig_shows(r, "Brush"));
    assert_true(count_drawn(r, DRAW_LINE) > lines + 10); /* the trail */
}

static void looking_in_the_editor_costs_the_run_nothing(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P.o.........G\", \"#############\"]}");
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.5);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    rig_tap(r, SDL_SCANCODE_F3);
    rig_wait(r, 1);
    rig_tap(r, SDL_SCANCODE_F3);
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_BEST);
}

static void move_spawn_and_close(rig *r, int column)
{
    editor_rig_choose(r, "spawn");
    editor_rig_click(r, column, 6);
    rig_tap(r, SDL_SCANCODE_F3);
}

static void closing_the_editor_takes_only_an_unplayed_run_to_the_new_spawn(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, spiked);
    move_spawn_and_close(r, 5);
    assert_int_equal(column_of_player(r), 5);

    rig_hold(r, SDL_SCANCODE_LEFT, true);
    rig_wait(r, 1);
    rig_hold(r, SDL_SCANCODE_LEFT, false);
    rig_tap(r, SDL_SCANCODE_F3);
    move_spawn_and_close(r, 6);
    assert_int_equal(column_of_player(r), 0);
}

static void the_jump_is_drawn_from_a_pointed_ledge_and_not_from_the_air(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, spiked);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(6.5, 2.5));
    const int in_air = count_drawn(r, DRAW_FILL);
    assert_non_null(rig_shows(r, "Screen"));
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(6.5, 6.5));
    assert_true(count_drawn(r, DRAW_FILL) > in_air + 40);
    rig_tap(r, SDL_SCANCODE_G);
    assert_null(rig_shows(r, "Screen"));
}

static void the_labs_panel_takes_the_keys_and_lets_time_run(void **state)
{
    rig *r = *state;
    editor_rig_edit(r, spiked);
    rig_tap(r, SDL_SCANCODE_F1);
    rig_wait(r, 0.5);
    assert_true(cy_state_tick(rig_state(r)) > 0);
    assert_null(rig_shows(r, "Brush"));
    rig_tap(r, SDL_SCANCODE_F1);
    assert_non_null(rig_shows(r, "Brush"));
}

static void escape_backs_out_to_the_menu_and_another_level_is_played_and_not_edited(void **state)
{
    rig *r = *state;
    rig_click(r, "New level");
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_non_null(rig_shows(r, "Brush"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Title screen");
    rig_click(r, "Play");
    rig_run_to_results(r, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(one_key_plays_from_the_pointer_and_a_death_returns_there),
        EDITOR_TEST(looking_in_the_editor_costs_the_run_nothing),
        EDITOR_TEST(closing_the_editor_takes_only_an_unplayed_run_to_the_new_spawn),
        EDITOR_TEST(the_jump_is_drawn_from_a_pointed_ledge_and_not_from_the_air),
        EDITOR_TEST(the_labs_panel_takes_the_keys_and_lets_time_run),
        EDITOR_TEST(escape_backs_out_to_the_menu_and_another_level_is_played_and_not_edited),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
