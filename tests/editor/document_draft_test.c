/* Unsaved work outlives a quit, a crash and a second window. */
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/draft.h"
#include "editor/document_rig.h"

static const char *draft_of(const rig *r, const char *level_path, int number)
{
    char *absolute = file_absolute(level_path);
    assert_non_null(absolute);
    const draft_series series = draft_series_of(r->user_folder, "level", absolute);
    char *path = draft_path(&series, number);
    const char *kept = scratch_format("%s", path);
    free(path);
    free(absolute);
    return kept;
}

static void await_file(const char *path)
{
    for (int i = 0; i < 60000 && !file_exists(path); i++) {
        document_update(doc, 0.1);
        SDL_Delay(1);
    }
    assert_true(file_exists(path));
}

/* A lock is a process's, so this is another process. It ends with no chance to tidy up. */
static void edit_in_window_that_crashes(rig *r, const char *path, int32_t column, int draft_number)
{
    const pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        doc = NULL; /* that is the first window's */
        document_rig_open(r, path);
        document_rig_commit(column);
        await_file(draft_of(r, path, draft_number));
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static bool has_unsaved_work(const rig *r)
{
    return document_has_unsaved_work(game_tool_context(r->game));
}

static void edits_come_back_after_a_quit_as_a_step_of_undo(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    assert_true(document_rig_preview(1));
    document_rig_relaunch(r);
    rig_open(r, rig_path(r, "levels/../levels/a.json"));
    assert_true(has_unsaved_work(r));
    document_rig_attach(r);
    assert_contains(rig_notice(r, NOTICE_STATUS), "Restored");
    assert_top_row(r, "o.....");
    assert_false(document_get_status(doc).has_conflict);

    document_undo(doc);
    document_update(doc, 0);
    assert_top_row(r, "......");
    assert_string_equal(document_rig_list(r, "unsaved", ".json"), "");
    document_redo(doc);
    await_file(draft_of(r, path, 1));
    document_save(doc);
    assert_string_equal(document_rig_list(r, "unsaved", ".json"), "");
    document_rig_close();
    assert_false(has_unsaved_work(r));
}

static void edits_come_back_after_a_crash(void **state)
{
    rig *r = *state;
    const char *path = rig_write(r, "a.json", document_rig_text("......"));
    edit_in_window_that_crashes(r, path, 3, 1);
    document_rig_open(r, path);
    assert_top_row(r, "...o..");
}

static void a_file_that_changed_meanwhile_is_a_conflict_until_it_is_resolved(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    document_rig_close();
    document_rig_edit_outside(r, ".....o");
    for (int i = 0; i < 2; i++) {
        document_rig_relaunch(r);
        document_rig_open(r, path);
        rig_tap(r, SDL_SCANCODE_F5);
        assert_true(document_get_status(doc).has_conflict);
        assert_top_row(r, "o.....");
    }
    document_resolve(doc, CONFLICT_TAKE_FILE);
    assert_top_row(r, ".....o");
    assert_string_equal(document_rig_list(r, "unsaved", ".json"), "");
}

static void a_draft_that_the_file_already_has_is_dropped(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    document_rig_close();
    document_rig_edit_outside(r, "o.....");
    document_rig_open(r, path);
    assert_false(document_get_status(doc).can_undo);
    assert_string_equal(document_rig_list(r, "unsaved", ".json"), "");
}

static void a_new_levels_edits_come_back_at_the_next_new_level_until_they_are_saved(void **state)
{
    rig *r = *state;
    document_rig_open_new(r);
    document_rig_commit(0);
    document_rig_open_plain(r);
    assert_top_row(r, "......");
    document_rig_relaunch(r);
    document_rig_open_new(r);
    document_rig_attach(r);
    assert_top_row(r, "o.....");
    assert_true(document_get_status(doc).is_modified);

    document_save(doc);
    document_rig_commit(1);
    document_rig_open_new(r);
    assert_top_row(r, "......");
    document_rig_open(r, rig_path(r, "levels/my-level.json"));
    assert_top_row(r, "oo....");
}

static void two_windows_keep_their_own_drafts_and_both_come_back(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    document_rig_open(r, path);
    edit_in_window_that_crashes(r, path, 5, 2);
    document_rig_commit(1);

    document_rig_open(r, path);
    assert_top_row(r, "oo....");
    document_save(doc);
    document_rig_open(r, path);
    assert_top_row(r, ".....o");
    assert_true(document_get_status(doc).has_conflict);
}

static void a_draft_that_was_left_after_the_opening_is_not_replaced(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    edit_in_window_that_crashes(r, path, 5, 1);
    document_rig_commit(0);
    document_rig_close();
    assert_contains(scratch_read(draft_of(r, path, 1)), ".....o");
    assert_contains(scratch_read(draft_of(r, path, 2)), "o.....");
}

static void a_draft_that_cannot_be_read_is_set_aside(void **state)
{
    rig *r = *state;
    static const char *const drafts[] = {
        "{\"format\": 1, \"base\": \"{", "{\"format\": 2}",
        "{\"base\": \"{\\\"tiles\\\": [\\\"P\\\"]}\", \"text\": \"{\\\"format\\\": 9}\"}"};
    for (int i = 0; i < COUNT_OF(drafts); i++) {
        rig_write(r, "unsaved/new-level.json", drafts[i]);
        document_rig_relaunch(r);
        document_rig_open_new(r);
        const char *aside = rig_path(r, scratch_format("unsaved/new-level.damaged-%d.json", i + 1));
        assert_contains(rig_notice(r, NOTICE_TOP), aside);
        assert_string_equal(scratch_read(aside), drafts[i]);
        assert_false(document_get_status(doc).is_modified);
    }
}

static void a_draft_that_cannot_be_written_is_reported(void **state)
{
    rig *r = *state;
    rig_write(r, "unsaved", "a file in the folder's place");
    document_rig_open_plain(r);
    document_rig_commit(0);
    document_update(doc, 1);
    document_update(doc, 0);
    assert_contains(rig_notice(r, NOTICE_STATUS), "will be lost on quitting");
    document_rig_close();
    assert_contains(rig_notice(r, NOTICE_TOP), "could not be kept");
}

static void a_comment_in_another_encoding_comes_back_byte_for_byte(void **state)
{
    rig *r = *state;
    static const char comments[] = "// caf\xE9, caf\xC3\xA9\r\n";
    const char *path =
        rig_write(r, "a.json", scratch_format("%s%s", comments, document_rig_text("......")));
    document_rig_open(r, path);
    document_rig_commit(0);
    document_rig_open(r, path);
    document_save(doc);
    assert_string_equal(scratch_read(path),
                        scratch_format("%s%s", comments, document_rig_text("o.....")));
}

/* Neither the frozen file nor its name in the user's folder may ever change. */
static void the_frozen_draft_opens_whole(void **state)
{
    rig *r = *state;
    const draft_series series = draft_series_of("", "level", "/levels/a.json");
    assert_string_equal(series.stem, "level-44e2862218b995bf");

    const char *path = rig_write(r, "a.json", document_rig_text("......"));
    rig_write(r, scratch_format("unsaved/%s", path_name(draft_of(r, path, 1))),
              scratch_read(SOURCE_DIR "/tests/formats/frozen/level-draft-1.json"));
    document_rig_open(r, path);
    document_save(doc);
    assert_string_equal(scratch_read(path), document_rig_text("..oo.."));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCUMENT_TEST(edits_come_back_after_a_quit_as_a_step_of_undo),
        DOCUMENT_TEST(edits_come_back_after_a_crash),
        DOCUMENT_TEST(a_file_that_changed_meanwhile_is_a_conflict_until_it_is_resolved),
        DOCUMENT_TEST(a_draft_that_the_file_already_has_is_dropped),
        DOCUMENT_TEST(a_new_levels_edits_come_back_at_the_next_new_level_until_they_are_saved),
        DOCUMENT_TEST(two_windows_keep_their_own_drafts_and_both_come_back),
        DOCUMENT_TEST(a_draft_that_was_left_after_the_opening_is_not_replaced),
        DOCUMENT_TEST(a_draft_that_cannot_be_read_is_set_aside),
        DOCUMENT_TEST(a_draft_that_cannot_be_written_is_reported),
        DOCUMENT_TEST(a_comment_in_another_encoding_comes_back_byte_for_byte),
        DOCUMENT_TEST(the_frozen_draft_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
