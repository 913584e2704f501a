/* Hot reload, and dropped files. */
#include <stdio.h>
#include <string.h>

#include "game/rig.h"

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
    return session_level(r->session)->name;
}

static void every_way_of_saving_shows_in_time(void **state)
{
    rig *r = *state;
    const char *path = save(r, "first");
    rig_open(r, path);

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
    assert_null(strstr(rig_notice(r, NOTICE_BANNER), "error"));
    save(r, "in steps");
    rig_wait(r, PROMISED_SECONDS / 2);
    assert_string_equal(level_name(r), "in steps");
}

static void a_file_that_never_settles_still_reloads_and_ends_on_its_last_save(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, ""));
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
    rig_open(r, save(r, "first"));
    rig_hold(r, SDL_SCANCODE_RIGHT, true);
    rig_wait(r, 0.6);
    rig_hold(r, SDL_SCANCODE_RIGHT, false);
    rig_wait(r, 0.5);
    const cy_vec feet = state_feet(rig_state(r));

    save(r, "the same floor");
    rig_wait(r, PROMISED_SECONDS);
    assert_int_equal(state_feet(rig_state(r)).x, feet.x);
    assert_int_equal(state_feet(rig_state(r)).y, feet.y);

    rig_write(r, "edit.json", level_text("buried", ".P.##############.G."));
    rig_wait(r, PROMISED_SECONDS);
    assert_int_equal(state_feet(rig_state(r)).x, feet.x);
    assert_int_equal(state_feet(rig_state(r)).y, feet.y - CY_ONE);
}

static void a_broken_save_leaves_the_level_running_under_a_banner(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "good"));
    rig_write(r, "edit.json", level_text("%s%n", ".P..?"));
    rig_wait(r, 30);
    assert_string_equal(level_name(r), "good");
    assert_true(cy_state_tick(rig_state(r)) > 29 * CY_TICK_RATE);

    assert_non_null(rig_shows(r, "edit.json, line 4, column 6"));
    assert_non_null(rig_shows_part(r, "\"?\""));

    save(r, "mended");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "mended");
    assert_null(rig_shows_part(r, "edit.json, line"));
}

static void a_dropped_file_is_opened_and_watched_from_any_screen(void **state)
{
    rig *r = *state;
    char path[512];
    text_copy(path, sizeof path, save(r, "dropped"));
    rig_send(r, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    assert_int_equal(rig_screen(r), SCREEN_PLAY);

    text_copy(path, sizeof path, rig_write(r, "notes.txt", "no level"));
    rig_send(r, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = path}});
    assert_contains(rig_notice(r, NOTICE_TOP), "notes.txt:1:1");
    assert_string_equal(level_name(r), "dropped");

    rig_tap(r, SDL_SCANCODE_ESCAPE);
    save(r, "while paused");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "while paused");
}

static void a_recording_keeps_the_run_up_to_an_edit_or_a_placing(void **state)
{
    rig *r = *state;
    for (int edits = 0; edits <= 1; edits++) {
        rig_open(r, save(r, "first"));
        rig_hold(r, SDL_SCANCODE_RIGHT, true);
        rig_wait(r, 0.25);
        const cy_state before = *rig_state(r);
        if (edits) {
            rig_write(r, "edit.json", level_text("edited", ".P..............o.G."));
            rig_tap(r, SDL_SCANCODE_F5);
        } else {
            session_place(r->session, level_feet_in_cell(9, 1));
        }
        rig_wait(r, 0.25);
        session_record(r->session);
        assert_true(r->recorder.has_recording && r->recorder.is_cut);
        assert_int_equal(replay_ticks(&r->recorder.recording), cy_state_tick(&before));
        assert_true(replay_verify_end(&r->recorder.recording, &before, "run.json", NULL));
    }
    session_restart(r->session);
    session_record(r->session);
    assert_false(r->recorder.is_cut);
}

static void an_edit_after_the_goal_comes_into_view_and_the_run_goes_on(void **state)
{
    rig *r = *state;
    rig_open(r, rig_write(r, "edit.json", level_text("short", ".P....G")));
    rig_run_to_results(r, 0);
    const cy_fixed old_goal = state_feet(rig_state(r)).x;
    save(r, "longer");
    rig_wait(r, 3);
    assert_int_equal(rig_screen(r), SCREEN_PLAY);
    assert_int_equal(state_feet(rig_state(r)).x, old_goal);

    rig_run_to_results(r, 0);
    assert_true(state_feet(rig_state(r)).x > old_goal + 8 * CY_ONE);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_UNRANKED);
}

static void a_save_that_changes_only_words_keeps_the_run(void **state)
{
    rig *r = *state;
    rig_open(r, save(r, "first"));
    rig_wait(r, 0.5);
    save(r, "renamed");
    rig_wait(r, PROMISED_SECONDS);
    assert_string_equal(level_name(r), "renamed");
    assert_int_equal(timeline_first_tick(session_timeline(r->session)), 0);
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_BEST);

    save(r, "renamed again");
    rig_wait(r, PROMISED_SECONDS);
    assert_int_equal(rig_screen(r), SCREEN_RESULTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_way_of_saving_shows_in_time),
        RIG_TEST(a_file_that_never_settles_still_reloads_and_ends_on_its_last_save),
        RIG_TEST(the_player_keeps_its_place_or_takes_the_nearest_free_one),
        RIG_TEST(a_broken_save_leaves_the_level_running_under_a_banner),
        RIG_TEST(a_dropped_file_is_opened_and_watched_from_any_screen),
        RIG_TEST(a_recording_keeps_the_run_up_to_an_edit_or_a_placing),
        RIG_TEST(an_edit_after_the_goal_comes_into_view_and_the_run_goes_on),
        RIG_TEST(a_save_that_changes_only_words_keeps_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
