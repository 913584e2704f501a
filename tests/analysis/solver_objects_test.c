/* The solver among enemies, devices, items and breakable blocks. */
#include "drawing.h"
#include "support/check.h"

static bool can_be_finished(drawing d)
{
    puzzle p = puzzle_from(d);
    const bool found = has_route(&p);
    cy_world_destroy(p.world);
    return found;
}

/* It is solved from either side, and not with one character in place of another. */
static void check_depends_on(drawing d, char needed, char instead)
{
    assert_true(can_be_finished(d));
    d.is_mirrored = true;
    assert_true(can_be_finished(d));
    d.replaced = needed;
    d.replacement = instead;
    assert_false(can_be_finished(d));
}

/* Keeps each level's rows on lines of their own. */
// clang-format off

TEST(a_key_is_fetched_from_far_behind_the_spawn)
{
    check_depends_on(plain(ROWS(
        "######################################################################",
        "..................................................................#...",
        "..................................................................#...",
        "..................................................................X...",
        "x......................#..........................#............P..X..G",
        "######################################################################")), 'x', '.');
}

TEST(keys_are_fetched_in_a_chain)
{
    check_depends_on(plain(ROWS(
        "##############################",
        "...Y...............X.....Z....",
        "z..Y.....x....P....X..y..Z...G",
        "##############################")), 'y', '.');
}

TEST(a_key_behind_its_own_door_is_of_no_use)
{
    assert_false(can_be_finished(plain(ROWS(
        "##############",
        "........X.....",
        ".y..P...X.x..G",
        "##############"))));
}

TEST(a_key_is_fetched_though_the_sky_over_its_door_is_open)
{
    check_depends_on(plain(ROWS(
        "..............#...",
        "..............#...",
        "..............#...",
        "..............#...",
        "..............X...",
        "x.........P...X..G",
        "##################")), 'x', '.');
}

TEST(a_key_that_takes_away_a_bridge_is_left)
{
    check_depends_on(plain(ROWS(
        "........................",
        "........................",
        ".P..x..................G",
        "######XXXXXXXXXXXXXX####")), 'X', '.');
}

TEST(a_hard_jump_is_made_again_with_the_key)
{
    check_depends_on(plain(ROWS(
        "####################",
        "..#.................",
        "..#.................",
        "..#.................",
        "..X.................",
        "G.X.P..............x",
        "######.........#####")), 'x', '.');
}

TEST(a_route_dies_if_only_that_brings_a_key_back)
{
    puzzle p = puzzle_from(plain(ROWS(
        "##########",
        ".......X..",
        ".P.....X.G",
        "###..#####",
        "###..#####",
        "###..#####",
        "###..#####",
        "###x.#####",
        "###^^#####")));
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_int_equal(result.route_deaths, 1);
    finish(&p, &result);
}

TEST(a_switch_is_flipped_and_flipped_back)
{
    check_depends_on(plain(ROWS(
        "######################",
        ".......X.......O......",
        ".P..s..X...s...O.....G",
        "######################")), 's', '.');
    assert_false(can_be_finished(plain(ROWS(
        "################",
        ".......X...O....",
        ".P..s..X...O...G",
        "################"))));
}

TEST(a_timed_door_is_reached_if_it_is_near_enough)
{
    check_depends_on(plain(ROWS(
        "############################",
        ".......................X....",
        "t.........P............X...G",
        "############################")), 't', '.');
    assert_false(can_be_finished(plain(ROWS(
        "##############################",
        ".........................X....",
        "t.........P..............X...G",
        "##############################"))));
}

TEST(a_route_waits_for_a_timed_switch_to_end)
{
    check_depends_on(plain(ROWS(
        "################",
        ".......X...O....",
        ".P..T..X...O...G",
        "################")), 'T', 's');
}

TEST(a_timed_bridge_is_crossed)
{
    check_depends_on(plain(ROWS(
        "......................",
        ".P.t.................G",
        "######OOOOOOOOOOOOOO##")), 't', '.');
}

TEST(a_pickup_is_fetched_and_its_move_is_used)
{
    check_depends_on(with_dash(ROWS(
        "d.....................",
        "......................",
        "......................",
        "......................",
        "==....................",
        "......................",
        "......................",
        "...P.................G",
        "#######.............##")), '=', '.');
    check_depends_on(with_move(TUNE_JUMP_AIR_JUMPS, 1, ROWS(
        "j.....................",
        "......................",
        "......................",
        "......................",
        "==....................",
        "......................",
        "......................",
        "...P.................G",
        "#######.............##")), '=', '.');
}

TEST(a_wall_move_is_used_only_after_its_pickup)
{
    check_depends_on(with_move(TUNE_WALL_JUMP_SPEED, 20, ROWS(
        "#########...G",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        ".X..........#",
        "wX........xP#",
        "#############")), 'x', '.');
    check_depends_on(with_move(TUNE_WALL_CLIMB_SPEED, 5, ROWS(
        "#########...G",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        "#########...#",
        ".X..........#",
        "cX........xP#",
        "#############")), 'x', '.');
}

TEST(refills_are_chained)
{
    check_depends_on(with_dash(ROWS(
        "..............................",
        "..............................",
        "..........r......r......r.....",
        ".P...........................G",
        "###.........................##")), 'r', '.');
}

TEST(a_route_waits_for_a_refill_to_return)
{
    check_depends_on(with_dash(ROWS(
        "###################################",
        "..X................................",
        "..X................................",
        "..X..............r.................",
        "G.X.P.............................x",
        "#######.....................#######")), 'r', '.');
}

TEST(a_route_waits_for_a_saw)
{
    check_depends_on(plain(ROWS(
        "##############",
        ".......@......",
        ".P...........G",
        "##############")), '@', '0');
}

TEST(a_saw_is_dodged_in_a_niche)
{
    check_depends_on(plain(ROWS(
        "##########################",
        "...&......................",
        ".P.......................G",
        "#############==###########",
        "#############==###########",
        "##########################")), '=', '#');
}

TEST(a_route_ducks_under_a_saw)
{
    drawing d = plain(ROWS(
        "############",
        "#####0######",
        "............",
        ".P.........G",
        "############"));
    assert_true(can_be_finished(d));
    puzzle p = puzzle_from(d);
    tuning_set(&p.tuning, TUNE_CROUCH_HEIGHT, 0);
    assert_false(has_route(&p));
    cy_world_destroy(p.world);
}

TEST(a_bounce_off_a_walker_reaches_a_high_ledge)
{
    check_depends_on(plain(ROWS(
        ".................G",
        "................##",
        "................##",
        "................##",
        "................##",
        "................##",
        ".P........e.....##",
        "##################")), 'e', 'E');
}

TEST(flyers_are_stepping_stones)
{
    check_depends_on(plain(ROWS(
        "..............................",
        "..............................",
        "..............................",
        "..............................",
        ".P...........................G",
        "###......f......f......f....##")), 'f', 'F');
}

TEST(a_head_breaks_through_a_thick_ceiling)
{
    check_depends_on(plain(ROWS(
        "###GGG###",
        "###BBB###",
        "###BBB###",
        "###BBB###",
        ".........",
        ".P.......",
        "#########")), 'B', '#');
}

TEST(a_dash_breaks_through_a_wall_and_a_floor)
{
    check_depends_on(with_dash(ROWS(
        "################",
        ".....BBBB.......",
        ".P...BBBB.......",
        "###########BB###",
        "###########..###",
        "###########.G###",
        "################")), 'B', '#');
    assert_false(can_be_finished(plain(ROWS(
        "##########",
        ".....B....",
        ".P...B...G",
        "##########"))));
}

TEST(a_coin_behind_a_door_counts_only_if_its_key_can_be_had)
{
    puzzle p = puzzle_from(plain(ROWS(
        "########################",
        "..Y...X.................",
        "o.Y.o.X..P.........x...G",
        "########################")));
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_int_equal(result.unreached_coins.count, 1);
    assert_int_equal(result.unreached_coins.cells[0].column, 0);
    finish(&p, &result);
}

// clang-format on

static uint64_t states_to_rule_out(drawing d)
{
    puzzle p = puzzle_from(d);
    playtest_result result = solve(&p);
    assert_false(result.solved);
    assert_int_equal(result.ending, ENDING_EXHAUSTED);
    const uint64_t states = result.states;
    finish(&p, &result);
    return states;
}

TEST(a_row_of_blocks_does_not_multiply_the_states_by_its_combinations)
{
    drawing d = plain(ROWS("###########################", "#########################.G",
                           "BBBBBBBBBBBBBBBBBBBBBBBB#YY", "...........................",
                           ".P.........................", "###########################"));
    const uint64_t with_blocks = states_to_rule_out(d);
    d.replaced = 'B';
    d.replacement = '.';
    assert_true(with_blocks < 8 * states_to_rule_out(d));
}

TEST(rooms_and_triggers_change_nothing)
{
    const char *const *rows =
        ROWS("o...................", "....................", "....................",
             "....................", "....................", "....................",
             "....................", ".P........C........G", "####.....###.....###");
    const cy_entity areas[] = {
        {.kind = CY_ENTITY_ROOM, .position = {0, 0}, .size = {8 * CY_ONE, 9 * CY_ONE}},
        {.kind = CY_ENTITY_ROOM, .position = {8 * CY_ONE, 0}, .size = {12 * CY_ONE, 9 * CY_ONE}},
        {.kind = CY_ENTITY_TRIGGER, .position = {5 * CY_ONE, 0}, .size = {9 * CY_ONE, 9 * CY_ONE}}};
    puzzle bare = puzzle_with(rows, NULL, 0);
    puzzle framed = puzzle_with(rows, areas, COUNT_OF(areas));
    playtest_result without = solve(&bare);
    playtest_result with = solve(&framed);
    assert_true(with.solved);
    assert_int_equal(with.ending, ENDING_EXHAUSTED);
    assert_near(with.states, without.states, 10); /* a room adds respawns */
    assert_int_equal(route_ticks(&with.route), route_ticks(&without.route));
    assert_memory_equal(with.marks, without.marks, world_cell_count(bare.world));
    finish(&bare, &without);
    finish(&framed, &with);
}

TEST(a_locked_move_is_not_offered)
{
    puzzle p = puzzle_from(with_dash(ROWS("...", "P.d", "###")));
    cy_state state;
    state_start(&state, p.world, &p.tuning);
    assert_int_equal(choices_to_dash(&p.tuning, &state).count, 0);
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        cy_step(p.world, &p.tuning, &state, controls_input(&p.tuning, CONTROL_RIGHT), NULL);
    }
    assert_true(choices_to_dash(&p.tuning, &state).count > 0);
    cy_world_destroy(p.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_fetched_from_far_behind_the_spawn),
        cmocka_unit_test(keys_are_fetched_in_a_chain),
        cmocka_unit_test(a_key_behind_its_own_door_is_of_no_use),
        cmocka_unit_test(a_key_is_fetched_though_the_sky_over_its_door_is_open),
        cmocka_unit_test(a_key_that_takes_away_a_bridge_is_left),
        cmocka_unit_test(a_hard_jump_is_made_again_with_the_key),
        cmocka_unit_test(a_route_dies_if_only_that_brings_a_key_back),
        cmocka_unit_test(a_switch_is_flipped_and_flipped_back),
        cmocka_unit_test(a_timed_door_is_reached_if_it_is_near_enough),
        cmocka_unit_test(a_route_waits_for_a_timed_switch_to_end),
        cmocka_unit_test(a_timed_bridge_is_crossed),
        cmocka_unit_test(a_pickup_is_fetched_and_its_move_is_used),
        cmocka_unit_test(a_wall_move_is_used_only_after_its_pickup),
        cmocka_unit_test(refills_are_chained),
        cmocka_unit_test(a_route_waits_for_a_refill_to_return),
        cmocka_unit_test(a_route_waits_for_a_saw),
        cmocka_unit_test(a_saw_is_dodged_in_a_niche),
        cmocka_unit_test(a_route_ducks_under_a_saw),
        cmocka_unit_test(a_bounce_off_a_walker_reaches_a_high_ledge),
        cmocka_unit_test(flyers_are_stepping_stones),
        cmocka_unit_test(a_head_breaks_through_a_thick_ceiling),
        cmocka_unit_test(a_dash_breaks_through_a_wall_and_a_floor),
        cmocka_unit_test(a_coin_behind_a_door_counts_only_if_its_key_can_be_had),
        cmocka_unit_test(a_row_of_blocks_does_not_multiply_the_states_by_its_combinations),
        cmocka_unit_test(rooms_and_triggers_change_nothing),
        cmocka_unit_test(a_locked_move_is_not_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
