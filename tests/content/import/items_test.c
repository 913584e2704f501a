/* Goals and coins reach the level, or are reported. */
#include "content/import/maps.h"

static imported among(const char *ground, const char *objects)
{
    return import_text(tiled_map(5, 3,
                                 sheet_with("{'id': 1, 'type': 'ladder'}, {'id': 2, 'type': "
                                            "'spike'}, {'id': 3, 'type': 'coyote_empty'}"),
                                 tile_layer("Ground", "", ground),
                                 object_layer("Things", objects)));
}

TEST(a_goal_at_the_edge_comes_inside)
{
    assert_rows(among(".....;.....;11111", BOX("exit", 4.8, 0, 0.5, 2)), "....G;....G;#####");
    assert_rows(among(".....;.....;11111", BOX("exit", 5, 0, 1, 2)), "....G;....G;#####");
    assert_rows(among(".....;.....;11111", BOX("coyote_goal", -1, 1, 1, 1)), ".....;G....;#####");
}

TEST(a_door_in_a_wall_opens_on_the_players_side)
{
    const char *wall = "..1..;..1..;11111";
    const imported result = among(wall, BOX("exit", 2, 1, 1, 1) BOX("player", 0, 1, 1, 1));
    assert_rows(result, "..#..;.G#..;#####");
    assert_contains(result.said, "moved to the nearest free cell: \"goal\" (1)");
    assert_rows(among(wall, BOX("exit", 2, 1, 1, 1) BOX("player", 4, 1, 1, 1)),
                "..#..;..#G.;#####");
    assert_rows(among(wall, BOX("coyote_goal", 2, 1, 1, 1)), "..#..;..G..;#####");
}

TEST(each_coin_gets_a_cell_of_its_own)
{
    assert_rows(among("2....;2.3..;11111", BOX("coin", 0, 1, 1, 1) BOX("coin", 2, 1, 1, 1) BOX(
                                               "coin", 3, 1, 0.4, 0.4) BOX("coin", 3.5, 1, 0.4, 0.4)
                                               BOX("coin", 4, 1, 1, 1) BOX("goal", 4, 1, 1, 1)),
                "H.ooo;Ho^oG;#####");
}

TEST(a_moved_coin_leaves_no_picture_behind)
{
    const imported result = import_text(tiled_map(
        2, 2, sheet_with(""), tile_layer("Spikes", "", "..;11"), tile_layer("Coins", "", "..;2."),
        object_layer("Coins", "{'gid': 2, 'x': 10, 'y': 20, 'width': 10, 'height': 10}")));
    assert_rows(result, "oo;**");
    const map_art *art = result.level->art;
    assert_int_equal(art->layers[1].grid.pieces[2], 0);
    assert_int_equal(art->shown_by[0], SHOWN_BY_GAME);
    assert_near(art->layers[2].sprites[0].box.top, 0, 0.001);
    assert_int_equal(art->shown_by[1], SHOWN_BY_IMAGE);
}

TEST(what_finds_no_cell_is_listed_for_check_and_for_convert)
{
    const imported result =
        among("1111.;1111.;11111", BOX("exit", 0, 1, 1, 1) BOX("gem", 1, 2, 1, 1));
    assert_rows(result, "####.;####.;#####");
    assert_contains(result.said, "ignored: items with no free cell: \"coin\" (1), \"goal\" (1)");
    assert_contains(result.level->left_out.list[0].cause,
                    "not carried over: items with no free cell");
}

TEST(a_cell_that_is_asked_to_be_empty_takes_no_coin)
{
    assert_rows(among(".....;.4...;11111", BOX("coin", 1, 1, 1, 1)), ".....;.....;#####");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_goal_at_the_edge_comes_inside),
        cmocka_unit_test(a_door_in_a_wall_opens_on_the_players_side),
        cmocka_unit_test(each_coin_gets_a_cell_of_its_own),
        cmocka_unit_test(a_moved_coin_leaves_no_picture_behind),
        cmocka_unit_test(what_finds_no_cell_is_listed_for_check_and_for_convert),
        cmocka_unit_test(a_cell_that_is_asked_to_be_empty_takes_no_coin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
