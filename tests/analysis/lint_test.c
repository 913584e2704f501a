#include "content/reading.h"

/* A room with one block in it, at column 3, row 2. */
#define IN_ROOM(fields)                                                                            \
    "{'tiles': ['......', '......', 'P..#..', '######'], 'entities': [{" fields "}]}"
#define PLATFORM(fields) IN_ROOM("'type': 'platform', " fields)
#define SIGN(text) IN_ROOM("'type': 'sign', 'x': 1, 'y': 2, 'text': '" text "'")

/* Its entities are on lines of their own, from line 2. */
#define LEVEL(rows, entities) "{'tiles': [" rows "], 'entities': [" entities "]}"
#define ENTITY(type, x, y, fields) "\n{'type': '" type "', 'x': " #x ", 'y': " #y ", " fields "},"

/* A floor with a checkpoint at column 6, and a block of 2 x 2 from column 10, row 2. */
#define YARD "'', '', '......C...##', 'P.....C...##..', '##############', '##############'"

TEST(a_spawn_without_room_or_ground_is_pointed_at)
{
    static const message_case cases[] = {
        {"{'tiles': ['###',\n'#P#',\n'###'], 'tuning': {'body.height': 1.5}}",
         "f:2:3: warning: the spawn at column 1, row 1 is buried"},
        {"{'tiles': ['###', '.P.', '###'], 'tuning': {'body.height': 1}}", ""},
        {"{'tiles': ['##', '##'], 'spawn': [1, 2]}", "is buried"},
        {"{'tiles': ['.P.', '#.#']}", "has no safe ground below it"},
        {"{'tiles': ['.P.', '.o.', '.^.', '###']}", "has no safe ground below it"},
        {"{'tiles': ['.P.', '...', '.=.', '^^^']}", ""},
        {"{'tiles': ['.P.', '.S.']}", ""},
        {"{'tiles': ['.P.', '...'], 'entities': [{'type': 'platform', 'x': 1, 'y': 1}]}", ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_respawn_at_which_an_idle_player_dies_at_once_is_pointed_at)
{
    static const message_case cases[] = {
        {"{'tiles': ['....C...',\n'.P..C..G',\n'###...##']}",
         "f:2:6: warning: the checkpoint at column 4, row 1 has no safe ground below it"},
        {"{'tiles': ['P.C', '#..', '#.^', '###']}", "checkpoint at column 2, row 0 has no safe"},
        {"{'tiles': ['P.C', '#..', '#..', '###']}", ""},
        {"{'tiles': ['.*....', '.P...G', '######']}",
         "the spawn at column 1, row 1 is not safe: a player who does nothing there dies at once"},
        {"{'tiles': ['.*....', '.P...G', '######'], 'tuning': {'body.height': 0.9}}", ""},
        {"{'tiles': ['...*', 'P..C', '####']}", "the checkpoint at column 3, row 1 is not safe"},
        {"{'tiles': ['****', '', '', '..C.', 'P.S.', '####']}",
         "the checkpoint at column 2, row 3"},
        {"{'tiles': ['P..^', '####'], 'entities': [{'type': 'wind', 'x': 0, 'y': 0, 'width': 4, "
         "'velocity': [20, 0]}]}",
         "the spawn at column 0, row 0 is not safe"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_checkpoint_is_safe_if_the_respawn_steps_aside_from_what_passes)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("walker", 7.5, 3, "'direction': 'left'")), ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(items_that_walls_part_from_the_spawn_are_buried)
{
    static const message_case cases[] = {
        {"{'tiles': ['P...',\n'####',\n'#o.#',\n'####']}",
         "f:3:3: warning: the coin at column 1, row 2 is buried"},
        {"{'tiles': ['P.~#', '###G']}", "the goal at column 3, row 1 is buried"},
        {"{'tiles': ['P...', '#%##', '#o.#', '####']}", ""},
        {"{'tiles': ['P#G', '###']}", ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(half_a_gentle_slope_is_told_what_it_lacks)
{
    static const message_case cases[] = {
        {"{'tiles': ['P1234', '#####']}", ""},
        {"{'tiles': ['P1#', '###']}", "f:1:14: warning: the gentle slope at column 1, row 0"},
        {"{'tiles': ['P.2', '###']}", "'2' needs a '1' on its left"},
        {"{'tiles': ['P.3', '###']}", "'3' needs a '4' on its right"},
        {"{'tiles': ['P43', '###']}", "'4' needs a '3' on its left"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_platform_may_touch_a_wall_but_not_cross_it)
{
    static const message_case cases[] = {
        {PLATFORM("'x': 1, 'y': 2, 'path': [[5, 2]]"), "through the wall at column 3, row 2"},
        {PLATFORM("'x': 1, 'y': 2, 'path': [[2, 2], [2, 1], [4, 1], [4, 2]]"), ""},
        {PLATFORM("'x': 1, 'y': 2, 'path': [[3, 0]]"), ""},
        {PLATFORM("'x': 1.1, 'y': 2, 'path': [[3.1, 0]]"), "through the wall at column 3, row 2"},
        {PLATFORM("'x': 3.1, 'y': 0, 'path': [[1.1, 2]]"), "through the wall at column 3, row 2"},
        {PLATFORM("'x': 1, 'y': 0, 'path': [[2, 0]], 'speed': 0"), "its speed is 0"},
        {PLATFORM("'x': 64, 'y': 32"), "an entity lies outside the level, at [64, 32]"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(text_that_will_not_show_as_meant_is_pointed_at)
{
    static const message_case cases[] = {
        {SIGN("Déjà vu\\n{move} → {jump} {} {a b}"), ""},
        {SIGN("é日本 Ж"), ""},
        {SIGN("é\\u0007"), "f:1:109: warning: the font cannot draw U+0007"},
        {SIGN("Press {jmup}"), "{jmup} names no control, and will be shown as it is; did you mean"},
        {"{'name': '\xD7\x90', 'tiles': ['P', '#']}", "(U+05D0) is of a right-to-left script"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_need_that_the_tuning_does_not_meet_is_named)
{
    static const message_case cases[] = {
        {"{'tiles': ['P', '#'], 'needs': ['dash.count', 'jump.air_jumps']}",
         "f:1:32: warning: the level needs jump.air_jumps, which is 0"},
        {"{'tiles': ['P', '#'], 'needs': ['walk.run_speed']}", "needs walk.run_speed, which is 0"},
        {"{'tiles': ['P', '#'], 'needs': ['spring.jump_scale']}",
         "needs spring.jump_scale, which is 1"},
        {"{'tiles': ['P', '#'], 'needs': ['jump.release_keep']}",
         "needs jump.release_keep, which is 1"},
        {"{'tiles': ['P', '#'], 'needs': ['jump.release_keep'], 'tuning': {'jump.release_keep': "
         "0}}",
         ""},
        {"{'tiles': ['P', '#'], 'needs': ['dash.cuont']}", "did you mean 'dash.count'?"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(only_an_entity_that_can_stop_a_fall_excuses_a_spawn_over_a_pit)
{
    static const message_case cases[] = {
        {LEVEL("'.P.', '', ''", ENTITY("room", 1, 2, "")), "has no safe ground below it"},
        {LEVEL("'.P.', '', ''", ENTITY("trigger", 1, 2, "")), "has no safe ground below it"},
        {LEVEL("'.P.', '', ''", ENTITY("refill", 1, 2, "")), "has no safe ground below it"},
        {LEVEL("'.P.', '', ''", ENTITY("saw", 1, 2, "")), "has no safe ground below it"},
        {LEVEL("'.P.', '', ''", ENTITY("door", 1, 2, "'open': true")),
         "has no safe ground below it"},
        {LEVEL("'.P.', '', ''", ENTITY("door", 1, 2, "") ENTITY("key", 0, 0, "")), ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(doors_and_breakable_blocks_bury_nothing_but_walls_bury_an_item)
{
    static const message_case cases[] = {
        {LEVEL("'P...', '#B##', '#o.#', '####'", ENTITY("refill", 2, 2, "")), ""},
        {LEVEL("'P...', '#.##', '#o.#', '####'", ENTITY("door", 1, 1, "") ENTITY("key", 3, 0, "")),
         ""},
        {LEVEL("'P...', '####', '#..#', '####'", ENTITY("refill", 2, 2, "")),
         "f:2:1: warning: the refill at column 2, row 2 is buried"},
        {LEVEL(YARD, ENTITY("refill", 10, 2.5, "")), "is buried"},
        {LEVEL(YARD, ENTITY("refill", 10, 1.5, "")), ""},
        {LEVEL("'P.B.', '####'", ENTITY("platform", 1, 0, "'path': [[3, 0]]")), ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_door_needs_a_key_or_switch_and_they_need_a_door)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("door", 3, 3, "")),
         "f:2:1: warning: the door at column 3, row 3 never opens: no key or switch is on its "
         "channel, yellow (0)"},
        {LEVEL(YARD, ENTITY("door", 3, 3, "'channel': 1") ENTITY("key", 2, 3, "'channel': 'red'")),
         ""},
        {LEVEL(YARD, ENTITY("door", 3, 3, "") ENTITY("switch", 2, 3, "")), ""},
        {LEVEL(YARD, ENTITY("door", 3, 3, "") ENTITY("key", 2, 3, "'channel': 1")),
         "f:3:44: warning: the key at column 2, row 3 does nothing: no door is on its channel, "
         "red"},
        {LEVEL(YARD, ENTITY("switch", 2, 3, "")), "the switch at column 2, row 3 does nothing"},
        {LEVEL(YARD, ENTITY("door", 3, 3, "'open': true") ENTITY("key", 2, 3, "")),
         "never closes: no switch"},
        {LEVEL(YARD, ENTITY("door", 3, 3, "'open': true") ENTITY("switch", 2, 3, "")), ""},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_walker_needs_room_and_a_floor)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("walker", 10, 3, "")),
         "f:2:1: warning: the walker at column 10, row 3 is in a wall"},
        {LEVEL(YARD, ENTITY("walker", 3, 4, "")), "is in a wall"},
        {LEVEL(YARD, ENTITY("walker", 9.5, 3, "")), "is in a wall"},
        {LEVEL(YARD, ENTITY("walker", 9, 3, "")), ""},
        {LEVEL(YARD, ENTITY("walker", 4, 0, "")), ""},
        {LEVEL(YARD, ENTITY("walker", 4, 3.25, "'speed': 0")), ""},
        {LEVEL("'..#.', 'P...', '####'", ENTITY("walker", 2, 0, "'height': 2, 'speed': 0")),
         "is in a wall"},
        {LEVEL("'', 'P.../#34.', '#########'",
               ENTITY("walker", 4, 0, "") ENTITY("walker", 4.5, 0, "")
                   ENTITY("walker", 6.5, 1, "")),
         ""},
        {LEVEL("'P...', '#..H'", ENTITY("walker", 3, 0, "")), ""},
        {LEVEL("'P....', '#....'", ENTITY("walker", 3, 0, "")), "has no floor below it"},
        {LEVEL("'P....', '#....'", ENTITY("walker", 3, 0, "") ENTITY("platform", 3, 1, "")), ""},
        {LEVEL("'P....', '#....'",
               ENTITY("walker", 3, 0, "") ENTITY("platform", 3, 1, "'path': [[4, 1]]")),
         "has no floor below it"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_flyer_or_saw_may_be_in_a_wall_if_some_of_it_ever_shows)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("saw", 10, 3, "")),
         "f:2:1: warning: the saw at column 10, row 3 is in a wall, and never comes out"},
        {LEVEL(YARD, ENTITY("flyer", 2, 4, "'path': [[9, 5]]")), "never comes out"},
        {LEVEL(YARD, ENTITY("saw", 2, 3.5, "'path': [[4, 3.5]]")), ""},
        {LEVEL(YARD, ENTITY("flyer", 10, 3, "'path': [[10, 1]]")), ""},
        {LEVEL(YARD, ENTITY("flyer", 8, 3, "'path': [[13, 3]]")), ""},
        {LEVEL("'P..B', '####'", ENTITY("saw", 3, 0, "")), ""},
        {LEVEL(YARD, ENTITY("saw", 2, 1, "'path': [[4, 1]], 'speed': 0")),
         "the saw has a path, but its speed is 0"},
        {LEVEL(YARD, ENTITY("flyer", 14, 1, "")), "an entity lies outside the level"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(an_enemy_may_not_start_on_a_respawn_or_have_a_path_through_one)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("walker", 0, 3, "")),
         "f:2:1: warning: the walker at column 0, row 3 would hit a player who respawns at the "
         "spawn at column 0, row 3"},
        {LEVEL(YARD, ENTITY("walker", 2, 3, "")), "respawns at the spawn"},
        {LEVEL(YARD, ENTITY("walker", 2, 3, "'direction': 'right'")), ""},
        {LEVEL(YARD, ENTITY("walker", 6, 0, "")), "respawns at the checkpoint at column 6, row 3"},
        {LEVEL(YARD, ENTITY("walker", 7, 3, "")), ""},
        {LEVEL(YARD, ENTITY("saw", 3, 3.5, "'path': [[8, 3.5]]")), "respawns at the checkpoint"},
        {LEVEL(YARD, ENTITY("flyer", 4, 1, "'path': [[4, 0], [8, 3], [5, 3]]")),
         "respawns at the checkpoint"},
        {LEVEL(YARD, ENTITY("flyer", 3, 0, "'path': [[8, 1], [8, 3]]")), ""},
        {LEVEL(YARD, ENTITY("flyer", 4, 2, "'path': [[7, -1]]")), ""},
        {LEVEL(YARD, ENTITY("saw", 7, 3, "")), ""},
        {LEVEL(YARD, ENTITY("saw", 6, 4, "")), "never comes out"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_pickup_needs_its_move_to_be_on)
{
    static const message_case cases[] = {
        {LEVEL(YARD, ENTITY("pickup", 2, 3, "'grants': 'dash'")), ""},
        {LEVEL(YARD, ENTITY("pickup", 2, 3, "'grants': 'air_jump'")),
         "f:2:46: warning: the pickup at column 2, row 3 grants air_jump, but jump.air_jumps is 0"},
        {"{'tiles': ['P.', '##'], 'tuning': {'jump.air_jumps': 1}, 'entities': [" ENTITY(
             "pickup", 1, 0, "'grants': 'air_jump'") "]}",
         ""},
    };
    assert_messages(as_checked_level, cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawn_without_room_or_ground_is_pointed_at),
        cmocka_unit_test(a_respawn_at_which_an_idle_player_dies_at_once_is_pointed_at),
        cmocka_unit_test(a_checkpoint_is_safe_if_the_respawn_steps_aside_from_what_passes),
        cmocka_unit_test(items_that_walls_part_from_the_spawn_are_buried),
        cmocka_unit_test(half_a_gentle_slope_is_told_what_it_lacks),
        cmocka_unit_test(a_platform_may_touch_a_wall_but_not_cross_it),
        cmocka_unit_test(text_that_will_not_show_as_meant_is_pointed_at),
        cmocka_unit_test(a_need_that_the_tuning_does_not_meet_is_named),
        cmocka_unit_test(only_an_entity_that_can_stop_a_fall_excuses_a_spawn_over_a_pit),
        cmocka_unit_test(doors_and_breakable_blocks_bury_nothing_but_walls_bury_an_item),
        cmocka_unit_test(a_door_needs_a_key_or_switch_and_they_need_a_door),
        cmocka_unit_test(a_walker_needs_room_and_a_floor),
        cmocka_unit_test(a_flyer_or_saw_may_be_in_a_wall_if_some_of_it_ever_shows),
        cmocka_unit_test(an_enemy_may_not_start_on_a_respawn_or_have_a_path_through_one),
        cmocka_unit_test(a_pickup_needs_its_move_to_be_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
