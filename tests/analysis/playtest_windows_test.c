/* A level's narrowest window, against trying every tick. */
#include <string.h>

#include "analysis/playtest/hops/retime.h"
#include "analysis/playtest/run.h"
#include "drawing.h"
#include "support/check.h"

enum {
    TOLERANCE = 3, /* ticks: 25 ms */
    LONGEST_TRY = 5 * CY_TICK_RATE,
    NEVER = INT32_MAX,
    START_OFFSETS = 8 /* within the distance of one tick's run */
};

/* Controls that are held from one tick until another. */
typedef struct hold {
    controls held;
    int32_t from, until;
} hold;

static bool wins(const puzzle *p, cy_state state, const hold *holds, int count)
{
    for (int32_t tick = 0; tick < LONGEST_TRY && state_phase(&state) == PHASE_ALIVE; tick++) {
        controls held = 0;
        for (int i = 0; i < count; i++) {
            held |= tick >= holds[i].from && tick < holds[i].until ? holds[i].held : 0;
        }
        cy_step(p->world, &p->tuning, &state, controls_input(&p->tuning, held), NULL);
    }
    return state_phase(&state) == PHASE_FINISHED;
}

/* The longest span of ticks, from its first to its last, to which one number can be set and win. */
static int32_t widest_span(const puzzle *p, cy_state start, const hold *holds, int count,
                           int32_t *tick)
{
    int32_t widest = -1;
    int32_t span = -1;
    for (*tick = 0; *tick < 2 * CY_TICK_RATE; ++*tick) {
        span = wins(p, start, holds, count) ? span + 1 : -1;
        widest = int_max(widest, span);
    }
    return widest;
}

static int32_t window_of_running_jump(const puzzle *p)
{
    int32_t widest = -1;
    for (int32_t offset = 0; offset < START_OFFSETS; offset++) {
        cy_state start = play(p, &(route){0});
        const cy_vec feet = state_feet(&start);
        state_set_feet(&start, (cy_vec){feet.x + offset * CY_ONE / 80, feet.y});
        hold holds[] = {{CONTROL_RIGHT, 0, NEVER}, {CONTROL_JUMP, 0, NEVER}};
        widest = int_max(widest, widest_span(p, start, holds, 2, &holds[1].from));
    }
    return widest;
}

static void check_hardest(const puzzle *p, press_kind kind, int32_t window)
{
    playtest_result result = playtest(p, PART_WINDOWS);
    assert_in_range(window, 1, WINDOW_MAX_TICKS - TOLERANCE - 1);
    assert_non_null(result.hardest);
    assert_string_equal(press_kind_name(result.hardest->kind), press_kind_name(kind));
    assert_near(timed_move_window(result.hardest), window, TOLERANCE);
    playtest_result_free(&result);
}

static int32_t window_of(drawing d)
{
    puzzle p = puzzle_from(d);
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_true(result.solved);
    const int32_t window = narrowest_window(&result);
    finish(&p, &result);
    return window;
}

enum {
    GAP_ROWS = 8,
    GAP_COLUMNS = 34,
    GAP_START = 10,
    GAP_FLOOR = 4
};

/* It points to itself, so it must not be moved. */
typedef struct gap_level {
    char text[GAP_ROWS][GAP_COLUMNS + 1];
    const char *rows[GAP_ROWS + 1];
} gap_level;

static drawing draw_gap(gap_level *made, int width, int rise)
{
    memset(made, 0, sizeof *made);
    for (int row = 0; row < GAP_ROWS; row++) {
        made->rows[row] = made->text[row];
        for (int column = 0; column < GAP_COLUMNS; column++) {
            const bool is_ground = column < GAP_START
                                       ? row >= GAP_FLOOR
                                       : column >= GAP_START + width && row >= GAP_FLOOR - rise;
            made->text[row][column] = (char)(is_ground                   ? '#'
                                             : column == GAP_COLUMNS - 1 ? 'G'
                                                                         : '.');
        }
    }
    made->text[GAP_FLOOR - 1][1] = 'P';
    return plain(made->rows);
}

TEST(a_gap_has_the_window_of_its_running_jump)
{
    static const struct {
        const char *preset;
        int width, rise;
    } gaps[] = {{NULL, 5, 0},   {NULL, 6, 0},      {NULL, 7, 0},       {NULL, 8, 0},
                {NULL, 9, 0},   {NULL, 7, 2},      {NULL, 6, 3},       {NULL, 9, -2},
                {NULL, 10, -2}, {"classic", 9, 0}, {"classic", 10, 0}, {"tarodev2", 10, 1}};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        gap_level made;
        puzzle p = puzzle_from(draw_gap(&made, gaps[i].width, gaps[i].rise));
        assert_true(gaps[i].preset == NULL || tuning_load_preset(&p.tuning, gaps[i].preset));
        check_hardest(&p, PRESS_JUMP, window_of_running_jump(&p));
        cy_world_destroy(p.world);
    }
}

/* Retiming can move a run-up's start before the jump that it follows in the list. */
TEST(a_hop_whose_actions_are_out_of_order_still_arrives_once_simplified)
{
    puzzle p = puzzle_from(plain(ROWS(".........G", ".P.......G", "###......#")));
    const playtest_options options = playtest_defaults();
    playtest_task task = run_task_of(p.world, &p.tuning, &options);
    floor_map floors = {0};
    assert_true(floor_map_create(&floors, &task));
    task.floors = &floors;
    task.hold_ticks = TASK_EXACT_HOLD_TICKS;
    const hop_task t = {&task, {{PLACE_END, .floor = NO_FLOOR}, {9 * CY_ONE, 2 * CY_ONE}}, NULL};
    hop h = {play(&p, &(route){0}),
             {2, 0, {{60, ACTION_JUMP, 0, 0}, {45, ACTION_STEER, CONTROL_RIGHT, 0}}}};
    assert_true(hop_arrives(&t, &h));
    hop_simplify(&t, &h);
    assert_true(hop_arrives(&t, &h));
    floor_map_free(&floors);
    cy_world_destroy(p.world);
}

TEST(a_gap_that_a_standing_jump_clears_is_not_tight)
{
    assert_int_equal(window_of(plain(ROWS(".P..............G", "###...#...#...###"))),
                     WINDOW_MAX_TICKS);
}

TEST(a_gap_with_a_dash_has_the_best_pair_of_windows)
{
    gap_level made;
    puzzle p = puzzle_from(with_dash(draw_gap(&made, 11, 0).rows));
    tuning_set(&p.tuning, TUNE_DASH_EIGHT_WAY, 0);
    tuning_set(&p.tuning, TUNE_DASH_COOLDOWN, 2 * CY_ONE); /* so there is none in the run-up */
    tuning_set(&p.tuning, TUNE_DASH_JUMP_CARRY, 0);
    const cy_state start = play(&p, &(route){0});
    int32_t jump_window = -1;
    int32_t dash_window = -1;
    for (int32_t jump = 40; jump < CY_TICK_RATE; jump++) {
        hold holds[] = {
            {CONTROL_RIGHT, 0, NEVER}, {CONTROL_JUMP, jump, NEVER}, {CONTROL_DASH, 0, NEVER}};
        const int32_t window = widest_span(&p, start, holds, 3, &holds[2].from);
        jump_window += window >= 0;
        dash_window = int_max(dash_window, window);
    }
    const int32_t best = int_min(jump_window, dash_window);
    assert_in_range(best, TOLERANCE + 1, WINDOW_MAX_TICKS - TOLERANCE - 1);
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_near(narrowest_window(&result), best, TOLERANCE);
    finish(&p, &result);
}

/* Keeps each level's rows on lines of their own. */
// clang-format off

TEST(a_dash_through_a_gap_in_thorns_is_counted)
{
    puzzle p = puzzle_from(with_dash(ROWS(
        "#########*......",
        ".........*......",
        ".P.......*......",
        "#####....*......",
        "#####....*......",
        "#####....*......",
        "#####....*......",
        "#####....*......",
        "#####....*......",
        "#####....*......",
        "#####..........G",
        "#####..........G",
        "#####....*.....G",
        "#####....*.....G",
        "#####....*######",
        "#####^^^^^######")));
    int32_t widest = 0;
    for (int32_t stop = 45; stop < 90; stop++) {
        hold holds[] = {{CONTROL_RIGHT, 0, stop}, {CONTROL_RIGHT | CONTROL_DASH, 0, NEVER}};
        widest = int_max(widest, widest_span(&p, play(&p, &(route){0}), holds, 2, &holds[1].from));
    }
    check_hardest(&p, PRESS_DASH, widest);
    cy_world_destroy(p.world);
}

TEST(letting_go_under_thorns_is_counted)
{
    puzzle p = puzzle_from(plain(ROWS(
        "**********",
        "..........",
        ".........G",
        ".......###",
        "......P###",
        "##########")));
    hold holds[] = {{CONTROL_RIGHT, 0, NEVER}, {CONTROL_JUMP, 0, 0}};
    check_hardest(&p, PRESS_RELEASE, widest_span(&p, play(&p, &(route){0}), holds, 2, &holds[1].until));
    cy_world_destroy(p.world);
}

/* Here one run-up gives a hop that fails, and simplifying it leaves no press to measure. */
TEST(a_hop_that_fails_does_not_count_as_easy)
{
    puzzle p = puzzle_from(plain(ROWS(
        "vvvvv.....<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "..........<#######...........#",
        "...P.......vvvvvvv.......G...#",
        ".#####.................#######",
        ".#####.................#######",
        ".#####.................vv....#",
        ".#####.......................#",
        ".#####.......................#",
        ".#####.................^^#####",
        "^#####^^^^^^^^^^^^^^^^^#######",
        "##############################")));
    assert_true(tuning_load_preset(&p.tuning, "default"));
    tuning_set(&p.tuning, TUNE_WALL_CLIMB_SPEED, 0);
    tuning_set(&p.tuning, TUNE_JUMP_AIR_JUMPS, CY_ONE);
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_true(result.solved);
    assert_int_not_equal(result.move_count, 0);
    finish(&p, &result);
}

TEST(a_wall_jump_is_counted)
{
    puzzle p = puzzle_from(with_move(TUNE_WALL_JUMP_SPEED, 20, ROWS(
        "GGGGG#",
        ".....#",
        ".....#",
        ".....#",
        ".....#",
        ".....#",
        ".....#",
        ".....#",
        "...P.#",
        "######")));
    int32_t widest = -1;
    for (int32_t steer = 0; steer < CY_TICK_RATE / 2; steer += 2) {
        int32_t span = -1;
        for (int32_t tick = 2; tick < CY_TICK_RATE; tick++) {
            const hold holds[] = {{CONTROL_RIGHT, steer, NEVER}, {CONTROL_JUMP, 0, tick - 1}, {CONTROL_JUMP, tick, NEVER}};
            span = wins(&p, play(&p, &(route){0}), holds, 3) ? span + 1 : -1;
            widest = int_max(widest, span);
        }
    }
    check_hardest(&p, PRESS_WALL_JUMP, widest);
    cy_world_destroy(p.world);
}

TEST(a_jump_onto_an_enemy_is_counted_as_a_stomp)
{
    puzzle p = puzzle_from(plain(ROWS(
        "..............................",
        "..............................",
        "..............................",
        "..............................",
        ".P...........................G",
        "#######.........f.......######")));
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_non_null(result.hardest);
    assert_int_equal(result.hardest->kind, PRESS_STOMP);
    finish(&p, &result);
}

TEST(a_jump_from_ladder_to_ladder_can_wait)
{
    assert_int_equal(window_of(plain(ROWS(
        "....H.....H.....H.......",
        "....H.....H.....H.......",
        "....H.....H.....H.......",
        ".P..H.....H.....H......G",
        "###.H.....H.....H...####"))), WINDOW_MAX_TICKS);
}

TEST(a_jump_over_what_a_platform_passes_under_is_counted)
{
    const cy_vec far = {28 * CY_ONE, 5 * CY_ONE};
    const cy_entity ferry = {.kind = CY_ENTITY_PLATFORM, .position = {3 * CY_ONE, far.y},
                             .size = {2 * CY_ONE, CY_ONE}, .path = &far, .path_count = 1,
                             .speed = 8 * CY_ONE, .wait = CY_ONE};
    puzzle p = puzzle_with(ROWS(
        ".................................",
        ".................................",
        ".................................",
        "...............**................",
        ".P.............**...............G",
        "###...........................###"), &ferry, 1);
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_non_null(result.hardest);
    assert_near(fixed_to_double(result.hardest->feet.x), 12, 3);
    assert_in_range(narrowest_window(&result), CY_TICK_RATE / 8, WINDOW_MAX_TICKS);
    finish(&p, &result);
}

TEST(the_easiest_way_counts_and_not_the_shortest)
{
    const drawing d = plain(ROWS(
        "..........................",
        "..........................",
        "......?################...",
        "......?################...",
        "......?################...",
        "......?################...",
        "......?...................",
        "......?...................",
        ".P....?...^^....^^.......G",
        "##########################"));
    drawing tunnel = d;
    drawing roof = d;
    tunnel.replaced = roof.replaced = '?';
    tunnel.replacement = '.';
    roof.replacement = 'H';
    assert_in_range(window_of(tunnel), 1, WINDOW_MAX_TICKS / 2);
    assert_int_equal(window_of(roof), WINDOW_MAX_TICKS);
}

// clang-format on

TEST(no_added_ledge_makes_a_gap_harder)
{
    gap_level made;
    const int32_t bare = window_of(draw_gap(&made, 9, 0));
    int32_t widest = bare;
    for (int column = GAP_START - 4; column < GAP_START + 12; column += SANITIZED ? 5 : 1) {
        for (int row = 1; row < GAP_ROWS; row += 3) {
            const drawing d = draw_gap(&made, 9, 0);
            if (made.text[row][column] == '.') {
                made.text[row][column] = '=';
                const int32_t window = window_of(d);
                assert_in_range(window, bare, WINDOW_MAX_TICKS);
                widest = int_max(widest, window);
            }
        }
    }
    assert_true(widest > bare);
}

static puzzle three_gaps(void)
{
    return puzzle_from(plain(ROWS("...................C...........C.....................",
                                  ".P.................C...........C....................G",
                                  "########.........#######..############.......########")));
}

TEST(each_section_has_its_own_hardest_move)
{
    puzzle p = three_gaps();
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_int_equal(result.section_count, 3);
    assert_ptr_equal(result.sections[0].hardest, result.hardest);
    assert_null(result.sections[1].hardest);
    assert_near(fixed_to_double(result.sections[2].hardest->feet.x), 37, 2);
    assert_true(timed_move_window(result.sections[2].hardest) > timed_move_window(result.hardest));
    assert_int_equal(result.sections[2].last_tick, route_ticks(&result.route));
    finish(&p, &result);
}

TEST(a_checkpoint_that_the_route_jumps_over_still_ends_a_section)
{
    puzzle p = puzzle_from(plain(ROWS(".P..................G", "########..C..########")));
    playtest_result result = playtest(&p, PART_WINDOWS);
    const cy_state end = play(&p, &result.route);
    assert_int_equal(state_status(&end).checkpoint.x, p.world->spawn.x);
    assert_int_equal(result.section_count, 2);
    finish(&p, &result);
}

TEST(the_hold_changes_the_route_and_not_the_windows)
{
    puzzle p = three_gaps();
    playtest_result usual = playtest(&p, PART_WINDOWS);
    playtest_options options = solve_options();
    for (options.hold_ticks = 12; options.hold_ticks <= 24; options.hold_ticks += 12) {
        playtest_result slow = solve_with(&p, options);
        assert_int_equal(narrowest_window(&slow), narrowest_window(&usual));
        playtest_result_free(&slow);
    }
    finish(&p, &usual);
}

TEST(a_goal_in_the_middle_of_a_long_floor_is_walked_into)
{
    const char *air = "........................................";
    puzzle p =
        puzzle_from(plain(ROWS(air, air, air, air, air, "...P................................G...",
                               "########################################")));
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_true(result.solved);
    assert_int_equal(result.move_count, 0);
    finish(&p, &result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_has_the_window_of_its_running_jump),
        cmocka_unit_test(a_hop_whose_actions_are_out_of_order_still_arrives_once_simplified),
        cmocka_unit_test(a_gap_that_a_standing_jump_clears_is_not_tight),
        cmocka_unit_test(a_gap_with_a_dash_has_the_best_pair_of_windows),
        cmocka_unit_test(a_dash_through_a_gap_in_thorns_is_counted),
        cmocka_unit_test(letting_go_under_thorns_is_counted),
        cmocka_unit_test(a_hop_that_fails_does_not_count_as_easy),
        cmocka_unit_test(a_wall_jump_is_counted),
        cmocka_unit_test(a_goal_in_the_middle_of_a_long_floor_is_walked_into),
        cmocka_unit_test(a_jump_onto_an_enemy_is_counted_as_a_stomp),
        cmocka_unit_test(a_jump_from_ladder_to_ladder_can_wait),
        cmocka_unit_test(a_jump_over_what_a_platform_passes_under_is_counted),
        cmocka_unit_test(the_easiest_way_counts_and_not_the_shortest),
        cmocka_unit_test(no_added_ledge_makes_a_gap_harder),
        cmocka_unit_test(each_section_has_its_own_hardest_move),
        cmocka_unit_test(a_checkpoint_that_the_route_jumps_over_still_ends_a_section),
        cmocka_unit_test(the_hold_changes_the_route_and_not_the_windows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
