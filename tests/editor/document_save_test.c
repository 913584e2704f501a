/* Where a save goes for each origin, and what a failed one leaves. */
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/file.h"
#include "editor/document/new_file.h"
#include "editor/document_rig.h"

static void with_a_full_disk(void (*work)(document *d))
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){20, limit.rlim_max});
    work(doc);
    setrlimit(RLIMIT_FSIZE, &limit);
}

static void take_file(document *d)
{
    document_resolve(d, CONFLICT_TAKE_FILE);
}

static void keep_edits(document *d)
{
    document_resolve(d, CONFLICT_KEEP_EDITS);
}

static void a_failed_save_says_why_and_leaves_both_sides_whole(void **state)
{
    rig *r = *state;
    const char *path = document_rig_open_plain(r);
    document_rig_commit(0);
    with_a_full_disk(document_save);
    assert_contains(rig_notice(r, NOTICE_STATUS), "Not saved");
    assert_contains(rig_notice(r, NOTICE_STATUS), "File too large");
    assert_string_equal(scratch_read(path), document_rig_text("......"));
    assert_true(document_get_status(doc).is_modified);

    document_rig_edit_outside(r, ".....o");
    document_save(doc);
    with_a_full_disk(take_file);
    with_a_full_disk(keep_edits);
    assert_true(document_get_status(doc).has_conflict);
    assert_top_row(r, "o.....");
    assert_string_equal(scratch_read(path), document_rig_text(".....o"));
    assert_string_equal(document_rig_list(r, "levels", ""), "a.json\n");
}

static const char *write_shipped(const rig *r, const char *top_row)
{
    return scratch_write(scratch_format("%s/shipped/01-one.json", r->name),
                         document_rig_text(top_row));
}

static void a_shipped_level_is_saved_as_a_copy_and_goes_on_there(void **state)
{
    rig *r = *state;
    const char *shipped = write_shipped(r, "......");
    const char *taken = rig_write(r, "levels/01-one.json", "taken");
    document_rig_open(r, shipped);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_SHIPPED);
    document_rig_commit(0);
    document_save(doc);

    const char *copy = rig_path(r, "levels/01-one-2.json");
    assert_contains(rig_notice(r, NOTICE_STATUS), copy);
    assert_string_equal(scratch_read(copy), document_rig_text("o....."));
    assert_string_equal(scratch_read(shipped), document_rig_text("......"));
    assert_string_equal(scratch_read(taken), "taken");
    assert_string_equal(session_path(r->session), copy);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_FILE);
    document_rig_settle(r);
    assert_string_equal(rig_notice(r, NOTICE_BANNER), "");

    document_rig_commit(1);
    document_save(doc);
    assert_string_equal(scratch_read(copy), document_rig_text("oo...."));
}

static void a_conflict_writes_nothing_among_the_shipped_levels(void **state)
{
    rig *r = *state;
    const char *shipped = write_shipped(r, "......");
    document_rig_open(r, shipped);
    document_rig_commit(0);
    write_shipped(r, ".....o");
    rig_tap(r, SDL_SCANCODE_F5);
    take_file(doc);
    assert_string_equal(scratch_read(rig_path(r, "unsaved/01-one.json.conflict-1")),
                        document_rig_text("o....."));

    document_undo(doc);
    write_shipped(r, "....o.");
    rig_tap(r, SDL_SCANCODE_F5);
    keep_edits(doc);
    assert_false(document_get_status(doc).has_conflict);
    assert_string_equal(scratch_read(rig_path(r, "levels/01-one.json")),
                        document_rig_text("o....."));
    assert_string_equal(scratch_read(shipped), document_rig_text("....o."));
}

static void a_new_level_has_no_file_until_it_is_saved(void **state)
{
    rig *r = *state;
    document_rig_open_new(r);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_NEW);
    document_rig_commit(0);
    assert_int_equal(session_level(r->session)->files.count, 0);
    rig_tap(r, SDL_SCANCODE_F5);
    assert_contains(rig_notice(r, NOTICE_STATUS), "no file");

    with_a_full_disk(document_save);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_NEW);
    document_save(doc);
    const char *path = rig_path(r, "levels/my-level.json");
    assert_string_equal(session_path(r->session), path);
    assert_true(session_position(r->session).level >= 0);
    document_rig_open(r, path);
    assert_top_row(r, "o.....");
}

static void with_no_users_folder_a_save_says_so(void **state)
{
    rig *r = *state;
    r->user_folder = NULL;
    rig_relaunch(r);
    document_rig_open_new(r);
    document_rig_commit(0);
    document_update(doc, 10);
    document_save(doc);
    assert_contains(rig_notice(r, NOTICE_STATUS), "no user's folder");
    assert_true(document_get_status(doc).is_modified);
}

static void a_map_is_edited_only_as_a_native_copy(void **state)
{
    rig *r = *state;
    document_rig_open(r, SOURCE_DIR "/assets/tiled/starter.tmj");
    assert_int_equal(document_get_status(doc).origin, ORIGIN_IMPORTED);
    assert_false(document_rig_preview(1));
    assert_contains(rig_notice(r, NOTICE_STATUS), "cannot be edited");
    rig_tap(r, SDL_SCANCODE_F5);
    document_update(doc, 0);
    assert_contains(rig_notice(r, NOTICE_BANNER), "Reloaded");
    assert_int_equal(document_get_status(doc).reloads, 1);

    const int32_t entities = session_level(r->session)->world->entity_count;
    document_save(doc);
    assert_contains(rig_notice(r, NOTICE_STATUS), "does not keep the map's art");
    assert_contains(session_path(r->session), rig_path(r, "levels/"));
    assert_int_equal(session_level(r->session)->world->entity_count, entities);
    document_rig_commit(1);
    document_rig_settle(r);
    assert_true(document_get_status(doc).is_modified);
}

static void a_level_from_a_pipe_is_saved_as_a_new_one(void **state)
{
    rig *r = *state;
    document_rig_open_new(r);
    document_rig_commit(5);

    static const char text[] = "{\"name\": \"Piped\", \"tiles\": [\"......\", \"P\", \"#\"]}";
    int ends[2];
    assert_int_equal(pipe(ends), 0);
    assert_int_equal(write(ends[1], text, strlen(text)), strlen(text));
    close(ends[1]);
    document_rig_open(r, scratch_format("/dev/fd/%d", ends[0]));
    close(ends[0]);
    assert_int_equal(document_get_status(doc).origin, ORIGIN_NEW);
    document_rig_commit(0);
    document_update(doc, 10);
    document_save(doc);
    document_rig_open(r, rig_path(r, "levels/piped.json"));
    assert_top_row(r, "o.....");

    document_rig_open_new(r);
    assert_top_row(r, ".....o");
}

TEST(any_name_gives_a_file_that_every_system_takes)
{
    static const char *const cases[][2] = {
        {"The Crossing", "the-crossing.json"},
        {"the  crossing!", "the-crossing-2.json"},
        {"Up/down\\left: “right”?", "up-down-left-right.json"},
        {"...and Jo’s 100%s.", "and-jos-100-s.json"},
        {"Château 雪山 ★", "château-雪山.json"},
        {"Pack", "pack-level.json"},
        {"CON", "con-level.json"},
        {"com1.", "com1-level.json"},
        {"\t\xFF?", "level.json"},
        {"aéééééééééééééééééééééééééééééééééééééééé", "aééééééééééééééééééééééééééééééé.json"}};
    const char *folder = scratch_path("names");
    char text[] = "{}";
    const text_buffer bytes = {.data = text, .length = strlen(text)};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        char *path = new_file_write_level(folder, cases[i][0], &bytes, NULL);
        assert_non_null(path);
        assert_string_equal(path, scratch_format("%s/%s", folder, cases[i][1]));
        free(path);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DOCUMENT_TEST(a_failed_save_says_why_and_leaves_both_sides_whole),
        DOCUMENT_TEST(a_shipped_level_is_saved_as_a_copy_and_goes_on_there),
        DOCUMENT_TEST(a_conflict_writes_nothing_among_the_shipped_levels),
        DOCUMENT_TEST(a_new_level_has_no_file_until_it_is_saved),
        DOCUMENT_TEST(with_no_users_folder_a_save_says_so),
        DOCUMENT_TEST(a_map_is_edited_only_as_a_native_copy),
        DOCUMENT_TEST(a_level_from_a_pipe_is_saved_as_a_new_one),
        cmocka_unit_test(any_name_gives_a_file_that_every_system_takes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
