#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "support/messages.h"

static bool write_text(const char *path, const char *text, diagnostics *report)
{
    return file_write(path, text, strlen(text), report);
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

TEST(paths_come_apart_and_together)
{
    assert_string_equal(path_extension("a.d/b.c.json"), ".json");
    assert_string_equal(path_extension("a.d/.hidden"), "");
    assert_path(path_folder("a/b/c"), "a/b");
    assert_path(path_folder("/a"), "/");
    assert_path(path_folder("a"), ".");
    assert_path(path_join("a/", "b"), "a/b");
    assert_path(path_beside("maps/a.tmj", "../b.tsx"), "maps/../b.tsx");
    assert_path(path_beside("maps/a.tmj", "/b.tsx"), "/b.tsx");
}

TEST(a_pipe_is_read_to_its_end)
{
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], "piped", 5), 5);
    close(ends[1]);
    text_buffer contents = {0};
    assert_true(file_read(scratch_format("/dev/fd/%d", ends[0]), &contents, NULL));
    assert_string_equal(contents.data, "piped");
    text_buffer_free(&contents);
    close(ends[0]);
}

TEST(a_large_file_and_an_endless_stream_are_refused_at_the_limit)
{
    const char *const paths[] = {scratch_write("large", ""), "/dev/zero"};
    assert_int_equal(truncate(paths[0], FILE_MAX_SIZE + 1), 0);
    for (int i = 0; i < COUNT_OF(paths); i++) {
        diagnostics report = {0};
        text_buffer contents = {0};
        assert_false(file_read(paths[i], &contents, &report));
        assert_contains(printed(&report), "larger than the limit of 64 MiB");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_write_goes_through_symbolic_links_and_keeps_permissions),
        cmocka_unit_test(failures_give_the_systems_reason),
        cmocka_unit_test(a_stamp_changes_when_the_file_is_replaced_or_removed),
        cmocka_unit_test(folders_are_made_with_their_parents_and_listed_in_order),
        cmocka_unit_test(paths_come_apart_and_together),
        cmocka_unit_test(a_pipe_is_read_to_its_end),
        cmocka_unit_test(a_large_file_and_an_endless_stream_are_refused_at_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
