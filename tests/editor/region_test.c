#include "content/editing.h"
#include "editor/edits/region.h"

static const char saw[] = "{'type': 'saw', 'x': 1, 'y': 0, 'path': [[3, 1]], 'speed': 4}";

TEST(an_entity_belongs_to_an_area_that_holds_its_whole_box)
{
    const cy_entity entity = {.position = {CY_ONE / 2, CY_ONE}, .size = {CY_ONE, CY_ONE}};
    assert_true(region_holds_entity((SDL_Rect){0, 1, 2, 1}, &entity));
    assert_true(region_holds_entity((SDL_Rect){0, 0, INT32_MAX, INT32_MAX}, &entity));
    assert_false(region_holds_entity((SDL_Rect){0, 1, 1, 1}, &entity));
}

TEST(a_paste_adds_a_copys_entities_and_its_cells_but_for_the_empty_ones)
{
    editable_level e = editable_from_rows("P.#..|.o.HH");
    add_entity_from(&e, saw);
    add_entity_from(&e, "{'type': 'key', 'x': 2.5, 'y': 0}");
    editable_level copy = region_copy(&e, (SDL_Rect){1, -1, 2, 9});
    assert_string_equal(rows_of(&copy), ".#|o.");
    region_paste(&e, &copy, (SDL_Point){3, 1});
    assert_string_equal(rows_of(&e), "..#..|.o.H#");
    assert_int_equal(e.entity_count, 3);
    assert_contains(entity_text(&e.entities[2]), "'x': 3, 'y': 1, 'path': [[5, 2]]");
    assert_int_equal(e.sources[2], ENTITY_IS_NEW);
    editable_level_free(&copy);
    editable_level_free(&e);
}

TEST(one_entity_is_copied_with_the_cells_that_it_touches_and_a_long_path)
{
    editable_level e = editable_from_rows(repeated("#", 600));
    add_entity_from(&e, "{'type': 'saw', 'x': 500.5, 'y': -2, 'path': [[1, 0]]}");
    editable_level copy = region_copy_entity(&e, 0);
    assert_string_equal(rows_of(&copy), "..");
    region_paste(&e, &copy, (SDL_Point){501, 0});
    assert_null(e.problem);
    assert_contains(entity_text(&e.entities[1]), "'x': 501.5, 'y': 0, 'path': [[2, 2]]");
    editable_level_free(&copy);
    editable_level_free(&e);
}

TEST(clearing_leaves_the_spawn)
{
    editable_level e = editable_from_rows("P##|###");
    add_entity_from(&e, saw);
    region_clear(&e, (SDL_Rect){0, 0, 2, 1});
    assert_string_equal(rows_of(&e), "..#|###");
    assert_int_equal(e.entity_count, 0);
    assert_true(vec_equals(e.spawn, level_feet_in_cell(0, 0)));
    editable_level_free(&e);
}

TEST(a_move_takes_cells_entities_and_the_spawn_and_may_overlap_itself)
{
    editable_level e = editable_from_rows("Po..G|##...");
    add_entity_from(&e, saw);
    region_move(&e, (SDL_Rect){0, 0, 4, 2}, (SDL_Point){1, 0});
    assert_string_equal(rows_of(&e), "..o.G|.##..");
    assert_contains(entity_text(&e.entities[0]), "'x': 2, 'y': 0, 'path': [[4, 1]]");
    assert_true(vec_equals(e.spawn, level_feet_in_cell(1, 0)));

    region_move(&e, (SDL_Rect){1, 0, 1, 2}, (SDL_Point){INT32_MAX, INT32_MIN});
    assert_null(e.problem);
    assert_string_equal(rows_of(&e), "..o.G|..#..");
    assert_true(vec_equals(e.spawn, level_feet_in_cell(4, 0)));
    editable_level_free(&e);
}

TEST(an_entity_cannot_be_moved_far_outside)
{
    editable_level e = editable_from_rows("P...|....");
    add_entity_from(&e, saw);
    region_move_entity(&e, 0, (cy_vec){INT32_MAX, 0});
    assert_contains(e.problem, "256 tiles");
    assert_string_equal(entity_text(&e.entities[0]), saw);
    editable_level_free(&e);
}

TEST(a_mirror_turns_slopes_spikes_paths_and_walkers)
{
    editable_level e = editable_from_rows("#P.>L.|#12^..");
    add_entity_from(&e, saw);
    add_entity_from(&e, "{'type': 'walker', 'x': 2, 'y': 0, 'width': 2, 'height': 1}");
    region_mirror(&e, (SDL_Rect){1, 0, 9, 2});
    assert_string_equal(rows_of(&e), "#./<..|#..^34");
    assert_true(vec_equals(e.spawn, level_feet_in_cell(5, 0)));
    assert_contains(entity_text(&e.entities[0]), "'x': 5, 'y': 0, 'path': [[3, 1]]");
    assert_contains(entity_text(&e.entities[1]), "'x': 3");
    assert_contains(entity_text(&e.entities[1]), "'direction': 'right'");

    region_mirror_entity(&e, 0);
    assert_contains(entity_text(&e.entities[0]), "'x': 5, 'y': 0, 'path': [[7, 1]]");
    editable_level_free(&e);
}

TEST(the_far_end_of_the_widest_level_can_be_mirrored)
{
    editable_level e = editable_level_of_size(WORLD_MAX_SIDE, 1);
    add_entity_from(&e, "{'type': 'saw', 'x': 16500, 'y': 0, 'path': [[16510, 0]]}");
    region_mirror_entity(&e, 0);
    assert_contains(entity_text(&e.entities[0]), "'x': 16500, 'y': 0, 'path': [[16490, 0]]");
    editable_level_free(&e);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entity_belongs_to_an_area_that_holds_its_whole_box),
        cmocka_unit_test(a_paste_adds_a_copys_entities_and_its_cells_but_for_the_empty_ones),
        cmocka_unit_test(one_entity_is_copied_with_the_cells_that_it_touches_and_a_long_path),
        cmocka_unit_test(clearing_leaves_the_spawn),
        cmocka_unit_test(a_move_takes_cells_entities_and_the_spawn_and_may_overlap_itself),
        cmocka_unit_test(an_entity_cannot_be_moved_far_outside),
        cmocka_unit_test(a_mirror_turns_slopes_spikes_paths_and_walkers),
        cmocka_unit_test(the_far_end_of_the_widest_level_can_be_mirrored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
