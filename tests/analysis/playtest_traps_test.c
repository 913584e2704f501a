/* Traps, and places that only look like them. */
#include <string.h>

#include "drawing.h"
#include "support/check.h"

static void check_trap_is_entered(const puzzle *p, const trap *found)
{
    const cy_state end = play(p, &found->way_in);
    const cy_vec feet = state_feet(&end);
    if (found->kind == TRAP_STUCK) {
        assert_false(state_has_timers(&end));
        assert_in_range(fixed_cell(feet.x) + 1, found->cells.left, found->cells.right + 2);
    }
}

/* Each trap is "s" or "c" for its kind, and its column. Returns whether the level has a route. */
static bool check_traps(drawing d, const char *expected)
{
    puzzle p = puzzle_from(d);
    playtest_result result = playtest(&p, PART_TRAPS);
    char text[64] = "";
    for (size_t i = 0; i < result.trap_count; i++) {
        const trap *found = &result.traps[i];
        snprintf(text + strlen(text), sizeof text - strlen(text), "%s%c%d", i > 0 ? " " : "",
                 trap_kind_name(found->kind)[0], fixed_cell(found->feet.x));
        check_trap_is_entered(&p, found);
    }
    assert_string_equal(text, expected);
    const bool solved = result.solved;
    finish(&p, &result);
    return solved;
}

static drawing replacing(drawing d, char replaced, char replacement)
{
    d.replaced = replaced;
    d.replacement = replacement;
    return d;
}

/* Keeps each level's rows on lines of their own. */
// clang-format off

static drawing pit_with(char bottom)
{
    static const char *const rows[] = {
        ".P........G",
        "####...####",
        "####...####",
        "####...####",
        "####...####",
        "####...####",
        "####...####",
        "####.?.####",
        "###########", NULL};
    return replacing(plain(rows), '?', bottom);
}

TEST(a_pit_is_a_trap_unless_it_can_be_left_or_died_in)
{
    assert_true(check_traps(pit_with('o'), "s5"));
    check_traps(pit_with('^'), "");
    check_traps(pit_with('S'), "");
    drawing d = pit_with('.');
    d.move = TUNE_WALL_JUMP_SPEED;
    d.move_value = 20 * CY_ONE;
    check_traps(d, "");
}

TEST(a_pit_is_a_trap_once_its_only_enemy_is_defeated)
{
    check_traps(pit_with('e'), "s5");
    check_traps(pit_with('E'), "");
}

TEST(a_checkpoint_in_a_pit_is_a_trap_of_its_own)
{
    check_traps(pit_with('C'), "s5 c5");
}

TEST(a_jump_that_only_just_leaves_a_pit_is_found)
{
    drawing d = pit_with('.');
    d.move = TUNE_JUMP_SPEED;
    puzzle p = puzzle_from(d);
    cy_fixed too_weak = 25 * CY_ONE;
    cy_fixed enough = 40 * CY_ONE;
    while (enough - too_weak > CY_ONE / 64) {
        const cy_fixed middle = (too_weak + enough) / 2;
        tuning_set(&p.tuning, TUNE_JUMP_SPEED, middle);
        cy_state state = play(&p, &(route){0});
        cy_state_place(&state, p.world, &p.tuning, (cy_vec){6 * CY_ONE, 8 * CY_ONE});
        for (int tick = 0; tick < 3 * CY_TICK_RATE; tick++) {
            cy_step(p.world, &p.tuning, &state, controls_input(&p.tuning, CONTROL_RIGHT | CONTROL_JUMP), NULL);
        }
        *(state_phase(&state) == PHASE_FINISHED ? &enough : &too_weak) = middle;
    }
    cy_world_destroy(p.world);
    d.move_value = enough;
    check_traps(d, "");
    d.move_value = too_weak - CY_ONE / 8;
    check_traps(d, "s5");
}

TEST(each_area_is_one_trap_however_many_floors_it_has)
{
    check_traps(plain(ROWS(
        ".P.................G",
        "###...####.....#####",
        "###...####.....#####",
        "###...####.....#####",
        "###...####.....#####",
        "###...####.....#####",
        "###...####..#..#####",
        "###...####..#..#####",
        "####################")), "s4 s11");
}

TEST(a_body_that_bounces_for_ever_is_trapped)
{
    check_traps(plain(ROWS(
        ".P....G",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###.###",
        "###S###",
        "#######")), "s3");
}

TEST(a_crumbled_block_that_comes_back_seals_a_room_but_not_a_hollow)
{
    check_traps(plain(ROWS(
        ".....",
        "..P.G",
        "##%##",
        "#...#",
        "#...#",
        "#####")), "s2");
    check_traps(plain(ROWS(
        ".....",
        "..P.G",
        "#%%%#",
        "#...#",
        "#####")), "");
}

TEST(a_key_can_be_fetched_from_under_a_block_before_it_comes_back)
{
    assert_true(check_traps(plain(ROWS(
        "#########",
        "......X..",
        ".P....X.G",
        "###%#####",
        "##...####",
        "##.x.####",
        "#########")), "s3"));
}

TEST(a_key_that_is_left_behind_a_drop_makes_a_trap)
{
    const drawing d = plain(ROWS(
        "...............",
        "..........#####",
        ".P.x......#####",
        "######....#####",
        "######....#####",
        "######....#####",
        "######....#####",
        "######.......X.",
        "######.......XG",
        "###############"));
    assert_true(check_traps(d, "s9"));
    check_traps(replacing(d, 'X', '.'), "");
}

TEST(a_key_that_takes_away_a_bridge_makes_the_spawn_a_trap)
{
    assert_true(check_traps(plain(ROWS(
        "........................",
        ".P..x..................G",
        "######XXXXXXXXXXXXXX####")), "c1"));
}

TEST(a_timed_door_shuts_in_whoever_has_no_switch_on_that_side)
{
    const drawing d = plain(ROWS(
        "###############",
        "....X..........",
        ".?..X..t..P...G",
        "###############"));
    assert_true(check_traps(replacing(d, '?', 'o'), "s2"));
    check_traps(replacing(d, '?', 't'), "");
}

TEST(a_switch_that_shuts_the_door_behind_spoils_the_respawn)
{
    const drawing d = plain(ROWS(
        "####################",
        ".....O..............",
        ".P...O..s..?.......G",
        "##############..####"));
    assert_true(check_traps(replacing(d, '?', '.'), "c1 s2"));
}

TEST(a_checkpoint_is_a_trap_unless_its_respawn_can_get_to_safety)
{
    const char *const *rows = ROWS(
        "........",
        "....C...",
        ".P..C..G",
        "###...##");
    check_traps(with_dash(rows), "");
    assert_true(check_traps(plain(rows), "c4"));
}

TEST(without_a_route_the_spawn_is_a_trap_and_without_a_goal_nothing_is)
{
    const drawing d = plain(ROWS(
        ".P...................G",
        "###.................##"));
    assert_false(check_traps(d, "c1"));
    check_traps(replacing(d, 'G', '.'), "");
}

// clang-format on

TEST(only_a_traps_own_ground_is_marked)
{
    puzzle p = puzzle_from(pit_with('.'));
    playtest_result result = playtest(&p, PART_TRAPS);
    for (int32_t column = 0; column < 10; column++) {
        const bool is_pit = column >= 4 && column < 7;
        assert_int_equal(result.marks[world_cell_index(p.world, column, is_pit ? 8 : 1)] &
                             (REACH_STOOD | REACH_TRAP),
                         is_pit ? REACH_STOOD | REACH_TRAP : REACH_STOOD);
    }
    finish(&p, &result);
}

TEST(a_wind_that_pins_the_body_in_a_corner_is_a_trap)
{
    const cy_entity wind = {.kind = CY_ENTITY_WIND,
                            .position = {4 * CY_ONE, 2 * CY_ONE},
                            .size = {6 * CY_ONE, 3 * CY_ONE},
                            .velocity = {30 * CY_ONE, 0}};
    puzzle p = puzzle_with(ROWS("............", ".P.........G", "####....####", "####......##",
                                "####......##", "############"),
                           &wind, 1);
    playtest_result result = playtest(&p, PART_TRAPS);
    assert_int_equal(result.trap_count, 1);
    assert_true((result.marks[world_cell_index(p.world, 9, 5)] & REACH_TRAP) != 0);
    finish(&p, &result);
}

TEST(an_avoided_area_or_a_target_makes_no_trap)
{
    puzzle p = puzzle_from(plain(ROWS("########", "........", ".P.....G", "########")));
    playtest_options options = solve_options();
    options.parts = PART_TRAPS;
    options.avoided = &(box){4 * CY_ONE, 0, 5 * CY_ONE, 4 * CY_ONE};
    options.avoided_count = 1;
    playtest_result result = solve_with(&p, options);
    assert_false(result.solved);
    assert_int_equal(result.trap_count, 0);
    playtest_result_free(&result);

    options.avoided_count = 0;
    options.has_target = true;
    options.target = (grid_cell){4, 2};
    result = solve_with(&p, options);
    const cy_state end = play(&p, &result.route);
    assert_near(fixed_to_double(state_feet(&end).x), 3.7, 0.2);
    assert_int_equal(result.trap_count, 0);
    finish(&p, &result);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pit_is_a_trap_unless_it_can_be_left_or_died_in),
        cmocka_unit_test(a_pit_is_a_trap_once_its_only_enemy_is_defeated),
        cmocka_unit_test(a_checkpoint_in_a_pit_is_a_trap_of_its_own),
        cmocka_unit_test(a_jump_that_only_just_leaves_a_pit_is_found),
        cmocka_unit_test(each_area_is_one_trap_however_many_floors_it_has),
        cmocka_unit_test(a_body_that_bounces_for_ever_is_trapped),
        cmocka_unit_test(a_crumbled_block_that_comes_back_seals_a_room_but_not_a_hollow),
        cmocka_unit_test(a_key_can_be_fetched_from_under_a_block_before_it_comes_back),
        cmocka_unit_test(a_key_that_is_left_behind_a_drop_makes_a_trap),
        cmocka_unit_test(a_key_that_takes_away_a_bridge_makes_the_spawn_a_trap),
        cmocka_unit_test(a_timed_door_shuts_in_whoever_has_no_switch_on_that_side),
        cmocka_unit_test(a_switch_that_shuts_the_door_behind_spoils_the_respawn),
        cmocka_unit_test(a_checkpoint_is_a_trap_unless_its_respawn_can_get_to_safety),
        cmocka_unit_test(without_a_route_the_spawn_is_a_trap_and_without_a_goal_nothing_is),
        cmocka_unit_test(only_a_traps_own_ground_is_marked),
        cmocka_unit_test(a_wind_that_pins_the_body_in_a_corner_is_a_trap),
        cmocka_unit_test(an_avoided_area_or_a_target_makes_no_trap),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
