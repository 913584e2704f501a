/* Soundness and comparisons, on results that are made by hand, and the search for a range. */
#include "analysis/retune/comparison.h"
#include "analysis/retune/sound_range.h"
#include "support/check.h"
#include "support/sketch.h"

static const playtest_result solved = {.known_parts = PART_ALL, .has_goal = true, .solved = true};

TEST(a_result_that_was_cut_short_is_never_sound)
{
    playtest_result result = solved;
    assert_int_equal(soundness_of(&result), SOUNDNESS_SOUND);
    result.known_parts = PART_ROUTE | PART_REACH;
    assert_int_equal(soundness_of(&result), SOUNDNESS_UNKNOWN);
    assert_int_equal(unknown_parts_of(&result), PART_TRAPS | PART_WINDOWS | PART_NEEDS);
    result.trap_count = 1;
    assert_int_equal(soundness_of(&result), SOUNDNESS_TRAP);
    result.solved = false;
    assert_int_equal(soundness_of(&result), SOUNDNESS_NO_ROUTE);
    assert_int_equal(unknown_parts_of(&result), PART_TRAPS);
    result.known_parts = 0;
    assert_int_equal(soundness_of(&result), SOUNDNESS_UNKNOWN);
}

TEST(coins_and_needs_are_told_apart_as_lost_and_gained)
{
    playtest_result before = solved;
    playtest_result after = solved;
    before.unreached_coins = (cell_list){(grid_cell[]){{9, 0}, {1, 2}}, 2};
    after.unreached_coins = (cell_list){(grid_cell[]){{1, 2}, {4, 2}}, 2};
    before.needs = 1U << OPTIONAL_DASH | 1U << OPTIONAL_LADDER;
    after.needs = 1U << OPTIONAL_DASH | 1U << OPTIONAL_WALL_JUMP;
    comparison changes;
    assert_true(comparison_make(&changes, &before, &after));
    assert_int_equal(changes.coins.lost.count, 1);
    assert_int_equal(changes.coins.lost.cells[0].column, 4);
    assert_int_equal(changes.coins.gained.count, 1);
    assert_int_equal(changes.coins.gained.cells[0].column, 9);
    assert_int_equal(changes.added_needs, 1U << OPTIONAL_WALL_JUMP);
    assert_int_equal(changes.removed_needs, 1U << OPTIONAL_LADDER);
    comparison_free(&changes);

    before.known_parts = PART_ROUTE;
    assert_true(comparison_make(&changes, &before, &after));
    assert_false(comparison_has_changes(&changes));
    assert_int_equal(changes.unknown_parts, PART_ALL & ~PART_ROUTE);
    comparison_free(&changes);
}

TEST(a_trap_that_has_only_grown_is_the_same_trap)
{
    playtest_result before = solved;
    playtest_result after = solved;
    before.traps = (trap[]){{.kind = TRAP_STUCK, .cells = {3, 5, 3, 5}}};
    before.trap_count = 1;
    after.traps = (trap[]){{.kind = TRAP_STUCK, .cells = {3, 4, 6, 5}},
                           {.kind = TRAP_CHECKPOINT, .cells = {3, 5, 3, 5}}};
    after.trap_count = 2;
    comparison changes;
    assert_true(comparison_make(&changes, &before, &after));
    assert_int_equal(changes.removed_traps.count, 0);
    assert_int_equal(changes.added_traps.count, 1);
    assert_ptr_equal(changes.added_traps.traps[0], &after.traps[1]);
    comparison_free(&changes);
}

static route_section section_between(int32_t from, int32_t to, const timed_move *hardest)
{
    return (route_section){
        .from = level_feet_in_cell(from, 0), .to = level_feet_in_cell(to, 0), .hardest = hardest};
}

TEST(sections_are_matched_by_their_ends_and_not_by_their_order)
{
    const timed_move tight = {.late_ticks = 10};
    playtest_result before = solved;
    playtest_result after = solved;
    before.sections =
        (route_section[]){section_between(0, 10, NULL), section_between(10, 20, NULL),
                          section_between(20, 30, &tight), section_between(30, 40, NULL)};
    before.section_count = 4;
    after.sections =
        (route_section[]){section_between(0, 20, NULL), section_between(20, 30, &tight),
                          section_between(30, 40, &tight)};
    after.section_count = 3;
    before.hardest = after.hardest = &tight;
    comparison changes;
    assert_true(comparison_make(&changes, &before, &after));
    assert_false(changes.hardest_differs);
    assert_int_equal(changes.section_count, 2);
    assert_true(changes.sections[0].is_new);
    assert_int_equal(changes.sections[1].index, 2);
    assert_false(changes.sections[1].is_new);
    assert_null(changes.sections[1].hardest.before);
    comparison_free(&changes);
}

typedef struct cancellation {
    int32_t playtests_left;
} cancellation;

static void count_playtest(void *context, size_t level_index, cy_fixed value)
{
    (void)level_index;
    (void)value;
    ((cancellation *)context)->playtests_left--;
}

static bool is_cancelled(void *context)
{
    return ((const cancellation *)context)->playtests_left < 0;
}

static bool keep_going(void *context, const playtest_progress *progress)
{
    (void)progress;
    return !is_cancelled(context);
}

TEST(a_cancelled_search_for_a_range_blames_no_level_for_it)
{
    level lvl = sketch_level("........................................G;P.........................."
                             "............##;#########################################");
    cancellation after_present = {1};
    range_query query = {.levels = &(range_level){lvl.world, sketch_tuning("classic")},
                         .level_count = 1,
                         .key = TUNE_JUMP_SPEED,
                         .present = 30 * CY_ONE,
                         .step = 0.5,
                         .options = playtest_defaults(),
                         .before_playtest = count_playtest,
                         .is_cancelled = is_cancelled,
                         .context = &after_present};
    query.options.keep_going = keep_going;
    query.options.context = &after_present;
    sound_range range;
    assert_true(sound_range_find(&query, &range));
    assert_true(range.is_sound_at_present && range.was_cancelled);
    assert_false(range.low.is_known || range.high.is_known || range.low.has_failure);
    assert_int_equal(range.playtest_count, 2);
    sound_range_free(&range);
    level_free(&lvl);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_result_that_was_cut_short_is_never_sound),
        cmocka_unit_test(coins_and_needs_are_told_apart_as_lost_and_gained),
        cmocka_unit_test(a_trap_that_has_only_grown_is_the_same_trap),
        cmocka_unit_test(sections_are_matched_by_their_ends_and_not_by_their_order),
        cmocka_unit_test(a_cancelled_search_for_a_range_blames_no_level_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
