/* Previews, commits and undo. */
#include <string.h>

#include "editor/document/history.h"
#include "editor/document_rig.h"

static void opening_leaves_the_run_alone(void **state)
{
    rig *r = *state;
    rig_play(r, document_rig_text("......"));
    rig_wait(r, 0.5);
    const uint32_t revision = session_level_revision(r->session);
    document_rig_attach(r);
    document_rig_settle(r);
    assert_int_equal(session_level_revision(r->session), revision);
    const document_status status = document_get_status(doc);
    assert_int_equal(status.origin, ORIGIN_FILE);
    assert_false(status.is_modified || status.can_undo || status.can_redo || status.has_conflict);
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_BEST);
}

static void each_preview_replaces_the_last_and_a_commit_is_one_step(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    const uint32_t revision = document_get_status(doc).revision;
    assert_true(document_rig_preview(1) && document_rig_preview(2));
    assert_string_equal(document_rig_played_row(r), "..o...");
    assert_string_equal(document_rig_committed_row(), "......");
    assert_string_equal(session_path(r->session), path);
    assert_int_equal(document_get_status(doc).revision, revision);

    const uint32_t shown = session_level_revision(r->session);
    assert_true(document_rig_preview(2));
    document_commit(doc);
    assert_int_equal(session_level_revision(r->session), shown);
    assert_top_row(r, "..o...");
    assert_true(document_get_status(doc).is_modified);
    assert_int_not_equal(document_get_status(doc).revision, revision);

    document_undo(doc);
    assert_top_row(r, "......");
    assert_false(document_get_status(doc).can_undo || document_get_status(doc).is_modified);
    document_redo(doc);
    assert_top_row(r, "..o...");
    assert_string_equal(scratch_read(path), document_rig_text("......"));
}

static void a_cancel_or_an_edit_that_changes_nothing_adds_no_step(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    assert_true(document_rig_preview(1));
    document_cancel(doc);
    assert_top_row(r, "......");

    assert_true(document_rig_preview(1) && document_preview(doc, document_level(doc)));
    document_commit(doc);
    document_commit(doc);
    assert_top_row(r, "......");
    assert_false(document_get_status(doc).can_undo);
}

static void a_refused_edit_says_why_and_leaves_the_last_preview(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    assert_true(document_rig_preview(1));
    editable_level edited = editable_level_copy(document_level(doc));
    editable_level_resize(&edited, (level_margins){.right = 100, .top = 100});
    memset(edited.cells, CY_CELL_COIN, (size_t)edited.width * 100);
    assert_false(document_preview(doc, &edited));
    assert_contains(rig_notice(r, NOTICE_STATUS), "coins");

    edited.problem = "100%s full";
    assert_false(document_preview(doc, &edited));
    assert_contains(rig_notice(r, NOTICE_STATUS), "100%s full");
    editable_level_free(&edited);
    document_commit(doc);
    assert_top_row(r, ".o....");
}

static void a_finish_counts_only_in_the_level_as_its_file_has_it(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    document_rig_commit(1);
    session_restart(r->session);
    rig_run_to_results(r, 0);
    assert_int_not_equal(session_get_status(r->session)->result.rank, RUN_BEST);

    document_save(doc);
    session_restart(r->session);
    rig_frame(r, 0);
    rig_run_to_results(r, 0);
    assert_int_equal(session_get_status(r->session)->result.rank, RUN_BEST);
}

static void undo_crosses_saves_reverts_and_reloads(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    document_rig_commit(0);
    document_save(doc);
    document_rig_commit(1);
    document_revert(doc);
    assert_top_row(r, "o.....");
    document_rig_edit_outside(r, ".....o");
    document_rig_settle(r);

    static const char *const rows[] = {".....o", "o.....", "oo....", "o.....", "......"};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        assert_top_row(r, rows[i]);
        assert_int_equal(document_get_status(doc).is_modified, i > 0);
        document_undo(doc);
    }
    document_redo(doc);
    document_rig_commit(3);
    assert_false(document_get_status(doc).can_redo);
}

static void a_document_leaves_the_next_level_alone(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    document_rig_commit(0);
    assert_true(document_rig_preview(1));
    rig_play(r, document_rig_text("....##"));
    assert_false(document_rig_preview(2));
    document_commit(doc);
    document_undo(doc);
    document_update(doc, 1);
    assert_string_equal(document_rig_played_row(r), "....##");

    document *next = document_open(game_tool_context(r->game));
    document_rig_close();
    doc = next;
    rig_write(r, "played.json", document_rig_text("##...."));
    rig_tap(r, SDL_SCANCODE_F5);
    assert_top_row(r, "##....");
}

static void a_check_warns_of_the_committed_text(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    editable_level edited = editable_level_copy(document_level(doc));
    editable_level_add_entity(
        &edited, &(level_entity){.definition = {.kind = CY_ENTITY_KEY, .size = {CY_ONE, CY_ONE}}});
    assert_true(document_preview(doc, &edited));
    editable_level_free(&edited);
    diagnostics report = {0};
    document_check(doc, &report);
    assert_int_equal(report.count, 0);
    document_commit(doc);
    document_check(doc, &report);
    assert_int_equal(report.totals[SEVERITY_WARNING], 1);
    assert_contains(report.list[0].cause, "door");
    diagnostics_free(&report);
}

TEST(history_keeps_only_what_differs_and_drops_its_oldest_steps)
{
    enum {
        LENGTH = HISTORY_MAX_BYTES / 32
    };
    text_buffer texts[2] = {{0}};
    for (int i = 0; i < 2; i++) {
        texts[i] = (text_buffer){.data = calloc(LENGTH + 1, 1), .length = LENGTH};
        assert_non_null(texts[i].data);
    }
    history h = {0};
    texts[1].data[LENGTH / 2] = 'x';
    assert_true(history_add(&h, &texts[0], &texts[1]));
    assert_int_equal(h.bytes, sizeof(history_step) + 2);

    texts[1].data[0] = texts[1].data[LENGTH - 1] = 'x';
    for (int i = 1; i <= 20; i++) {
        assert_true(history_add(&h, &texts[i % 2], &texts[1 - i % 2]));
    }
    assert_true(h.bytes <= HISTORY_MAX_BYTES);
    int steps = 0;
    for (; history_can_move(&h, HISTORY_UNDO); steps++) {
        text_buffer undone = history_peek(&h, HISTORY_UNDO, &texts[1 - steps % 2]);
        assert_true(memcmp(undone.data, texts[steps % 2].data, LENGTH) == 0);
        text_buffer_free(&undone);
        history_move(&h, HISTORY_UNDO);
    }
    assert_int_equal(steps, 15);
    history_free(&h);
    text_buffer_free(&texts[0]);
    text_buffer_free(&texts[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCUMENT_TEST(opening_leaves_the_run_alone),
        DOCUMENT_TEST(each_preview_replaces_the_last_and_a_commit_is_one_step),
        DOCUMENT_TEST(a_cancel_or_an_edit_that_changes_nothing_adds_no_step),
        DOCUMENT_TEST(a_refused_edit_says_why_and_leaves_the_last_preview),
        DOCUMENT_TEST(a_finish_counts_only_in_the_level_as_its_file_has_it),
        DOCUMENT_TEST(undo_crosses_saves_reverts_and_reloads),
        DOCUMENT_TEST(a_document_leaves_the_next_level_alone),
        DOCUMENT_TEST(a_check_warns_of_the_committed_text),
        cmocka_unit_test(history_keeps_only_what_differs_and_drops_its_oldest_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
