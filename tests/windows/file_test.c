/* The promises of base/file.h on Windows. It works in a new folder below the current one. */
#include <stdlib.h>
#include <string.h>
#include <windows.h>
#undef SEVERITY_ERROR /* diagnostics.h has its own */

#include "base/file.h"
#include "base/file_watch.h"
#include "support/check.h"
#include "windows/child.h"

enum {
    SAVE_SIZE = 256 * 1024,
    KILLS = 20
};

static bool write_text(const char *path, const char *text, diagnostics *report)
{
    return file_write(path, text, strlen(text), report);
}

static void assert_holds(const char *path, const char *expected)
{
    text_buffer contents = {0};
    assert_true(file_read(path, &contents, NULL));
    assert_string_equal(contents.data, expected);
    text_buffer_free(&contents);
}

static void assert_reported(diagnostics *report, const char *cause)
{
    assert_int_equal(report->count, 1);
    assert_contains(report->list[0].cause, cause);
    diagnostics_free(report);
}

static void assert_no_temporary_file(void)
{
    WIN32_FIND_DATAW found;
    assert_true(FindFirstFileW(L".coyote-*", &found) == INVALID_HANDLE_VALUE);
}

/* As another program would. */
static HANDLE hold_open(const wchar_t *path, DWORD sharing)
{
    HANDLE file =
        CreateFileW(path, GENERIC_READ | GENERIC_WRITE, sharing, NULL, OPEN_EXISTING, 0, NULL);
    assert_true(file != INVALID_HANDLE_VALUE);
    return file;
}

TEST(a_save_replaces_the_file_with_exactly_its_bytes)
{
    assert_true(write_text("关卡 😀.json", "old, and longer", NULL));
    assert_true(write_text("关卡 😀.json", "a\nb\r\n\x1A.", NULL));
    assert_holds("关卡 😀.json", "a\nb\r\n\x1A.");
    assert_int_equal(file_size("关卡 😀.json"), 7);
    assert_true(GetFileAttributesW(L"关卡 😀.json") != INVALID_FILE_ATTRIBUTES);
    assert_false(file_write_new("关卡 😀.JSON", "x", 1, NULL));
    assert_path(file_set_aside("关卡 😀.json"), "关卡 😀.damaged-1.json");
    assert_true(file_write_new("关卡 😀.json", "x", 1, NULL));
    assert_no_temporary_file();
}

TEST(failures_give_their_reason)
{
    diagnostics report = {0};
    text_buffer contents = {0};
    assert_false(file_read("absent", &contents, &report));
    assert_reported(&report, "No such file");
    assert_false(file_read(".", &contents, &report));
    assert_reported(&report, "Is a directory");
    assert_false(write_text("absent\\file", "", &report));
    assert_reported(&report, "No such file");
    assert_false(write_text(".", "", &report));
    assert_reported(&report, "Is a directory");
    assert_false(write_text("what?.json", "", &report));
    assert_reported(&report, "does not allow that name");
    assert_no_temporary_file();
}

TEST(a_read_only_file_is_refused)
{
    diagnostics report = {0};
    assert_true(write_text("read-only", "kept", NULL));
    assert_true(SetFileAttributesW(L"read-only", FILE_ATTRIBUTE_READONLY));
    assert_false(write_text("read-only", "lost", &report));
    assert_reported(&report, "Permission denied");
    assert_holds("read-only", "kept");
}

TEST(a_device_takes_a_write_but_not_under_the_name_of_a_file)
{
    assert_true(write_text("NUL", "gone", NULL));
    assert_false(file_is_regular("NUL"));
    /* Windows 11 allows the name. Either way, a save that succeeds must not be lost. */
    if (write_text("nul.json", "kept", NULL)) {
        assert_holds("nul.json", "kept");
    }
}

TEST(a_file_that_an_editor_has_open_is_watched_and_read)
{
    assert_true(write_text("edited", "one", NULL));
    path_list files = {0};
    file_watch watch = {0};
    path_list_add(&files, "edited");
    HANDLE editor = hold_open(L"edited", FILE_SHARE_READ);
    file_watch_add(&watch, &files);
    assert_false(file_watch_poll(&watch, 1) || file_watch_poll(&watch, 1));

    DWORD written = 0;
    assert_true(WriteFile(editor, "three", 5, &written, NULL));
    assert_true(file_watch_poll(&watch, 1) || file_watch_poll(&watch, 1));
    assert_holds("edited", "three");
    CloseHandle(editor);
    file_watch_clear(&watch);
    path_list_free(&files);
}

TEST(a_file_that_stays_open_elsewhere_is_left_as_it_is_and_the_message_says_why)
{
    assert_true(write_text("held", "kept", NULL));
    const uint64_t stamp = file_stamp("held");
    const DWORD sharings[] = {0, FILE_SHARE_READ | FILE_SHARE_WRITE};
    for (int i = 0; i < COUNT_OF(sharings); i++) {
        diagnostics report = {0};
        HANDLE other = hold_open(L"held", sharings[i]);
        assert_int_equal(file_stamp("held"), stamp);
        assert_false(write_text("held", "lost", &report));
        assert_reported(&report, "Another program has it open");
        CloseHandle(other);
    }
    assert_holds("held", "kept");
    assert_no_temporary_file();
}

static DWORD WINAPI close_soon(void *file)
{
    Sleep(30);
    return CloseHandle(file) ? 0 : 1;
}

TEST(a_save_waits_for_a_program_that_holds_the_file_for_a_moment)
{
    assert_true(write_text("scanned", "old", NULL));
    HANDLE scanner = CreateThread(NULL, 0, close_soon, hold_open(L"scanned", 0), 0, NULL);
    assert_true(write_text("scanned", "new", NULL));
    assert_holds("scanned", "new");
    WaitForSingleObject(scanner, INFINITE);
    CloseHandle(scanner);
}

TEST(a_file_is_the_same_however_its_path_is_spelt)
{
    assert_true(folder_create("同\\b/c", NULL));
    assert_true(write_text("同/one", "x", NULL) && write_text("同/two", "x", NULL));
    assert_true(file_is_same("同/one", "同\\b\\..\\ONE"));
    assert_false(file_is_same("同/one", "同/two"));

    char *folder = file_absolute("同/");
    char *file = file_absolute("同/b/../one");
    assert_true(folder != NULL && file != NULL && path_is_inside(file, folder));
    assert_path(path_join(folder, "one"), file);
    assert_true(file_is_same(file, "同/one"));
    assert_null(file_absolute("同/absent"));
    free(folder);
    free(file);
}

TEST(a_folder_is_listed_in_order_without_hidden_files)
{
    assert_true(folder_create("list", NULL));
    const char *const names[] = {"list/中", "list/a", "list/B", "list/.dot", "list/desktop.ini"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_true(write_text(names[i], "", NULL));
    }
    assert_true(SetFileAttributesW(L"list/desktop.ini", FILE_ATTRIBUTE_HIDDEN));
    path_list entries = {0};
    assert_true(folder_list("list", &entries, NULL));
    assert_int_equal(entries.count, 3);
    assert_string_equal(entries.paths[0], "list/B");
    assert_string_equal(entries.paths[1], "list/a");
    assert_string_equal(entries.paths[2], "list/中");
    path_list_free(&entries);
}

TEST(paths_may_have_drives_and_backslashes)
{
    assert_string_equal(path_name("C:\\a/b\\c.json"), "c.json");
    assert_string_equal(path_name("C:c.json"), "c.json");
    assert_path(path_folder("C:\\a\\b"), "C:\\a");
    assert_path(path_folder("C:\\a"), "C:\\");
    assert_path(path_folder("C:a"), "C:");
    assert_path(path_join("C:", "a"), "C:a");
    assert_path(path_join("C:\\a", "b"), "C:\\a\\b");
    assert_path(path_join("levels", "b"), "levels/b");
    assert_path(path_beside("maps\\a.tmx", "D:/b.tsx"), "D:/b.tsx");
    assert_path(path_beside("maps\\a.tmx", "../b.tsx"), "maps\\../b.tsx");
}

TEST(a_lock_keeps_out_another_process_until_it_is_released)
{
    file_lock lock = {0};
    assert_int_equal(file_lock_take(&lock, "lock", NULL), LOCK_TAKEN);
    assert_int_equal(child_wait(child_start("lock", 0)), LOCK_BUSY);
    file_lock_release(&lock);
    assert_int_equal(child_wait(child_start("lock", 0)), LOCK_TAKEN);
}

/* Each save is one letter, many times over. */
static int save_for_ever(void)
{
    static char bytes[SAVE_SIZE];
    for (int count = 0;; count++) {
        memset(bytes, 'a' + count % 26, sizeof bytes);
        if (!file_write("killed/save", bytes, sizeof bytes, NULL)) {
            return EXIT_FAILURE;
        }
    }
}

TEST(a_save_is_whole_whenever_the_program_is_killed)
{
    assert_true(folder_create("killed", NULL));
    for (DWORD kill = 0; kill < KILLS; kill++) {
        const uint64_t before = file_stamp("killed/save");
        HANDLE child = child_start("save", 0);
        while (file_stamp("killed/save") == before) {
            assert_int_equal(WaitForSingleObject(child, 1), WAIT_TIMEOUT);
        }
        Sleep(kill);
        assert_true(TerminateProcess(child, 9));
        assert_int_equal(child_wait(child), 9);

        text_buffer saved = {0};
        assert_true(file_read("killed/save", &saved, NULL));
        assert_int_equal(saved.length, SAVE_SIZE);
        assert_memory_equal(saved.data, saved.data + 1, SAVE_SIZE - 1);
        text_buffer_free(&saved);
    }
}

static int enter_new_folder(void **state)
{
    (void)state;
    char name[64];
    snprintf(name, sizeof name, "测试 %llu", GetTickCount64());
    return CreateDirectoryA(name, NULL) && SetCurrentDirectoryA(name) ? 0 : -1;
}

/* With the argument "lock" or "save", it is the other process of a test. */
int main(int argc, char **argv)
{
    if (argc > 1) {
        file_lock lock = {0};
        return strcmp(argv[1], "lock") == 0 ? (int)file_lock_take(&lock, "lock", NULL)
                                            : save_for_ever();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_replaces_the_file_with_exactly_its_bytes),
        cmocka_unit_test(failures_give_their_reason),
        cmocka_unit_test(a_read_only_file_is_refused),
        cmocka_unit_test(a_device_takes_a_write_but_not_under_the_name_of_a_file),
        cmocka_unit_test(a_file_that_an_editor_has_open_is_watched_and_read),
        cmocka_unit_test(
            a_file_that_stays_open_elsewhere_is_left_as_it_is_and_the_message_says_why),
        cmocka_unit_test(a_save_waits_for_a_program_that_holds_the_file_for_a_moment),
        cmocka_unit_test(a_file_is_the_same_however_its_path_is_spelt),
        cmocka_unit_test(a_folder_is_listed_in_order_without_hidden_files),
        cmocka_unit_test(paths_may_have_drives_and_backslashes),
        cmocka_unit_test(a_lock_keeps_out_another_process_until_it_is_released),
        cmocka_unit_test(a_save_is_whole_whenever_the_program_is_killed),
    };
    return cmocka_run_group_tests(tests, enter_new_folder, NULL);
}
