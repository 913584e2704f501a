/* The moves that a level needs, and the route after a change to the level or the tuning. */
#include "drawing.h"
#include "support/check.h"

static uint32_t needs_of(puzzle p)
{
    playtest_result result = playtest(&p, PART_NEEDS);
    const uint32_t needs = result.needs;
    assert_true(result.solved);
    finish(&p, &result);
    return needs;
}

TEST(a_move_is_needed_only_if_no_other_will_do)
{
    const char *const *wide = ROWS(".P...............G", "###.............##");
    assert_int_equal(needs_of(puzzle_from(with_dash(wide))), 1U << OPTIONAL_DASH);
    puzzle with_both = puzzle_from(with_dash(wide));
    tuning_set(&with_both.tuning, TUNE_JUMP_AIR_JUMPS, CY_ONE);
    assert_int_equal(needs_of(with_both), 0);
    assert_int_equal(needs_of(puzzle_from(plain(ROWS("########", ".P.#....", "........", "######==",
                                                     "........", "G.......", "########")))),
                     1U << OPTIONAL_CROUCH | 1U << OPTIONAL_DROP);
}

static puzzle course(const char *floor)
{
    return puzzle_from(plain(ROWS(".P......................................G", floor)));
}

static const char *const usual_floor = "########......######.......####....######";

static playtest_result repair(const puzzle *p, const route_guide *guide)
{
    playtest_options options = solve_options();
    options.parts = PART_ROUTE;
    options.guide = guide;
    const playtest_result result = solve_with(p, options);
    assert_int_equal(result.known_parts, PART_ROUTE);
    return result;
}

/* A route that needed no search from the spawn has kept no states. */
static void check_is_repaired(puzzle p, const route_guide *guide)
{
    playtest_result result = repair(&p, guide);
    assert_true(result.solved);
    assert_non_null(result.guide);
    assert_int_equal(result.states, 0);
    finish(&p, &result);
}

TEST(the_last_route_is_repaired_after_a_slider_or_an_edit)
{
    const uint32_t parts[] = {PART_ROUTE, PART_WINDOWS};
    for (int i = 0; i < COUNT_OF(parts); i++) {
        puzzle first = course(usual_floor);
        playtest_result before = playtest(&first, parts[i]);
        puzzle faster = course(usual_floor);
        tuning_set(&faster.tuning, TUNE_WALK_MAX_SPEED, 13 * CY_ONE);
        check_is_repaired(faster, before.guide);
        check_is_repaired(course("########.......#####.......####....######"), before.guide);
        check_is_repaired(course("########......##^###.......####....######"), before.guide);
        check_is_repaired(course("########......##################^########"), before.guide);
        finish(&first, &before);
    }
}

TEST(a_route_that_cannot_be_repaired_is_not_reported)
{
    puzzle first = course(usual_floor);
    playtest_result before = playtest(&first, PART_WINDOWS);
    puzzle broken = course("########......######...............######");
    playtest_result after = repair(&broken, before.guide);
    assert_false(after.solved);
    assert_int_equal(after.ending, ENDING_EXHAUSTED);
    finish(&broken, &after);
    finish(&first, &before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_move_is_needed_only_if_no_other_will_do),
        cmocka_unit_test(the_last_route_is_repaired_after_a_slider_or_an_edit),
        cmocka_unit_test(a_route_that_cannot_be_repaired_is_not_reported),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
