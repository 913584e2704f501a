/* Maps are read as Tiled and LDtk show them. view/tiled_look_test.c looks at their pictures. */
#include <string.h>

#include "content/import/maps.h"

#define ART SOURCE_DIR "/tests/content/import/art/"

/* Of a map that is 12 cells wide. */
static const char *row_of(imported result, size_t row)
{
    assert_int_equal(strlen(result.rows), 8 * 13 - 1);
    return scratch_format("%.12s", result.rows + row * 13);
}

TEST(the_members_of_a_class_are_properties)
{
    assert_string_equal(row_of(import_file(ART "class-tsj.tmj", NULL), 6), ".....*.....G");
#ifdef COYOTE_HAS_EXPAT
    assert_string_equal(row_of(import_file(ART "class-tsx.tmj", NULL), 6), ".....*.....G");
#endif
    const char *nested =
        "{'id': 1, 'properties': [{'name': 'a', 'value': {'b': {'hazard': true}}}]}";
    assert_rows(import_text(tiled_map(2, 1, sheet_with(nested), tile_layer("Ground", "", "12"))),
                "#*");
}

TEST(an_instance_with_another_tile_takes_that_tiles_properties)
{
    assert_string_equal(row_of(import_file(ART "template-props.tmj", NULL), 6), "......o.o..G");
}

TEST(an_instance_with_another_tile_keeps_its_templates_own_class)
{
    write_quoted("goal.tj", "{'object': {'type': 'goal', 'width': 10, 'height': 10}}");
    assert_rows(import_text(tiled_map(
                    2, 1, sheet_with("{'id': 0, 'type': 'coin'}"),
                    object_layer("A", "{'template': 'goal.tj', 'gid': 1, 'x': 10, 'y': 10}"))),
                ".G");
}

TEST(a_capsule_has_round_ends)
{
    const imported result = import_file(ART "capsule.tmj", NULL);
    assert_int_equal(row_of(result, 0)[3], '.');
    assert_int_equal(row_of(result, 0)[10], '.');
    assert_string_equal(row_of(result, 2), "...########.");
    assert_string_equal(row_of(result, 4), "....######..");
}

TEST(a_sheet_has_as_many_tiles_as_its_image_holds)
{
    write_image_header("sheet.png", 30, 30);
    const imported result = import_text(tiled_map(
        1, 1,
        "{'firstgid': 1, 'image': 'sheet.png', 'tilewidth': 10, 'tileheight': 10, 'columns': 2,"
        " 'tilecount': 2, 'imagewidth': 20, 'tiles': [{'id': 5, 'type': 'ladder'}]}",
        tile_layer("A", "", "6")));
    assert_rows(result, "H");
    assert_int_equal(result.level->art->pieces[1].x, 20);
    assert_int_equal(result.level->art->pieces[1].y, 10);
}

static double anchor_for(const char *version)
{
    const char *map = tiled_map(1, 1, sheet_with(""), tile_layer("A", "", "1"));
    return import_text(
               scratch_format("{'tiledversion': '%s', 'parallaxoriginx': 20, %s", version, map + 1))
        .level->art->layers[0]
        .anchor.x;
}

TEST(the_parallax_origin_has_the_sign_that_its_version_of_tiled_gives_it)
{
    assert_near(anchor_for("1.8.2"), 2, 0);
    assert_near(anchor_for("1.10.2"), -2, 0);
}

TEST(a_layer_with_a_blend_mode_that_cannot_be_drawn_is_left_out_but_still_counts)
{
    const imported result =
        import_text(tiled_map(2, 1, sheet_with(""), tile_layer("Ground", "", "1."),
                              tile_layer("Ladders", "'mode': 'overlay',", ".2")));
    assert_rows(result, "#H");
    assert_contains(result.said, "warning: the layer \"Ladders\" is not drawn");
    assert_int_equal(result.level->art->layer_count, 1);
    assert_int_equal(result.level->art->shown_by[1], SHOWN_BY_GAME);
}

static void assert_box(art_box actual, art_box expected)
{
    assert_memory_equal(&actual, &expected, sizeof actual);
}

TEST(an_ldtk_entitys_tile_is_cropped_and_faded_as_its_definition_says)
{
    const map_art *art = import_file(ART "entity-modes.ldtk", NULL).level->art;
    const art_sprite *cover = &art->layers[art->layer_count - 1].sprites[0];
    const art_sprite *cropped = cover + 1;
    assert_box(cover->box, (art_box){3, 5, 5, 7});
    assert_box(cropped->box, (art_box){6, 6, 7, 7});
    for (const art_sprite *sprite = cover; sprite <= cropped; sprite++) {
        assert_int_equal(art->pieces[sprite->piece].y, 48); /* the pivot is at the bottom */
        assert_int_equal(art->pieces[sprite->piece].height, 16);
    }
    assert_int_equal(cover[2].tint.alpha, 26);
}

TEST(an_oversized_ldtk_tile_stands_on_its_layers_pivot)
{
    const map_art *art = import_file(ART "pivot.ldtk", NULL).level->art;
    assert_box(art->layers[1].sprites[0].box, (art_box){4, 5, 6, 7}); /* above the background */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_members_of_a_class_are_properties),
        cmocka_unit_test(an_instance_with_another_tile_takes_that_tiles_properties),
        cmocka_unit_test(an_instance_with_another_tile_keeps_its_templates_own_class),
        cmocka_unit_test(a_capsule_has_round_ends),
        cmocka_unit_test(a_sheet_has_as_many_tiles_as_its_image_holds),
        cmocka_unit_test(the_parallax_origin_has_the_sign_that_its_version_of_tiled_gives_it),
        cmocka_unit_test(
            a_layer_with_a_blend_mode_that_cannot_be_drawn_is_left_out_but_still_counts),
        cmocka_unit_test(an_ldtk_entitys_tile_is_cropped_and_faded_as_its_definition_says),
        cmocka_unit_test(an_oversized_ldtk_tile_stands_on_its_layers_pivot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
