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

static bool write_text(const char *path, const char *text, diagnostics *report)
{
    return file_write(path, text, strlen(text), report);
}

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
static int save_in_trouble(saver *save, const char *path, void (*trouble)(void), const char *reason)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        diagnostics report = {0};
        trouble();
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
        assert_int_equal(save_in_trouble(savers[i], path, fill_the_disk, "File too large"), 0);
        assert_string_equal(scratch_read(path), "old");
    }
    assert_int_equal(unlink(path), 0);
    assert_int_equal(rmdir(scratch_path("full")), 0);
}

TEST(a_kill_during_each_kind_of_save_leaves_the_old_file_and_the_next_save_works)
{
    for (int i = 0; i < COUNT_OF(savers); i++) {
        const char *path = scratch_write("killed/file.json", "old");
        const int status = save_in_trouble(savers[i], path, be_killed_while_writing, "");
        assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
        assert_string_equal(scratch_read(path), "old");
        assert_true(savers[i](path, NULL));
        assert_contains(scratch_read(path), "\"format\": 1");
    }
}

TEST(a_read_only_file_is_not_replaced_though_its_folder_allows_it)
{
    const char *path = scratch_write("open/locked.json", "old");
    assert_int_equal(chmod(scratch_folder(), 0755), 0);
    assert_int_equal(chmod(scratch_path("open"), 0777), 0);
    assert_int_equal(chmod(path, 0444), 0);
    assert_int_equal(save_in_trouble(save_replay, path, give_up_root, "Permission denied"), 0);
    assert_string_equal(scratch_read(path), "old");
}

TEST(a_write_goes_through_symbolic_links_and_keeps_permissions)
{
    const char *real = scratch_write("real/file.json", "old");
    const char *link = scratch_path("link.json");
    assert_int_equal(chmod(real, 0640), 0);
    assert_int_equal(symlink("real/file.json", link), 0);
    assert_true(write_text(link, "new", NULL));

    struct stat status;
    assert_string_equal(scratch_read(real), "new");
    assert_true(lstat(link, &status) == 0 && S_ISLNK(status.st_mode));
    assert_true(stat(real, &status) == 0 && (status.st_mode & 0777) == 0640);

    assert_int_equal(unlink(real), 0);
    assert_false(file_write_new(link, "x", 1, NULL));
    assert_true(write_text(link, "again", NULL));
    assert_string_equal(scratch_read(real), "again");
}

TEST(failures_give_the_systems_reason)
{
    diagnostics report = {0};
    text_buffer contents = {0};
    assert_false(file_read(scratch_path("absent"), &contents, &report));
    assert_contains(printed(&report), "absent: error: cannot read: No such file");
    assert_false(file_read(scratch_folder(), &contents, &report));
    assert_contains(printed(&report), "cannot read: Is a directory");
    assert_false(write_text(scratch_path("absent/file"), "", &report));
    assert_contains(printed(&report), "cannot write: No such file");
    assert_false(write_text(scratch_folder(), "", &report));
    assert_contains(printed(&report), "cannot write: Is a directory");
}

TEST(a_stamp_changes_when_the_file_is_replaced_or_removed)
{
    const char *path = scratch_write("watched", "one");
    const uint64_t first = file_stamp(path);
    assert_int_equal(file_stamp(path), first);
    assert_true(write_text(path, "two", NULL));
    assert_int_not_equal(file_stamp(path), first);
    assert_int_equal(unlink(path), 0);
    assert_int_equal(file_stamp(path), 0);
}

TEST(folders_are_made_with_their_parents_and_listed_in_order)
{
    assert_true(folder_create(scratch_path("a/b/"), NULL));
    assert_false(folder_create(scratch_write("a/b/2", ""), NULL));
    scratch_write("a/b/1", "");
    scratch_write("a/b/.hidden", "");
    path_list entries = {0};
    assert_true(folder_list(scratch_path("a/b"), &entries, NULL));
    assert_int_equal(entries.count, 2);
    assert_string_equal(entries.paths[0], scratch_path("a/b/1"));
    path_list_free(&entries);
}

static void assert_path(char *path, const char *expected)
{
    assert_string_equal(path, expected);
    free(path);
}

TEST(paths_come_apart_and_together)
{
    assert_string_equal(path_extension("a.d/b.c.json"), ".json");
    assert_string_equal(path_extension("a.d/.hidden"), "");
    assert_path(path_stem("a/b.c.json"), "b.c");
    assert_path(path_folder("a/b/c"), "a/b");
    assert_path(path_folder("/a"), "/");
    assert_path(path_folder("a"), ".");
    assert_path(path_join("a/", "b"), "a/b");
    assert_path(path_beside("maps/a.tmj", "../b.tsx"), "maps/../b.tsx");
    assert_path(path_beside("maps/a.tmj", "/b.tsx"), "/b.tsx");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_full_disk_fails_each_kind_of_save_with_a_reason_and_leaves_only_the_old_file),
        cmocka_unit_test(
            a_kill_during_each_kind_of_save_leaves_the_old_file_and_the_next_save_works),
        cmocka_unit_test(a_read_only_file_is_not_replaced_though_its_folder_allows_it),
        cmocka_unit_test(a_write_goes_through_symbolic_links_and_keeps_permissions),
        cmocka_unit_test(failures_give_the_systems_reason),
        cmocka_unit_test(a_stamp_changes_when_the_file_is_replaced_or_removed),
        cmocka_unit_test(folders_are_made_with_their_parents_and_listed_in_order),
        cmocka_unit_test(paths_come_apart_and_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
