/* Hot reload, dropped files and the design view. */
#include <stdio.h>
#include <string.h>

#include "editor/level_marks.h"
#include "game/rig.h"
#include "ui/notice_draw.h"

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

static const char *level_name(const rig *r)
{
    return r->app->session.level.name;
}

static bool list_has(const draw_list *list, const char *part)
{
    for (int i = 0; i < list->count; i++) {
        if (list->commands[i].kind == DRAW_TEXT &&
            strstr(&list->text[list->commands[i].text], part) != NULL) {
            return true;
        }
    }
    return false;
}

static void every_way_of_saving_shows_in_time(void **state)
{
    rig *r = *state;
    const char *path = save(r, "first");
    assert_true(play_file(r->app, path));

    save(r, "in place");
    rig_wait(r, PROMISED_SECONDS / 2);
    assert_string_equal(level_name(r), "in place");

    assert_int_equal(rename(rig_write(r, "edit.tmp", level_text("renamed", "P")), path), 0);
    rig_wait(r, PROMISED_SECONDS / 2);
    assert_string_equal(level_name(r), "renamed");

    assert_int_equal(remove(path), 0);
    rig_frame(r, 0.03);
    rig_write(r, "edit.json", "");
    rig_frame(r, 0.03);
    assert_null(diagnostics_worst(&r->app->workbench.reload.report));
    save(r, "in steps");
    rig_wait(r, PROMISED_SECONDS / 2);
    assert_string_equal(level_name(r), "in steps");
}

static void a_file_that_never_settles_still_reloads_and_ends_on_its_last_save(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "")));
    char name[16] = "";
    for (int i = 0; i < 6; i++) {
        name[i] = 'x';
        save(r, name);
        rig_frame(r, PROMISED_SECONDS / 6);
    }
    assert_contains(level_name(r), "xx");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), name);
}

static void the_player_keeps_its_place_or_takes_the_nearest_free_one(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.6);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    rig_wait(r, 0.5);
    const cy_vec feet = rig_state(r)->player.position;

    save(r, "the same floor");
    rig_wait(r, PROMISED_SECONDS);
    assert_memory_equal(&rig_state(r)->player.position, &feet, sizeof feet);

    rig_write(r, "edit.json", level_text("buried", ".P.##############.G."));
    rig_wait(r, PROMISED_SECONDS);
    assert_int_equal(rig_state(r)->player.position.x, feet.x);
    assert_int_equal(rig_state(r)->player.position.y, feet.y - CY_ONE);
}

static void a_broken_save_leaves_the_level_running_under_a_banner(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "good")));
    rig_write(r, "edit.json", level_text("%s%n", ".P..?"));
    rig_wait(r, 30);
    assert_string_equal(level_name(r), "good");
    assert_true(rig_state(r)->tick > 29 * CY_TICK_RATE);

    const uint32_t with_banner = rig_draw(r);
    reloader *reload = &r->app->workbench.reload;
    draw_list *list = r->app->graphics.list;
    banner_draw(list, (SDL_Rect){0, 0, 1280, 720}, 1, &reload->report);
    assert_true(list_has(list, "edit.json, line 4, column 6"));
    assert_true(list_has(list, "\"?\""));
    draw_list_clear(list);
    diagnostics_free(&reload->report);
    assert_int_not_equal(rig_draw(r), with_banner);

    save(r, "mended");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "mended");
}

static void a_dropped_file_is_opened_and_watched_from_any_screen(void **state)
{
    rig *r = *state;
    char path[512];
    text_copy(path, sizeof path, save(r, "dropped"));
    rig_send(r, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    assert_ptr_equal(app_screen(r->app), &play_screen);

    text_copy(path, sizeof path, rig_write(r, "notes.txt", "no level"));
    rig_send(r, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    assert_contains(notices_current(&r->app->notices), "notes.txt:1:1");
    assert_string_equal(level_name(r), "dropped");

    rig_tap(r, SDL_SCANCODE_ESCAPE);
    save(r, "while paused");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "while paused");
}

static SDL_Point pixel_of(const rig *r, double x, double y)
{
    const viewport view = designer_viewport(r->app);
    return viewport_pixel(&view, (vec2){x, y});
}

static void drag(rig *r, SDL_Point from, SDL_Point to)
{
    rig_send(r, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = from.x,
                                       .y = from.y}});
    rig_send(r, (SDL_Event){
                    .motion = {
                        .type = SDL_MOUSEMOTION, .state = SDL_BUTTON_LMASK, .x = to.x, .y = to.y}});
    rig_send(r, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONUP,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = to.x,
                                       .y = to.y}});
    rig_frame(r, 0);
}

static void a_click_places_the_player_and_a_drag_moves_the_camera(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_tap(r, SDL_SCANCODE_F3);
    const SDL_Point cell = pixel_of(r, 12.5, 1.5);
    const double scale = designer_viewport(r->app).scale;
    const SDL_Point moved = {cell.x - 50, cell.y + 10};
    drag(r, cell, moved);
    assert_int_equal(rig_state(r)->player.position.x, FIXED(1.5));
    assert_near(pixel_of(r, 12.5, 1.5).x, moved.x, 1);

    rig_send(r, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 2}});
    assert_near(pixel_of(r, 12.5, 1.5).x, moved.x, 1);
    assert_near(pixel_of(r, 13.5, 1.5).x - moved.x, scale * 1.25 * 1.25, 1);

    drag(r, moved, moved);
    assert_int_equal(rig_state(r)->player.position.x, FIXED(12.5));
    const uint32_t design_picture = rig_draw(r);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_not_equal(rig_draw(r), design_picture);
}

static void a_click_takes_over_from_a_replay(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_run_to_results(r, 0);
    replay recording;
    assert_true(timeline_record(r->app->session.run, "first", &recording));
    play_watch(r->app, &recording, "run.json");
    rig_tap(r, SDL_SCANCODE_F3);
    drag(r, pixel_of(r, 12.5, 1.5), pixel_of(r, 12.5, 1.5));
    rig_wait(r, 3);
    assert_int_equal(rig_state(r)->player.position.x, FIXED(12.5));
    assert_false(r->app->failed);
    replay_free(&recording);
}

static void a_recording_keeps_the_run_up_to_an_edit_or_a_placing(void **state)
{
    rig *r = *state;
    r->app->config.recording = true;
    for (int edits = 0; edits <= 1; edits++) {
        assert_true(play_file(r->app, save(r, "first")));
        rig_hold(r, SDL_SCANCODE_RIGHT, true);
        rig_wait(r, 0.25);
        const cy_state before = *rig_state(r);
        if (edits) {
            rig_write(r, "edit.json", level_text("edited", ".P..............o.G."));
            rig_tap(r, SDL_SCANCODE_F5);
        } else {
            play_place(r->app, level_feet_in_cell(9, 1));
        }
        rig_wait(r, 0.25);
        app_keep_recording(r->app);
        assert_true(r->app->has_recording && r->app->recording_is_cut);
        assert_int_equal(replay_ticks(&r->app->recording), before.tick);
        assert_true(replay_verify_end(&r->app->recording, &before, "run.json", NULL));
    }
    play_restart(r->app);
    app_keep_recording(r->app);
    assert_false(r->app->recording_is_cut);
}

static void an_edit_after_the_goal_comes_into_view_and_the_run_goes_on(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, rig_write(r, "edit.json", level_text("short", ".P....G"))));
    rig_run_to_results(r, 0);
    const cy_fixed old_goal = rig_state(r)->player.position.x;
    save(r, "longer");
    rig_wait(r, 3);
    assert_ptr_equal(app_screen(r->app), &play_screen);
    assert_int_equal(rig_state(r)->player.position.x, old_goal);

    rig_run_to_results(r, 0);
    assert_true(rig_state(r)->player.position.x > old_goal + 8 * CY_ONE);
    assert_int_equal(r->app->play.outcome.standing, RUN_UNRANKED);
}

static void a_save_that_changes_only_words_keeps_the_run(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_wait(r, 0.5);
    save(r, "renamed");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "renamed");
    assert_int_equal(timeline_first_tick(r->app->session.run), 0);
    rig_run_to_results(r, 0);
    assert_int_equal(r->app->play.outcome.standing, RUN_BEST);

    save(r, "renamed again");
    rig_wait(r, PROMISED_SECONDS);
    assert_ptr_equal(app_screen(r->app), &results_screen);
}

static void the_tools_open_from_the_results_and_say_that_the_run_is_over(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_run_to_results(r, 0);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_ptr_equal(app_screen(r->app), &play_screen);
    assert_contains(designer_advice(r->app), "Finished");
    rig_tap(r, SDL_SCANCODE_F3);
    assert_ptr_equal(app_screen(r->app), &results_screen);
    rig_tap(r, SDL_SCANCODE_F1);
    assert_true(lab_panel_is_shown(r->app->workbench.lab));
}

static uint32_t hash_of_dock(rig *r)
{
    rig_draw(r);
    const SDL_Surface *picture = r->picture;
    const int top = lab_dock_top(r->app->workbench.lab, (SDL_Point){picture->w, picture->h});
    assert_true(top < picture->h);
    uint32_t hash = 0;
    for (int i = top * picture->pitch; i < picture->h * picture->pitch; i++) {
        hash = hash * 31 + ((const uint8_t *)picture->pixels)[i];
    }
    return hash;
}

static void the_design_view_leaves_the_timeline_uncovered(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_tap(r, SDL_SCANCODE_T);
    const uint32_t alone = hash_of_dock(r);
    rig_tap(r, SDL_SCANCODE_F3);
    assert_int_equal(hash_of_dock(r), alone);
}

static bool is_in_view(const rig *r, double x, double y)
{
    const SDL_Point pixel = pixel_of(r, x, y);
    const SDL_Rect area = designer_viewport(r->app).area;
    return SDL_PointInRect(&pixel, &area);
}

static void opening_the_panel_keeps_the_player_in_the_design_view(void **state)
{
    rig *r = *state;
    assert_true(play_file(r->app, save(r, "first")));
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_F1);
    assert_true(is_in_view(r, 1.5, 1.5));
}

static void the_camera_never_loses_a_level_that_is_too_large_or_that_shrinks(void **state)
{
    rig *r = *state;
    char row[2001] = "P";
    memset(row + 1, '.', sizeof row - 2);
    assert_true(play_file(r->app, rig_write(r, "edit.json", level_text("wide", row))));
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_HOME);
    assert_true(is_in_view(r, 0.5, 1.5));

    r->app->workbench.design.middle.x = 1900;
    save(r, "narrow");
    rig_wait(r, PROMISED_SECONDS);
    assert_true(is_in_view(r, 19.5, 1.5));
}

static void the_design_view_names_the_cell_and_its_line_and_draws_paths(void **state)
{
    rig *r = *state;
    rig_play(r, "{\"entities\": [{\"type\": \"platform\", \"x\": 2, \"y\": 1, \"path\": [[5, 1], "
                "[5, 0]], \"speed\": 2}],\n"
                "\"tiles\": [\n\"P......\",\n// a comment\n\"#.^....\"]}");
    draw_list *list = r->app->graphics.list;
    const design_frame frame = {
        list, {{0, 0, 960, 540}, {-4, -4}, 16}, 1, &r->app->session.level, 0, {2, 1}};
    design_draw_status(&frame, "");
    assert_true(list_has(list, "column 2, row 1    \"^\"    line 5 of the file    entity 1"));

    design_draw_marks(&frame);
    int legs = 0;
    for (int i = 0; i < list->count; i++) {
        legs += list->commands[i].kind == DRAW_LINE;
    }
    assert_int_equal(legs, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_way_of_saving_shows_in_time),
        RIG_TEST(a_file_that_never_settles_still_reloads_and_ends_on_its_last_save),
        RIG_TEST(the_player_keeps_its_place_or_takes_the_nearest_free_one),
        RIG_TEST(a_broken_save_leaves_the_level_running_under_a_banner),
        RIG_TEST(a_dropped_file_is_opened_and_watched_from_any_screen),
        RIG_TEST(a_click_places_the_player_and_a_drag_moves_the_camera),
        RIG_TEST(a_click_takes_over_from_a_replay),
        RIG_TEST(a_recording_keeps_the_run_up_to_an_edit_or_a_placing),
        RIG_TEST(an_edit_after_the_goal_comes_into_view_and_the_run_goes_on),
        RIG_TEST(a_save_that_changes_only_words_keeps_the_run),
        RIG_TEST(the_tools_open_from_the_results_and_say_that_the_run_is_over),
        RIG_TEST(the_design_view_leaves_the_timeline_uncovered),
        RIG_TEST(opening_the_panel_keeps_the_player_in_the_design_view),
        RIG_TEST(the_camera_never_loses_a_level_that_is_too_large_or_that_shrinks),
        RIG_TEST(the_design_view_names_the_cell_and_its_line_and_draws_paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
