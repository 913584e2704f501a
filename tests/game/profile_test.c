/* Best times, ghosts, and what becomes of the user's files when something is wrong with them. */
#include "base/file.h"
#include "game/rig.h"

static const char sprint[] = "{\"tiles\": [\"P.....G\", \"#######\"]}";

static const run_result *finish_sprint(rig *r, double delay)
{
    rig_play(r, sprint);
    rig_run_to_results(r, delay);
    return &session_get_status(r->session)->result;
}

/* As the saved progress has it. */
static int32_t best_ticks(const rig *r)
{
    notices ignored = {0};
    profile saved;
    profile_open(&saved, r->user_folder, &ignored);
    const best_time *best =
        progress_find_time(&saved.progress, run_time_key(session_timeline(r->session)));
    const int32_t ticks = best != NULL ? best->ticks : 0;
    profile_close(&saved);
    return ticks;
}

/* The picture a moment into a level, while the player stands and any ghost runs off. */
static uint32_t picture_at_start(rig *r, const char *text)
{
    rig_play(r, text);
    rig_wait(r, 0.4);
    return rig_draw(r);
}

static void only_a_faster_run_replaces_the_best_and_its_ghost(void **state)
{
    rig *r = *state;
    assert_int_equal(finish_sprint(r, 0.5)->rank, RUN_BEST);
    const int32_t first = best_ticks(r);
    assert_int_equal(finish_sprint(r, 1)->rank, RUN_SLOWER);
    assert_int_equal(best_ticks(r), first);
    const run_result fastest = *finish_sprint(r, 0);
    assert_int_equal(fastest.rank, RUN_BEST);
    assert_int_equal(fastest.best_before, first);

    rig_relaunch(r);
    rig_play(r, sprint);
    assert_int_equal(best_ticks(r), fastest.run.ticks);
    const uint32_t with_ghost = picture_at_start(r, sprint);
    rig_set_options(r, "\"ghost\": false");
    assert_int_not_equal(picture_at_start(r, sprint), with_ghost);
}

static void another_level_or_tuning_has_its_own_best_and_spoils_none(void **state)
{
    rig *r = *state;
    static const char other[] = "{\"tiles\": [\"P....G\", \"######\"]}";
    const uint32_t other_without_ghost = picture_at_start(r, other);
    const int32_t original = finish_sprint(r, 0)->run.ticks;
    const uint32_t with_ghost = picture_at_start(r, sprint);
    assert_int_equal(picture_at_start(r, other), other_without_ghost);
    rig_run_to_results(r, 0);

    tuning_overrides faster = {0};
    assert_true(tuning_parse_setting(&faster, "walk.max_speed=20", "test", NULL));
    session_set_tuning(r->session, session_tuning(r->session), &faster);
    assert_int_equal(finish_sprint(r, 0)->best_before, 0);

    rig_relaunch(r);
    assert_int_equal(picture_at_start(r, sprint), with_ghost);
    assert_int_equal(best_ticks(r), original);
}

static void a_rewound_retuned_or_placed_run_sets_no_time(void **state)
{
    rig *r = *state;
    for (int way = 0; way < 3; way++) {
        rig_play(r, sprint);
        rig_wait(r, 0.5);
        timeline *run = session_timeline(r->session);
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
        assert_int_equal(session_get_status(r->session)->result.rank, RUN_UNRANKED);
        assert_int_equal(best_ticks(r), 0);
    }
}

static void damaged_files_are_set_aside_and_never_overwritten(void **state)
{
    rig *r = *state;
    const char *const damage[] = {"{\"finished\": [", "", "{\"format\": 0}"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        rig_write(r, "progress.json", damage[i]);
        rig_relaunch(r);
        assert_contains(rig_notice(r, NOTICE_TOP),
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
    const char *newer = "{\"format\": 99, \"volume\": [1, 2]}";
    const char *progress_path = rig_write(r, "progress.json", newer);
    const char *options_path = rig_write(r, "options.json", newer);
    rig_relaunch(r);
    assert_contains(rig_notice(r, NOTICE_TOP), "left alone");
    rig_tap(r, SDL_SCANCODE_F11);
    assert_int_equal(finish_sprint(r, 0)->rank, RUN_BEST);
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
    assert_contains(rig_notice(r, NOTICE_TOP), "could not be saved");
    rig_tap(r, SDL_SCANCODE_R);
    rig_run_to_results(r, 1);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_SLOWER);
}

static void progress_saved_by_another_window_is_kept(void **state)
{
    rig *r = *state;
    const char *path = rig_write(r, "progress.json", "{\"finished\": [{\"id\": \"elsewhere\"}]}");
    finish_sprint(r, 0);
    assert_contains(scratch_read(path), "elsewhere");
    assert_contains(scratch_read(path), "user/played.json");
}

static void bad_options_are_each_named_and_the_file_is_kept(void **state)
{
    static const char text[] = "{\"volume\": 700,\n\"full_screen\": true,\n\"ghots\": false}";
    rig *r = *state;
    const char *path = rig_write(r, "options.json", text);
    rig_relaunch(r);
    assert_true(game_get_status(r->game).wants_full_screen);
    assert_contains(rig_notice(r, NOTICE_TOP),
                    "options.json:1:12: \"volume\" must be from 0 to 100");
    rig_frame(r, 60);
    assert_contains(rig_notice(r, NOTICE_TOP), "ghots");
    rig_frame(r, 60);
    assert_string_equal(scratch_read(path), text);

    rig_tap(r, SDL_SCANCODE_F11);
    assert_contains(rig_notice(r, NOTICE_TOP), "kept as options.damaged-1.json");
    assert_string_equal(scratch_read(rig_path(r, "options.damaged-1.json")), text);
    assert_contains(scratch_read(path), "\"volume\": 70,");
}

static void a_bad_entry_of_the_progress_costs_no_other(void **state)
{
    static const char text[] =
        "{\"finished\": [7, {\"id\": \"01-one.json\"}], \"best_times\": [{\"ticks\": 0},"
        "{\"level_hash\": \"00000000000000aa\", \"tuning_hash\": \"00000000000000bb\", \"ticks\": "
        "4321}]}";
    rig *r = *state;
    const char *path = rig_write(r, "progress.json", text);
    rig_relaunch(r);
    assert_contains(rig_notice(r, NOTICE_TOP), "A mistake is ignored. progress.json:1:15");
    rig_tap(r, SDL_SCANCODE_RETURN);
    assert_string_equal(session_level(r->session)->name, "Two");
    rig_run_to_results(r, 0);
    assert_contains(scratch_read(path), "\"ticks\": 4321");
    assert_null(SDL_strstr(scratch_read(path), "\"ticks\": 0"));
    assert_string_equal(scratch_read(rig_path(r, "progress.damaged-1.json")), text);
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
        RIG_TEST(bad_options_are_each_named_and_the_file_is_kept),
        RIG_TEST(a_bad_entry_of_the_progress_costs_no_other),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
