/* The rules for solids leave the player a floor, and tell ledges from ground. */
#include "content/import/maps.h"

#define PLAYER object_layer("Things", BOX("player", 0, 1, 1, 1))
#define FLOOR "....;....;1111"

static const char *marked_sheet(void)
{
    return sheet_with("{'id': 1, " TRUE_PROPERTY("solid") "}");
}

TEST(a_rule_that_leaves_the_spawn_in_the_air_is_joined_by_the_next)
{
    const imported crate = import_text(
        tiled_map(4, 3, marked_sheet(), tile_layer("Ground", "", "....;..2.;1111"), PLAYER));
    assert_rows(crate, "....;..#.;####");
    assert_contains(crate.said, "added, to give the spawn a floor: tile layers named for ground");
    assert_rows(
        import_text(tiled_map(4, 3, marked_sheet(), tile_layer("Items", "", "..2.;....;...."),
                              tile_layer("Foreground", "", "....;....;22.2"), PLAYER)),
        "..#.;....;##.#");
    const imported unnamed =
        import_text(tiled_map(4, 3, marked_sheet(), tile_layer("A", "", "..2.;....;...."),
                              tile_layer("B", "", FLOOR), PLAYER));
    assert_rows(unnamed, "..#.;....;####");
    assert_contains(unnamed.said, "the fullest tile layer is: \"B\"");
}

TEST(a_rule_stands_alone_if_it_carries_the_spawn_or_no_other_would)
{
    assert_rows(import_text(tiled_map(4, 3, marked_sheet(),
                                      tile_layer("Ground", "", "....;....;2111"), PLAYER)),
                "....;....;#...");
    assert_rows(import_text(tiled_map(4, 3, marked_sheet(),
                                      tile_layer("Ground", "", "....;....;.211"), PLAYER)),
                "....;....;.#..");
}

TEST(the_fullest_layer_is_one_that_carries_the_spawn)
{
    assert_rows(import_text(tiled_map(4, 3, sheet_with(""), tile_layer("Foreground", "", FLOOR),
                                      tile_layer("Trees", "", ".111;.111;...."), PLAYER)),
                "....;....;####");
}

TEST(a_wall_without_gaps_is_a_backdrop_unless_there_is_nothing_else)
{
    const char *set = sheet_with("");
    const char *wall = tile_layer("Walls", "", "1111;1111;1111");
    const char *ground = tile_layer("Level", "", FLOOR);
    assert_rows(import_text(tiled_map(4, 3, set, wall, ground)), "....;....;####");
    assert_rows(import_text(tiled_map(4, 3, set, tile_layer("Walls", "", "11.1;1111;1111"), ground,
                                      PLAYER)),
                "....;....;####");
    assert_rows(import_text(tiled_map(4, 3, set, wall)), "####;####;####");
}

TEST(what_stops_only_enemies_or_the_camera_is_not_solid)
{
    assert_rows(import_text(tiled_map(4, 3, sheet_with(""), tile_layer("Ground", "", FLOOR),
                                      tile_layer("enemy_walls", "", ".1..;....;...."),
                                      object_layer("EnemyColliders", BOX("", 2, 0, 1, 1)),
                                      object_layer("Things", BOX("CameraCollider", 3, 0, 1, 1)))),
                "....;....;####");
}

TEST(platforms_are_ledges_beside_more_ground_of_another_kind)
{
    const char *set = sheet_with("");
    const char *ledge = ".11.;....;....";
    assert_rows(import_text(tiled_map(4, 3, set, tile_layer("Terrain", "", FLOOR),
                                      tile_layer("Platforms", "", ledge))),
                ".==.;....;####");
    assert_rows(import_text(tiled_map(4, 3, set, tile_layer("Platforms", "", FLOOR),
                                      tile_layer("Walls", "", ledge))),
                ".##.;....;####");
    assert_rows(import_text(tiled_map(4, 3, set, tile_layer("Collision", "", FLOOR),
                                      tile_layer("Platforms", "", FLOOR))),
                "....;....;####");
    assert_rows(import_text(tiled_map(4, 3, set,
                                      object_layer("Collision",
                                                   BOX("", 0, 2, 4, 1) BOX("Platform", 0, 0, 2, 0.3)
                                                       BOX("SolidPlatform", 3, 0, 1, 1)))),
                "==.#;....;####");
    assert_rows(import_text(tiled_map(
                    4, 3, set, tile_layer("Ground", "", FLOOR),
                    object_layer("Platforms", "{'gid': 1, 'y': 10, 'width': 20, 'height': 10}"))),
                "==..;....;####");
}

TEST(a_tile_that_collides_only_on_top_is_a_ledge)
{
    static const message_case cases[] = {{"'collideUp': true, 'collideDown': false", "#=."},
                                         {"'collideUp': true, 'collideDown': true", "##."},
                                         {"'collideUp': false, 'collideDown': false", "#.."},
                                         {"'collision': 'top'", "#=."},
                                         {"'collision': 'platform'", "#=."},
                                         {"'collision': 'full'", "##."},
                                         {"'unisolid': true", "#=."},
                                         {"'type': 'platform'", "#=."}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *set = sheet_with(scratch_format(
            "{'id': 0, " TRUE_PROPERTY("solid") "}, {'id': 1, 'properties': {%s}}", cases[i].text));
        assert_rows(import_text(tiled_map(3, 1, set, tile_layer("World", "", "12."))),
                    cases[i].message);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rule_that_leaves_the_spawn_in_the_air_is_joined_by_the_next),
        cmocka_unit_test(a_rule_stands_alone_if_it_carries_the_spawn_or_no_other_would),
        cmocka_unit_test(the_fullest_layer_is_one_that_carries_the_spawn),
        cmocka_unit_test(a_wall_without_gaps_is_a_backdrop_unless_there_is_nothing_else),
        cmocka_unit_test(what_stops_only_enemies_or_the_camera_is_not_solid),
        cmocka_unit_test(platforms_are_ledges_beside_more_ground_of_another_kind),
        cmocka_unit_test(a_tile_that_collides_only_on_top_is_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
