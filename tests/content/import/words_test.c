/* How the words of a name, and of its layer and group, are weighed against each other. */
#include <string.h>

#include "content/import/maps.h"
#include "content/import/words.h"

static hint_set hints_of(const char *name)
{
    const words split = words_of(name);
    return words_hints(&split).hints;
}

static imported on_a_floor(const char *layer)
{
    return import_text(tiled_map(6, 3, sheet_with("{'id': 1, 'properties': {'name': 'spike'}}"),
                                 tile_layer("Ground", "", "......;......;111111"), layer));
}

#define assert_above_floor(layer, row) assert_rows(on_a_floor(layer), "......;" row ";######")

TEST(known_words_may_be_plural_or_run_together)
{
    assert_int_equal(hints_of("Heroes"), HINT(PLAYER));
    assert_int_equal(hints_of("spikeslayer"), HINT(SPIKE));
    assert_int_equal(hints_of("killboxes"), HINT(HAZARD));
    assert_int_equal(hints_of("backgroundlayer"), HINT(BACKGROUND));
    assert_int_equal(hints_of("playerspawn"), HINT(PLAYER) | HINT(SPAWN));
    assert_int_equal(hints_of("wallpaper, killer, startled, nocollide"), 0);
}

TEST(a_vague_word_counts_only_in_a_name_that_says_nothing_else)
{
    static const char *const hazards[] = {"Traps",    "saw_2",       "PitArea",
                                          "deadzone", "Don't Touch", "isTrap"};
    for (int i = 0; i < COUNT_OF(hazards); i++) {
        assert_int_equal(hints_of(hazards[i]), HINT(HAZARD));
    }
    static const char *const others[] = {"trap door",   "CameraDeadZone", "Pit background",
                                         "cherry tree", "platform end",   "spike decor",
                                         "danger sign"};
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_int_equal(hints_of(others[i]) & (KIND_HINTS | HINT(PRIZE) | HINT(END)), 0);
    }
}

TEST(stars_are_coins_as_objects_and_not_as_a_layer_of_tiles)
{
    assert_above_floor(object_layer("Stars", BOX("", 1, 1, 1, 1)), ".o....");
    assert_above_floor(tile_layer("Stars", "", "......;.1....;......"), "......");
}

#define PLAYER BOX("player", 0, 1, 1, 1)

TEST(the_farthest_weak_goal_serves_a_map_that_has_no_other)
{
    assert_above_floor(object_layer("A", PLAYER BOX("endZone", 5, 1, 1, 1) BOX("flag", 3, 1, 1, 1)),
                       ".....G");
    assert_above_floor(object_layer("A", PLAYER BOX("flag", 5, 1, 1, 1) BOX("goal", 3, 1, 1, 1)),
                       "...G..");
    assert_above_floor(
        object_layer("A", PLAYER BOX("exit sign", 5, 1, 1, 1) BOX("exit", 3, 1, 1, 1)), "...G..");
    assert_above_floor(object_layer("A", PLAYER BOX("portal", 0, 1, 1, 1) BOX("door", 5, 1, 1, 1)),
                       "......");
}

TEST(an_amount_of_damage_makes_a_hazard_only_of_an_object_with_no_name)
{
    assert_above_floor(
        object_layer("A", "{'name': 'sword', 'x': 15, 'y': 15, 'properties': {'damage': 5}},"
                          "{'x': 25, 'y': 15, 'properties': {'damage': 5}},"
                          "{'name': 'fire', 'x': 35, 'y': 15, 'properties': {'damage': true}}"),
        "..**..");
}

TEST(a_role_beats_the_foreground_and_not_the_background)
{
    const char *tile = "......;.1....;......";
    assert_above_floor(tile_layer("Foreground Spikes", "", tile), ".^....");
    assert_above_floor(tile_layer("Background Spikes", "", tile), "......");
    assert_above_floor(tile_layer("Sky Platforms", "", tile), ".=....");
}

TEST(a_tiles_name_property_is_its_class)
{
    assert_above_floor(tile_layer("A", "", "......;.2....;......"), ".^....");
}

static const char *in_group(const char *group, const char *layer)
{
    return scratch_format("{'type': 'group', 'name': '%s', 'layers': [%s]}", group,
                          tile_layer(layer, "", "......;.1....;......"));
}

TEST(a_group_gives_a_role_only_by_a_plain_name_and_to_a_layer_with_none)
{
    assert_above_floor(in_group("Hazards", "Fire"), ".*....");
    assert_above_floor(in_group("Hazards", "Walls"), ".#....");
    assert_above_floor(in_group("Lava Cave", "Trees"), "......");
    assert_above_floor(in_group("Main", "Trees"), "......");
    assert_above_floor(in_group("Background", "Walls"), "......");
}

TEST(the_spawn_may_be_a_marker_tile_and_is_not_the_players_bounds)
{
    const imported marker = on_a_floor(tile_layer("Player", "", "......;...1..;......"));
    assert_spawn(marker, 3.5, 2);
    assert_contains(on_a_floor(tile_layer("Player", "", "111111;......;......")).said,
                    "no object is named player");
    const imported bounded = on_a_floor(
        object_layer("A", BOX("playerBounds", 0, 0, 6, 2) BOX("PlayerStart", 4, 1, 1, 1)));
    assert_spawn(bounded, 4.5, 2);
}

TEST(a_misspelt_role_or_setting_gets_a_hint)
{
    const imported result = on_a_floor(object_layer(
        "A", "{'name': 'coyote_gaol'}, {'type': 'coyote_platform', 'width': 10, 'height': 10,"
             " 'properties': {'sped': 1, 'MoveX': 1, 'colour': 1}}"));
    assert_contains(result.said, "\"gaol\" is no role; did you mean \"goal\"?");
    assert_contains(result.said, "\"sped\" has no effect; did you mean \"speed\"?");
    assert_null(strstr(result.said, "MoveX"));
    assert_null(strstr(result.said, "colour"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(known_words_may_be_plural_or_run_together),
        cmocka_unit_test(a_vague_word_counts_only_in_a_name_that_says_nothing_else),
        cmocka_unit_test(stars_are_coins_as_objects_and_not_as_a_layer_of_tiles),
        cmocka_unit_test(the_farthest_weak_goal_serves_a_map_that_has_no_other),
        cmocka_unit_test(an_amount_of_damage_makes_a_hazard_only_of_an_object_with_no_name),
        cmocka_unit_test(a_role_beats_the_foreground_and_not_the_background),
        cmocka_unit_test(a_tiles_name_property_is_its_class),
        cmocka_unit_test(a_group_gives_a_role_only_by_a_plain_name_and_to_a_layer_with_none),
        cmocka_unit_test(the_spawn_may_be_a_marker_tile_and_is_not_the_players_bounds),
        cmocka_unit_test(a_misspelt_role_or_setting_gets_a_hint),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
