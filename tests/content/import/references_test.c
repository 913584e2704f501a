/* The files that a map names, when they are lost or spelled another way. */
#include "base/file.h"
#include "content/import/maps.h"

#define EXTERNAL(path) "{'firstgid': 1, 'source': '" path "'}"

TEST(a_lost_tileset_is_a_warning_and_its_tiles_still_count)
{
    static const char *const names[] = {"lost.tsx", "lost.tsj"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *map = tiled_map(3, 1, scratch_format(EXTERNAL("%s"), names[i]),
                                    tile_layer("Ground", "", "12."));
        const imported result = import_text(map);
        assert_rows(result, "##.");
        assert_contains(result.said, "map:2:40: warning: the tileset");
        assert_true(watches(result, names[i]));
        assert_rows(import_with_sidecar(map, "{'tiles': {'lost:1': 'ladder'}}"), "#H.");
    }
}

TEST(an_object_of_a_lost_template_has_its_name_and_its_own_values)
{
    const imported result = import_text(tiled_map(
        4, 2, sheet_with(""), tile_layer("Ground", "", "....;1111"),
        object_layer("A",
                     "{'template': 'player.tx', 'x': 35, 'y': 10},"
                     "{'template': 'b.tj', 'type': 'coyote_goal', 'width': 10, 'height': 10}")));
    assert_rows(result, "G...;####");
    assert_spawn(result, 3.5, 1);
    assert_contains(result.said, "warning: the template");
    assert_true(watches(result, "player.tx"));
}

TEST(many_lost_images_do_not_hide_a_warning_about_the_level)
{
    const char *layers = tile_layer("Ground", "", "..;11");
    for (int i = 0; i < 2 * DIAGNOSTICS_MAX_LISTED; i++) {
        layers = scratch_format("{'type': 'imagelayer', 'image': '%d.png'}, %s", i, layers);
    }
    const imported result = import_text(tiled_map(2, 2, sheet_with(""), layers));
    assert_contains(result.said, "cannot read further images");
    assert_contains(result.said, "no object is named player");
}

TEST(a_template_outlives_its_tileset)
{
    write_quoted("coin.tj",
                 "{'tileset': " EXTERNAL("gone.tsj") ", 'object': {'gid': 1, 'type': 'coin'}}");
    const imported result = import_text(
        tiled_map(2, 1, "", object_layer("A", "{'template': 'coin.tj', 'x': 10, 'y': 10}")));
    assert_rows(result, ".o");
    assert_contains(result.said, "warning: the tileset");
}

TEST(files_are_found_in_any_letter_case_and_through_backslashes)
{
    write_image_header("Art/Pictures/Sheet.PNG", 30, 30);
    write_quoted("Art/Sets/Rock.tsj",
                 "{'tilewidth': 10, 'tileheight': 10, 'image': '../pictures/sheet.png'}");
    write_quoted("Art/Goal.tj", "{'object': {'type': 'goal', 'width': 10, 'height': 10}}");
    const imported result = import_text(
        tiled_map(2, 1, EXTERNAL("art\\\\SETS\\\\rock.tsj"), tile_layer("Ground", "", ".1"),
                  object_layer("A", "{'template': './art/goal.tj'}")));
    assert_rows(result, "G#");
    assert_int_equal(result.level->art->images[0].width, 30);
    if (!file_exists(scratch_path("ART"))) { /* where the file system tells cases apart */
        assert_contains(result.said, "note: \"../pictures/sheet.png\" was found in another letter "
                                     "case, as \"../Pictures/Sheet.PNG\"");
        assert_true(watches(result, "Art/Sets/Rock.tsj"));
    }
}

TEST(an_external_level_is_found_in_any_letter_case)
{
    write_quoted("World/Room.ldtkl", "{'layerInstances': []}");
    assert_rows(
        import_text(
            "{'jsonVersion': '1.5.3', 'defaultGridSize': 8, 'levels': [{'pxWid': 8, 'pxHei': 8, "
            "'externalRelPath': 'world/room.ldtkl'}]}"),
        ".");
}

TEST(a_file_from_another_editor_is_named)
{
    assert_refused(import_text("{'values': {}, 'layers': [{'_eid': '1'}]}"), "from Ogmo Editor");
    assert_refused(import_text("{'ogmoVersion': '3.4.0', 'layers': [], 'tilesets': []}"),
                   "from Ogmo Editor");
    assert_refused(import_text("{'tileSize': 16, 'layers': []}"), "not a map from Tiled or LDtk");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_tileset_is_a_warning_and_its_tiles_still_count),
        cmocka_unit_test(an_object_of_a_lost_template_has_its_name_and_its_own_values),
        cmocka_unit_test(many_lost_images_do_not_hide_a_warning_about_the_level),
        cmocka_unit_test(a_template_outlives_its_tileset),
        cmocka_unit_test(files_are_found_in_any_letter_case_and_through_backslashes),
        cmocka_unit_test(an_external_level_is_found_in_any_letter_case),
        cmocka_unit_test(a_file_from_another_editor_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
