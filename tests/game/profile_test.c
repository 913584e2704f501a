/* Best times, ghosts, and what becomes of the user's files when something is wrong with them. */
#include "base/file.h"
#include "game/rig.h"

static const char sprint[] = "{\"tiles\": [\"P.....G\", \"#######\"]}";

static const run_outcome *finish_sprint(rig *r, double delay)
{
    rig_play(r, sprint);
    rig_run_to_results(r, delay);
    return &r->app->play.outcome;
}

static int32_t best_ticks(const rig *r)
{
    const best_time *best =
        progress_find_time(&r->app->profile.progress, session_time_key(&r->app->session));
    return best != NULL ? best->ticks : 0;
}

static void only_a_faster_run_replaces_the_best_and_its_ghost(void **state)
{
    rig *r = *state;
    assert_int_equal(finish_sprint(r, 0.5)->standing, RUN_BEST);
    const int32_t first = best_ticks(r);
    assert_int_equal(finish_sprint(r, 1)->standing, RUN_SLOWER);
    assert_int_equal(best_ticks(r), first);
    const run_outcome fastest = *finish_sprint(r, 0);
    assert_int_equal(fastest.standing, RUN_BEST);
    assert_int_equal(fastest.best_before, first);

    rig_relaunch(r);
    rig_play(r, sprint);
    assert_int_equal(best_ticks(r), fastest.run.ticks);
    rig_wait(r, 0.3);
    const uint32_t with_ghost = rig_draw(r);
    app_set_option(r->app, OPTION_GHOST, 0);
    assert_int_not_equal(rig_draw(r), with_ghost);
    rig_wait(r, 3);
    const cy_state *ghost_state = &r->app->session.rival.playback.state;
    assert_int_equal(ghost_state->phase, PHASE_FINISHED);
    assert_int_equal(ghost_state->tick, fastest.run.ticks);
}

static void another_level_or_tuning_has_its_own_best_and_spoils_none(void **state)
{
    rig *r = *state;
    const int32_t original = finish_sprint(r, 0.5)->run.ticks;
    rig_play(r, "{\"tiles\": [\"P.G\", \"###\"]}");
    assert_false(r->app->session.rival.present);
    rig_run_to_results(r, 0);
    assert_true(tuning_parse_setting(&r->settings, "walk.max_speed=20", "test", NULL));
    rig_relaunch(r);
    assert_int_equal(finish_sprint(r, 0)->best_before, 0);

    r->settings = (tuning_overrides){0};
    rig_relaunch(r);
    rig_play(r, sprint);
    assert_int_equal(best_ticks(r), original);
    assert_true(r->app->session.rival.present);
}

static void a_rewound_retuned_or_placed_run_sets_no_time(void **state)
{
    rig *r = *state;
    for (int way = 0; way < 3; way++) {
        rig_play(r, sprint);
        rig_wait(r, 0.5);
        timeline *run = r->app->session.run;
        cy_tuning other = *timeline_tuning(run);
        tuning_set(&other, TUNE_JUMP_SPEED, 5 * CY_ONE);
        if (way == 0) {
            timeline_seek(run, 10);
        } else if (way == 1) {
            timeline_advance(run, &other, (cy_frame_input){0});
        } else {
            timeline_place(run, (cy_vec){4 * CY_ONE, CY_ONE});
        }
        rig_run_to_results(r, 0);
        assert_int_equal(r->app->play.outcome.standing, RUN_UNRANKED);
        assert_int_equal(r->app->profile.progress.time_count, 0);
    }
}

static void damaged_files_are_set_aside_and_never_overwritten(void **state)
{
    rig *r = *state;
    const char *const damage[] = {"{\"finished\": [", "", "{\"best_times\": [{\"ticks\": 0}]}"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        rig_write(r, "progress.json", damage[i]);
        rig_relaunch(r);
        assert_contains(notices_current(&r->app->notices),
                        scratch_format("progress.damaged-%d.json", i + 1));
        finish_sprint(r, 0);
        assert_contains(scratch_read(rig_path(r, "progress.json")), "user/played.json");
    }
    for (int i = 0; i < COUNT_OF(damage); i++) {
        const char *name = scratch_format("progress.damaged-%d.json", i + 1);
        assert_string_equal(scratch_read(rig_path(r, name)), damage[i]);
    }
}

static void a_file_damaged_during_play_is_set_aside_too(void **state)
{
    rig *r = *state;
    rig_write(r, "options.json", "{\"volume\": \"loud\"}");
    rig_tap(r, SDL_SCANCODE_F11);
    assert_contains(scratch_read(rig_path(r, "options.damaged-1.json")), "loud");
    assert_contains(scratch_read(rig_path(r, "options.json")), "\"full_screen\": true");
}

static void files_of_a_newer_release_are_left_alone(void **state)
{
    rig *r = *state;
    const char *newer = "{\"format\": 2, \"volume\": [1, 2]}";
    const char *progress_path = rig_write(r, "progress.json", newer);
    const char *options_path = rig_write(r, "options.json", newer);
    rig_relaunch(r);
    assert_contains(notices_current(&r->app->notices), "left alone");
    rig_tap(r, SDL_SCANCODE_F11);
    assert_int_equal(finish_sprint(r, 0)->standing, RUN_BEST);
    assert_string_equal(scratch_read(progress_path), newer);
    assert_string_equal(scratch_read(options_path), newer);
    assert_false(file_exists(rig_path(r, "ghosts")));
}

static void a_folder_that_cannot_be_written_to_does_not_stop_play(void **state)
{
    rig *r = *state;
    /* Permissions do not bind the superuser, but a file in the folder's place does. */
    r->user_folder = scratch_format("%s/", rig_write(r, "not-a-folder", ""));
    rig_relaunch(r);
    rig_tap(r, SDL_SCANCODE_RETURN);
    rig_run_to_results(r, 0);
    assert_contains(notices_current(&r->app->notices), "could not be saved");
    rig_tap(r, SDL_SCANCODE_R);
    assert_true(best_ticks(r) > 0);
    assert_true(r->app->session.rival.present);
}

static void progress_saved_by_another_window_is_kept(void **state)
{
    rig *r = *state;
    const char *path = rig_write(r, "progress.json", "{\"finished\": [{\"id\": \"elsewhere\"}]}");
    finish_sprint(r, 0);
    assert_contains(scratch_read(path), "elsewhere");
    assert_contains(scratch_read(path), "user/played.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(only_a_faster_run_replaces_the_best_and_its_ghost),
        RIG_TEST(another_level_or_tuning_has_its_own_best_and_spoils_none),
        RIG_TEST(a_rewound_retuned_or_placed_run_sets_no_time),
        RIG_TEST(damaged_files_are_set_aside_and_never_overwritten),
        RIG_TEST(a_file_damaged_during_play_is_set_aside_too),
        RIG_TEST(files_of_a_newer_release_are_left_alone),
        RIG_TEST(a_folder_that_cannot_be_written_to_does_not_stop_play),
        RIG_TEST(progress_saved_by_another_window_is_kept),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
