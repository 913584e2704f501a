/* Every kind of save leaves the old file whole when it cannot finish. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/file.h"
#include "content/profile/options.h"
#include "content/profile/progress.h"
#include "content/reading.h"

enum {
    ROOM_LEFT = 20, /* bytes: less than any saved file */
    UNPRIVILEGED_USER = 65534
};

static bool save_level(const char *path, diagnostics *report)
{
    level lvl = level_from("{'tiles': ['P', '#']}");
    const bool saved = level_save(&lvl, path, report);
    level_free(&lvl);
    return saved;
}

static bool save_tuning(const char *path, diagnostics *report)
{
    const cy_tuning tuning = tuning_from("{}");
    return tuning_save(&tuning, path, report);
}

static bool save_replay(const char *path, diagnostics *report)
{
    return replay_save(&(replay){0}, path, report);
}

static bool save_options(const char *path, diagnostics *report)
{
    options settings;
    options_reset(&settings);
    return options_save(&settings, path, report);
}

static bool save_progress(const char *path, diagnostics *report)
{
    return progress_save(&(progress){0}, path, report);
}

typedef bool saver(const char *path, diagnostics *report);
static saver *const savers[] = {save_level, save_tuning, save_replay, save_options, save_progress};

static void fill_the_disk(void)
{
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){ROOM_LEFT, ROOM_LEFT});
}

static void die(int signal_number)
{
    (void)signal_number;
    kill(getpid(), SIGKILL);
}

/* The limit on a file's size puts the kill exactly in the middle of the write. */
static void be_killed_while_writing(void)
{
    fill_the_disk();
    signal(SIGXFSZ, die);
}

static void give_up_root(void)
{
    if (geteuid() == 0 && setuid(UNPRIVILEGED_USER) != 0) {
        _exit(EXIT_FAILURE);
    }
}

/* Saves in another process, whose wait status is 0 if the save failed for the given reason. */
static int save_in_child(saver *save, const char *path, void (*prepare)(void), const char *reason)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        diagnostics report = {0};
        prepare();
        const bool refused = !save(path, &report) && strstr(printed(&report), reason) != NULL;
        _exit(refused ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

TEST(a_full_disk_fails_each_kind_of_save_with_a_reason_and_leaves_only_the_old_file)
{
    const char *path = scratch_write("full/file.json", "old");
    for (int i = 0; i < COUNT_OF(savers); i++) {
        assert_int_equal(save_in_child(savers[i], path, fill_the_disk, "File too large"), 0);
        assert_string_equal(scratch_read(path), "old");
    }
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(scratch_path("full")), 0);
}

TEST(a_kill_during_each_kind_of_save_leaves_the_old_file_and_the_next_save_works)
{
    for (int i = 0; i < COUNT_OF(savers); i++) {
        const char *path = scratch_write("killed/file.json", "old");
        const int status = save_in_child(savers[i], path, be_killed_while_writing, "");
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_string_equal(scratch_read(path), "old");
        assert_true(savers[i](path, NULL));
        assert_contains(scratch_read(path), "\"format\": ");
    }
}

TEST(a_read_only_file_is_not_replaced_though_its_folder_allows_it)
{
    const char *path = scratch_write("open/locked.json", "old");
    assert_int_equal(chmod(scratch_folder(), 0755), 0);
    assert_int_equal(chmod(scratch_path("open"), 0777), 0);
    assert_int_equal(chmod(path, 0444), 0);
    assert_int_equal(save_in_child(save_replay, path, give_up_root, "Permission denied"), 0);
    assert_string_equal(scratch_read(path), "old");
}

static bool save_new(const char *path, diagnostics *report)
{
    const char *text = repeated("x", 2 * ROOM_LEFT);
    return file_write_new(path, text, strlen(text), report);
}

TEST(a_new_file_appears_whole_or_not_at_all)
{
    const char *path = scratch_path("new/file.json");
    assert_true(folder_create(scratch_path("new"), NULL));
    assert_int_equal(save_in_child(save_new, path, fill_the_disk, "File too large"), 0);
    assert_true(save_new(path, NULL));
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(scratch_path("new")), 0);

    path = scratch_path("new.json");
    const int status = save_in_child(save_new, path, be_killed_while_writing, "");
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    assert_false(file_exists(path));
    assert_true(save_new(path, NULL));
    assert_int_equal(strlen(scratch_read(path)), 2 * ROOM_LEFT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_full_disk_fails_each_kind_of_save_with_a_reason_and_leaves_only_the_old_file),
        cmocka_unit_test(
            a_kill_during_each_kind_of_save_leaves_the_old_file_and_the_next_save_works),
        cmocka_unit_test(a_read_only_file_is_not_replaced_though_its_folder_allows_it),
        cmocka_unit_test(a_new_file_appears_whole_or_not_at_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
