/* Warnings that a map is probably unplayable, and silence about one that is not. */
#include <string.h>

#include "content/import/import.h"
#include "content/import/maps.h"

#define HERO BOX("hero", 0, 1, 1, 1)
#define FLOOR "......;......;......;11...."
#define HILLS "....11;...111;..1111;111111"

static const char *said_of(const char *first, const char *second, const char *things)
{
    return import_text(
               tiled_map(6, 4, sheet_with(""), first, second, object_layer("things", things)))
        .said;
}

static const char *said_of_ground(const char *rows, const char *things)
{
    return said_of(tile_layer("ground", "", rows), object_layer("", ""), things);
}

TEST(nothing_or_nearly_everything_being_solid_draws_a_warning)
{
    assert_contains(said_of_ground("......;......;......;......", HERO),
                    "warning: nothing in the map is solid" IMPORT_ADVICE);
    assert_contains(said_of_ground(".11111;.11111;111111;111111", HERO),
                    "warning: 91% of the map is solid");
    assert_null(strstr(said_of_ground(HILLS, HERO), "warning"));
}

TEST(a_spawn_that_is_deep_in_the_ground_draws_a_warning)
{
    assert_contains(said_of_ground("1111..;1111..;1111..;111111", BOX("hero", 0, 2, 1, 1)),
                    "the spawn at column 0, row 2 is deep in solid ground");
    assert_null(strstr(said_of_ground(FLOOR, BOX("hero", 0, 3, 1, 1)), "warning"));
}

TEST(a_spawn_that_is_cut_off_from_the_goal_or_the_rest_draws_a_warning)
{
    const char *cell =
        tile_layer("ground", "", "11..........;.1..........;.1..........;111111111111");
    const char *hero = BOX("hero", 0, 2, 1, 1);
    assert_contains(
        import_text(tiled_map(12, 4, sheet_with(""), cell, object_layer("", hero))).said,
        "is cut off: walls part it from most of the map" IMPORT_ADVICE);
    assert_contains(import_text(tiled_map(12, 4, sheet_with(""), cell, object_layer("", hero),
                                          object_layer("", BOX("goal", 9, 2, 1, 1))))
                        .said,
                    "is buried: walls part it from the spawn" IMPORT_ADVICE);
}

TEST(a_map_with_no_goal_names_what_might_be_one)
{
    assert_contains(said_of_ground(FLOOR, HERO BOX("red flag", 4, 1, 1, 1)),
                    "warning: the map has no goal, but \"red flag\" might be one" IMPORT_ADVICE);
    assert_contains(said_of_ground(FLOOR, HERO BOX("Door", 4, 1, 1, 1)), "\"Door\" might be one");
    assert_null(
        strstr(said_of_ground(FLOOR, HERO BOX("red door", 3, 1, 1, 1) BOX("blue door", 4, 1, 1, 1)),
               "warning"));
    assert_null(strstr(said_of_ground(FLOOR, HERO BOX("outdoors", 4, 1, 1, 1)), "warning"));
    assert_null(strstr(said_of_ground(FLOOR, HERO BOX("bat", 4, 1, 1, 1)), "warning"));
    assert_null(strstr(said_of_ground(FLOOR, HERO BOX("Door", 4, 1, 1, 1) BOX("goal", 5, 1, 1, 1)),
                       "warning"));
}

TEST(a_layer_with_no_role_that_holds_more_than_the_ground_draws_a_warning)
{
    const char *ground = tile_layer("ground", "", FLOOR);
    const char *shapes = BOX("", 2, 3, 4, 1) BOX("", 3, 2, 3, 1) BOX("", 4, 1, 2, 1);
    assert_contains(
        said_of(ground, tile_layer("rocks", "", HILLS), HERO),
        "\"rocks\" has no role, but fills more open cells (13) than the ground has (2)");
    assert_contains(said_of(ground, object_layer("rocks", shapes), HERO), "\"rocks\" has no role");
    assert_null(strstr(said_of(ground, tile_layer("background", "", HILLS), HERO), "warning"));
    assert_null(
        strstr(said_of(tile_layer("collision", "", HILLS), tile_layer("rocks", "", HILLS), HERO),
               "warning"));
}

TEST(shapes_that_trace_the_picture_of_the_ground_draw_a_warning_but_the_picture_does_not)
{
    const char *ground = object_layer("ground", BOX("", 0, 3, 6, 1));
    const char *picture = tile_layer("art", "", "......;..2.2.;.....2;111111");
    const char *traced = BOX("", 2, 1, 1, 1) BOX("", 4, 1, 1, 1) BOX("", 5, 2, 1, 1);
    const char *apart = BOX("", 1, 2, 1, 1) BOX("", 2, 2, 1, 1) BOX("", 3, 2, 1, 1);
    assert_contains(said_of(ground, picture, traced),
                    "\"things\" has no role, but 3 of its shapes lie on tiles of \"art\"");
    assert_null(strstr(said_of(ground, picture, apart), "has no role"));
    assert_null(
        strstr(said_of(ground, tile_layer("art", "", "2.....;222222;222222;111111"), traced),
               "has no role"));
}

TEST(a_map_of_classes_prints_nothing_of_its_pictures_and_remarks)
{
    const char *tiles = sheet_with("{'id': 0, 'type': 'coyote_solid'}");
    const char *cells = tile_layer("Level", "", "......;......;111111");
    const char *trees = tile_layer("Trees", "", "222222;22222.;......");
    const char *things =
        object_layer("Things", BOX("coyote_spawn", 0, 1, 1, 1) BOX("coyote_goal", 5, 1, 1, 1)
                                   BOX("to do", 2, 0, 1, 1) "{'gid': 3, 'x': 30, 'y': 20}");
    assert_string_equal(import_text(tiled_map(6, 3, tiles, trees, cells, things)).said, "");
    assert_contains(import_text(tiled_map(6, 3, tiles, cells, things,
                                          tile_layer("Lava", "", "......;...2..;......")))
                        .said,
                    "note: hazard: layer \"Lava\" (1)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_or_nearly_everything_being_solid_draws_a_warning),
        cmocka_unit_test(a_spawn_that_is_deep_in_the_ground_draws_a_warning),
        cmocka_unit_test(a_spawn_that_is_cut_off_from_the_goal_or_the_rest_draws_a_warning),
        cmocka_unit_test(a_map_with_no_goal_names_what_might_be_one),
        cmocka_unit_test(a_layer_with_no_role_that_holds_more_than_the_ground_draws_a_warning),
        cmocka_unit_test(
            shapes_that_trace_the_picture_of_the_ground_draw_a_warning_but_the_picture_does_not),
        cmocka_unit_test(a_map_of_classes_prints_nothing_of_its_pictures_and_remarks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
