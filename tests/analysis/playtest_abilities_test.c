/* The playtester with a run button, a running jump, a cut jump, a tilted stick and two bounces. */
#include "drawing.h"
#include "support/check.h"

enum {
    WINDOW_TOLERANCE = 3, /* ticks: 25 ms */
    LAST_TAKE_OFF = 5 * CY_TICK_RATE,
    LONGEST_TRY = 3 * CY_TICK_RATE,
    NEEDS_RUN = 1U << OPTIONAL_RUN
};

static puzzle runner(const char *const *rows)
{
    return puzzle_from(with_preset("runner", rows));
}

static puzzle crisp(const char *const *rows)
{
    return puzzle_from(with_preset("crisp", rows));
}

static bool route_holds(const route *way, uint32_t control_bits)
{
    uint32_t held = 0;
    for (size_t i = 0; i < way->count; i++) {
        held |= way->legs[i].held;
    }
    return (held & control_bits) != 0;
}

/* A route whose recording finishes too, no trap, and just these needs. */
static void check_is_sound(const puzzle *p, uint32_t needs)
{
    playtest_result result = playtest(p, PART_ALL);
    assert_true(result.solved);
    assert_int_equal(result.route_deaths, 0);
    assert_int_equal(result.trap_count, 0);
    assert_int_equal(result.needs, needs);
    replay recording = {0};
    assert_true(route_record(&result.route, "level", p->world, &p->tuning, &recording));
    replay_player playback;
    replay_player_start(&playback, &recording, p->world, &p->tuning);
    replay_player_finish(&playback);
    assert_int_equal(state_phase(&playback.state), PHASE_FINISHED);
    replay_free(&recording);
    playtest_result_free(&result);
}

static void check_has_no_route_with(puzzle p, tuning_key key, cy_fixed value)
{
    tuning_set(&p.tuning, key, value);
    assert_false(has_route(&p));
    cy_world_destroy(p.world);
}

/* From a column of the spawn's floor: at how many ticks one jump out of a run to the right wins. */
static int32_t count_winning_take_offs(const puzzle *p, int32_t column, controls pace,
                                       int32_t jump_ticks)
{
    cy_state running = play(p, &(route){0});
    state_set_feet(&running, (cy_vec){column * CY_ONE + p->tuning.rule[TUNE_BODY_WIDTH] / 2,
                                      state_feet(&running).y});
    int32_t wins = 0;
    for (int32_t take_off = 0; take_off < LAST_TAKE_OFF; take_off++) {
        cy_state state = running;
        for (int32_t tick = 0; tick < LONGEST_TRY && state_phase(&state) == PHASE_ALIVE; tick++) {
            const controls held = CONTROL_RIGHT | pace | (tick < jump_ticks ? CONTROL_JUMP : 0);
            cy_step(p->world, &p->tuning, &state, controls_input(&p->tuning, held), NULL);
        }
        wins += state_phase(&state) == PHASE_FINISHED;
        cy_step(p->world, &p->tuning, &running, controls_input(&p->tuning, CONTROL_RIGHT | pace),
                NULL);
        if (state_phase(&running) != PHASE_ALIVE) {
            break;
        }
    }
    return wins;
}

static puzzle wide_gap(void)
{
    return runner(ROWS("............................G", "............................G",
                       "............................G", ".P..........................G",
                       "##########.........##########"));
}

TEST(only_a_run_crosses_a_wide_gap)
{
    const puzzle p = wide_gap();
    check_is_sound(&p, NEEDS_RUN);
    check_has_no_route_with(p, TUNE_WALK_RUN_SPEED, 0);
}

TEST(a_gap_that_a_walk_crosses_does_not_need_the_run)
{
    const puzzle p = runner(ROWS(".P.............G", "######....######"));
    check_is_sound(&p, 0);
    cy_world_destroy(p.world);
}

TEST(a_run_button_that_slows_is_left_alone_for_a_wide_gap)
{
    puzzle p = wide_gap();
    const cy_fixed walk = p.tuning.value[TUNE_WALK_MAX_SPEED];
    tuning_set(&p.tuning, TUNE_WALK_MAX_SPEED, p.tuning.value[TUNE_WALK_RUN_SPEED]);
    tuning_set(&p.tuning, TUNE_WALK_RUN_SPEED, walk);
    check_is_sound(&p, 0);
    cy_world_destroy(p.world);
}

TEST(only_a_running_jump_clears_five_tiles_even_from_the_foot_of_the_wall)
{
    const puzzle p =
        runner(ROWS("...............G", "............####", "............####", "............####",
                    "............####", "...........P####", "################"));
    check_is_sound(&p, NEEDS_RUN);
    check_has_no_route_with(p, TUNE_JUMP_RUN_BONUS, 0);
}

static int32_t count_wins_over_whole_floor(const puzzle *p)
{
    return count_winning_take_offs(p, 0, 0, LONGEST_TRY);
}

static cy_fixed limit_of_jump(puzzle p)
{
    return weakest_winning_jump(p, count_wins_over_whole_floor, 8 * CY_ONE, 30 * CY_ONE);
}

TEST(a_short_floor_gives_all_the_run_up_that_it_has)
{
    const char *const *const levels[] = {
        ROWS("....G", "..###", "..###", "..###", "..###", ".P###", "#####"),
        ROWS(".....G", "...###", "...###", "...###", "...###", "..P###", "######"),
        ROWS("......G", "....###", "....###", "....###", "....###", "...P###", "#######"),
        ROWS("P.........G", "#........##"),
        ROWS(".P..........G", "##.........##"),
        ROWS("..P...........G", "###..........##"),
        ROWS("............G", "..........###", "..........###", "..........###", "..P.......###",
             "###.......###")};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        puzzle p = runner(levels[i]);
        const cy_fixed limit = limit_of_jump(p);
        tuning_set(&p.tuning, TUNE_JUMP_SPEED, limit + limit / 100);
        if (!has_route(&p)) {
            fail_msg("level %d has no route", i);
        }
        check_has_no_route_with(p, TUNE_JUMP_SPEED, limit - limit / 25);
    }
}

static size_t count_traps(const puzzle *p)
{
    playtest_result result = playtest(p, PART_TRAPS);
    assert_true(result.solved);
    const size_t count = result.trap_count;
    playtest_result_free(&result);
    return count;
}

TEST(a_pit_five_deep_is_a_trap_only_without_room_for_a_running_jump)
{
    puzzle wide =
        runner(ROWS(".P............G", "#####.....#####", "#####.....#####", "#####.....#####",
                    "#####.....#####", "#####.....#####", "###############"));
    assert_int_equal(count_traps(&wide), 0);
    tuning_set(&wide.tuning, TUNE_JUMP_RUN_BONUS, 0);
    assert_int_equal(count_traps(&wide), 1);
    cy_world_destroy(wide.world);

    const puzzle narrow = runner(ROWS(".P........G", "#####.#####", "#####.#####", "#####.#####",
                                      "#####.#####", "#####.#####", "###########"));
    assert_int_equal(count_traps(&narrow), 1);
    cy_world_destroy(narrow.world);
}

TEST(only_the_held_bounce_reaches_a_high_ledge)
{
    const puzzle p = runner(ROWS("...........G", "........####", "........####", "........####",
                                 "........####", "........####", "........####", "........####",
                                 "........####", ".P....S.####", "############"));
    check_is_sound(&p, 0);
    check_has_no_route_with(p, TUNE_SPRING_JUMP_SCALE, CY_ONE);
}

/* There is no ground from which to jump, and the press may come at any time in the fall. */
TEST(jump_is_pressed_during_a_fall_for_the_held_bounce)
{
    const puzzle p = runner(ROWS("......G", "...####", "...####", "...####", "...####", ".P.####",
                                 "...####", "...####", "SSS####", "#######"));
    check_is_sound(&p, 0);

    cy_state falling = play(&p, &(route){0});
    while (cy_state_body(&falling).velocity.y >= 0) {
        cy_step(p.world, &p.tuning, &falling, (cy_frame_input){0}, NULL);
    }
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_near(narrowest_window(&result), (int32_t)cy_state_tick(&falling) - 1, WINDOW_TOLERANCE);
    playtest_result_free(&result);
    check_has_no_route_with(p, TUNE_SPRING_JUMP_SCALE, CY_ONE);
}

/* The spring is beyond a full jump's worth of spikes, so jump must be let go on the way. */
TEST(only_the_low_bounce_survives_a_spiked_ceiling)
{
    puzzle p = runner(ROWS("vvvvvvvvvvvvvvvvv", ".................", ".................",
                           "................G", "..............###", "..............###",
                           "..............###", "..............###", "..............###",
                           ".P....^^^^^S^^###", "#################"));
    check_is_sound(&p, 0);
    const cy_fixed held =
        fixed_mul(p.tuning.value[TUNE_SPRING_SPEED], p.tuning.value[TUNE_SPRING_JUMP_SCALE]);
    tuning_set(&p.tuning, TUNE_SPRING_JUMP_SCALE, CY_ONE);
    check_has_no_route_with(p, TUNE_SPRING_SPEED, held);
}

TEST(only_a_cut_jump_passes_under_low_spikes)
{
    const puzzle p = crisp(ROWS("################", "vvvvvvvvvvvvvvvv", "...............G",
                                "...............G", ".P.............G", "#######***######"));
    check_is_sound(&p, 0);
    check_has_no_route_with(p, TUNE_JUMP_RELEASE_KEEP, CY_ONE);
}

/* A taller body leaves less room between the step and the spikes. */
TEST(a_cut_is_found_even_if_only_two_ticks_will_do)
{
    const char *const *const levels[] = {
        ROWS("vvvvvvvvvvvv", "...........G", "...........G", ".P.....#####", "############"),
        ROWS("vvvvvvvvvvvv", "...........G", "...........G", ".......#####", ".P.....#####",
             "############"),
        ROWS("vvvvvvvvvvvv", "...........G", "...........G", ".......#####", ".......#####",
             ".P.....#####", "############"),
        ROWS("vvvvvvvvvvvvvvvv", "...............G", "...............G", "...............G",
             ".P.............G", "######******####")};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        puzzle p = crisp(levels[i]);
        int32_t tried = 0;
        for (cy_fixed height = 2 * CY_ONE; height < 5 * CY_ONE / 2; height += CY_ONE / 8) {
            tuning_set(&p.tuning, TUNE_BODY_HEIGHT, height);
            int32_t cuts = 0;
            for (int32_t ticks = TASK_DEFAULT_HOLD_TICKS; ticks < CY_TICK_RATE / 2; ticks++) {
                cuts += count_winning_take_offs(&p, 0, 0, ticks) > 0;
            }
            tried += cuts >= 2;
            if (cuts >= 2 && !has_route(&p)) {
                fail_msg("level %d has no route at a height of %.2f", i, fixed_to_double(height));
            }
        }
        assert_true(tried > 0);
        cy_world_destroy(p.world);
    }
}

static void check_window(puzzle p, int32_t winning_ticks)
{
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_in_range(winning_ticks, 2, WINDOW_MAX_TICKS - WINDOW_TOLERANCE);
    assert_near(narrowest_window(&result), winning_ticks - 1, WINDOW_TOLERANCE);
    finish(&p, &result);
}

TEST(a_gap_has_the_window_of_its_jump_with_run_held)
{
    const puzzle gaps[] = {
        wide_gap(),
        runner(ROWS(".P...........................G", "##########..........##########")),
        runner(ROWS("..................G", "...........########", "...........########",
                    "...........########", ".P.........########", "####.......########"))};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        check_window(gaps[i], count_winning_take_offs(&gaps[i], 0, 0, LONGEST_TRY));
    }
}

/* Speed builds faster in the air than on ice, so the longest run-up is not always the best. */
TEST(a_jump_from_ice_has_the_window_of_its_best_run_up)
{
    const puzzle levels[] = {runner(ROWS(".P...................................G",
                                         "~~~~~~~~~~~~~~~~~~~~~~........########")),
                             runner(ROWS("........................G", "......................###",
                                         "......................###", "......................###",
                                         "......................###", ".P....................###",
                                         "~~~~~~~~~~~~~~~~~........"))};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        int32_t most = 0;
        for (int32_t column = 0; column < 16; column += 2) {
            most = int_max(most, count_winning_take_offs(&levels[i], column, 0, LONGEST_TRY));
        }
        check_window(levels[i], most);
    }
}

TEST(a_cut_under_low_spikes_is_timed_as_a_release)
{
    puzzle p =
        crisp(ROWS("vvvvvvvvvvvv", "...........G", "...........G", ".P.....#####", "############"));
    int32_t cuts = 0;
    for (int32_t ticks = 1; ticks < CY_TICK_RATE / 2; ticks++) {
        cuts += count_winning_take_offs(&p, 0, 0, ticks) > 0;
    }
    playtest_result result = playtest(&p, PART_WINDOWS);
    assert_non_null(result.hardest);
    assert_int_equal(result.hardest->kind, PRESS_RELEASE);
    assert_near(narrowest_window(&result), cuts - 1, WINDOW_TOLERANCE);
    finish(&p, &result);
}

/* Without air control or a cut, the speed at take-off decides where a jump comes down. */
static puzzle committed_jump_over_spikes(void)
{
    puzzle p = runner(ROWS("........................", ".........**.............",
                           ".P.......**...G.........", "###############........."));
    tuning_set(&p.tuning, TUNE_WALK_RUN_SPEED, 30 * CY_ONE);
    tuning_set(&p.tuning, TUNE_WALK_ACCELERATION, 7200 * CY_ONE);
    tuning_set(&p.tuning, TUNE_WALK_DECELERATION, 7200 * CY_ONE);
    tuning_set(&p.tuning, TUNE_AIR_ACCELERATION_SCALE, 0);
    tuning_set(&p.tuning, TUNE_AIR_DECELERATION_SCALE, 0);
    tuning_set(&p.tuning, TUNE_JUMP_RELEASE_GRAVITY, CY_ONE);
    tuning_set(&p.tuning, TUNE_WALK_FOLLOWS_TILT, 0);
    tuning_set(&p.tuning, TUNE_CROUCH_HEIGHT, 0);
    return p;
}

TEST(run_is_let_go_where_only_a_walk_lands)
{
    puzzle p = committed_jump_over_spikes();
    playtest_result result = playtest(&p, PART_WINDOWS | PART_NEEDS);
    assert_true(result.solved);
    assert_true(route_holds(&result.route, CONTROL_SLOW));
    assert_int_equal(result.needs, 0);
    assert_true(narrowest_window(&result) + WINDOW_TOLERANCE >=
                count_winning_take_offs(&p, 0, CONTROL_SLOW, LONGEST_TRY) - 1);
    playtest_result_free(&result);
    check_has_no_route_with(p, TUNE_WALK_MAX_SPEED, p.tuning.value[TUNE_WALK_RUN_SPEED]);
}

TEST(the_stick_is_tilted_half_way_only_where_full_tilt_finds_no_route)
{
    puzzle p = committed_jump_over_spikes();
    tuning_set(&p.tuning, TUNE_WALK_FOLLOWS_TILT, CY_ONE);
    playtest_result result = solve(&p);
    assert_true(result.solved);
    assert_false(route_holds(&result.route, CONTROL_HALF_TILT));
    playtest_result_free(&result);

    tuning_set(&p.tuning, TUNE_WALK_RUN_SPEED, 0);
    tuning_set(&p.tuning, TUNE_JUMP_RUN_BONUS, 0);
    tuning_set(&p.tuning, TUNE_WALK_MAX_SPEED, 22 * CY_ONE);
    check_is_sound(&p, 0);
    check_has_no_route_with(p, TUNE_WALK_FOLLOWS_TILT, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_run_crosses_a_wide_gap),
        cmocka_unit_test(a_gap_that_a_walk_crosses_does_not_need_the_run),
        cmocka_unit_test(a_run_button_that_slows_is_left_alone_for_a_wide_gap),
        cmocka_unit_test(only_a_running_jump_clears_five_tiles_even_from_the_foot_of_the_wall),
        cmocka_unit_test(a_short_floor_gives_all_the_run_up_that_it_has),
        cmocka_unit_test(a_pit_five_deep_is_a_trap_only_without_room_for_a_running_jump),
        cmocka_unit_test(only_the_held_bounce_reaches_a_high_ledge),
        cmocka_unit_test(jump_is_pressed_during_a_fall_for_the_held_bounce),
        cmocka_unit_test(only_the_low_bounce_survives_a_spiked_ceiling),
        cmocka_unit_test(only_a_cut_jump_passes_under_low_spikes),
        cmocka_unit_test(a_cut_is_found_even_if_only_two_ticks_will_do),
        cmocka_unit_test(a_gap_has_the_window_of_its_jump_with_run_held),
        cmocka_unit_test(a_jump_from_ice_has_the_window_of_its_best_run_up),
        cmocka_unit_test(a_cut_under_low_spikes_is_timed_as_a_release),
        cmocka_unit_test(run_is_let_go_where_only_a_walk_lands),
        cmocka_unit_test(the_stick_is_tilted_half_way_only_where_full_tilt_finds_no_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
