/* What is taken for solid, deadly, climbable and the rest, and how to overrule it. */
#include <string.h>

#include "base/json_fields.h"
#include "content/import/maps.h"
#include "content/import/words.h"

static word_hints suggested(const char *name)
{
    const words split = words_of(name);
    return words_hints(&split);
}

TEST(names_are_matched_by_whole_words_in_any_style)
{
    static const char *const spikes[] = {"isSpike", "SPIKES_2", "spike", "my-spikes.png",
                                         "BIGSpike"};
    for (int i = 0; i < COUNT_OF(spikes); i++) {
        assert_int_equal(suggested(spikes[i]).hints, HINT(SPIKE));
    }
    assert_int_equal(suggested("Background").hints, HINT(BACKGROUND));
    assert_int_equal(suggested("Semi-solid").hints, HINT(ONE_WAY));
    assert_int_equal(suggested("coincidence, restart, skill").hints, 0);
    assert_int_equal(suggested("nonSolid").hints, 0);
    assert_int_equal(suggested("nonSolid").denied, HINT(SOLID));
}

TEST(the_first_rule_that_finds_cells_wins_and_is_reported)
{
    const char *layers[] = {
        tile_layer("A", TRUE_PROPERTY("collidable") ",", "1....."),
        tile_layer("Collision", "", ".1...."),
        tile_layer("B", "", "..2..."),
        tile_layer("Terrain", "", "...1.."),
        object_layer("C", "{'x': 40, 'width': 10, 'height': 10, 'properties': [{'name': "
                          "'bodyType', 'value': 'static'}]}"),
        tile_layer("D", "", ".....1"),
        tile_layer("Sky", "", "111111"),
        NULL};
    static const message_case expected[] = {
        {"#.....", "solid: layer property \"collidable\" (1)"},
        {".#....", "rule for solids: layers named for collision"},
        {"..#...", "solid: tile property \"collides\" (1)"},
        {"...#..", "solid: layer \"Terrain\" (1)"},
        {"....#.", "objects with a static body"},
        {".....#", "warning: nothing says what is solid"}};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const imported result = import_text(
            tiled_map_of(6, 1, sheet_with("{'id': 1, " TRUE_PROPERTY("collides") "}"), layers + i));
        assert_rows(result, expected[i].text);
        assert_contains(result.said, expected[i].message);
    }
}

TEST(the_fullest_layer_is_neither_a_sky_nor_a_background_while_there_is_another)
{
    assert_rows(import_text(tiled_map(3, 1, sheet_with(""), tile_layer("Layer 1", "", "111"),
                                      tile_layer("Background", "", "11."),
                                      tile_layer("Foreground", "", "..1"))),
                "..#");
}

TEST(an_enemy_is_no_hazard_and_a_hazard_is_never_hidden_by_a_background)
{
    const imported result = import_text(tiled_map(
        3, 1, sheet_with(""), tile_layer("Sky", "", "111"), tile_layer("Ground", "", "..1"),
        object_layer("Things", "{'name': 'Enemy', 'x': 5, 'y': 5, " TRUE_PROPERTY(
                                   "lethal") "}, {'name': 'Lava', 'x': 15, 'y': 5}")));
    assert_rows(result, ".*#");
    assert_int_equal(result.level->art->shown_by[1], SHOWN_BY_GAME);
}

TEST(false_scenery_and_a_shape_alone_are_not_solid)
{
    const char *set = sheet_with("{'id': 0, " TRUE_PROPERTY(
        "solid") "},"
                 "{'id': 1, 'properties': [{'name': 'solid', 'value': false}]},"
                 "{'id': 2, 'objectgroup': {'objects': [{'width': 10, 'height': 10}]}}");
    assert_rows(
        import_text(tiled_map(5, 1, set, tile_layer("Background", "", "1...."),
                              tile_layer("Level", "", ".123."), tile_layer("Decor", "", "....1"))),
        ".#...");
    assert_rows(import_text(tiled_map(2, 1, set, tile_layer("No collision", "", "3."),
                                      tile_layer("Ground", "", ".3"))),
                ".#");
}

TEST(kinds_come_from_layers_classes_properties_and_image_names)
{
    write_image_header("lavaTop.png", 10, 10);
    const char *sets = scratch_format(
        "%s, {'firstgid': 9, 'tilewidth': 10, 'tiles': [{'id': 0, 'image': 'lavaTop.png'}]}",
        sheet_with("{'id': 1, 'type': 'OneWay'}, {'id': 2, " TRUE_PROPERTY(
            "isLethal") "}, {'id': 3, 'class': 'ice'}"));
    assert_rows(
        import_text(tiled_map(
            8, 1, sets, tile_layer("Ladders", "", "1......."), tile_layer("Ground", "", "12349..1"),
            tile_layer("Coins", "", ".....1.1"),
            object_layer("Things", "{'name': 'Exit', 'x': 60, 'width': 10, 'height': 10}"))),
        "H=*~*oG#");
}

TEST(spikes_point_away_from_the_block_that_they_touch)
{
    assert_rows(import_text(tiled_map(5, 3, sheet_with("{'id': 1, 'type': 'spikes'}"),
                                      tile_layer("Ground", "", ".2..2;212..;.2..."))),
                ".^..*;<#>..;.v...");
}

TEST(a_deadly_zone_on_the_ground_leaves_the_ground)
{
    assert_rows(
        import_text(tiled_map(
            2, 2, sheet_with(""), tile_layer("Ground", "", "..;11"),
            object_layer("Player death zones", "{'x': 10, 'y': 10, 'width': 10, 'height': 10}"))),
        ".^;##");
}

#define POLYGON(id, points)                                                                        \
    "{'id': " #id ", 'objectgroup': {'objects': [{'polygon': [" points "]}]}},"
#define AT(x, y) "{'x': " #x ", 'y': " #y "},"

TEST(slopes_follow_a_solid_tiles_shape_and_its_flips)
{
    const char *set = sheet_with(POLYGON(0, AT(0, 10) AT(10, 0) AT(10, 10)) POLYGON(
        1, AT(0, 10) AT(10, 5) AT(10, 10)) POLYGON(2, AT(0, 5) AT(10, 0.3) AT(10, 10) AT(0, 10)));
    assert_rows(
        import_text(tiled_map(6, 1, set,
                              "{'type': 'tilelayer', 'name': 'Ground', 'width': 6, 'height': 1, "
                              "'data': [1, 2147483649, 1073741825, 2, 3, 2147483651]}")),
        "/L#123");
}

TEST(slopes_with_no_shape_climb_towards_the_block_beside_them)
{
    assert_rows(import_text(tiled_map(9, 1, sheet_with("{'id': 1, 'type': 'slope'}"),
                                      tile_layer("Ground", "", "212.22122"))),
                "/#L.12#34");
}

TEST(polygons_and_lines_become_slopes_floors_and_ledges)
{
    assert_rows(
        import_text(tiled_map(
            8, 3, "",
            object_layer("Collision",
                         "{'y': 30, 'polygon': [" AT(0, 0) AT(20, -20) AT(30, -20) AT(
                             70, 0) "]},"
                                    "{'type': 'platform', 'x': 60, 'y': 1, 'polyline': [" AT(0, 0)
                                        AT(20, 0) "]},"
                                                  "{'polyline': [" AT(0, 0) AT(0, 30) "]}"))),
        "......==;./#34...;/####34.");
    assert_rows(
        import_text(tiled_map(4, 3, "",
                              object_layer("Collision", "{'polyline': [" AT(0, 20) AT(20, 20)
                                                            AT(20, 0) AT(40, 0) "]}"))),
        "..##;..#.;##..");
}

TEST(the_spawn_is_the_player_then_the_start_then_the_spawn)
{
    static const char *const objects[] = {
        "{'name': 'mainPlayer', 'x': 10, 'width': 10, 'height': 20}",
        "{'type': 'Start', 'x': 25, 'y': 20}", "{'name': 'spawn_point', 'x': 35, 'y': 20}"};
    const char *list = "{'name': 'EnemySpawn', 'x': 45, 'y': 20}";
    for (int i = COUNT_OF(objects) - 1; i >= 0; i--) {
        list = scratch_format("%s, %s", list, objects[i]);
        const imported result = import_text(tiled_map(5, 3, "", object_layer("Things", list)));
        assert_spawn(result, i + 1.5, 2);
    }
}

TEST(a_spawn_that_is_sunk_in_the_floor_is_lifted)
{
    const imported result =
        import_text(tiled_map(3, 3, sheet_with(""), tile_layer("Ground", "", "...;...;111"),
                              object_layer("Player", "{'x': 12, 'y': 23}")));
    assert_spawn(result, 1.2, 2);
}

TEST(without_a_spawn_the_player_starts_on_the_leftmost_safe_floor)
{
    const imported result = import_text(tiled_map(4, 3, sheet_with("{'id': 1, 'type': 'lava'}"),
                                                  tile_layer("Ground", "", "1...;1...;12.1")));
    assert_spawn(result, 3.5, 2);
    assert_contains(result.said, "warning: no object is named player");
}

TEST(what_is_ignored_is_listed_for_check_and_for_convert)
{
    const imported result = import_text(
        tiled_map(1, 1, sheet_with(""), tile_layer("Ground", "", "1"), tile_layer("Sky", "", "1"),
                  object_layer("Things", "{'type': 'Bat'}, {'type': 'Bat'}")));
    assert_contains(result.said, "note: ignored: objects with no role: \"Bat\" (2)");
    assert_contains(result.said, "only pictures: layer \"Sky\" (1)");
    assert_contains(result.level->left_out.list[1].cause, "not carried over: objects with no role");
}

TEST(a_class_gives_its_exact_cell_turned_as_its_tile_is)
{
    const char *set =
        sheet_with("{'id': 0, 'type': 'coyote_spike_up'}, {'id': 1, 'class': 'CoyoteSlopeRise'},"
                   "{'id': 2, 'type': 'coyote_solid'}, {'id': 4, 'type': 'coyote_ladde'}");
    const imported result =
        import_text(tiled_map(7, 1, set,
                              "{'type': 'tilelayer', 'name': 'Ground', 'width': 7, 'height': 1, "
                              "'data': [1, 1073741825, 2684354561, 2147483650, 3, 4, 5]}"));
    assert_rows(result, "^v>L#..");
    assert_contains(result.said, "\"ladde\" is no role; did you mean \"ladder\"?");
}

static imported sample_with_sidecar(const char *sidecar)
{
    return import_with_sidecar(
        tiled_map(4, 2, sheet_with("{'id': 2, 'type': 'lava'}"),
                  tile_layer("Ground", "", "....;123."), tile_layer("Rocks", "", "....;...1"),
                  object_layer("Things", "{'id': 7, 'name': 'door', 'x': 35, 'y': 5}")),
        sidecar);
}

TEST(the_sidecar_overrides_each_kind_of_guess)
{
    assert_rows(sample_with_sidecar("{}"), "....;##*.");
    assert_rows(sample_with_sidecar("{'layers': {'Rocks': 'solid'}}"), "....;..*#");
    assert_rows(sample_with_sidecar("{'layers': {'Ground': 'ignore'}}"), "....;...#");
    assert_rows(sample_with_sidecar("{'tiles': {'terrain:1': 'one_way', 'lava': 'solid'}}"),
                "....;#=#.");
    assert_rows(sample_with_sidecar("{'objects': {'door': 'goal'}}"), "...G;##*.");
    assert_rows(sample_with_sidecar("{'objects': {'door': 'goal', 'id:7': 'coin'}}"), "...o;##*.");
    assert_rows(sample_with_sidecar("{'guess': false}"), "....;....");
    assert_rows(sample_with_sidecar("{'cells': [{'x': 1, 'y': 1, 'width': 2, 'role': 'empty'}]}"),
                "....;#...");
    assert_rows(sample_with_sidecar("{'cell_size': 5}"), "........;........;####**..;####**..");
}

TEST(the_sidecar_sets_what_a_native_level_can)
{
    const imported result =
        sample_with_sidecar("// by hand\n{'format': 1, 'name': 'Mine', 'theme': 'snow', 'spawn': "
                            "[1.5, 1], 'art': false, 'tuning': {'dash.count': 0},}");
    assert_spawn(result, 1.5, 1);
    assert_string_equal(result.level->name, "Mine");
    assert_int_equal(result.level->theme, THEME_SNOW);
    assert_null(result.level->art);
    assert_true(result.level->tuning.has[TUNE_DASH_COUNT]);
}

TEST(mistakes_in_the_sidecar_are_placed_in_it)
{
    assert_refused(sample_with_sidecar("{'format': 2}"), "map.coyote.json:1:12: error");
    assert_refused(sample_with_sidecar("{'layers': {'Ground': 'soild'}}"),
                   "did you mean \"solid\"?");
    assert_refused(sample_with_sidecar("{'spawn': [9, 1]}"), "the spawn lies outside the level");
    assert_refused(sample_with_sidecar("{'cells': [{'x': 0, 'y': 0, 'role': 'sign'}]}"),
                   "not a kind of cell");
    assert_contains(sample_with_sidecar("{'layers': {'ground': 'solid'}}").said,
                    "1:13: warning: \"ground\" is none of the layers that the map uses; did you "
                    "mean \"Ground\"?");
    assert_contains(sample_with_sidecar("{'objects': {'dor': 'goal'}}").said,
                    "did you mean \"door\"?");
    assert_contains(sample_with_sidecar("{'layer': {}}").said, "did you mean \"layers\"?");
    assert_refused(import_file(scratch_path("map.coyote.json"), NULL), "this is a sidecar");
}

TEST(the_sidecars_schema_has_the_readers_keys)
{
    cJSON *schema = cJSON_Parse(scratch_read(SOURCE_DIR "/assets/schemas/sidecar.schema.json"));
    for (const cJSON *key = json_member(schema, "properties")->child; key != NULL;
         key = key->next) {
        assert_null(strstr(sample_with_sidecar(scratch_format("{'%s': null}", key->string)).said,
                           "unknown key"));
    }
    char *example = cJSON_Print(json_member(schema, "examples")->child);
    assert_null(strstr(sample_with_sidecar(example).said, "map.coyote.json"));
    cJSON_free(example);
    cJSON_Delete(schema);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_are_matched_by_whole_words_in_any_style),
        cmocka_unit_test(the_first_rule_that_finds_cells_wins_and_is_reported),
        cmocka_unit_test(
            the_fullest_layer_is_neither_a_sky_nor_a_background_while_there_is_another),
        cmocka_unit_test(an_enemy_is_no_hazard_and_a_hazard_is_never_hidden_by_a_background),
        cmocka_unit_test(false_scenery_and_a_shape_alone_are_not_solid),
        cmocka_unit_test(kinds_come_from_layers_classes_properties_and_image_names),
        cmocka_unit_test(spikes_point_away_from_the_block_that_they_touch),
        cmocka_unit_test(a_deadly_zone_on_the_ground_leaves_the_ground),
        cmocka_unit_test(slopes_follow_a_solid_tiles_shape_and_its_flips),
        cmocka_unit_test(slopes_with_no_shape_climb_towards_the_block_beside_them),
        cmocka_unit_test(polygons_and_lines_become_slopes_floors_and_ledges),
        cmocka_unit_test(the_spawn_is_the_player_then_the_start_then_the_spawn),
        cmocka_unit_test(a_spawn_that_is_sunk_in_the_floor_is_lifted),
        cmocka_unit_test(without_a_spawn_the_player_starts_on_the_leftmost_safe_floor),
        cmocka_unit_test(what_is_ignored_is_listed_for_check_and_for_convert),
        cmocka_unit_test(a_class_gives_its_exact_cell_turned_as_its_tile_is),
        cmocka_unit_test(the_sidecar_overrides_each_kind_of_guess),
        cmocka_unit_test(the_sidecar_sets_what_a_native_level_can),
        cmocka_unit_test(mistakes_in_the_sidecar_are_placed_in_it),
        cmocka_unit_test(the_sidecars_schema_has_the_readers_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
