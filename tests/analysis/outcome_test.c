#include <math.h>
#include <string.h>

#include "analysis/outcome_request.h"
#include "support/check.h"
#include "support/sketch.h"

#define TICK (1.0 / CY_TICK_RATE)

enum {
    ROUNDS = 12
};

static cy_world *track;

typedef struct figures {
    double of[METRIC_COUNT];
} figures;

static figures figures_of(const cy_tuning *tuning)
{
    static measurements measured;
    measure_all(track, tuning, &measured);
    figures found;
    memcpy(found.of, measured.metrics, sizeof found.of);
    return found;
}

static double tolerance_of(metric which)
{
    return metric_describe(which)->unit == UNIT_SECONDS ? 1.01 * TICK : 0.02;
}

static double random_between(uint32_t *seed, double low, double high)
{
    *seed = *seed * 1664525U + 1013904223U;
    return low + (high - low) * (*seed >> 8) / (1 << 24);
}

static cy_tuning varied(int32_t preset, uint32_t *seed)
{
    cy_tuning tuning = sketch_tuning(tuning_preset_name(preset));
    sketch_set(&tuning, TUNE_JUMP_RUN_BONUS, fmax(0, random_between(seed, -4, 4)));
    sketch_set(&tuning, TUNE_JUMP_SUSTAIN_TIME, fmax(0, random_between(seed, -0.2, 0.2)));
    sketch_set(&tuning, TUNE_WALK_RUN_SPEED, fmax(0, random_between(seed, -10, 20)));
    sketch_set(&tuning, TUNE_JUMP_RELEASE_KEEP, random_between(seed, -0.5, 2));
    return tuning;
}

/* A tuning that differs only in values that outcomes change, so its figures can all be had. */
static cy_tuning retuned(cy_tuning tuning, uint32_t *seed)
{
    static const tuning_key scaled[] = {TUNE_JUMP_SPEED, TUNE_GRAVITY_FALL_SCALE,
                                        TUNE_WALK_MAX_SPEED, TUNE_WALK_RUN_SPEED};
    for (int i = 0; i < COUNT_OF(scaled); i++) {
        sketch_set(&tuning, scaled[i],
                   fixed_to_double(tuning.value[scaled[i]]) * random_between(seed, 0.6, 1.4));
    }
    const double gravity = random_between(seed, 0.5, 2);
    for (tuning_key key = TUNE_GRAVITY_BASE; key <= TUNE_GRAVITY_APEX; key++) {
        sketch_set(&tuning, key, fixed_to_double(tuning.value[key]) * gravity);
    }
    sketch_set(&tuning, TUNE_JUMP_RELEASE_GRAVITY, random_between(seed, 1.5, 10));
    sketch_set(&tuning, TUNE_JUMP_RELEASE_KEEP, random_between(seed, 0.2, 1.5));
    sketch_set(&tuning, TUNE_WALK_ACCELERATION, exp(random_between(seed, 2, 9)));
    sketch_set(&tuning, TUNE_WALK_DECELERATION, exp(random_between(seed, 2, 9)));
    return tuning;
}

static bool may_change(tuning_outcome which, tuning_key key)
{
    const outcome_info *info = outcome_describe(which);
    bool listed = false;
    for (int32_t i = 0; i < info->key_count; i++) {
        listed = listed || info->keys[i] == key;
    }
    return listed;
}

static void check_one_outcome(const cy_tuning *start, tuning_outcome which, double target)
{
    cy_tuning tuning = *start;
    const outcome_result result = outcome_solve(track, &tuning, which, target);
    const figures before = figures_of(start);
    const figures after = figures_of(&tuning);
    const metric moved = outcome_describe(which)->metric;
    assert_near(result.value, after.of[moved], 1e-9);
    assert_int_equal(result.reached, result.cause == CAUSE_NONE);
    if (result.reached) {
        assert_near(result.value, target, tolerance_of(moved));
    } else {
        assert_int_not_equal(result.cause, CAUSE_COARSE);
        assert_true(fabs(result.value - target) <= fabs(before.of[moved] - target));
    }
    for (tuning_outcome earlier = 0; earlier < which; earlier++) {
        const metric kept = outcome_describe(earlier)->metric;
        assert_near(after.of[kept], before.of[kept], which == OUTCOME_TIME_TO_APEX ? 0.02 : 0);
    }
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        assert_true(tuning.value[key] == start->value[key] || may_change(which, key));
    }
}

TEST(any_target_is_met_or_has_a_cause_and_keeps_the_earlier_outcomes)
{
    uint32_t seed = 18;
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        for (int round = 0; round < ROUNDS; round++) {
            const cy_tuning start = varied(preset, &seed);
            for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
                const outcome_info *info = outcome_describe(which);
                check_one_outcome(&start, which, random_between(&seed, info->min, info->max));
            }
        }
    }
}

static figures figures_with(const cy_tuning *base, const request_result *result)
{
    cy_tuning tuning = *base;
    tuning_apply_overrides(&tuning, &result->values);
    return figures_of(&tuning);
}

TEST(all_the_figures_of_another_tuning_can_be_asked_for_together)
{
    uint32_t seed = 81;
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        for (int round = 0; round < ROUNDS; round++) {
            const cy_tuning start = varied(preset, &seed);
            const cy_tuning other = retuned(start, &seed);
            const figures wanted = figures_of(&other);
            outcome_request request = {0};
            for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
                request.has[which] = true;
                request.target[which] = wanted.of[outcome_describe(which)->metric];
            }
            const request_result result = request_solve(track, &request, &start);
            if (!result.is_met) {
                fail_msg("%s, round %d: %s", tuning_preset_name(preset), round,
                         request_explain(&request, &result, units_standard()).text);
            }
            const figures found = figures_with(&start, &result);
            for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
                const metric figure = outcome_describe(which)->metric;
                assert_near(found.of[figure], wanted.of[figure], tolerance_of(figure));
            }
        }
    }
}

TEST(a_request_keeps_its_plain_values_and_is_met_only_if_every_outcome_holds)
{
    uint32_t seed = 7;
    int met = 0;
    int locked_out = 0;
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        for (int round = 0; round < 2 * ROUNDS; round++) {
            const cy_tuning start = varied(preset, &seed);
            const cy_tuning other = retuned(start, &seed);
            const figures wanted = figures_of(&other);
            outcome_request request = {0};
            for (tuning_key key = 0; key < TUNE_COUNT; key++) {
                request.values.has[key] = random_between(&seed, 0, 1) < 0.2;
                request.values.value[key] = start.value[key];
            }
            for (tuning_outcome which = 0; which < OUTCOME_COUNT; which++) {
                request.has[which] = random_between(&seed, 0, 1) < 0.5;
                request.target[which] = wanted.of[outcome_describe(which)->metric];
            }
            const request_result result = request_solve(track, &request, &start);
            for (tuning_key key = 0; key < TUNE_COUNT; key++) {
                assert_true(!request.values.has[key] ||
                            result.values.value[key] == start.value[key]);
            }
            const figures found = figures_with(&start, &result);
            for (tuning_outcome which = 0; result.is_met && which < OUTCOME_COUNT; which++) {
                const metric figure = outcome_describe(which)->metric;
                assert_true(!request.has[which] ||
                            fabs(found.of[figure] - wanted.of[figure]) <= tolerance_of(figure));
            }
            met += result.is_met;
            if (!result.is_met && result.nearest.cause == CAUSE_SET_BY_FLAG) {
                assert_true(request.values.has[result.nearest.key]);
                locked_out++;
            }
        }
    }
    assert_true(met > ROUNDS && locked_out > ROUNDS);
}

TEST(every_preset_can_start_and_stop_in_one_tick)
{
    for (int32_t preset = 0; tuning_preset_name(preset) != NULL; preset++) {
        cy_tuning tuning = sketch_tuning(tuning_preset_name(preset));
        assert_near(outcome_solve(track, &tuning, OUTCOME_TIME_TO_TOP_SPEED, TICK).value, TICK, 0);
        assert_near(outcome_solve(track, &tuning, OUTCOME_TIME_TO_STOP, TICK).value, TICK, 0);
    }
}

TEST(a_hop_gives_up_rising_speed_only_where_gravity_is_not_enough)
{
    cy_tuning tuning = sketch_tuning("classic");
    assert_true(outcome_solve(track, &tuning, OUTCOME_HOP_HEIGHT, 1.5).reached);
    assert_int_equal(tuning.value[TUNE_JUMP_RELEASE_KEEP], CY_ONE);
    assert_true(outcome_solve(track, &tuning, OUTCOME_HOP_HEIGHT, 0.4).reached);
    assert_true(tuning.value[TUNE_JUMP_RELEASE_KEEP] < CY_ONE);
}

TEST(a_distance_changes_the_run_and_the_walk_only_if_it_would_be_faster)
{
    const cy_tuning runner = sketch_tuning("runner");
    cy_tuning tuning = runner;
    assert_true(outcome_solve(track, &tuning, OUTCOME_JUMP_DISTANCE, 7).reached);
    assert_int_equal(tuning.value[TUNE_WALK_MAX_SPEED], runner.value[TUNE_WALK_MAX_SPEED]);
    tuning = runner;
    assert_true(outcome_solve(track, &tuning, OUTCOME_JUMP_DISTANCE, 3).reached);
    assert_near(figures_of(&tuning).of[METRIC_WALK_SPEED] /
                    figures_of(&tuning).of[METRIC_TOP_SPEED],
                0.6, 0.01);
}

TEST(a_target_that_cannot_be_met_says_what_stands_in_the_way)
{
    static const struct {
        const char *preset;
        tuning_outcome which;
        double target;
        const char *words;
    } cases[] = {
        {"default", OUTCOME_HOP_HEIGHT, 9,
         "Shortest hop cannot be 9.00 tiles. A hop cannot be higher than the full jump, which is "
         "4.32 tiles. The nearest is 4.32 tiles."},
        {"default", OUTCOME_HOP_HEIGHT, 0.1, "rises for one tick"},
        {"crisp", OUTCOME_HOP_HEIGHT, 4, "Only a held jump"},
        {"crisp", OUTCOME_TIME_TO_APEX, 0.05, "all of jump.sustain_time, which is 0.1 s"},
        {"default", OUTCOME_TIME_TO_APEX, 5, "gravity.base would have to pass its limit of 5 "},
        {"default", OUTCOME_TIME_TO_FALL, 0.1, "max_fall_speed limits the fall to 26 tiles/s"},
        {"default", OUTCOME_TIME_TO_FALL, 5, "fall_scale would have to pass its limit of 0.2."},
        {"runner", OUTCOME_JUMP_DISTANCE, 99, "walk.run_speed would have to pass its limit of 60"},
        {"runner", OUTCOME_JUMP_DISTANCE, 0.1, "max_speed would have to pass its limit of 0.5"},
        {"default", OUTCOME_JUMP_HEIGHT, 5000, "jump.speed would have to pass its limit of 100"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        cy_tuning tuning = sketch_tuning(cases[i].preset);
        const outcome_result result =
            outcome_solve(track, &tuning, cases[i].which, cases[i].target);
        assert_false(result.reached);
        const tr_text why =
            outcome_explain(cases[i].which, cases[i].target, &result, units_standard());
        assert_contains(why.text, cases[i].words);
    }
}

TEST(a_jump_that_never_lands_has_no_nearest_distance)
{
    cy_tuning tuning = sketch_tuning("classic");
    sketch_set(&tuning, TUNE_JUMP_SPEED, 100);
    sketch_set(&tuning, TUNE_GRAVITY_MAX_FALL_SPEED, 1);
    const outcome_result result = outcome_solve(track, &tuning, OUTCOME_JUMP_DISTANCE, 7);
    const tr_text why = outcome_explain(OUTCOME_JUMP_DISTANCE, 7, &result, units_standard());
    assert_string_equal(why.text, "Jump distance cannot be 7.00 tiles. A move that lasts over "
                                  "30.000 s cannot be measured.");
}

TEST(a_value_that_the_level_sets_is_worked_round_or_named)
{
    const outcome_locks locks = {.values = {[TUNE_JUMP_SPEED] = CAUSE_SET_BY_LEVEL,
                                            [TUNE_GRAVITY_FALL_SCALE] = CAUSE_SET_BY_LEVEL}};
    cy_tuning tuning = sketch_tuning("classic");
    assert_true(outcome_solve_with_locks(track, &tuning, OUTCOME_JUMP_HEIGHT, 3, &locks).reached);
    assert_int_equal(tuning.value[TUNE_JUMP_SPEED], FIXED(30));

    const outcome_result result =
        outcome_solve_with_locks(track, &tuning, OUTCOME_TIME_TO_FALL, 0.4, &locks);
    const tr_text why =
        outcome_explain(OUTCOME_TIME_TO_FALL, 0.4, &result, (units){UNITS_FRAMES, 16, 60});
    assert_contains(why.text, "be 24.00 frames. This level sets gravity.fall_scale itself.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_target_is_met_or_has_a_cause_and_keeps_the_earlier_outcomes),
        cmocka_unit_test(all_the_figures_of_another_tuning_can_be_asked_for_together),
        cmocka_unit_test(a_request_keeps_its_plain_values_and_is_met_only_if_every_outcome_holds),
        cmocka_unit_test(every_preset_can_start_and_stop_in_one_tick),
        cmocka_unit_test(a_hop_gives_up_rising_speed_only_where_gravity_is_not_enough),
        cmocka_unit_test(a_distance_changes_the_run_and_the_walk_only_if_it_would_be_faster),
        cmocka_unit_test(a_target_that_cannot_be_met_says_what_stands_in_the_way),
        cmocka_unit_test(a_jump_that_never_lands_has_no_nearest_distance),
        cmocka_unit_test(a_value_that_the_level_sets_is_worked_round_or_named),
    };
    track = measure_create_track();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    cy_world_destroy(track);
    return failures;
}
