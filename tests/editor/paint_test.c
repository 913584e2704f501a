#include <string.h>

#include "content/editing.h"
#include "editor/edits/paint.h"

static cell_brush brush_of(char symbol)
{
    cell_brush brush = {.turns_to_fit = true};
    assert_true(level_cell_of_symbol(symbol, &brush.cell));
    return brush;
}

/* Frees the level. */
static const char *result_of(editable_level *e)
{
    assert_null(e->problem);
    const char *rows = rows_of(e);
    editable_level_free(e);
    return rows;
}

static const char *with_line(const char *rows, char symbol, int x, int y, int to_x, int to_y)
{
    editable_level e = editable_from_rows(rows);
    paint_line(&e, brush_of(symbol), (SDL_Point){x, y}, (SDL_Point){to_x, to_y});
    return result_of(&e);
}

static const char *with_click(const char *rows, char symbol, int x, int y)
{
    return with_line(rows, symbol, x, y, x, y);
}

static const char *with_rectangle(const char *rows, char symbol, SDL_Rect area)
{
    editable_level e = editable_from_rows(rows);
    paint_rectangle(&e, brush_of(symbol), area);
    return result_of(&e);
}

static const char *with_fill(const char *rows, char symbol, int x, int y)
{
    editable_level e = editable_from_rows(rows);
    paint_fill(&e, brush_of(symbol), (SDL_Point){x, y});
    return result_of(&e);
}

TEST(a_line_has_both_ends_and_is_the_same_from_either)
{
    assert_string_equal(with_line("......|......", '#', 0, 0, 5, 1), "###...|...###");
    assert_string_equal(with_line("......|......", '#', 5, 1, 0, 0), "###...|...###");
    assert_string_equal(with_line("..|..|..|..", 'H', 1, 0, 0, 3), ".H|.H|H.|H.");
}

TEST(what_is_outside_the_grid_is_left_out)
{
    assert_string_equal(with_line("..|..", '#', INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX),
                        "#.|.#");
    assert_string_equal(with_line("..|..", '/', INT32_MIN, INT32_MIN, INT32_MAX, INT32_MAX),
                        "L.|.L");
    assert_string_equal(with_rectangle("...|...", 'o', (SDL_Rect){1, -4, INT32_MAX, 5}), ".oo|...");
    assert_string_equal(with_click("..", '1', 2, 0), "..");
    assert_string_equal(with_fill("..", '#', -1, 0), "..");
}

TEST(spikes_turn_to_stand_on_ground)
{
    assert_string_equal(
        with_rectangle("#####|#...#|#...#|#...#|#####", '^', (SDL_Rect){1, 1, 3, 3}),
        "#####|#vvv#|#>^<#|#^^^#|#####");
    assert_string_equal(with_click(".|=", '<', 0, 0), "^|=");
    assert_string_equal(with_click("/.", '^', 1, 0), "/>");
}

TEST(spikes_stay_as_chosen_if_they_fit_or_nothing_does)
{
    assert_string_equal(with_click(".#|##", '<', 0, 0), "<#|##");
    assert_string_equal(with_click("=.|.L", 'v', 0, 1), "=.|<L");
    assert_string_equal(with_click("L..", 'v', 1, 0), "Lv.");
    assert_string_equal(with_click("#.", 'S', 1, 0), "#S");
}

TEST(spikes_do_not_stand_on_ground_that_the_same_stroke_replaces)
{
    assert_string_equal(with_line("#.|##|#.", '^', 1, 0, 1, 2), "#>|#>|#>");
}

TEST(a_brush_that_does_not_turn_paints_just_its_cell)
{
    editable_level e = editable_from_rows("#...");
    paint_rectangle(&e, (cell_brush){.cell = CY_CELL_SPIKE_UP}, (SDL_Rect){1, 0, 1, 1});
    paint_rectangle(&e, (cell_brush){.cell = CY_CELL_GENTLE_RISE_LOW}, (SDL_Rect){2, 0, 1, 1});
    assert_string_equal(result_of(&e), "#^1.");
}

TEST(a_slope_turns_to_rise_to_ground_or_to_continue_a_slope)
{
    assert_string_equal(with_click("#..", '/', 1, 0), "#L.");
    assert_string_equal(with_click("#.#", '/', 1, 0), "#/#");
    assert_string_equal(with_click("...", 'L', 1, 0), ".L.");
    assert_string_equal(with_click("L..|...", '/', 1, 1), "L..|.L.");
    assert_string_equal(with_click("...|12.", 'L', 2, 0), "../|12.");
}

TEST(a_gentle_slope_comes_whole_and_spares_the_ground)
{
    assert_string_equal(with_click("....", '1', 1, 0), ".12.");
    assert_string_equal(with_click("....", '4', 1, 0), "34..");
    assert_string_equal(with_click("..#", '3', 1, 0), "12#");
    assert_string_equal(with_click("#...", '1', 1, 0), "#34.");
    assert_string_equal(with_click("...", '1', 2, 0), ".12");
    assert_string_equal(with_click(".12.", '1', 2, 0), ".12.");
    assert_string_equal(with_line("......", '2', 0, 0, 3, 0), "1212..");
}

TEST(a_diagonal_line_of_slopes_is_one_ramp_the_way_it_is_drawn)
{
    assert_string_equal(with_line("...|...|...", 'L', 0, 2, 2, 0), "../|./.|/..");
    assert_string_equal(with_line(".##|..#|...", '/', 0, 0, 2, 2), "L##|.L#|..L");
    assert_string_equal(with_line("....|....", '3', 0, 1, 3, 0), "..12|12..");
    assert_string_equal(with_line("....|....", '1', 3, 1, 0, 0), "34..|..34");
    assert_string_equal(with_line(".....|.....", '/', 0, 1, 4, 0), "./...|/....");
}

TEST(a_fill_spreads_by_sides_and_not_by_corners)
{
    assert_string_equal(with_fill(".#...#.|.#.#.#.|...##..", '~', 0, 0), "~#~~~#.|~#~#~#.|~~~##..");
    assert_string_equal(with_fill("##.#", '#', 0, 0), "##.#");
    assert_string_equal(with_fill("###|^^.", '^', 0, 1), "###|vv.");
}

TEST(a_fill_covers_the_largest_grid_through_a_winding_passage)
{
    enum {
        SIDE = 4096
    };
    editable_level e = editable_level_of_size(SIDE, SIDE);
    for (int row = 1; row < SIDE; row += 2) {
        paint_rectangle(&e, brush_of('#'), (SDL_Rect){row / 2 % 2, row, SIDE - 1, 1});
    }
    paint_fill(&e, brush_of('~'), (SDL_Point){0, 0});
    assert_null(memchr(e.cells, CY_CELL_EMPTY, (size_t)SIDE * SIDE));
    editable_level_free(&e);
}

TEST(the_spawn_goes_in_the_nearest_cell_and_empties_it)
{
    editable_level e = editable_from_rows("P#|##");
    paint_spawn(&e, (SDL_Point){9, 1});
    assert_true(vec_equals(e.spawn, level_feet_in_cell(1, 1)));
    assert_string_equal(result_of(&e), ".#|#.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_has_both_ends_and_is_the_same_from_either),
        cmocka_unit_test(what_is_outside_the_grid_is_left_out),
        cmocka_unit_test(spikes_turn_to_stand_on_ground),
        cmocka_unit_test(spikes_stay_as_chosen_if_they_fit_or_nothing_does),
        cmocka_unit_test(spikes_do_not_stand_on_ground_that_the_same_stroke_replaces),
        cmocka_unit_test(a_brush_that_does_not_turn_paints_just_its_cell),
        cmocka_unit_test(a_slope_turns_to_rise_to_ground_or_to_continue_a_slope),
        cmocka_unit_test(a_gentle_slope_comes_whole_and_spares_the_ground),
        cmocka_unit_test(a_diagonal_line_of_slopes_is_one_ramp_the_way_it_is_drawn),
        cmocka_unit_test(a_fill_spreads_by_sides_and_not_by_corners),
        cmocka_unit_test(a_fill_covers_the_largest_grid_through_a_winding_passage),
        cmocka_unit_test(the_spawn_goes_in_the_nearest_cell_and_empties_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
