#include <string.h>

#include "editor/editor_rig.h"

#define PROMISED_SECONDS 0.2

static const char *level_text(const char *name, const char *middle_row)
{
    return scratch_format("{\"name\": \"%s\",\n\"tiles\": [\n\"....................\",\n\"%s\",\n"
                          "\"####################\"]}",
                          name, middle_row);
}

static const char *save(const rig *r, const char *name)
{
    return rig_write(r, "edit.json", level_text(name, ".P................G."));
}

static void a_click_places_the_player_and_a_drag_moves_the_camera(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    editor_rig_play(r);
    const SDL_Point cell = editor_rig_pixel(12.5, 1.5);
    const double scale = editor_rig_viewport().scale;
    const SDL_Point moved = {cell.x - 50, cell.y + 10};
    rig_drag(r, cell, moved);
    assert_int_equal(state_feet(rig_state(r)).x, FIXED(1.5));
    assert_near(editor_rig_pixel(12.5, 1.5).x, moved.x, 1);

    rig_send(r, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 2}});
    assert_near(editor_rig_pixel(12.5, 1.5).x, moved.x, 1);
    assert_near(editor_rig_pixel(13.5, 1.5).x - moved.x, scale * 1.25 * 1.25, 1);

    rig_drag(r, moved, moved);
    assert_int_equal(state_feet(rig_state(r)).x, FIXED(12.5));
    const uint32_t design_picture = rig_draw(r);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_not_equal(rig_draw(r), design_picture);
}

static void a_click_takes_over_from_a_replay(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    rig_run_to_results(r, 0);
    replay recording;
    assert_true(timeline_record(session_timeline(r->session), "first", &recording));
    session_watch(r->session, &recording, "run.json");
    rig_tap(r, SDL_SCANCODE_F3);
    rig_drag(r, editor_rig_pixel(12.5, 1.5), editor_rig_pixel(12.5, 1.5));
    rig_wait(r, 3);
    assert_int_equal(state_feet(rig_state(r)).x, FIXED(12.5));
    assert_false(game_get_status(r->game).has_failed);
    replay_free(&recording);
}

static void the_tools_open_from_the_results_and_say_that_the_run_is_over(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    rig_run_to_results(r, 0);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_non_null(rig_shows(r, "Brush"));
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 4);
    assert_non_null(rig_shows_part(r, "Finished: click"));
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_equal(rig_screen(r), SCREEN_RESULTS);
    rig_tap(r, SDL_SCANCODE_F1);
    assert_non_null(rig_shows(r, "Reset all"));
}

static uint32_t hash_of_bar(rig *r)
{
    const int top = game_tool_context(r->game)->status->game_area.h;
    assert_true(top < r->size.y);
    return rig_draw_area(r, (SDL_Rect){0, top, r->size.x, r->size.y - top});
}

static void the_design_view_leaves_the_timeline_uncovered(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    rig_tap(r, SDL_SCANCODE_F1);
    const uint32_t alone = hash_of_bar(r);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_equal(hash_of_bar(r), alone);
}

static bool is_in_view(double x, double y)
{
    const SDL_Point pixel = editor_rig_pixel(x, y);
    const SDL_Rect area = editor_rig_viewport().area;
    return SDL_PointInRect(&pixel, &area);
}

static void opening_the_panel_keeps_the_player_in_the_design_view(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_F1);
    assert_true(is_in_view(1.5, 1.5));
}

static void the_camera_never_loses_a_level_that_is_too_large_or_that_shrinks(void **state)
{
    rig *r = *state;
    char row[2001] = "P";
    memset(row + 1, '.', sizeof row - 2);
    rig_open(r, rig_write(r, "edit.json", level_text("wide", row)));
    editor_rig_play(r);
    rig_tap(r, SDL_SCANCODE_HOME);
    assert_true(is_in_view(0.5, 1.5));

    rig_drag(r, editor_rig_pixel(0.5, 1.5), editor_rig_pixel(-1900, 1.5));
    assert_false(is_in_view(19.5, 1.5));
    save(r, "narrow");
    rig_wait(r, PROMISED_SECONDS);
    assert_true(is_in_view(19.5, 1.5));
}

static void home_shows_every_cell_clear_of_the_rulers_and_panels(void **state)
{
    static const SDL_Point sizes[] = {{960, 540}, {1280, 720}, {1920, 1080}, {3840, 2160}};
    rig *r = *state;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        r->size = sizes[i];
        rig_relaunch(r);
        editor_rig_edit(r, level_text("wide", scratch_format("P%149s", "G")));
        rig_tap(r, SDL_SCANCODE_HOME);
        assert_true(is_in_view(0, 0) && is_in_view(150, 3));
        assert_true(rig_find(r, "Link").x < rig_find(r, "Undo").x);
        assert_non_null(rig_shows(r, "Run and jump only"));
        assert_true(rig_find(r, "Crouch").y < rig_find(r, "Copy").y);
        assert_non_null(rig_shows(r, "Ctrl+S"));
    }
}

static int count_lines(const rig *r)
{
    int lines = 0;
    for (size_t i = 0; i < r->drawn_count; i++) {
        lines += r->drawn[i].kind == DRAW_LINE;
    }
    return lines;
}

static void the_design_view_names_the_cell_and_its_line_and_draws_paths(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"entities\": [{\"type\": \"platform\", \"x\": 2, \"y\": 1, \"path\": [[5, 1], "
                "[5, 0]], \"speed\": 2}],\n"
                "\"tiles\": [\n\"P......\",\n// a comment\n\"#.^....\"]}");
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_G);
    rig_tap(r, SDL_SCANCODE_F4);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(2.5, 1.5));
    assert_non_null(
        rig_shows(r, "column 2, row 1    \"^\"    line 5 of the file    entity 1: Platform"));
    assert_int_equal(count_lines(r), 2);
}

static void the_design_view_fills_the_window_and_no_game_is_drawn_under_it(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    assert_non_null(rig_shows(r, "0:00.00"));
    rig_tap(r, SDL_SCANCODE_F3);
    assert_null(rig_shows(r, "0:00.00"));
    SDL_FillRect(r->picture, NULL, 0);
    const uint32_t over_black = rig_draw(r);
    SDL_FillRect(r->picture, NULL, UINT32_MAX);
    assert_int_equal(rig_draw(r), over_black);
}

typedef struct drawing_work {
    size_t items;
    int line_pixels;
} drawing_work;

/* For the editor, with a platform that starts far to its left. */
static drawing_work work_with_path(rig *r, const char *points)
{
    rig_play(r,
             scratch_format("{\"tiles\": [\"P\", \"#\"], \"entities\": [{\"type\": \"platform\", "
                            "\"x\": -200, \"y\": 0, \"speed\": 1, \"path\": [%s]}]}",
                            points));
    rig_tap(r, SDL_SCANCODE_F3);
    rig_draw(r);
    drawing_work work = {r->drawn_count, 0};
    for (size_t i = 0; i < r->drawn_count; i++) {
        const SDL_Rect run = r->drawn[i].area;
        work.line_pixels +=
            r->drawn[i].kind == DRAW_LINE ? int_max(int_abs(run.w), int_abs(run.h)) : 0;
    }
    rig_tap(r, SDL_SCANCODE_F3);
    return work;
}

static void only_the_part_of_a_path_that_is_in_view_is_drawn(void **state)
{
    rig *r = *state;
    const drawing_work none = work_with_path(r, "[-100, 0]");
    const drawing_work around = work_with_path(r, "[0, -200], [200, 0], [0, 200], [-200, 0]");
    assert_int_equal(around.items, none.items);
    const drawing_work across = work_with_path(r, "[200, 0]");
    assert_int_equal(across.items, none.items + 1);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_near(across.line_pixels, editor_rig_viewport().area.w, 16);
}

static void a_pointed_key_is_named_through_its_room_and_joined_to_its_doors(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"tiles\": [\"P.........\", \"##########\"], \"entities\": ["
                "{\"type\": \"key\", \"x\": 2, \"y\": 0, \"channel\": \"red\"},"
                "{\"type\": \"door\", \"x\": 4, \"y\": 0, \"channel\": \"red\"},"
                "{\"type\": \"door\", \"x\": 5, \"y\": 0, \"channel\": \"red\"},"
                "{\"type\": \"door\", \"x\": 6, \"y\": 0, \"channel\": \"blue\"},"
                "{\"type\": \"walker\", \"x\": 8, \"y\": 0},"
                "{\"type\": \"room\", \"x\": 0, \"y\": 0, \"width\": 10, \"height\": 2}]}");
    rig_tap(r, SDL_SCANCODE_F3);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(1.5, 0.5));
    assert_non_null(rig_shows_part(r, "entity 6: Room"));
    const int patrol_lines = count_lines(r);
    assert_true(patrol_lines > 0);
    rig_mouse(r, SDL_MOUSEMOTION, editor_rig_pixel(2.5, 0.5));
    assert_non_null(rig_shows_part(r, "entity 1: Key (Red)"));
    assert_int_equal(count_lines(r), patrol_lines + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_click_places_the_player_and_a_drag_moves_the_camera),
        EDITOR_TEST(home_shows_every_cell_clear_of_the_rulers_and_panels),
        EDITOR_TEST(a_click_takes_over_from_a_replay),
        EDITOR_TEST(the_tools_open_from_the_results_and_say_that_the_run_is_over),
        EDITOR_TEST(the_design_view_leaves_the_timeline_uncovered),
        EDITOR_TEST(opening_the_panel_keeps_the_player_in_the_design_view),
        EDITOR_TEST(the_camera_never_loses_a_level_that_is_too_large_or_that_shrinks),
        EDITOR_TEST(the_design_view_names_the_cell_and_its_line_and_draws_paths),
        EDITOR_TEST(the_design_view_fills_the_window_and_no_game_is_drawn_under_it),
        EDITOR_TEST(only_the_part_of_a_path_that_is_in_view_is_drawn),
        EDITOR_TEST(a_pointed_key_is_named_through_its_room_and_joined_to_its_doors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
