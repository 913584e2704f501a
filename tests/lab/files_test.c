#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "lab/lab_rig.h"

static const char flat[] = "P...;####";
static const char feel_file[] = "{\"base\": \"classic\", \"values\": {\"jump.speed\": 28}}";

static const char *user_file(const char *name)
{
    return scratch_format("%s%s", bench.rig->user_folder, name);
}

static void open_file(const char *name)
{
    bench.tuning = scratch_write(name, feel_file);
    lab_rig_open(flat);
}

static void assert_file_is_in_use(const char *path)
{
    cy_tuning saved;
    assert_true(tuning_load(&saved, path, NULL));
    assert_memory_equal(&saved, lab_rig_tuning(), sizeof saved);
}

TEST(a_named_tuning_is_saved_listed_and_loaded)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.coyote_time", "0.15");
    lab_rig_click("Save");
    lab_rig_type("très %s vif");
    assert_file_is_in_use(user_file("tunings/très %s vif.json"));
    assert_null(rig_shows(bench.rig, "unsaved"));

    lab_rig_click("très %s vif");
    lab_rig_click("heavy");
    lab_rig_click("heavy");
    lab_rig_click("très %s vif");
    assert_near(lab_rig_value(TUNE_JUMP_COYOTE_TIME), 0.15, 1e-4);
}

TEST(a_name_that_is_taken_needs_a_second_enter)
{
    lab_rig_open(flat);
    lab_rig_click("Save as");
    lab_rig_type("mine");
    const char *first = scratch_read(user_file("tunings/mine.json"));
    lab_rig_enter("jump.speed", "50");
    lab_rig_click("Save as");
    lab_rig_type("mine");
    assert_contains(lab_rig_notice(), "exists");
    assert_string_equal(scratch_read(user_file("tunings/mine.json")), first);
    lab_rig_press(SDL_SCANCODE_RETURN);
    assert_file_is_in_use(user_file("tunings/mine.json"));
}

TEST(a_name_cannot_lead_out_of_the_folder)
{
    lab_rig_open(flat);
    lab_rig_click("Save as");
    lab_rig_type("../options");
    assert_contains(lab_rig_notice(), "A name cannot");
    assert_false(file_exists(user_file("options.json")));
}

TEST(saving_writes_the_given_file_without_the_level_s_values)
{
    open_file("given.json");
    lab_rig_change_level(flat, "dash.count=3");
    lab_rig_enter("walk.max_speed", "9");
    lab_rig_press(SDL_SCANCODE_F6);
    lab_rig_change_level(flat, NULL);
    assert_file_is_in_use(bench.tuning);
    lab_rig_press(SDL_SCANCODE_U);
    rig_find(bench.rig, "unsaved");
}

TEST(a_failed_save_says_why_and_leaves_the_old_file_whole)
{
    open_file("full.json");
    lab_rig_enter("walk.max_speed", "9");
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
    lab_rig_press(SDL_SCANCODE_F6);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_contains(lab_rig_notice(), "Not saved");
    assert_contains(lab_rig_notice(), "File too large");
    assert_string_equal(scratch_read(bench.tuning), feel_file);
    rig_find(bench.rig, "unsaved");
}

TEST(an_outside_edit_is_taken_up_beside_unsaved_changes)
{
    open_file("watched.json");
    lab_rig_enter("walk.max_speed", "9");
    scratch_write("watched.json", "{\"base\": \"classic\", \"values\": {\"jump.speed\": 19.5}}");
    lab_rig_wait(0.2);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 19.5, 0);
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 9, 0);
    lab_rig_press(SDL_SCANCODE_U);
    lab_rig_wait(0.2);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 28, 0);
}

TEST(a_broken_outside_edit_is_reported_and_never_saved_over)
{
    static const char broken[] = "{\n\"values\": {\"jump.speed\": }}";
    open_file("broken.json");
    scratch_write("broken.json", broken);
    lab_rig_wait(0.2);
    assert_contains(lab_rig_notice(), "broken.json:2:");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 28, 0);
    lab_rig_press(SDL_SCANCODE_F6);
    assert_string_equal(scratch_read(bench.tuning), broken);
}

TEST(unsaved_changes_are_on_disk_while_the_game_still_runs)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "41");
    lab_rig_wait(0.3);
    assert_contains(scratch_read(user_file("unsaved/tuning.json")), "\"jump.speed\": 41");
}

TEST(a_stray_swap_of_slots_stays_in_sight_even_after_a_restart)
{
    lab_rig_open(flat);
    lab_rig_press(SDL_SCANCODE_B);
    lab_rig_open(flat);
    assert_contains(lab_rig_notice(), "“classic”, as last time");
    lab_rig_press(SDL_SCANCODE_F1);
    lab_rig_wait(60);
    assert_non_null(rig_shows_part(bench.rig, "level's"));
}

TEST(each_piece_of_work_keeps_its_own_unsaved_changes)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "41");
    open_file("work.json");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 28, 0);
    lab_rig_enter("walk.max_speed", "9");

    scratch_write("work.json", "{\"values\": {\"jump.speed\": 22}}");
    lab_rig_open(flat);
    assert_contains(lab_rig_notice(), "Restored 1 unsaved change");
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 9, 0);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 22, 0);

    bench.tuning = NULL;
    lab_rig_open(flat);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 41, 0);
}

TEST(values_from_set_do_not_outlast_the_run)
{
    tuning_parse_setting(&bench.forced, "jump.speed=77", "", NULL);
    lab_rig_open(flat);
    lab_rig_enter("walk.max_speed", "9");
    bench.forced = (tuning_overrides){0};
    lab_rig_open(flat);
    assert_int_equal(lab_rig_tuning()->value[TUNE_JUMP_SPEED],
                     sketch_tuning("default").value[TUNE_JUMP_SPEED]);
}

static void write_autosave(const char *text)
{
    assert_true(folder_create(user_file("unsaved"), NULL));
    assert_true(file_write(user_file("unsaved/tuning.json"), text, strlen(text), NULL));
}

TEST(an_autosave_of_format_1_opens_even_if_its_file_is_gone)
{
    write_autosave("{\"format\": 1, \"active\": \"b\", \"a\": {\"source\": \"heavy\"},"
                   " \"b\": {\"source\": \"/gone/mine.json\", \"changes\": {\"jump.speed\": 41},"
                   " \"source_values\": {\"walk.max_speed\": 7}}}");
    lab_rig_open(flat);
    rig_find(bench.rig, "mine");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 41, 0);
    assert_near(lab_rig_value(TUNE_WALK_MAX_SPEED), 7, 0);
}

TEST(an_autosave_that_cannot_be_read_is_set_aside)
{
    static const char *const files[] = {"{\"a\": {\"sour", "{\"format\": 2}",
                                        "{\"a\": 1, \"b\": []}"};
    for (int i = 0; i < COUNT_OF(files); i++) {
        write_autosave(files[i]);
        lab_rig_open(flat);
        assert_contains(lab_rig_notice(), "set aside");
        const char *name = scratch_format("unsaved/tuning.damaged-%d.json", i + 1);
        assert_string_equal(scratch_read(user_file(name)), files[i]);
    }
}

TEST(a_folder_that_cannot_be_written_does_not_stop_the_lab)
{
    bench.rig->user_folder = scratch_format("%s/", scratch_write("a-file", ""));
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "41");
    lab_rig_wait(0.3);
    assert_contains(lab_rig_notice(), "will be lost");
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 41, 0);
}

TEST(the_clipboard_carries_a_tuning_out_and_back)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.buffer_time", "0.23");
    const cy_tuning copied = *lab_rig_tuning();
    lab_rig_click("Copy JSON");
    lab_rig_press(SDL_SCANCODE_B);
    lab_rig_click("classic");
    lab_rig_click("Paste");
    assert_memory_equal(lab_rig_tuning(), &copied, sizeof copied);

    SDL_SetClipboardText("a shopping list");
    lab_rig_click("classic");
    lab_rig_click("Paste");
    assert_contains(lab_rig_notice(), "Not pasted");
    assert_memory_equal(lab_rig_tuning(), &copied, sizeof copied);
}

static double stored_jump_speed(const char *name)
{
    cy_tuning stored;
    assert_true(tuning_load(&stored, user_file(name), NULL));
    return fixed_to_double(stored.value[TUNE_JUMP_SPEED]);
}

TEST(changes_that_another_tuning_displaces_are_kept_in_the_list)
{
    lab_rig_open(flat);
    for (int i = 1; i <= 2; i++) {
        lab_rig_enter("jump.speed", scratch_format("4%d", i));
        lab_rig_pick("default", "default");
        assert_contains(lab_rig_notice(), scratch_format("default-unsaved-%d", i));
    }
    assert_near(stored_jump_speed("tunings/default-unsaved-1.json"), 41, 0);
    assert_near(stored_jump_speed("tunings/default-unsaved-2.json"), 42, 0);
}

TEST(saving_one_slot_leaves_its_copy_in_the_other_alone)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "41");
    lab_rig_press(SDL_SCANCODE_F6);
    lab_rig_type("mine");
    lab_rig_press(SDL_SCANCODE_B);
    lab_rig_pick("classic", "Copy of slot A");
    lab_rig_press(SDL_SCANCODE_F6);
    rig_find(bench.rig, "Type a name, then press Enter");
    lab_rig_click("A");
    assert_contains(lab_rig_notice(), "Playing A");

    lab_rig_enter("jump.speed", "42");
    lab_rig_press(SDL_SCANCODE_F6);
    lab_rig_wait(0.3);
    assert_near(stored_jump_speed("tunings/mine.json"), 42, 0);
    lab_rig_press(SDL_SCANCODE_B);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 41, 0);
}

TEST(save_as_says_what_to_give_the_tuning_flag)
{
    static const char *const names[][2] = {{"mine", "--tuning mine "},
                                           {"my feel", "--tuning \"my feel\" "},
                                           {"heavy", "--tuning heavy.json "}};
    lab_rig_open(flat);
    for (int i = 0; i < COUNT_OF(names); i++) {
        lab_rig_press(SDL_SCANCODE_F7);
        lab_rig_type(names[i][0]);
        assert_contains(lab_rig_notice(), names[i][1]);
    }
}

TEST(a_broken_file_is_reported_until_it_is_mended)
{
    bench.tuning = scratch_write("nagging.json", "{}");
    lab_rig_open(flat);
    scratch_write("nagging.json", "{\"values\"");
    for (int i = 0; i < 300; i++) {
        lab_rig_wait(0.11);
        assert_contains(lab_rig_notice(), "Not reloaded");
    }
    scratch_write("nagging.json", "{ }");
    lab_rig_wait(0.11);
    lab_rig_wait(30);
    assert_string_equal(lab_rig_notice(), "");
}

/* A lock is a process's, so this is another process. It ends with no chance to tidy up. */
static void in_another_window(void (*work)(void))
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        lab_rig_open(flat);
        work();
        lab_rig_wait(0.3);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void change_both_slots(void)
{
    lab_rig_enter("jump.speed", "42");
    lab_rig_click("B");
    lab_rig_enter("jump.speed", "43");
}

static void find_slot_b_restored(void)
{
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 43, 0);
}

TEST(two_windows_keep_their_own_unsaved_changes)
{
    lab_rig_open(flat);
    lab_rig_enter("jump.speed", "40");
    lab_rig_wait(0.3);
    in_another_window(change_both_slots);
    lab_rig_enter("jump.speed", "41");
    lab_rig_wait(0.3);
    in_another_window(find_slot_b_restored);

    lab_rig_open(flat);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 41, 0);
    assert_near(stored_jump_speed("tunings/default-unsaved-1.json"), 42, 0);
    assert_near(stored_jump_speed("tunings/classic-unsaved-1.json"), 43, 0);
    assert_contains(notices_current(game_notices(bench.rig->game), NOTICE_TOP)->message.text,
                    "“default-unsaved-1”");
    lab_rig_open(flat);
    assert_false(file_exists(user_file("tunings/default-unsaved-2.json")));
}

static const char draft[] = "{\"a\": {\"source\": \"heavy\", \"changes\": {\"jump.speed\": 41}},"
                            " \"b\": {\"source\": \"classic\"}}";

static void find_nothing_listed(void)
{
    assert_false(file_exists(user_file("tunings")));
}

TEST(the_draft_of_a_window_that_is_still_open_is_left_to_it)
{
    lab_rig_open(flat);
    file_lock third_window = {0};
    assert_int_equal(file_lock_take(&third_window, user_file("unsaved/tuning.3.lock"), NULL),
                     LOCK_TAKEN);
    rig_write(bench.rig, "unsaved/tuning.3.json", draft);
    in_another_window(find_nothing_listed);
    file_lock_release(&third_window);
    lab_rig_open(flat);
    assert_near(stored_jump_speed("tunings/heavy-unsaved-1.json"), 41, 0);
}

TEST(a_draft_that_cannot_be_listed_or_read_is_not_deleted)
{
    rig_write(bench.rig, "tunings", "a file, not a folder");
    const char *path = rig_write(bench.rig, "unsaved/tuning.2.json", draft);
    rig_write(bench.rig, "unsaved/tuning.3.json", "{\"a\"");
    lab_rig_open(flat);
    assert_string_equal(scratch_read(path), draft);
    assert_string_equal(scratch_read(user_file("unsaved/tuning.3.damaged-1.json")), "{\"a\"");
}

TEST(an_unsaved_value_that_an_outside_edit_replaces_is_kept_in_the_list)
{
    open_file("shared.json");
    lab_rig_enter("jump.speed", "41");
    scratch_write("shared.json", "{\"base\": \"classic\", \"values\": {\"jump.speed\": 19.5}}");
    lab_rig_wait(0.2);
    assert_near(lab_rig_value(TUNE_JUMP_SPEED), 19.5, 0);
    assert_contains(lab_rig_notice(), "shared-unsaved-1");
    assert_near(stored_jump_speed("tunings/shared-unsaved-1.json"), 41, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_named_tuning_is_saved_listed_and_loaded),
        LAB_TEST(a_name_that_is_taken_needs_a_second_enter),
        LAB_TEST(a_name_cannot_lead_out_of_the_folder),
        LAB_TEST(saving_writes_the_given_file_without_the_level_s_values),
        LAB_TEST(a_failed_save_says_why_and_leaves_the_old_file_whole),
        LAB_TEST(an_outside_edit_is_taken_up_beside_unsaved_changes),
        LAB_TEST(a_broken_outside_edit_is_reported_and_never_saved_over),
        LAB_TEST(unsaved_changes_are_on_disk_while_the_game_still_runs),
        LAB_TEST(a_stray_swap_of_slots_stays_in_sight_even_after_a_restart),
        LAB_TEST(each_piece_of_work_keeps_its_own_unsaved_changes),
        LAB_TEST(values_from_set_do_not_outlast_the_run),
        LAB_TEST(an_autosave_of_format_1_opens_even_if_its_file_is_gone),
        LAB_TEST(an_autosave_that_cannot_be_read_is_set_aside),
        LAB_TEST(a_folder_that_cannot_be_written_does_not_stop_the_lab),
        LAB_TEST(the_clipboard_carries_a_tuning_out_and_back),
        LAB_TEST(changes_that_another_tuning_displaces_are_kept_in_the_list),
        LAB_TEST(saving_one_slot_leaves_its_copy_in_the_other_alone),
        LAB_TEST(save_as_says_what_to_give_the_tuning_flag),
        LAB_TEST(a_broken_file_is_reported_until_it_is_mended),
        LAB_TEST(two_windows_keep_their_own_unsaved_changes),
        LAB_TEST(the_draft_of_a_window_that_is_still_open_is_left_to_it),
        LAB_TEST(a_draft_that_cannot_be_listed_or_read_is_not_deleted),
        LAB_TEST(an_unsaved_value_that_an_outside_edit_replaces_is_kept_in_the_list),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
