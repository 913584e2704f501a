#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "analysis/outcome.h"
#include "analysis/trajectory.h"
#include "core/events.h"
#include "support/check.h"
#include "support/sketch.h"

#define TICK (1.0 / CY_TICK_RATE)

static cy_world *track;
static measurements measured;

static const double *figures_of(const cy_tuning *tuning)
{
    measure_all(track, tuning, &measured);
    return measured.metrics;
}

TEST(classic_gives_the_reference_figures_with_both_movers)
{
    for (int mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        cy_tuning tuning = sketch_tuning("classic");
        sketch_set(&tuning, TUNE_MOVER_KIND, mover);
        const double *found = figures_of(&tuning);
        assert_near(found[METRIC_JUMP_HEIGHT], 5.676, 0.02);
        assert_near(found[METRIC_HOP_HEIGHT], 2.145, 0.02);
        assert_near(found[METRIC_TIME_TO_APEX], 43 * TICK, 1.01 * TICK);
        assert_near(found[METRIC_AIR_TIME], 86 * TICK, 1.01 * TICK);
        assert_near(found[METRIC_HOP_AIR_TIME], 40 * TICK, 1.01 * TICK);
        assert_near(found[METRIC_JUMP_DISTANCE], 9.32, 0.15);
        assert_near(found[METRIC_TOP_SPEED], 13, 0);
        assert_near(found[METRIC_TIME_TO_TOP_SPEED], 18 * TICK, 1.01 * TICK);
        assert_near(found[METRIC_TIME_TO_STOP], 26 * TICK, 1.01 * TICK);
        assert_near(found[METRIC_STOPPING_DISTANCE], 1.354, 0.02);
    }
}

/* Tries every take-off tick from several starts, at a real gap whose far side is a platform. */
static bool can_cross(const cy_tuning *tuning, double gap)
{
    enum {
        WIDTH = 64,
        EDGE = 16,
        STARTS = 12
    };
    uint8_t cells[4][WIDTH] = {{0}};
    memset(cells[1], CY_CELL_SOLID, EDGE);
    const cy_entity far_side = {.position = {fixed_from_double(EDGE + gap), CY_ONE},
                                .size = {20 * CY_ONE, 3 * CY_ONE}};
    const cy_world_def definition = {WIDTH, 4, &cells[0][0], {2 * CY_ONE, CY_ONE}, &far_side, 1};
    cy_world *world = cy_world_create(&definition, NULL);
    bool crossed = false;
    for (int start = 0; start < STARTS; start++) {
        cy_state runner;
        state_start(&runner, world, tuning);
        const cy_vec spawn = state_feet(&runner);
        state_set_feet(&runner, (cy_vec){spawn.x + start * CY_ONE / 100, spawn.y});
        while (!crossed && state_feet(&runner).y < 3 * CY_ONE) {
            cy_step(world, tuning, &runner, (cy_frame_input){.x = CY_ONE}, NULL);
            cy_state flight = runner;
            while (state_feet(&flight).x > (EDGE - 1) * CY_ONE &&
                   state_phase(&flight) == PHASE_ALIVE && state_feet(&flight).y < 3 * CY_ONE &&
                   !crossed) {
                cy_step(world, tuning, &flight, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, NULL);
                crossed = player_activity_of(state_player(&flight)).platform != NO_ENTITY;
            }
        }
    }
    cy_world_destroy(world);
    return crossed;
}

TEST(the_longest_gap_can_be_crossed_and_a_longer_one_cannot)
{
    static const char *const presets[] = {"classic", "default", "tarodev2"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        cy_tuning tuning = sketch_tuning(presets[i]);
        sketch_set(&tuning, TUNE_WALL_JUMP_SPEED, 0);
        const double with = figures_of(&tuning)[METRIC_LONGEST_GAP];
        const double without = measured.metrics[METRIC_GAP_WITHOUT_COYOTE];
        assert_true(can_cross(&tuning, with - 0.03));
        assert_false(can_cross(&tuning, with + 0.03));
        sketch_set(&tuning, TUNE_ASSIST_COYOTE, 0);
        assert_true(can_cross(&tuning, without - 0.03));
        assert_false(can_cross(&tuning, without + 0.03));
        assert_true(with > without + 0.5);
    }
}

static double played_height(const cy_tuning *tuning, const char *rows, trajectory *arc)
{
    level lvl = sketch_level(rows);
    cy_state state;
    state_start(&state, lvl.world, tuning);
    trajectory_jump(arc, lvl.world, tuning, &state, true);
    cy_fixed highest = state_feet(&state).y;
    for (int32_t tick = 1; tick < arc->count; tick++) {
        cy_step(lvl.world, tuning, &state, (cy_frame_input){CY_ONE, 0, CY_BUTTON_JUMP}, NULL);
        const cy_vec feet = state_feet(&state);
        assert_memory_equal(&arc->feet[tick], &feet, sizeof(cy_vec));
        highest = int_min(highest, state_feet(&state).y);
    }
    const double height = fixed_to_double(lvl.world->spawn.y - highest);
    level_free(&lvl);
    return height;
}

TEST(the_measured_height_is_the_played_one_whatever_the_apex_and_fall_cap)
{
    static trajectory arc;
    static const char wall[] = "..#;..#;P.#;###";
    for (int gravity = 20; gravity <= 200; gravity += 60) {
        for (int threshold = 0; threshold <= 20; threshold += 10) {
            cy_tuning tuning = sketch_tuning("classic");
            sketch_set(&tuning, TUNE_MOVER_KIND, MOVER_SWEPT);
            sketch_set(&tuning, TUNE_GRAVITY_APEX, gravity);
            sketch_set(&tuning, TUNE_JUMP_APEX_THRESHOLD, threshold);
            assert_true(outcome_solve(track, &tuning, OUTCOME_JUMP_HEIGHT, 3.03).reached);
            const double shown = figures_of(&tuning)[METRIC_JUMP_HEIGHT];
            assert_near(shown, 3.03, 0.02);
            for (int cap = 1; cap <= 120; cap += 17) {
                sketch_set(&tuning, TUNE_GRAVITY_MAX_FALL_SPEED, cap);
                assert_near(figures_of(&tuning)[METRIC_JUMP_HEIGHT], shown, 0);
                assert_near(played_height(&tuning, wall, &arc), shown, 0);
            }
        }
    }
}

static double solve_and_measure(cy_tuning *tuning, tuning_outcome which, double target)
{
    assert_true(outcome_solve(track, tuning, which, target).reached);
    return figures_of(tuning)[outcome_describe(which)->metric];
}

TEST(every_preset_reaches_a_height_and_keeps_its_time_to_the_apex)
{
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        for (int height = 2; height <= 10; height++) {
            cy_tuning tuning = sketch_tuning(tuning_preset_name(preset));
            const double time = figures_of(&tuning)[METRIC_TIME_TO_APEX];
            assert_near(solve_and_measure(&tuning, OUTCOME_JUMP_HEIGHT, height), height, 0.02);
            assert_near(measured.metrics[METRIC_TIME_TO_APEX], time, 1.01 * TICK);
        }
    }
}

TEST(every_preset_reaches_each_time_and_keeps_its_height)
{
    static const tuning_outcome times[] = {OUTCOME_TIME_TO_APEX, OUTCOME_TIME_TO_TOP_SPEED,
                                           OUTCOME_TIME_TO_STOP};
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        for (int i = 0; i < COUNT_OF(times); i++) {
            for (int ticks = 32; ticks <= 100; ticks += 17) {
                cy_tuning tuning = sketch_tuning(tuning_preset_name(preset));
                const double height = figures_of(&tuning)[METRIC_JUMP_HEIGHT];
                assert_near(solve_and_measure(&tuning, times[i], ticks * TICK), ticks * TICK,
                            1.01 * TICK);
                assert_near(measured.metrics[METRIC_JUMP_HEIGHT], height, 0.02);
            }
        }
    }
}

TEST(a_target_out_of_range_is_reported_with_the_nearest)
{
    static const double targets[] = {-5, 1e9};
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        for (int i = 0; i < COUNT_OF(targets); i++) {
            cy_tuning tuning = sketch_tuning("default");
            const metric moved = outcome_describe(which)->metric;
            const double before = figures_of(&tuning)[moved];
            const outcome_result result = outcome_solve(track, &tuning, which, targets[i]);
            assert_false(result.reached);
            assert_near(result.value, figures_of(&tuning)[moved], 1e-9);
            assert_true(targets[i] < 0 ? result.value < before : result.value > before);
        }
    }
}

TEST(a_target_that_is_already_met_changes_nothing)
{
    const cy_tuning before = sketch_tuning("default");
    for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
        cy_tuning tuning = before;
        solve_and_measure(&tuning, which, figures_of(&before)[outcome_describe(which)->metric]);
        assert_memory_equal(&tuning, &before, sizeof tuning);
    }
}

TEST(either_end_of_any_slider_gives_sensible_figures)
{
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        for (int end = 0; end < 4; end++) {
            cy_tuning tuning = sketch_tuning(end < 2 ? "default" : "classic");
            tuning_set(&tuning, key, end % 2 ? INT32_MAX : INT32_MIN);
            const double *found = figures_of(&tuning);
            for (metric which = 0; which < METRIC_COUNT; which++) {
                if (!(found[which] >= 0)) {
                    fail_msg("%s: %s is %f", tuning_describe(key)->key, metric_describe(which)->key,
                             found[which]);
                }
            }
            assert_true(found[METRIC_HOP_HEIGHT] <= found[METRIC_JUMP_HEIGHT]);
        }
    }
}

TEST(a_jump_that_outlasts_the_limit_has_no_figure)
{
    cy_tuning tuning = sketch_tuning("classic");
    sketch_set(&tuning, TUNE_JUMP_SPEED, 100);
    sketch_set(&tuning, TUNE_GRAVITY_MAX_FALL_SPEED, 1);
    assert_true(isnan(figures_of(&tuning)[METRIC_AIR_TIME]));
    assert_true(measured.metrics[METRIC_JUMP_HEIGHT] > 50);
}

TEST(running_figures_hold_the_run_button_only_if_it_is_faster)
{
    cy_tuning tuning = sketch_tuning("runner");
    const double *found = figures_of(&tuning);
    assert_near(found[METRIC_WALK_SPEED], 1.5 * 60 / 16, 0);
    assert_near(found[METRIC_TOP_SPEED], 2.5 * 60 / 16, 0);
    assert_near(found[METRIC_JUMP_HEIGHT], 4, 0.02);
    assert_near(found[METRIC_RUNNING_JUMP_HEIGHT], 5, 0.02);
    assert_near(found[METRIC_TIME_TO_APEX] + found[METRIC_TIME_TO_FALL], found[METRIC_AIR_TIME],
                1e-9);
    double with_button[METRIC_COUNT];
    memcpy(with_button, found, sizeof with_button);

    tuning_set(&tuning, TUNE_WALK_MAX_SPEED, tuning.value[TUNE_WALK_RUN_SPEED]);
    sketch_set(&tuning, TUNE_WALK_RUN_SPEED, 2);
    found = figures_of(&tuning);
    for (metric which = 0; which < METRIC_WALK_SPEED; which++) {
        assert_near(found[which], with_button[which], 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_gives_the_reference_figures_with_both_movers),
        cmocka_unit_test(the_longest_gap_can_be_crossed_and_a_longer_one_cannot),
        cmocka_unit_test(the_measured_height_is_the_played_one_whatever_the_apex_and_fall_cap),
        cmocka_unit_test(every_preset_reaches_a_height_and_keeps_its_time_to_the_apex),
        cmocka_unit_test(every_preset_reaches_each_time_and_keeps_its_height),
        cmocka_unit_test(a_target_out_of_range_is_reported_with_the_nearest),
        cmocka_unit_test(a_target_that_is_already_met_changes_nothing),
        cmocka_unit_test(either_end_of_any_slider_gives_sensible_figures),
        cmocka_unit_test(a_jump_that_outlasts_the_limit_has_no_figure),
        cmocka_unit_test(running_figures_hold_the_run_button_only_if_it_is_faster),
    };
    track = measure_create_track();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cy_world_destroy(track);
    return failures;
}
