/* LDtk projects: their layers, entities and rooms. */
#include "content/import/maps.h"

#define PLAYER                                                                                     \
    "{'__identifier': 'Player', 'px': [12, 16], '__pivot': [0.5, 1], 'width': 8, 'height': 12}"

static const char definitions[] =
    "'defaultGridSize': 8, 'defs': {'layers': [{'uid': 1, '__type': 'IntGrid', 'gridSize': 8, "
    "'intGridValues': [{'value': 3, 'identifier': 'water'}, {'value': 1, 'identifier': null}, "
    "{'value': 2, 'identifier': 'ladder'}]}], 'tilesets': [{'uid': 2, 'identifier': 'Cave', "
    "'relPath': 'cave.png', 'tileGridSize': 8, '__cWid': 2, 'enumTags': [{'enumValueId': 'Solid', "
    "'tileIds': [3]}]}]}";

/* Three columns by three rows of 8 pixels. */
static const char *layers_of(const char *rows, const char *tiles, const char *entities)
{
    return scratch_format(
        "'layerInstances': [{'__identifier': 'Things', '__gridSize': 8, 'entityInstances': [%s]}, "
        "{'__identifier': 'Level', '__type': 'IntGrid', 'layerDefUid': 1, '__tilesetDefUid': 2, "
        "'__gridSize': 8, '__cWid': 3, '__cHei': 3, 'intGridCsv': [%s], 'autoLayerTiles': [%s]}]",
        entities, ids_of(rows), tiles);
}

static const char *room_at(const char *name, int x, int y, const char *more)
{
    return scratch_format(
        "{'identifier': '%s', 'worldX': %d, 'worldY': %d, 'pxWid': 24, 'pxHei': 24, %s}", name, x,
        y, more);
}

static const char *project_of(const char *levels)
{
    write_image_header("cave.png", 16, 16);
    return scratch_format("{'jsonVersion': '1.5.3', %s, %s}", definitions, levels);
}

static const char *one_room(const char *rows, const char *tiles, const char *entities)
{
    return project_of(
        scratch_format("'levels': [%s]", room_at("A", 0, 0, layers_of(rows, tiles, entities))));
}

TEST(values_are_named_by_number_and_are_solid_unless_they_are_something_else)
{
    const char *project = one_room("...;2.3;114", "", PLAYER);
    const imported result = import_text(project);
    assert_rows(result, "...;H..;###");
    assert_spawn(result, 1.5, 2);
    assert_contains(result.said, "\"water\" (1)");
    assert_rows(import_with_sidecar(project, "{'tiles': {'water': 'thorns', 'Level:4': 'ice'}}"),
                "...;H.*;##~");
}

TEST(tiles_tagged_solid_come_before_values_and_are_drawn_in_order)
{
    const imported result = import_text(one_room(
        "...;2..;111",
        "{'px': [8, 16], 'src': [8, 8], 'f': 1}, {'px': [0, 16], 'src': [0, 0], 'f': 2, 'a': 0.2}",
        ""));
    assert_rows(result, "...;H..;.#.");
    const map_art *art = result.level->art;
    assert_int_equal(art->pieces[art->layers[0].sprites[0].piece].image, ART_FLAT);
    const art_sprite *tiles = art->layers[1].sprites;
    assert_int_equal(art->pieces[tiles[0].piece].flips, ART_FLIP_X);
    assert_int_equal(art->pieces[tiles[1].piece].flips, ART_FLIP_Y);
    assert_int_equal(tiles[1].tint.alpha, 51);
    assert_int_equal(art->shown_by[3], SHOWN_BY_GAME);
}

TEST(a_tile_that_also_fills_the_air_is_no_picture_of_a_ladder)
{
    const char *on_ladder = "{'px': [0, 8], 'src': [0, 0]}";
    const imported own = import_text(one_room("...;2..;111", on_ladder, ""));
    assert_int_equal(own.level->art->shown_by[3], SHOWN_BY_IMAGE);
    const imported blank = import_text(one_room(
        "...;2..;111", scratch_format("%s, {'px': [8, 8], 'src': [0, 0]}", on_ladder), ""));
    assert_int_equal(blank.level->art->shown_by[3], SHOWN_BY_GAME);
}

TEST(entities_are_placed_by_their_pivot_and_take_their_fields)
{
    const imported result = import_text(one_room(
        "...;...;111", "",
        "{'__identifier': 'Ladder', 'px': [24, 16], '__pivot': [1, 1], 'width': 8, 'height': 16},"
        "{'__identifier': 'Coyote_platform', 'px': [4, 8], '__pivot': [0.5, 1], 'fieldInstances': ["
        "{'__identifier': 'Speed', '__value': 2}, {'__identifier': 'path', '__value': [{'cx': 1, "
        "'cy': 1}]}]}"));
    assert_rows(result, "..H;..H;###");
    const cy_entity *platform = &result.level->entities[0].definition;
    assert_int_equal(platform->speed, 2 * CY_ONE);
    assert_int_equal(platform->path[0].x, CY_ONE);
    assert_int_equal(platform->path[0].y, CY_ONE);
}

static const char *four_rooms(const char *layout)
{
    write_quoted("rooms/west.ldtkl", scratch_format("{%s}", layers_of("...;...;1.1", "", "")));
    return project_of(scratch_format(
        "'worldLayout': '%s', 'levels': [%s, %s, %s, %s]", layout,
        room_at("West", -24, 0, "'layerInstances': null, 'externalRelPath': 'rooms/west.ldtkl'"),
        room_at("Home", 0, 0, layers_of("...;...;111", "", PLAYER)),
        room_at("Corner", 24, 24, "'externalRelPath': 'rooms/lost.ldtkl'"),
        room_at("Cellar", 24, 0,
                scratch_format("'worldDepth': 1, %s", layers_of("...;...;.1.", "", "")))));
}

TEST(the_rooms_that_adjoin_the_players_play_as_one)
{
    const imported result = import_text(four_rooms("Free"));
    assert_rows(result, "......;......;#.####");
    assert_spawn(result, 4.5, 2);
    assert_contains(result.said, "other rooms, which --room opens: Corner, Cellar");
    assert_true(watches(result, "rooms/west.ldtkl"));
    assert_rows(import_text(four_rooms("LinearHorizontal")), "...;...;###");
}

TEST(a_room_can_be_picked_by_name)
{
    assert_rows(import_with_sidecar(four_rooms("Free"), "{'room': 'West'}"), "...;...;#.#");
    const char *path = scratch_path("map");
    assert_rows(import_file(path, "Cellar"), "...;...;.#.");
    assert_refused(import_file(path, "Celar"), "no room \"Celar\"; did you mean \"Cellar\"?");
    assert_refused(import_file(path, "Corner"), "cannot read the level");
    assert_refused(import_file(scratch_path("rooms/west.ldtkl"), NULL),
                   "one level of an LDtk project");
}

TEST(worlds_stay_apart_and_may_share_a_rooms_name)
{
    assert_rows(import_text(project_of(
                    scratch_format("'levels': [], 'worlds': [{'identifier': 'One', 'levels': "
                                   "[%s]}, {'identifier': 'Two', 'levels': [%s]}]",
                                   room_at("A", 0, 0, layers_of("...;...;1..", "", "")),
                                   room_at("A", 24, 0, layers_of("...;...;.1.", "", PLAYER))))),
                "...;...;.#.");
    assert_rows(import_file(scratch_path("map"), "One/A"), "...;...;#..");
}

TEST(a_truncated_layer_is_refused)
{
    assert_refused(import_text(one_room("...;11", "", "")), "truncated: it has 5 values for 3 x 3");
}

static imported import_two_rooms(const char *name, int x)
{
    const char *entities =
        scratch_format(PLAYER ", {'__identifier': '%s', 'px': [%d, 8]}", name, x);
    return import_text(project_of(scratch_format(
        "'levels': [%s, %s]", room_at("A", 0, 0, layers_of("...;...;111", "", entities)),
        room_at("B", 24, 0, layers_of("...;...;111", "", "")))));
}

TEST(an_exit_into_a_joined_room_is_no_goal)
{
    assert_rows(import_two_rooms("Exit", 0), "......;G.....;######");
    assert_rows(import_two_rooms("Goal", 16), "......;..G...;######");
    assert_rows(import_two_rooms("Exit", 16), "......;......;######");
    assert_rows(import_file(scratch_path("map"), "A"), "...;..G;###");
}

TEST(a_platform_entity_is_a_ledge)
{
    assert_rows(import_text(one_room("...;...;111", "",
                                     "{'__identifier': 'Platform', 'px': [0, 0], 'width': 16}")),
                "==.;...;###");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_named_by_number_and_are_solid_unless_they_are_something_else),
        cmocka_unit_test(tiles_tagged_solid_come_before_values_and_are_drawn_in_order),
        cmocka_unit_test(a_tile_that_also_fills_the_air_is_no_picture_of_a_ladder),
        cmocka_unit_test(entities_are_placed_by_their_pivot_and_take_their_fields),
        cmocka_unit_test(the_rooms_that_adjoin_the_players_play_as_one),
        cmocka_unit_test(a_room_can_be_picked_by_name),
        cmocka_unit_test(worlds_stay_apart_and_may_share_a_rooms_name),
        cmocka_unit_test(a_truncated_layer_is_refused),
        cmocka_unit_test(an_exit_into_a_joined_room_is_no_goal),
        cmocka_unit_test(a_platform_entity_is_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
