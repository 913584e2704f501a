/* The forms that Tiled writes. */
#include "content/import/maps.h"

static imported import_packed(const char *compression, const char *data)
{
    return import_text(
        tiled_map(2, 2, sheet_with(""),
                  scratch_format("{'type': 'tilelayer', 'name': 'Ground', 'width': 2, 'height': 2, "
                                 "'compression': '%s', 'data': '%s'}",
                                 compression, data)));
}

static const art_piece *piece_in_grid(imported result, int layer, int cell)
{
    const map_art *art = result.level->art;
    return &art->pieces[art->layers[layer].grid.pieces[cell] & ~ART_VANISHES];
}

TEST(base64_is_little_endian_and_keeps_the_flips)
{
    const imported result = import_packed("", "AAAAAAEAAKABAAAAAQAAAA==");
    assert_rows(result, ".#;##");
    assert_int_equal(piece_in_grid(result, 0, 1)->flips, ART_FLIP_X | ART_FLIP_DIAGONAL);
    assert_int_equal(piece_in_grid(result, 0, 2)->flips, 0);
    assert_refused(import_packed("", "AAAA"), "truncated: it has 0 of its 4 tiles");
    assert_refused(import_packed("", "AA!A"), "is not base64");
    assert_refused(import_packed("lzma", "AAAA"), "the compression \"lzma\" is unknown");
}

TEST(zlib_and_gzip_are_read_or_else_the_library_is_named)
{
    const imported result = import_packed("zlib", "eJxjYGBgYGRgWMAIoRkABcgApA==");
#ifdef COYOTE_HAS_ZLIB
    assert_rows(result, ".#;##");
    assert_rows(import_packed("gzip", "H4sIAAAAAAACA2NgYGBgZGBYwAihGQAt4qznEAAAAA=="), ".#;##");
    assert_refused(import_packed("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"),
                   "inflates past its declared size of 4 tiles");
    assert_refused(import_packed("zlib", "eJxjYGBgYGRg"), "compressed data is truncated");
    assert_refused(import_packed("zlib", "eJxjYGBgYGRgWAAAAKwAog=="), "it has 2 of its 4 tiles");
    assert_refused(import_packed("zlib", "AAAAAAAA"), "compressed data is damaged");
#else
    assert_refused(result, "built without zlib");
#endif
}

TEST(zstd_is_read_or_else_the_library_is_named)
{
    const imported result = import_packed("zstd", "KLUv/SAQgQAAAAAAAAEAAKABAAAAAQAAAA==");
#ifdef COYOTE_HAS_ZSTD
    assert_rows(result, ".#;##");
    assert_refused(import_packed("zstd", "KLUv/WCgDk0AABAAAAEAm/cBFg=="),
                   "inflates past its declared size of 4 tiles");
    assert_refused(import_packed("zstd", "KLUv/SAQgQAAAAAA"), "compressed data is truncated");
#else
    assert_refused(result, "built without libzstd");
#endif
}

TEST(an_array_of_the_wrong_length_or_with_a_wrong_id_is_refused)
{
    static const message_case cases[] = {
        {"1, 1, 1", "map:3:67: error: the layer's data is truncated"},
        {"1, 1, 1, 1, 1", "runs past its declared size"},
        {"1, 1.5, 1, 1", "a tile id must be a whole number"},
        {"1, '1', 1, 1", "a tile id must be a whole number"},
        {"1, 1e10, 1, 1", "a tile id must be a whole number"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *layer = scratch_format(
            "{'type': 'tilelayer', 'width': 2, 'height': 2, 'data': [%s]}", cases[i].text);
        assert_refused(import_text(tiled_map(2, 2, sheet_with(""), layer)), cases[i].message);
    }
}

TEST(an_infinite_map_is_as_large_as_what_it_holds)
{
    const imported result =
        import_text(tiled_map(0, 0, sheet_with(""),
                              "{'type': 'tilelayer', 'name': 'Ground', 'chunks': ["
                              " {'x': -4, 'y': -2, 'width': 2, 'height': 2, 'data': [0, 0, 0, 1]},"
                              " {'x': 0, 'y': -2, 'width': 2, 'height': 2, 'data': [1, 0, 1, 0]}]}",
                              object_layer("Things", "{'name': 'Player', 'x': -25, 'y': -10}")));
    assert_rows(result, "....;...#;#..#");
    assert_spawn(result, 0.5, 2);
}

TEST(groups_add_offsets_and_multiply_opacity_and_parallax)
{
    const char *ground = tile_layer("Ground", "'offsetx': 20, 'opacity': 0.5,", "1");
    const char *far = tile_layer("Hills", "'parallaxx': 0.5,", "1");
    const imported result = import_text(
        tiled_map(3, 2, sheet_with(""),
                  scratch_format("{'type': 'group', 'parallaxx': 0.5, 'layers': [%s]}", far),
                  scratch_format("{'type': 'group', 'offsetx': -10, 'offsety': 10, 'opacity': 0.5, "
                                 "'layers': [{'type': 'group', 'layers': [%s]}]}",
                                 ground)));
    assert_rows(result, "...;.#.");
    assert_near(result.level->art->layers[0].parallax.x, 0.25, 0);
    assert_int_equal(result.level->art->layers[1].grid.tint.alpha, 64);
}

TEST(a_hidden_layer_collides_and_is_not_drawn)
{
    const imported result =
        import_text(tiled_map(3, 1, sheet_with(""), tile_layer("Art", "", "2.."),
                              tile_layer("Collision", "'visible': false,", "11.")));
    assert_rows(result, "##.");
    assert_int_equal(result.level->art->layer_count, 1);
    assert_int_equal(result.level->art->shown_by[0], SHOWN_BY_IMAGE);
    assert_int_equal(result.level->art->shown_by[1], SHOWN_BY_NOTHING);
}

TEST(a_sheet_is_cut_with_its_margin_and_spacing_and_the_last_firstgid_not_above_wins)
{
    write_image_header("sets/b.png", 27, 27);
    write_quoted(
        "sets/b.tsj",
        "{'tilewidth': 10, 'tileheight': 10, 'margin': 2, 'spacing': 3, 'image': 'b.png'}");
    const imported result = import_text(tiled_map(
        2, 1, scratch_format("{'firstgid': 5, 'source': 'sets/b.tsj'}, %s", sheet_with("")),
        tile_layer("Ground", "", "48")));
    const art_piece *piece = piece_in_grid(result, 0, 1);
    assert_int_equal(piece->x, 15);
    assert_int_equal(piece->y, 15);
    assert_string_equal(result.level->art->images[piece->image].path, scratch_path("sets/b.png"));
    assert_int_equal(piece_in_grid(result, 0, 0)->y, 10);
    assert_true(watches(result, "sets/b.tsj") && watches(result, "sets/b.png"));
    assert_true(watches(result, "map.coyote.json"));
}

TEST(a_tile_past_the_edge_of_its_sheet_is_drawn_by_the_game)
{
    const imported result = import_text(tiled_map(
        2, 1, sheet_with(""),
        "{'type': 'tilelayer', 'name': 'Ground', 'width': 2, 'height': 1, 'data': [9, 10]}"));
    assert_int_equal(result.level->art->shown_by[0], SHOWN_BY_IMAGE);
    assert_int_equal(result.level->art->shown_by[1], SHOWN_BY_GAME);
}

TEST(an_oversized_tile_of_a_collection_grows_up_and_right)
{
    write_image_header("big.png", 20, 20);
    const imported result = import_text(tiled_map(
        3, 3, "{'firstgid': 1, 'tilewidth': 20, 'tiles': [{'id': 6, 'image': 'big.png'}]}",
        tile_layer("Ground", "", "...;...;7..")));
    assert_rows(result, "...;##.;##.");
    assert_near(piece_in_grid(result, 0, 6)->box.top, -2, 0);
}

TEST(the_properties_of_tiled_1_0_are_read)
{
    const char *old =
        "{'firstgid': 1, 'tilewidth': 10, 'image': 'sheet.png', 'tiles': {'1': {'type': "
        "'ladder'}}, 'tileproperties': {'0': {'solid': 'true'}, '2': {'solid': 'false'}}}";
    assert_rows(import_text(tiled_map(3, 1, old, tile_layer("A", "'properties': {},", "123"))),
                "#H.");
}

TEST(objects_anchor_and_turn_as_in_tiled)
{
    assert_rows(import_text(tiled_map(
                    4, 3, sheet_with(""),
                    object_layer("Collision",
                                 "{'x': 0, 'y': 10, 'width': 10, 'height': 10, 'gid': 2147483649},"
                                 "{'x': 40, 'y': 0, 'width': 30, 'height': 10, 'rotation': 90},"
                                 "{'x': 0, 'y': 20, 'width': 20, 'height': 2}"))),
                "#..#;...#;##.#");
}

TEST(an_image_layer_that_has_both_forms_of_its_offset_is_moved_once)
{
    const imported result = import_text(
        tiled_map(2, 1, sheet_with(""),
                  "{'type': 'imagelayer', 'image': 'sheet.png', 'y': 20, 'offsety': 20}",
                  "{'type': 'imagelayer', 'image': 'sheet.png', 'y': 30}"));
    assert_int_equal(result.level->art->layer_count, 2);
    assert_near(result.level->art->layers[0].sprites[0].box.top, 2, 0);
    assert_near(result.level->art->layers[1].sprites[0].box.top, 3, 0);
}

TEST(an_object_fills_in_from_its_template_and_its_tile)
{
    write_quoted("t/set.tsj", "{'tilewidth': 10, 'tileheight': 10, 'image': '../sheet.png', "
                              "'tiles': [{'id': 0, 'class': 'coin'}]}");
    write_quoted("t/coin.tj",
                 "{'tileset': {'firstgid': 7, 'source': 'set.tsj'}, 'object': {'gid': 7}}");
    const imported result = import_text(tiled_map(
        3, 1, sheet_with(""),
        object_layer("Things", "{'template': 't/coin.tj', 'x': 0, 'y': 10},"
                               "{'template': 't/coin.tj', 'x': 20, 'y': 10, 'type': 'goal'}")));
    assert_rows(result, "o.G");
    assert_true(watches(result, "t/coin.tj") && watches(result, "t/set.tsj"));
}

static imported import_with_xml(const char *tileset)
{
    write_quoted("set.tsx", tileset);
    return import_text(
        tiled_map(3, 1, "{'firstgid': 1, 'source': 'set.tsx'}", tile_layer("A", "", "12.")));
}

TEST(xml_tilesets_and_templates_are_read_or_else_the_library_is_named)
{
    write_image_header("sheet.png", 30, 30);
    const imported result = import_with_xml(
        "\xEF\xBB\xBF<?xml version='1.0'?>\r\n<!DOCTYPE tileset SYSTEM 'map.dtd'>"
        "<tileset tilewidth='10' tileheight='10'><image source='sheet.png'/>"
        "<tile id='0'><properties><property name='solid' value='true'/></properties></tile>"
        "<tile id='1' type='solid'><objectgroup><object y='10'><polygon points='0,0 10,-10 10,0'/>"
        "</object></objectgroup></tile><wangsets><tile id='0'/></wangsets></tileset>");
#ifdef COYOTE_HAS_EXPAT
    assert_rows(result, "#/.");
    write_quoted("sign.tx", "<template><object class='coyote_sign'><properties><property "
                            "name='text'>A &amp;\nB</property></properties></object></template>");
    const imported sign = import_text(
        tiled_map(2, 2, "", object_layer("Things", "{'template': 'sign.tx', 'x': 5, 'y': 10}")));
    assert_string_equal(sign.level->entities[0].text, "A &\nB");
    assert_refused(import_with_xml("<tileset>\n <tile></tileset>"),
                   "set.tsx:2:10: error: this is not valid XML");
    assert_refused(import_with_xml("<tileset tilewidth='8'>\n<tile id='x'/></tileset>"),
                   "set.tsx:2:1: error");
    assert_refused(import_with_xml("<!DOCTYPE a [<!ENTITY b 'c'>]><tileset name='&b;'/>"),
                   "declares entities");
    assert_refused(import_with_xml(repeated("<a>", 100)), "deeper than the limit of 64");
#else
    assert_refused(result, "built without expat");
#endif
}

TEST(what_cannot_be_played_is_named)
{
    assert_refused(import_text("{'tilewidth': 8, 'layers': [], 'orientation': 'isometric'}"),
                   "the map is isometric; Coyote plays only orthogonal maps");
    assert_refused(import_text("{'tilewidth': 8, 'tilecount': 4}"), "this is a Tiled tileset");
    assert_refused(import_text("{'type': 'world', 'maps': []}"), "this is a Tiled world");
    assert_refused(import_text("{'type': 'template', 'object': {}}"), "this is a Tiled template");
}

TEST(missing_or_unreadable_art_is_a_warning)
{
    scratch_write("sheet.aseprite", "not a picture that the game can read");
    write_image_header("vast.png", 30000, 30000);
    static const message_case cases[] = {{"lost.png", "No such file"},
                                         {"sheet.aseprite", "not a PNG"},
                                         {"vast.png", "limit of 8192"},
                                         {".", "not a regular file"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *set =
            scratch_format("{'firstgid': 1, 'tilewidth': 10, 'image': '%s'}", cases[i].text);
        const imported result = import_text(tiled_map(1, 1, set, tile_layer("Ground", "", "1")));
        assert_rows(result, "#");
        assert_contains(result.said, "warning: cannot read the image");
        assert_contains(result.said, cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(base64_is_little_endian_and_keeps_the_flips),
        cmocka_unit_test(zlib_and_gzip_are_read_or_else_the_library_is_named),
        cmocka_unit_test(zstd_is_read_or_else_the_library_is_named),
        cmocka_unit_test(an_array_of_the_wrong_length_or_with_a_wrong_id_is_refused),
        cmocka_unit_test(an_infinite_map_is_as_large_as_what_it_holds),
        cmocka_unit_test(groups_add_offsets_and_multiply_opacity_and_parallax),
        cmocka_unit_test(a_hidden_layer_collides_and_is_not_drawn),
        cmocka_unit_test(
            a_sheet_is_cut_with_its_margin_and_spacing_and_the_last_firstgid_not_above_wins),
        cmocka_unit_test(a_tile_past_the_edge_of_its_sheet_is_drawn_by_the_game),
        cmocka_unit_test(an_oversized_tile_of_a_collection_grows_up_and_right),
        cmocka_unit_test(the_properties_of_tiled_1_0_are_read),
        cmocka_unit_test(objects_anchor_and_turn_as_in_tiled),
        cmocka_unit_test(an_image_layer_that_has_both_forms_of_its_offset_is_moved_once),
        cmocka_unit_test(an_object_fills_in_from_its_template_and_its_tile),
        cmocka_unit_test(xml_tilesets_and_templates_are_read_or_else_the_library_is_named),
        cmocka_unit_test(what_cannot_be_played_is_named),
        cmocka_unit_test(missing_or_unreadable_art_is_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
