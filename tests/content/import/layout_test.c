/* Guesses that depend on size, place or picture, and not only on names. */
#include <SDL_image.h>

#include "base/image.h"
#include "content/import/ldtk_maps.h"

#define HERO BOX("hero", 0, 1, 1, 1)

/* Tile 1 is opaque, 2 wholly transparent, 3 transparent but for one pixel, and 4 magenta. */
static const char *sheet_with_blank(const char *more)
{
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 40, 10, 32, SDL_PIXELFORMAT_ARGB8888);
    SDL_FillRect(image, &(SDL_Rect){0, 0, 10, 10}, 0xFF808080);
    SDL_FillRect(image, &(SDL_Rect){30, 0, 10, 10}, 0xFFFF00FF);
    image_row(image, 9)[29] = 0x01000000;
    assert_int_equal(IMG_SavePNG(image, scratch_path("blank.png")), 0);
    SDL_FreeSurface(image);
    return scratch_format("{'firstgid': 1, 'name': 'terrain', 'image': 'blank.png', %s "
                          "'tilewidth': 10, 'tileheight': 10}",
                          more);
}

static imported import_blanks(const char *more, const char *layer_name, const char *rows)
{
    return import_text(tiled_map(3, 3, sheet_with_blank(more), tile_layer(layer_name, "", rows)));
}

TEST(a_wholly_transparent_tile_is_air)
{
    const imported result = import_blanks("", "Layer A", "222;222;113");
    assert_rows(result, "...;...;###");
    assert_contains(result.said, "transparent tiles taken for air: layer \"Layer A\" (6)");
    assert_rows(import_blanks("", "Ground", "...;..2;111"), "...;...;###");
    assert_rows(import_blanks("", "Collision", "222;222;111"), "...;...;###");
    assert_rows(import_blanks("'transparentcolor': '#ff00ff',", "A", "444;444;111"), "...;...;###");
    assert_rows(import_with_sidecar(
                    tiled_map(3, 3, sheet_with_blank(""), tile_layer("A", "", "222;222;111")),
                    "{'layers': {'A': 'solid'}}"),
                "...;...;###");
}

TEST(a_transparent_tile_of_an_ldtk_layer_is_air)
{
    sheet_with_blank("");
    const char *room =
        ldtk_room("A", (box){0, 0, 2, 1}, "",
                  "{'__identifier': 'Ground', '__gridSize': 10, '__tilesetDefUid': 1, 'gridTiles': "
                  "[{'px': [0, 0], 'src': [10, 0]}, {'px': [10, 0], 'src': [0, 0]}]}");
    assert_rows(import_text(scratch_format(
                    "{'jsonVersion': '1.5.3', 'defaultGridSize': 10, 'defs': {'tilesets': [{'uid': "
                    "1, 'relPath': 'blank.png', 'tileGridSize': 10}]}, 'levels': [%s]}",
                    room)),
                ".#");
}

TEST(a_transparent_tile_that_was_placed_as_a_wall_stays_one)
{
    assert_rows(import_blanks("", "Collision", "...;..2;111"), "...;..#;###");
    assert_rows(import_blanks("", "Walls", "...;..2;222"), "...;..#;###");
    assert_rows(import_blanks("'tiles': [{'id': 1, 'type': 'coyote_solid'}],", "A", "...;..2;1.."),
                "...;..#;...");
}

static imported import_things(const char *things)
{
    return import_text(tiled_map(6, 3, sheet_with(""),
                                 tile_layer("terrain", "", "......;......;111111"),
                                 object_layer("things", things)));
}

#define DOOR(x, target)                                                                            \
    "{'name': 'hatch', 'x': " #x "e1, 'y': 10, 'width': 10, 'height': 10, 'properties': "          \
    "[{'name': 'to', 'value': '" target "'}]},"

TEST(the_farthest_object_that_names_another_map_is_the_goal_if_there_is_no_other)
{
    const imported result = import_things(HERO DOOR(3, "a.tmx") DOOR(5, "maps/second.tmj"));
    assert_rows(result, "......;.....G;######");
    assert_contains(result.said, "goal: object that names another map \"hatch\"");
    assert_rows(import_things(HERO DOOR(4, "Map2")), "......;....G.;######");
    assert_rows(import_things(HERO DOOR(4, "map2.json")), "......;....G.;######");
    assert_rows(import_things(HERO BOX("flag", 3, 1, 1, 1) DOOR(5, "a.tmx")),
                "......;...G..;######");
    assert_rows(
        import_things(HERO DOOR(0, "a.tmx") DOOR(3, "talk.json") DOOR(4, "map.tmx") DOOR(5, "2")),
        "......;......;######");
}

static imported import_ldtk_door(const char *value)
{
    const char *door = scratch_format(ENTITY("Hatch", 3, 1, FIELD("to", "%s")), value);
    const char *layers =
        scratch_format("%s%s", entity_layer(door), value_layer("Terrain", 10, "....;....;1111"));
    const char *cellar =
        "{'identifier': 'Cellar', 'worldDepth': 1, 'pxWid': 10, 'pxHei': 10, 'layerInstances': []}";
    return import_text(
        ldtk_project(scratch_format("%s%s%s", ldtk_room("A", (box){0, 0, 4, 3}, "", layers),
                                    ldtk_room("B", (box){9, 0, 13, 3}, "", ""), cellar)));
}

TEST(an_entity_that_refers_to_a_level_apart_is_the_goal)
{
    assert_rows(import_ldtk_door("{'levelIid': 'iid-B'}"), "....;...G;####");
    assert_rows(import_ldtk_door("'B'"), "....;...G;####");
    assert_rows(import_ldtk_door("{'levelIid': 'iid-A'}"), "....;....;####");
    assert_rows(import_ldtk_door("'Cellar'"), "....;....;####");
}

TEST(a_thick_platform_object_is_solid)
{
    const char *platforms = BOX("", 7, 0, 1, 4) BOX("", 1, 1, 2, 1) BOX("", 5, 2, 1, 2);
    assert_rows(import_text(tiled_map(8, 6, "", object_layer("terrain", BOX("", 0, 4, 8, 2)),
                                      object_layer("platform", platforms))),
                ".......#;.==....#;.....#.#;.....#.#;########;########");
    assert_rows(import_text(tiled_map(4, 4, "", object_layer("collision", BOX("", 0, 3, 4, 1)),
                                      object_layer("things", BOX("platform", 1, 0, 3, 3)))),
                ".###;.###;.###;####");
}

TEST(platform_tiles_are_solid_where_they_are_stacked_more_than_two_high)
{
    const char *expected = "..=.#;=.=.#;....#;#####;#####";
    assert_rows(
        import_text(tiled_map(5, 5, sheet_with(""),
                              tile_layer("terrain", "", ".....;.....;.....;11111;11111"),
                              tile_layer("platforms", "", "..1.1;1.1.2;....3;.....;....."))),
        expected);
    assert_rows(import_text(ldtk_project(
                    ldtk_room("A", (box){0, 0, 5, 5}, "",
                              value_layer("Level", 10, "..4.4;4.4.4;....4;11111;11111")))),
                expected);
}

TEST(a_platform_layer_that_no_rule_took_is_ledges_unless_it_pictures_the_collision)
{
    const char *collision = tile_layer("Solid", "", "....;....;1111");
    assert_rows(import_text(tiled_map(4, 3, sheet_with(""), collision,
                                      tile_layer("Platforms", "", ".11.;....;...."))),
                ".==.;....;####");
    assert_rows(import_text(tiled_map(4, 3, sheet_with(""), collision,
                                      tile_layer("Platforms", "", "....;.2..;1111"))),
                "....;....;####");
}

TEST(without_a_spawn_the_player_starts_inside_a_room)
{
    const char *rooms = scratch_format(
        "%s%s%s",
        ldtk_room("A", (box){0, 0, 3, 4}, "", value_layer("Level", 10, "111;1..;1..;111")),
        ldtk_room("B", (box){3, 0, 6, 4}, "", value_layer("Level", 10, "1.1;..1;..1;111")),
        ldtk_room("C", (box){3, -3, 6, 0}, "", value_layer("Level", 10, "111;1.1;1.1")));
    const imported result = import_text(ldtk_project(rooms));
    assert_spawn(result, 1.5, 6);
}

TEST(without_a_spawn_the_player_starts_where_the_goal_or_the_coins_are)
{
    const char *hut = tile_layer("terrain", "", ".....;.....;11111;1...1;1...1;11111");
    const imported goal = import_text(
        tiled_map(5, 6, sheet_with(""), hut, object_layer("", BOX("goal", 3, 4, 1, 1))));
    assert_spawn(goal, 1.5, 5);
    const imported coin = import_text(
        tiled_map(5, 6, sheet_with(""), hut, object_layer("", BOX("coin", 3, 4, 1, 1))));
    assert_spawn(coin, 1.5, 5);
}

TEST(a_tile_of_a_finer_grid_takes_the_cell_that_it_lies_in)
{
    const char *fine = "........;........;...2....;.......3;........;.2..2...;........;........";
    const char *layers = scratch_format("%s%s", value_layer("Points", 5, fine),
                                        value_layer("Terrain", 10, ".1..;....;....;1111"));
    assert_rows(import_text(ldtk_project(ldtk_room("A", (box){0, 0, 4, 4}, "", layers))),
                ".#..;.v.H;^.^.;####");
    assert_rows(import_with_sidecar(tiled_map(4, 4, sheet_with(""),
                                              tile_layer("terrain", "", "....;....;1111;1111"),
                                              tile_layer("spikes", "", "....;...1;....;....")),
                                    "{'cell_size': 20}"),
                ".^;##");
}

TEST(spikes_that_have_no_picture_are_drawn_by_the_game)
{
    static const char *const spikes[] = {
        "{'name': 'spikes', 'x': 30, 'y': 20, 'polyline': [{'x': 0}, {'x': 20}]}",
        BOX("spikes", 3, 2, 2, 0.2),
        "{'name': 'spikes', 'x': 30, 'y': 10, 'width': 20, 'height': 10, 'visible': false}"};
    for (size_t i = 0; i < sizeof spikes / sizeof spikes[0]; i++) {
        const imported result = import_things(spikes[i]);
        assert_rows(result, "......;...^^.;######");
        assert_int_equal(result.level->art->shown_by[6 + 3], SHOWN_BY_GAME);
    }
}

TEST(a_line_of_spikes_along_a_wall_is_on_its_open_side)
{
    for (int down = -1; down <= 1; down += 2) {
        const char *line = scratch_format(
            "{'name': 'spikes', 'x': 20, 'y': %d, 'polyline': [{'y': 0}, {'y': %d}]}",
            10 - 10 * down, 20 * down);
        assert_rows(import_text(tiled_map(3, 2, sheet_with(""), tile_layer("walls", "", "..1;..1"),
                                          object_layer("", line))),
                    ".<#;.<#");
    }
}

TEST(shapes_that_trace_rows_of_the_grounds_picture_are_ground_too)
{
    const char *ground = object_layer("ground", BOX("", 0, 3, 6, 1));
    const char *picture = tile_layer("art", "", "......;.222..;......;111111");
    const char *row = BOX("", 1, 1, 1, 1) BOX("", 2, 1, 1, 1) BOX("", 3, 1, 1, 1);
    const char *map =
        tiled_map(6, 4, sheet_with(""), ground, picture, object_layer("masonry", row));
    assert_rows(import_text(map), "......;.###..;......;######");
    assert_rows(import_with_sidecar(map, "{'layers': {'masonry': 'ignore'}}"),
                "......;......;......;######");
    assert_rows(
        import_text(tiled_map(6, 4, sheet_with(""), ground, picture, object_layer("items", row))),
        "......;......;......;######");
}

TEST(a_solid_property_with_no_value_counts_unless_another_has_one)
{
    const char *layer = tile_layer("art", "", "333;232;111");
    const char *empty = "{'id': 0, 'properties': [{'name': 'blocked', 'value': ''}]}";
    assert_rows(import_text(tiled_map(3, 3, sheet_with(empty), layer)), "...;...;###");
    const char *both = scratch_format("%s, {'id': 1, " TRUE_PROPERTY("blocked") "}", empty);
    assert_rows(import_text(tiled_map(3, 3, sheet_with(both), layer)), "...;#.#;...");
}

TEST(a_layer_that_the_sidecar_makes_solid_overrules_its_name_and_leaves_other_ground_alone)
{
    const char *map =
        tiled_map(4, 3, sheet_with(""), object_layer("platforms", BOX("", 0, 2, 2, 1)),
                  object_layer("coins", BOX("", 3, 0, 1, 3)));
    assert_rows(
        import_with_sidecar(map, "{'layers': {'coins': {'role': 'solid', 'keep_guess': true}}}"),
        "...#;...#;##.#");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wholly_transparent_tile_is_air),
        cmocka_unit_test(a_transparent_tile_of_an_ldtk_layer_is_air),
        cmocka_unit_test(a_transparent_tile_that_was_placed_as_a_wall_stays_one),
        cmocka_unit_test(
            the_farthest_object_that_names_another_map_is_the_goal_if_there_is_no_other),
        cmocka_unit_test(an_entity_that_refers_to_a_level_apart_is_the_goal),
        cmocka_unit_test(a_thick_platform_object_is_solid),
        cmocka_unit_test(platform_tiles_are_solid_where_they_are_stacked_more_than_two_high),
        cmocka_unit_test(
            a_platform_layer_that_no_rule_took_is_ledges_unless_it_pictures_the_collision),
        cmocka_unit_test(without_a_spawn_the_player_starts_inside_a_room),
        cmocka_unit_test(without_a_spawn_the_player_starts_where_the_goal_or_the_coins_are),
        cmocka_unit_test(a_tile_of_a_finer_grid_takes_the_cell_that_it_lies_in),
        cmocka_unit_test(spikes_that_have_no_picture_are_drawn_by_the_game),
        cmocka_unit_test(a_line_of_spikes_along_a_wall_is_on_its_open_side),
        cmocka_unit_test(shapes_that_trace_rows_of_the_grounds_picture_are_ground_too),
        cmocka_unit_test(a_solid_property_with_no_value_counts_unless_another_has_one),
        cmocka_unit_test(
            a_layer_that_the_sidecar_makes_solid_overrules_its_name_and_leaves_other_ground_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
