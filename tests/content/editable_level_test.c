#include "content/editing.h"

static const char *resized(const char *rows, level_margins added)
{
    editable_level e = editable_from_rows(rows);
    editable_level_resize(&e, added);
    const char *result = e.problem != NULL ? e.problem : rows_of(&e);
    editable_level_free(&e);
    return result;
}

TEST(a_copy_outlives_its_original)
{
    editable_level e = editable_from("{'name': 'A', 'tiles': ['P#'], 'entities': [{'type': 'sign', "
                                     "'x': 0, 'y': 0, 'text': 'Hello'}]}");
    add_entity_from(&e, "{'type': 'saw', 'x': 0, 'y': 0, 'path': [[1, 2]]}");
    editable_level copy = editable_level_copy(&e);
    editable_level_free(&e);
    assert_string_equal(copy.name, "A");
    assert_string_equal(rows_of(&copy), ".#");
    assert_string_equal(copy.entities[0].text, "Hello");
    assert_contains(entity_text(&copy.entities[1]), "[[1, 2]]");
    assert_int_equal(copy.sources[0], 0);
    assert_int_equal(copy.sources[1], ENTITY_IS_NEW);
    editable_level_free(&copy);

    copy = editable_level_copy(&e);
    assert_null(copy.problem);
    editable_level_free(&copy);
}

TEST(rock_and_ice_go_on_past_every_edge_but_the_top)
{
    assert_string_equal(resized("#.B|%^~|#=~", (level_margins){1, 1, 2, 1}),
                        "......|##.B..|.%^~~~|##=~~~|##.~~~");
    assert_string_equal(resized("#.B|%^~|#=~", (level_margins){-1, -1, 1, -1}), "^~~");
}

TEST(a_size_past_the_limits_is_a_problem)
{
    assert_contains(resized("..|..", (level_margins){.left = -1, .right = -1}), "one cell");
    assert_contains(resized("..|..", (level_margins){.top = 5, .bottom = -2}), "one cell");
    assert_contains(resized(".", (level_margins){.left = INT32_MIN, .right = INT32_MAX}),
                    "one cell");
    assert_contains(resized(".", (level_margins){.right = WORLD_MAX_SIDE}), "16,384");
    assert_contains(resized(".", (level_margins){.top = INT32_MAX, .bottom = INT32_MAX}), "16,384");
    assert_contains(resized(".", (level_margins){.right = 4096, .bottom = 4095}), "16,777,216");
}

TEST(entities_and_the_spawn_keep_their_places_or_go_with_a_crop)
{
    editable_level e = editable_from_rows("P...|....");
    add_entity_from(&e, "{'type': 'key', 'x': 1, 'y': 0}");
    add_entity_from(&e, "{'type': 'saw', 'x': 0, 'y': 0, 'path': [[3, 1]]}");
    add_entity_from(&e, "{'type': 'key', 'x': 9, 'y': 0}");
    editable_level_resize(&e, (level_margins){.left = -2, .top = 3});
    assert_int_equal(e.entity_count, 2);
    assert_contains(entity_text(&e.entities[0]), "'x': -2, 'y': 3, 'path': [[1, 4]]");
    assert_contains(entity_text(&e.entities[1]), "'x': 7, 'y': 3");
    assert_true(vec_equals(e.spawn, level_feet_in_cell(0, 3)));
    assert_int_equal(e.added_left, -2);
    assert_int_equal(e.added_top, 3);
    editable_level_free(&e);
}

TEST(a_spawn_above_the_grid_stays_there_when_the_level_grows)
{
    editable_level e = editable_from("{'tiles': ['..'], 'spawn': [2, -3]}");
    editable_level_resize(&e, (level_margins){.left = 1, .bottom = 1});
    assert_true(vec_equals(e.spawn, (cy_vec){3 * CY_ONE, -3 * CY_ONE}));
    editable_level_free(&e);
}

TEST(a_crop_that_leaves_a_path_far_outside_is_a_problem)
{
    editable_level e = editable_from_rows(repeated(".", 400));
    add_entity_from(&e, "{'type': 'saw', 'x': 0, 'y': 0, 'path': [[399, 0]]}");
    editable_level_resize(&e, (level_margins){.right = -300});
    assert_contains(e.problem, "256 tiles");
    editable_level_free(&e);
}

TEST(too_many_entities_or_points_are_a_problem)
{
    editable_level e = editable_from_rows("P");
    level_entity saw = {.definition = entity_default(CY_ENTITY_SAW)};
    for (int i = 0; i < WORLD_MAX_ENTITIES; i++) {
        editable_level_add_entity(&e, &saw);
    }
    assert_null(e.problem);
    editable_level_add_entity(&e, &e.entities[0]);
    assert_contains(e.problem, "1,024");
    assert_int_equal(e.entity_count, WORLD_MAX_ENTITIES);

    static const cy_vec path[PLATFORM_MAX_PATH + 1];
    saw.definition.path = path;
    saw.definition.path_count = COUNT_OF(path);
    editable_level_set_entity(&e, 0, &saw);
    assert_contains(e.problem, "64 points");
    editable_level_free(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_outlives_its_original),
        cmocka_unit_test(rock_and_ice_go_on_past_every_edge_but_the_top),
        cmocka_unit_test(a_size_past_the_limits_is_a_problem),
        cmocka_unit_test(entities_and_the_spawn_keep_their_places_or_go_with_a_crop),
        cmocka_unit_test(a_spawn_above_the_grid_stays_there_when_the_level_grows),
        cmocka_unit_test(a_crop_that_leaves_a_path_far_outside_is_a_problem),
        cmocka_unit_test(too_many_entities_or_points_are_a_problem),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
