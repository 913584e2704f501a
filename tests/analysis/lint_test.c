#include "content/reading.h"

/* A room with one block in it, at column 3, row 2. */
#define IN_ROOM(fields)                                                                            \
    "{'tiles': ['......', '......', 'P..#..', '######'], 'entities': [{" fields "}]}"
#define PLATFORM(fields) IN_ROOM("'type': 'platform', " fields)
#define SIGN(text) IN_ROOM("'type': 'sign', 'x': 1, 'y': 2, 'text': '" text "'")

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
        {SIGN("é日本"), "f:1:109: warning: the font cannot draw '日' (U+65E5)"},
        {SIGN("Press {jmup}"), "{jmup} names no control, and will be shown as it is; did you mean"},
        {"{'name': 'Ж', 'tiles': ['P', '#']}", "f:1:11: warning: the font cannot draw"},
    };
    assert_messages(as_checked_level, cases);
}

TEST(a_need_that_the_tuning_does_not_meet_is_named)
{
    static const message_case cases[] = {
        {"{'tiles': ['P', '#'], 'needs': ['dash.count', 'jump.air_jumps']}",
         "f:1:32: warning: the level needs jump.air_jumps, which is 0"},
        {"{'tiles': ['P', '#'], 'needs': ['dash.cuont']}", "did you mean 'dash.count'?"},
    };
    assert_messages(as_checked_level, cases);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spawn_without_room_or_ground_is_pointed_at),
        cmocka_unit_test(items_that_walls_part_from_the_spawn_are_buried),
        cmocka_unit_test(half_a_gentle_slope_is_told_what_it_lacks),
        cmocka_unit_test(a_platform_may_touch_a_wall_but_not_cross_it),
        cmocka_unit_test(text_that_will_not_show_as_meant_is_pointed_at),
        cmocka_unit_test(a_need_that_the_tuning_does_not_meet_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
