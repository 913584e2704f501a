/* The solver, on levels drawn here. */
#include <string.h>

#include "analysis/playtest/search/visited_set.h"
#include "puzzle.h"
#include "support/check.h"

#define OPEN "........................"
#define RIGHT_JUMP (CONTROL_RIGHT | CONTROL_JUMP)

enum {
    EASY_WINDOW = CY_TICK_RATE / 8
};

static puzzle puzzle_of(const char *const *rows)
{
    return puzzle_with(rows, NULL, 0);
}

static void check_needs(puzzle p, tuning_key key, cy_fixed without, cy_fixed with)
{
    tuning_set(&p.tuning, key, without);
    assert_false(has_route(&p));
    tuning_set(&p.tuning, key, with);
    assert_true(has_route(&p));
    cy_world_destroy(p.world);
}

static void hold(const puzzle *p, cy_state *state, uint32_t held, int ticks)
{
    for (int i = 0; i < ticks && state_phase(state) == PHASE_ALIVE; i++) {
        cy_step(p->world, &p->tuning, state, controls_input(&p->tuning, (controls)held), NULL);
    }
}

/* A check that needs no solver: a run to the right with one full jump, tried at every tick. */
static int ticks_at_which_one_jump_wins(const puzzle *p)
{
    cy_state runner;
    state_start(&runner, p->world, &p->tuning);
    int wins = 0;
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        cy_state jumper = runner;
        hold(p, &jumper, RIGHT_JUMP, 3 * CY_TICK_RATE);
        wins += state_phase(&jumper) == PHASE_FINISHED;
        hold(p, &runner, CONTROL_RIGHT, 1);
    }
    return wins;
}

/* The weakest jump with which such a run wins. */
static cy_fixed limit_of_jump(puzzle p)
{
    return weakest_winning_jump(p, ticks_at_which_one_jump_wins, 10 * CY_ONE, 40 * CY_ONE);
}

static void check_either_side(puzzle p, cy_fixed limit)
{
    check_needs(p, TUNE_JUMP_SPEED, limit - limit / 25, limit + limit / 100);
}

static void check_limit_of_jump(puzzle p)
{
    check_either_side(p, limit_of_jump(p));
}

static puzzle gap(void)
{
    return puzzle_of(ROWS(OPEN, ".P..................G...", "######..........########", OPEN));
}

TEST(a_gap_is_solved_just_inside_the_jump_and_not_just_outside)
{
    check_limit_of_jump(gap());
}

TEST(a_wall_is_solved_just_inside_the_jump_and_not_just_outside)
{
    check_limit_of_jump(puzzle_of(ROWS("..........G.", ".......#####", ".......#####",
                                       ".......#####", ".P.....#####", "############")));
}

TEST(a_far_ledge_is_solved_just_inside_the_classic_jump_and_not_just_outside)
{
    puzzle p = puzzle_of(ROWS("..................G.....", "..............##########", OPEN,
                              ".P......................", "#######.................", OPEN));
    assert_true(tuning_load_preset(&p.tuning, "classic"));
    check_limit_of_jump(p);
}

/* So many rows alike, in which a pattern fills the room between the two ends. */
typedef struct band {
    int rows;
    const char *start, *pattern, *end;
} band;

static puzzle long_puzzle_of(const band *bands, int count)
{
    enum {
        WIDTH = 200,
        MOST_ROWS = PUZZLE_MOST_CELLS / WIDTH
    };
    char text[MOST_ROWS][WIDTH + 1] = {{0}};
    const char *rows[MOST_ROWS + 1] = {NULL};
    int height = 0;
    for (int i = 0; i < count; i++) {
        const band *b = &bands[i];
        assert_true(height + b->rows <= MOST_ROWS);
        for (size_t column = 0; column < WIDTH; column++) {
            text[i][column] = b->pattern[column % strlen(b->pattern)];
        }
        memcpy(text[i], b->start, strlen(b->start));
        memcpy(text[i] + WIDTH - strlen(b->end), b->end, strlen(b->end));
        for (int row = 0; row < b->rows; row++) {
            rows[height++] = text[i];
        }
    }
    return puzzle_of(rows);
}

TEST(a_jump_at_its_limit_is_found_late_in_a_long_search_and_far_from_the_goal)
{
    puzzle alone = gap();
    const band bands[] = {{1, ".G", ".", ""},
                          {1, "", "=", "H"},
                          {12, "", ".", "H"},
                          {1, ".P", ".", "H"},
                          {1, "", "####..", "######..........########"},
                          {1, "", ".", ""}};
    check_either_side(long_puzzle_of(bands, COUNT_OF(bands)), limit_of_jump(alone));
    cy_world_destroy(alone.world);
}

static puzzle in_preset(const char *preset, puzzle p)
{
    assert_true(tuning_load_preset(&p.tuning, preset));
    return p;
}

static void check_is_solved(puzzle p)
{
    assert_true(has_route(&p));
    cy_world_destroy(p.world);
}

TEST(an_exact_dash_to_the_goal_is_found_from_air_that_has_been_crossed)
{
    check_is_solved(in_preset(
        "default",
        puzzle_of(ROWS("......................", "...........~~.........", ".......##.............",
                       "..==####...........%%%", "....................##", "................^^^^..",
                       "......................", "..................SSG.", "............##..###...",
                       ".PSS###.......###.....", ".#.........^..........",
                       "...........*.........."))));
}

TEST(a_route_that_only_a_longer_hold_finds_is_found)
{
    check_is_solved(in_preset(
        "classic",
        puzzle_of(ROWS("......................", "........###...........", "............*#...#####",
                       "###.....*...*.........", "........*#..*...%%%%..", "........*.............",
                       ".*......*...###.....G#", "~~.............###....", "........####..........",
                       ".P....................", ".#....................",
                       "..................*..."))));
    check_is_solved(in_preset(
        "classic",
        puzzle_of(ROWS("......................", "........SSSS.......*..", "..................SSS.",
                       "...................*..", "......................", "......................",
                       "......................", "....*.................", "..................##G#",
                       ".P........SSS.........", ".#*.........####......",
                       "..*..................."))));
}

TEST(one_more_cell_of_gap_is_one_too_many)
{
    puzzle inside = puzzle_of(ROWS("G...........P.", "##.........###"));
    puzzle outside = puzzle_of(ROWS("G.............P.", "##...........###"));
    assert_true(has_route(&inside));
    assert_false(has_route(&outside));
    cy_world_destroy(inside.world);
    cy_world_destroy(outside.world);
}

TEST(each_move_opens_the_level_that_needs_it)
{
    const char *const *wide = ROWS(".P...............G", "###.............##");
    check_needs(puzzle_of(wide), TUNE_DASH_COUNT, 0, CY_ONE);
    check_needs(puzzle_of(wide), TUNE_JUMP_AIR_JUMPS, 0, CY_ONE);

    const char *const *shaft = ROWS("#...G", "#...#", "#...#", "#...#", "#...#", "#...#", "#...#",
                                    "#...#", "#...#", "#.P.#", "#####");
    check_needs(puzzle_of(shaft), TUNE_WALL_JUMP_SPEED, 0, 20 * CY_ONE);
    check_needs(puzzle_of(shaft), TUNE_WALL_CLIMB_SPEED, 0, 5 * CY_ONE);

    check_needs(
        puzzle_of(ROWS("....G", ".....", "...##", "...##", "...##", "...##", "P..##", "#####")),
        TUNE_LEDGE_GRAB_REACH, 0, CY_ONE / 2);
    check_needs(puzzle_of(ROWS("....G", "..H##", "..H..", "..H..", "..H..", "..H..", "..H..",
                               "..H..", "P.H..", "#####")),
                TUNE_LADDER_SPEED, 0, 7 * CY_ONE);
    check_needs(puzzle_of(ROWS("############", "....####....", ".P........G.", "############")),
                TUNE_CROUCH_HEIGHT, 0, CY_ONE * 3 / 4);
    check_needs(puzzle_of(ROWS(".P..", "#==#", "....", "....", "G...", "####")), TUNE_ONE_WAY_DROP,
                0, CY_ONE);
    check_needs(puzzle_of(ROWS(".....G", "....##", "......", "......", "......", "......", "......",
                               "P.S...", "######")),
                TUNE_SPRING_SPEED, 10 * CY_ONE, 36 * CY_ONE);
}

TEST(a_dash_goes_up_only_if_it_has_eight_ways)
{
    puzzle p = puzzle_of(
        ROWS("...G", "....", "....", "....", "....", "....", "....", "....", "P...", "####"));
    tuning_set(&p.tuning, TUNE_DASH_COUNT, CY_ONE);
    check_needs(p, TUNE_DASH_EIGHT_WAY, 0, CY_ONE);
}

TEST(a_rising_wind_is_ridden)
{
    const cy_entity wind = {.kind = CY_ENTITY_WIND,
                            .position = {2 * CY_ONE, 0},
                            .size = {2 * CY_ONE, 9 * CY_ONE},
                            .velocity = {0, -8 * CY_ONE}};
    puzzle p = puzzle_with(ROWS(".....G", "....##", "......", "......", "......", "......",
                                "......", "......", "P.....", "######"),
                           &wind, 1);
    assert_true(has_route(&p));
    cy_world_destroy(p.world);
}

TEST(a_route_waits_for_the_floor_to_crumble)
{
    puzzle p = puzzle_of(ROWS("#.#", "#P#", "#%#", "#.#", "#G#", "###"));
    assert_true(has_route(&p));
    cy_world_destroy(p.world);
}

static cy_fixed furthest_right(const puzzle *p, const route *way)
{
    cy_state state;
    state_start(&state, p->world, &p->tuning);
    cy_fixed furthest = 0;
    for (size_t i = 0; i < way->count; i++) {
        hold(p, &state, way->legs[i].held, (int)way->legs[i].ticks);
        furthest = int_max(furthest, state_feet(&state).x);
    }
    return furthest;
}

TEST(a_route_doubles_back_though_the_goal_is_just_overhead)
{
    puzzle p = puzzle_of(ROWS(".G......................", "==..................==..", OPEN, OPEN,
                              "......................==", OPEN, OPEN, ".P......................",
                              "########################"));
    assert_false(has_route(&p));
    cy_world_destroy(p.world);

    p = puzzle_of(ROWS(".G......................", "==.....===.....===..==..", OPEN, OPEN,
                       "......................==", OPEN, OPEN, ".P......................",
                       "########################"));
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_true(furthest_right(&p, &result.route) > 20 * CY_ONE);
    finish(&p, &result);
}

TEST(a_route_waits_for_a_platform_that_starts_far_away)
{
    const cy_vec near = {4 * CY_ONE, CY_ONE};
    const cy_entity ferry = {.kind = CY_ENTITY_PLATFORM,
                             .position = {34 * CY_ONE, CY_ONE},
                             .size = {3 * CY_ONE, CY_ONE},
                             .path = &near,
                             .path_count = 1,
                             .speed = 2 * CY_ONE,
                             .wait = 5 * CY_ONE};
    puzzle p = puzzle_with(ROWS(".P....................................G.",
                                "###...................................##"),
                           &ferry, 1);
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_true(route_ticks(&result.route) > 15 * CY_TICK_RATE);
    finish(&p, &result);
}

TEST(a_route_changes_between_platforms_that_seldom_meet)
{
    const cy_vec ends[] = {{18 * CY_ONE, CY_ONE}, {28 * CY_ONE, CY_ONE}};
    cy_entity ferries[2];
    for (int i = 0; i < 2; i++) {
        ferries[i] = (cy_entity){.kind = CY_ENTITY_PLATFORM,
                                 .position = {(4 + 40 * i) * CY_ONE, CY_ONE},
                                 .size = {2 * CY_ONE, CY_ONE},
                                 .path = &ends[i],
                                 .path_count = 1,
                                 .speed = (7 - 4 * i) * CY_ONE};
    }
    puzzle p = puzzle_with(ROWS(".P..............................................G.",
                                "###............................................###"),
                           ferries, 2);
    assert_true(has_route(&p));
    cy_world_destroy(p.world);
}

static puzzle crossing(cy_fixed speed, cy_fixed wait)
{
    const cy_vec near = {3 * CY_ONE, 6 * CY_ONE};
    const cy_entity ferry = {.kind = CY_ENTITY_PLATFORM,
                             .position = {24 * CY_ONE, near.y},
                             .size = {3 * CY_ONE, CY_ONE},
                             .path = &near,
                             .path_count = 1,
                             .speed = speed,
                             .wait = wait};
    const char *sky = "..............................";
    return puzzle_with(ROWS(sky, sky, sky, sky, sky, ".P..........................G.",
                            "###........................###"),
                       &ferry, 1);
}

static bool is_easy(const playtest_result *result)
{
    return result->solved &&
           (result->hardest == NULL || timed_move_window(result->hardest) >= EASY_WINDOW);
}

TEST(a_route_stands_still_while_it_waits_and_rides)
{
    puzzle crossings[] = {crossing(4 * CY_ONE, 0), crossing(4 * CY_ONE, 20 * CY_ONE),
                          crossing(CY_ONE / 2, 0)};
    for (int i = 0; i < COUNT_OF(crossings); i++) {
        playtest_result result = solve(&crossings[i]);
        assert_in_range(result.route.count, 3, 12);
        assert_true(is_easy(&result));
        finish(&crossings[i], &result);
    }
}

TEST(a_flat_run_is_one_input)
{
    puzzle p = puzzle_of(ROWS(OPEN, ".P....................G.", "########################"));
    tuning_set(&p.tuning, TUNE_DASH_COUNT, CY_ONE);
    playtest_result result = solve(&p);
    assert_int_equal(result.route.count, 1);
    assert_int_equal(result.route.legs[0].held, CONTROL_RIGHT);
    assert_int_equal(result.move_count, 0);
    finish(&p, &result);
}

TEST(no_input_changes_sooner_than_the_hold_allows)
{
    puzzle p = puzzle_of(ROWS(".P...................G", "###.....#.....#.....##"));
    playtest_options options = solve_options();
    options.hold_ticks = CY_TICK_RATE / 5;
    playtest_result result = solve_with(&p, options);
    assert_true(result.solved);
    finish(&p, &result);
}

TEST(the_tightest_jump_has_the_window_that_trying_every_tick_finds)
{
    puzzle p = gap();
    tuning_set(&p.tuning, TUNE_JUMP_SPEED, 28 * CY_ONE);
    const int wins = ticks_at_which_one_jump_wins(&p);
    assert_in_range(wins, 3, 30);
    playtest_result result = solve(&p);
    assert_non_null(result.hardest);
    assert_near(timed_move_window(result.hardest), wins - 1, 1);
    assert_near(fixed_to_double(result.hardest->feet.x), 6, 2);
    finish(&p, &result);
}

TEST(the_tightest_jump_is_the_wide_gap_among_narrow_ones)
{
    puzzle p = puzzle_of(ROWS(".P..........................................G.",
                              "######...########.........##########...#######"));
    playtest_result result = solve(&p);
    assert_near(fixed_to_double(result.hardest->feet.x), 17, 2);
    finish(&p, &result);
}

static void check_cells(cell_list list, const grid_cell *expected, size_t count)
{
    assert_int_equal(list.count, count);
    assert_memory_equal(list.cells, expected, count * sizeof *expected);
}

TEST(what_is_out_of_reach_is_named_though_the_goal_is_found)
{
    puzzle p = puzzle_of(ROWS("o.C...", "..C...", "......", "......", "......", "......", "......",
                              "......", "o.CP.G", "######", "#o####", "######"));
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_int_equal(result.ending, ENDING_EXHAUSTED);
    assert_int_equal(result.coin_count, 3);
    assert_int_equal(result.checkpoint_count, 2);
    check_cells(result.unreached_coins, (grid_cell[]){{0, 0}, {1, 10}}, 2);
    check_cells(result.unreached_checkpoints, (grid_cell[]){{2, 1}}, 1);
    finish(&p, &result);
}

TEST(a_coin_that_costs_a_life_counts_and_one_behind_the_goal_does_not)
{
    puzzle p =
        puzzle_of(ROWS("##########", "......G...", "....P.G..o", "#..#######", "#..#######",
                       "#..#######", "#..#######", "#..#######", "#..#######", "#.o#######"));
    playtest_result result = solve(&p);
    check_cells(result.unreached_coins, (grid_cell[]){{9, 2}}, 1);
    finish(&p, &result);
}

TEST(the_closest_point_is_at_the_wall_before_the_goal)
{
    puzzle p = puzzle_of(ROWS("##########", "......#...", ".P....#.G.", "##########"));
    playtest_result result = solve(&p);
    assert_false(result.solved);
    assert_int_equal(result.ending, ENDING_EXHAUSTED);
    assert_true(result.goal_is_walled_off);
    assert_int_equal(fixed_cell(result.closest.x), 5);
    assert_true((result.marks[3 * 10 + 5] & REACH_STOOD) != 0);
    assert_int_equal(result.marks[3 * 10 + 8], 0);
    finish(&p, &result);
}

TEST(a_level_without_a_goal_still_has_its_coins_sought)
{
    puzzle p = puzzle_of(ROWS(".P....o", "###..##"));
    playtest_result result = solve(&p);
    assert_false(result.solved);
    assert_int_equal(result.ending, ENDING_COMPLETE);
    assert_int_equal(result.unreached_coins.count, 0);
    finish(&p, &result);
}

static bool stop_at_once(void *context, const playtest_progress *progress)
{
    *(uint64_t *)context = progress->states;
    return false;
}

TEST(a_search_that_is_cut_short_never_says_exhausted)
{
    puzzle p = gap();
    tuning_set(&p.tuning, TUNE_JUMP_SPEED, 20 * CY_ONE);
    uint64_t states = 0;
    playtest_options options = solve_options();
    options.keep_going = stop_at_once;
    options.context = &states;
    playtest_result result = solve_with(&p, options);
    assert_int_equal(result.ending, ENDING_STOPPED);
    assert_int_equal(result.known_parts & PART_ROUTE, 0);
    assert_int_equal(result.states, states);
    playtest_result_free(&result);

    options = solve_options();
    options.memory = 100000;
    result = solve_with(&p, options);
    assert_int_equal(result.ending, ENDING_MEMORY);
    finish(&p, &result);
}

static bool count_down(void *context, const playtest_progress *progress)
{
    (void)progress;
    return --*(int *)context > 0;
}

TEST(a_high_coin_over_a_long_level_is_ruled_out_with_little_work)
{
    const band bands[] = {
        {1, "o", ".", ""}, {16, "", ".", ""}, {1, ".P", ".", ""}, {2, "", "#####...", ""}};
    puzzle p = in_preset("default", long_puzzle_of(bands, COUNT_OF(bands)));
    int calls_left = 8000000 / TASK_POLL_TICKS;
    playtest_options options = solve_options();
    options.keep_going = count_down;
    options.context = &calls_left;
    playtest_result result = solve_with(&p, options);
    assert_int_equal(result.ending, ENDING_EXHAUSTED);
    finish(&p, &result);
}

TEST(any_tuning_is_searched_safely)
{
    puzzle p = puzzle_of(ROWS("...H....o...", "...H==....G.", ".P.H../%%L.S", "####~~#..###"));
    uint64_t seed = 1;
    for (int round = 0; round < 24; round++) {
        for (tuning_key key = 0; key < TUNE_COUNT; key++) {
            const tuning_info *info = tuning_describe(key);
            const cy_fixed values[] = {info->min, info->max, info->classic,
                                       info->min + (info->max - info->min) / 4};
            seed = key_with(seed, round + 1);
            tuning_set(&p.tuning, key, values[seed >> 62]);
        }
        int calls_left = 5;
        playtest_options options = solve_options();
        options.keep_going = count_down;
        options.context = &calls_left;
        playtest_result result = solve_with(&p, options);
        assert_true(result.states > 0);
        playtest_result_free(&result);
    }
    cy_world_destroy(p.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gap_is_solved_just_inside_the_jump_and_not_just_outside),
        cmocka_unit_test(a_wall_is_solved_just_inside_the_jump_and_not_just_outside),
        cmocka_unit_test(a_far_ledge_is_solved_just_inside_the_classic_jump_and_not_just_outside),
        cmocka_unit_test(a_jump_at_its_limit_is_found_late_in_a_long_search_and_far_from_the_goal),
        cmocka_unit_test(an_exact_dash_to_the_goal_is_found_from_air_that_has_been_crossed),
        cmocka_unit_test(a_route_that_only_a_longer_hold_finds_is_found),
        cmocka_unit_test(one_more_cell_of_gap_is_one_too_many),
        cmocka_unit_test(each_move_opens_the_level_that_needs_it),
        cmocka_unit_test(a_dash_goes_up_only_if_it_has_eight_ways),
        cmocka_unit_test(a_rising_wind_is_ridden),
        cmocka_unit_test(a_route_waits_for_the_floor_to_crumble),
        cmocka_unit_test(a_route_doubles_back_though_the_goal_is_just_overhead),
        cmocka_unit_test(a_route_waits_for_a_platform_that_starts_far_away),
        cmocka_unit_test(a_route_changes_between_platforms_that_seldom_meet),
        cmocka_unit_test(a_route_stands_still_while_it_waits_and_rides),
        cmocka_unit_test(a_flat_run_is_one_input),
        cmocka_unit_test(no_input_changes_sooner_than_the_hold_allows),
        cmocka_unit_test(the_tightest_jump_has_the_window_that_trying_every_tick_finds),
        cmocka_unit_test(the_tightest_jump_is_the_wide_gap_among_narrow_ones),
        cmocka_unit_test(what_is_out_of_reach_is_named_though_the_goal_is_found),
        cmocka_unit_test(a_coin_that_costs_a_life_counts_and_one_behind_the_goal_does_not),
        cmocka_unit_test(the_closest_point_is_at_the_wall_before_the_goal),
        cmocka_unit_test(a_level_without_a_goal_still_has_its_coins_sought),
        cmocka_unit_test(a_search_that_is_cut_short_never_says_exhausted),
        cmocka_unit_test(a_high_coin_over_a_long_level_is_ruled_out_with_little_work),
        cmocka_unit_test(any_tuning_is_searched_safely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
