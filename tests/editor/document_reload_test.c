/* Edits from a text editor, and conflicts with those made in the game. */
#include <stdio.h>

#include "base/file.h"
#include "editor/document_rig.h"

static bool has_conflict(void)
{
    return document_get_status(doc).has_conflict;
}

static void its_own_save_is_no_reload_but_the_key_still_is(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    document_rig_commit(0);
    document_save(doc);
    document_rig_commit(1);
    document_save(doc);
    document_rig_commit(2);
    document_rig_settle(r);
    assert_string_equal(rig_notice(r, NOTICE_BANNER), "");
    assert_string_equal(rig_notice(r, NOTICE_STATUS), "Saved a.json");
    assert_int_equal(document_get_status(doc).reloads, 0);

    rig_tap(r, SDL_SCANCODE_F5);
    assert_contains(rig_notice(r, NOTICE_STATUS), "unsaved edits stay");
    assert_top_row(r, "ooo...");
    document_undo(doc);
    rig_tap(r, SDL_SCANCODE_F5);
    assert_contains(rig_notice(r, NOTICE_BANNER), "Reloaded");
    assert_true(document_get_status(doc).can_redo);
}

static void an_outside_edit_reloads_and_a_broken_one_leaves_the_last_good_level(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    document_rig_edit_outside(r, "..o...");
    document_rig_settle(r);
    assert_top_row(r, "..o...");
    assert_string_equal(rig_notice(r, NOTICE_BANNER), "✓ Reloaded");
    assert_int_equal(document_get_status(doc).reloads, 1);

    document_rig_edit_outside(r, "..?...");
    document_rig_settle(r);
    assert_top_row(r, "..o...");
    assert_non_null(rig_shows(r, "a.json, line 4, column 8"));
    assert_false(has_conflict() || document_get_status(doc).is_modified);

    document_rig_close();
    document_rig_edit_outside(r, "...o..");
    rig_wait(r, 0.2);
    assert_string_equal(document_rig_played_row(r), "...o..");
}

static void a_reload_waits_for_the_end_of_a_preview(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    assert_true(document_rig_preview(0));
    document_rig_edit_outside(r, ".....o");
    document_rig_settle(r);
    assert_string_equal(document_rig_played_row(r), "o.....");
    document_cancel(doc);
    assert_top_row(r, ".....o");

    assert_true(document_rig_preview(0));
    document_rig_edit_outside(r, "....o.");
    document_rig_settle(r);
    assert_false(has_conflict());
    document_commit(doc);
    assert_true(has_conflict());
}

static const char *begin_conflict(rig *r, const char *outside_row)
{
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    document_rig_edit_outside(r, outside_row);
    document_rig_settle(r);
    assert_true(has_conflict());
    return path;
}

static void a_conflict_stops_all_changes_until_it_is_resolved(void **state)
{
    rig *r = *state;
    const char *path = begin_conflict(r, ".....o");
    assert_false(document_rig_preview(1));
    document_undo(doc);
    document_revert(doc);
    document_save(doc);
    assert_contains(rig_notice(r, NOTICE_STATUS), "a.json has changed");
    assert_top_row(r, "o.....");
    assert_string_equal(scratch_read(path), document_rig_text(".....o"));
}

static void keeping_the_edits_saves_them_and_keeps_the_files_latest_text(void **state)
{
    rig *r = *state;
    const char *path = begin_conflict(r, ".....o");
    const char *earlier = rig_write(r, "levels/a.json.conflict-1", "earlier");
    document_rig_edit_outside(r, "....oo");
    document_resolve(doc, CONFLICT_KEEP_EDITS);
    document_rig_settle(r);
    const char *kept = rig_path(r, "levels/a.json.conflict-2");
    assert_contains(rig_notice(r, NOTICE_STATUS), kept);
    assert_string_equal(scratch_read(kept), document_rig_text("....oo"));
    assert_string_equal(scratch_read(earlier), "earlier");
    assert_string_equal(scratch_read(path), document_rig_text("o....."));
    assert_false(has_conflict() || document_get_status(doc).is_modified);

    document_rig_relaunch(r);
    const level_list *levels = game_tool_context(r->game)->levels;
    const listed_pack *own = &levels->packs[level_list_find_kind(levels, LISTED_OWN_LEVELS)];
    assert_int_equal(listed_pack_find(own, kept), -1);
}

static void taking_the_file_keeps_the_edits_beside_it_and_can_be_undone(void **state)
{
    rig *r = *state;
    const char *path = begin_conflict(r, ".....o");
    document_resolve(doc, CONFLICT_TAKE_FILE);
    const char *kept = rig_path(r, "levels/a.json.conflict-1");
    assert_contains(rig_notice(r, NOTICE_STATUS), kept);
    assert_string_equal(scratch_read(kept), document_rig_text("o....."));
    assert_string_equal(scratch_read(path), document_rig_text(".....o"));
    assert_top_row(r, ".....o");
    assert_false(has_conflict() || document_get_status(doc).is_modified);
    document_undo(doc);
    assert_top_row(r, "o.....");
}

static void taking_a_broken_file_plays_its_last_good_text(void **state)
{
    rig *r = *state;
    const char *path = begin_conflict(r, "?");
    document_resolve(doc, CONFLICT_TAKE_FILE);
    assert_top_row(r, "......");
    assert_contains(rig_notice(r, NOTICE_BANNER), "1 error");
    assert_string_equal(scratch_read(path), document_rig_text("?"));
}

static void a_conflict_ends_when_the_file_matches_either_side(void **state)
{
    rig *r = *state;
    begin_conflict(r, ".....o");
    document_rig_edit_outside(r, "......");
    document_rig_settle(r);
    assert_true(!has_conflict() && document_get_status(doc).is_modified);

    document_rig_edit_outside(r, "o.....");
    document_rig_settle(r);
    assert_false(has_conflict() || document_get_status(doc).is_modified);
    assert_top_row(r, "o.....");
}

static void a_save_never_replaces_a_change_that_it_has_not_taken(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_edit_outside(r, "....o.");
    document_save(doc);
    assert_top_row(r, "....o.");

    document_rig_edit_outside(r, "..?");
    document_rig_settle(r);
    document_save(doc);
    document_rig_commit(0);
    document_save(doc);
    assert_true(has_conflict());
    assert_string_equal(scratch_read(path), document_rig_text("..?"));
}

static void a_deleted_file_is_written_again(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    assert_int_equal(remove(path), 0);
    assert_int_equal(remove(rig_path(r, "levels")), 0);
    document_rig_settle(r);
    assert_contains(rig_notice(r, NOTICE_STATUS), "a.json is gone");
    document_save(doc);
    assert_string_equal(scratch_read(path), document_rig_text("o....."));
}

static void a_file_that_changed_or_broke_before_the_opening_still_opens(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_edit_outside(r, "...o..");
    document_rig_attach(r);
    assert_top_row(r, "...o..");

    document_rig_edit_outside(r, "?");
    document_rig_attach(r);
    assert_top_row(r, "...o..");
    document_rig_commit(0);
    document_undo(doc);
    document_save(doc);
    assert_string_equal(scratch_read(path), document_rig_text("?"));
    document_rig_edit_outside(r, "....o.");
    document_rig_settle(r);
    assert_top_row(r, "....o.");
}

static void a_file_can_become_a_map_and_a_level_again(void **state)
{
    rig *r = *state;
    document_rig_open_plain(r);
    rig_write(r, "levels/coyote.tsj", scratch_read(SOURCE_DIR "/assets/tiled/coyote.tsj"));
    rig_write(r, "levels/a.json", scratch_read(SOURCE_DIR "/assets/tiled/starter.tmj"));
    document_rig_settle(r);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_IMPORTED);
    assert_int_equal(document_level(doc)->width, session_level(r->session)->world->width);

    document_rig_edit_outside(r, "...o..");
    document_rig_settle(r);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_FILE);
    assert_top_row(r, "...o..");
}

static void write_xml_map(rig *r, const char *ids)
{
    rig_write(r, "levels/a.tmx",
              scratch_format(
                  "<map width='3' height='1' tilewidth='8' tileheight='8'><layer name='Ground' "
                  "width='3' height='1'><data encoding='csv'>%s</data></layer></map>",
                  ids));
}

static void an_xml_map_is_imported_and_follows_its_file(void **state)
{
#ifndef COYOTE_HAS_EXPAT
    skip();
#endif
    rig *r = *state;
    write_xml_map(r, "0,0,1");
    document_rig_open(r, rig_path(r, "levels/a.tmx"));
    assert_int_equal(document_get_status(doc).origin, ORIGIN_IMPORTED);
    write_xml_map(r, "0,1,1");
    document_rig_settle(r);
    assert_int_equal(world_cell(session_level(r->session)->world, 1, 0), CY_CELL_SOLID);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCUMENT_TEST(its_own_save_is_no_reload_but_the_key_still_is),
        DOCUMENT_TEST(an_outside_edit_reloads_and_a_broken_one_leaves_the_last_good_level),
        DOCUMENT_TEST(a_reload_waits_for_the_end_of_a_preview),
        DOCUMENT_TEST(a_conflict_stops_all_changes_until_it_is_resolved),
        DOCUMENT_TEST(keeping_the_edits_saves_them_and_keeps_the_files_latest_text),
        DOCUMENT_TEST(taking_the_file_keeps_the_edits_beside_it_and_can_be_undone),
        DOCUMENT_TEST(taking_a_broken_file_plays_its_last_good_text),
        DOCUMENT_TEST(a_conflict_ends_when_the_file_matches_either_side),
        DOCUMENT_TEST(a_save_never_replaces_a_change_that_it_has_not_taken),
        DOCUMENT_TEST(a_deleted_file_is_written_again),
        DOCUMENT_TEST(a_file_that_changed_or_broke_before_the_opening_still_opens),
        DOCUMENT_TEST(a_file_can_become_a_map_and_a_level_again),
        DOCUMENT_TEST(an_xml_map_is_imported_and_follows_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
