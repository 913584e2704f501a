/* Making a pack, changing its manifest and copying files into it. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "content/pack/pack_copy.h"
#include "content/pack/pack_edit.h"
#include "content/reading.h"

static const char flat[] = "// mine\n{\"tiles\": [\"P.G\", \"###\"]}";

static const char *write_json(const char *name, const char *text)
{
    return scratch_write(name, with_double_quotes(text));
}

static pack loaded(const char *folder)
{
    pack p;
    assert_true(pack_load(&p, scratch_path(folder), NULL));
    return p;
}

static pack with_manifest(const char *text)
{
    write_json("p/pack.json", text);
    return loaded("p");
}

/* Frees the pack. */
static void assert_manifest(pack *p, const char *expected)
{
    assert_string_equal(scratch_read(scratch_format("%s/pack.json", p->folder)),
                        with_double_quotes(expected));
    pack_free(p);
}

/* Frees the name. */
static void assert_named(char *name, const char *expected)
{
    assert_non_null(name);
    assert_string_equal(name, expected);
    free(name);
}

TEST(a_change_keeps_the_ending_and_the_credits)
{
    pack p = with_manifest("{'levels': ['a.json'], 'ending': 'A\\nB', 'credits': ['C']}");
    assert_true(pack_set_field(&p, PACK_FIELD_AUTHOR, "Ada", NULL));
    assert_true(pack_append_level(&p, "b.json", NULL));
    assert_manifest(&p, "{'author': 'Ada', 'levels': ['a.json', 'b.json'], 'ending': 'A\\nB', "
                        "'credits': ['C']}");
}

TEST(a_new_pack_gets_a_portable_folder_that_is_free_whatever_the_case)
{
    const char *parent = scratch_path("new");
    scratch_write("new/Deep-Caves/notes.txt", "");
    assert_named(pack_create(parent, "../Deep Caves!", NULL), scratch_path("new/deep-caves-2"));
    assert_named(pack_create(parent, "CON", NULL), scratch_path("new/con-levels"));
    assert_named(pack_create(parent, "?!", NULL), scratch_path("new/levels"));
    pack p = loaded("new/deep-caves-2");
    assert_true(pack_append_level(&p, "a.json", NULL));
    assert_manifest(
        &p,
        "{\n  'format': 1,\n  'name': '../Deep Caves!',\n  'levels': [\n    'a.json'\n  ]\n}\n");
}

TEST(changes_keep_a_persons_comments_and_layout)
{
    pack p = with_manifest(
        "// Mine\r\n{\r\n\t'name': 'Old', // for now\r\n\t'levels': ['a', 'b',],\r\n}");
    assert_true(pack_set_field(&p, PACK_FIELD_NAME, "New", NULL));
    assert_true(pack_set_field(&p, PACK_FIELD_TUNING, "heavy", NULL));
    assert_true(pack_set_field(&p, PACK_FIELD_AUTHOR, "Ada", NULL));
    assert_true(pack_set_field(&p, PACK_FIELD_TUNING, "", NULL));
    assert_true(pack_append_level(&p, "c", NULL));
    assert_manifest(&p, "// Mine\r\n{\r\n\t'name': 'New', // for now\r\n\t'author': 'Ada',\r\n"
                        "\t'levels': ['a', 'b', 'c',],\r\n}");
}

TEST(a_level_moves_with_the_comment_on_its_line)
{
    pack p = with_manifest("{'levels': [\n  // Easy\n  'a', // first\n  'boss'\n]}");
    assert_true(pack_move_level_down(&p, 0, NULL));
    assert_manifest(&p, "{'levels': [\n  // Easy\n  'boss',\n  'a' // first\n]}");
    p = with_manifest("{'levels': ['a', 'b', // both\n 'c']}");
    assert_true(pack_move_level_down(&p, 1, NULL));
    assert_manifest(&p, "{'levels': ['a', 'c', // both\n 'b']}");
    p = with_manifest("{'levels': [\n 'a' // first\n ,'b'\n]}");
    assert_true(pack_move_level_down(&p, 0, NULL));
    assert_manifest(&p, "{'levels': [\n 'b'\n ,'a' // first\n]}");
}

TEST(a_byte_order_mark_is_kept)
{
    pack p = with_manifest("\xEF\xBB\xBF{'levels': ['a', 'b']}");
    assert_true(pack_remove_level(&p, 0, NULL));
    assert_manifest(&p, "\xEF\xBB\xBF{'levels': ['b']}");
}

TEST(a_plain_folder_gains_a_manifest_and_loses_no_file)
{
    scratch_write("plain/10.json", flat);
    scratch_write("plain/2.json", flat);
    scratch_write("plain/1.json", flat);
    pack p = loaded("plain");
    assert_true(pack_remove_level(&p, 0, NULL));
    assert_manifest(&p, "{\n  'format': 1,\n  'levels': [\n    '2.json',\n    '10.json'\n  ]\n}\n");
    assert_true(file_exists(scratch_path("plain/1.json")));
}

TEST(a_manifest_that_has_changed_meanwhile_is_left_alone)
{
    static const message_case cases[] = {
        {"{'levels': ['b', 'a']}", "another program has changed its levels"},
        {"{'levels': ['a', 'b'", "cannot be understood"},
        {"{'format': 2, 'levels': ['a', 'b']}", "cannot be understood"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        pack p = with_manifest("{'levels': ['a', 'b']}");
        write_json("p/pack.json", cases[i].text);
        diagnostics report = {0};
        assert_false(pack_remove_level(&p, 0, &report));
        assert_contains(printed(&report), cases[i].message);
        assert_manifest(&p, cases[i].text);
    }
}

TEST(nothing_is_written_through_a_link_that_poses_as_the_manifest)
{
    scratch_write("linked/a.json", flat);
    assert_int_equal(symlink("../planted.json", scratch_path("linked/pack.json")), 0);
    pack p = loaded("linked");
    assert_false(pack_set_field(&p, PACK_FIELD_NAME, "New", NULL));
    assert_false(file_exists(scratch_path("planted.json")));
    pack_free(&p);
}

TEST(a_level_is_copied_byte_for_byte_under_a_free_name)
{
    const char *folder = scratch_path("copies");
    const char *source = scratch_write("own/My Level.json", flat);
    assert_named(pack_copy_level(folder, source, NULL), "my-level.json");
    assert_named(pack_copy_level(folder, source, NULL), "my-level-2.json");
    assert_named(pack_copy_level(folder, scratch_write("own/Pack.json", flat), NULL),
                 "pack-level.json");
    assert_string_equal(scratch_read(scratch_path("copies/my-level-2.json")), flat);
    diagnostics report = {0};
    assert_null(pack_copy_level(folder, scratch_write("own/broken.json", "{"), &report));
    assert_contains(printed(&report), "broken.json:1:");
}

static const char *write_map(const char *name, const char *tileset)
{
    return write_json(
        name, scratch_format(
                  "{'width': 3, 'height': 2, 'tilewidth': 8, 'tileheight': 8, "
                  "'tilesets': [{'firstgid': 1, 'source': '%s'}], 'layers': [{'type': 'tilelayer', "
                  "'name': 'Ground', 'width': 3, 'height': 2, 'data': [0, 0, 0, 1, 1, 1]}]}",
                  tileset));
}

static const char *write_tileset(const char *name, const char *image)
{
    return write_json(
        name,
        scratch_format("{'name': 't', 'tilewidth': 8, 'tileheight': 8, 'image': '%s'}", image));
}

TEST(an_imported_map_brings_its_tileset_picture_and_sidecar)
{
    const char *map = write_map("work/maps/Cave.tmj", "../tiles/rock.tsj");
    write_tileset("work/tiles/rock.tsj", "art/rock.png");
    scratch_write("work/tiles/art/rock.png", "picture");
    scratch_write("work/maps/Cave.tmj.coyote.json", "{}");
    assert_named(pack_copy_level(scratch_path("maps"), map, NULL), "cave/map/Cave.tmj");
    assert_true(file_exists(scratch_path("maps/cave/map/Cave.tmj.coyote.json")));
    assert_string_equal(scratch_read(scratch_path("maps/cave/tiles/art/rock.png")), "picture");
    level copy;
    assert_true(level_load(&copy, scratch_path("maps/cave/map/Cave.tmj"), NULL, NULL));
    level_free(&copy);
}

static void assert_map_refused(const char *map, const char *message)
{
    diagnostics report = {0};
    assert_null(pack_copy_level(scratch_path("refused"), map, &report));
    assert_contains(printed(&report), message);
    assert_false(file_exists(scratch_path("refused")));
}

TEST(a_map_is_refused_if_its_copy_would_not_work_or_would_take_another_kind_of_file)
{
    const char *beside = write_tileset("a/b/c/d/near.tsj", "rock.png");
    assert_map_refused(write_map("a/b/c/d/absolute.tmj", beside), "by an absolute path");
    write_tileset("a/far.tsj", "rock.png");
    assert_map_refused(write_map("a/b/c/d/far.tmj", "../../../far.tsj"), "over 2 folders up");
    scratch_write("a/diary.txt", "private");
    write_tileset("a/prying.tsj", "diary.txt");
    assert_map_refused(write_map("a/prying.tmj", "prying.tsj"),
                       "\"diary.txt\", which is no picture");
}

TEST(a_tuning_is_copied_once_until_it_changes)
{
    const char *folder = scratch_path("tuned");
    const char *source = write_json("own/Moon.json", "{'base': 'floaty'}");
    assert_named(pack_copy_tuning(folder, source, NULL), "moon.tuning.json");
    assert_named(pack_copy_tuning(folder, source, NULL), "moon.tuning.json");
    write_json("own/Moon.json", "{'base': 'heavy'}");
    assert_named(pack_copy_tuning(folder, source, NULL), "moon-2.tuning.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_keeps_the_ending_and_the_credits),
        cmocka_unit_test(a_new_pack_gets_a_portable_folder_that_is_free_whatever_the_case),
        cmocka_unit_test(changes_keep_a_persons_comments_and_layout),
        cmocka_unit_test(a_level_moves_with_the_comment_on_its_line),
        cmocka_unit_test(a_byte_order_mark_is_kept),
        cmocka_unit_test(a_plain_folder_gains_a_manifest_and_loses_no_file),
        cmocka_unit_test(a_manifest_that_has_changed_meanwhile_is_left_alone),
        cmocka_unit_test(nothing_is_written_through_a_link_that_poses_as_the_manifest),
        cmocka_unit_test(a_level_is_copied_byte_for_byte_under_a_free_name),
        cmocka_unit_test(an_imported_map_brings_its_tileset_picture_and_sidecar),
        cmocka_unit_test(
            a_map_is_refused_if_its_copy_would_not_work_or_would_take_another_kind_of_file),
        cmocka_unit_test(a_tuning_is_copied_once_until_it_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
