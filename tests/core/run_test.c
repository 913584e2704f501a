/* The run button, a stick's tilt, and starting and stopping in one tick. */
#include "rig.h"

/* A pixel a frame, in tiles a second, for 16-pixel tiles at 60 frames a second. */
static const double pixel_a_frame = 60.0 / 16;

static void open_field(rig *r, const char *preset)
{
    rig_open_room(r, preset, 200, 12, false);
}

static void run_tilted(rig *r, int ticks, double tilt, unsigned held)
{
    cy_frame_input input = rig_input(r, held);
    input.x = fixed_from_double(tilt) * r->sign;
    for (int tick = 0; tick < ticks; tick++) {
        cy_step(r->world, &r->tuning, &r->state, input, NULL);
    }
}

/* In tiles, of a full jump after a run-up with the same keys. */
static double height_after_run_up(rig *r, unsigned held)
{
    rig_restart(r);
    rig_run(r, CY_TICK_RATE, held);
    const double ground = rig_y(r);
    rig_run_until(r, CY_EVENT_LAND, held | JUMP);
    return ground - r->peak;
}

RIG_TEST(runner_walks_at_one_and_a_half_pixels_a_frame_and_runs_at_two_and_a_half)
{
    open_field(r, "runner");
    rig_run(r, CY_TICK_RATE, RIGHT);
    assert_exactly(rig_vx(r), 1.5 * pixel_a_frame);
    rig_run(r, CY_TICK_RATE, RIGHT | RUN);
    assert_exactly(rig_vx(r), 2.5 * pixel_a_frame);
    const double start = rig_x(r);
    rig_run(r, CY_TICK_RATE, RIGHT | RUN);
    assert_near(rig_x(r) - start, 2.5 * pixel_a_frame, 0.01);
}

RIG_TEST(runner_jumps_four_tiles_standing_and_five_at_a_full_run)
{
    open_field(r, "runner");
    assert_near(height_after_run_up(r, NONE), 4, 0.02);
    assert_near(height_after_run_up(r, RUN), 4, 0.02);
    assert_near(height_after_run_up(r, RIGHT), 4.6, 0.03);
    assert_near(height_after_run_up(r, RIGHT | RUN), 5, 0.02);
}

RIG_TEST(the_run_bonus_is_in_proportion_to_speed_and_stops_at_the_top_speed)
{
    static const double speeds[] = {0, 5, -10, 20, 50};
    static const double bonuses[] = {0, 2, 4, 8, 8};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        open_field(r, "default");
        rig_set(r, TUNE_WALK_RUN_SPEED, 20);
        rig_set(r, TUNE_JUMP_RUN_BONUS, 8);
        rig_set(r, TUNE_WALK_DECELERATION, 1);
        rig_run(r, 1, NONE);
        rig_push(r, speeds[i], 0);
        rig_run(r, 1, JUMP);
        assert_near(rig_vy(r), -25 - bonuses[i], 0.01);
    }
}

RIG_TEST(a_coyote_jump_has_the_run_bonus_and_an_air_jump_has_none)
{
    rig_open(r, "runner", "P...................;########............");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_run_off(r, RIGHT | RUN);
    rig_run(r, 1, RIGHT | RUN | JUMP);
    assert_true(rig_saw(r, CY_EVENT_COYOTE));
    assert_near(rig_vy(r), -4.48 * pixel_a_frame, 0.001);
    rig_run(r, 20, RIGHT | RUN);
    rig_run(r, 1, RIGHT | RUN | JUMP);
    assert_true(rig_saw(r, CY_EVENT_AIR_JUMP));
    assert_near(rig_vy(r), -0.9 * 4 * pixel_a_frame, 0.001);
}

RIG_TEST(run_alone_moves_nothing)
{
    open_field(r, "runner");
    const double start = rig_x(r);
    rig_run(r, 30, RUN);
    assert_exactly(rig_x(r), start);
}

RIG_TEST(letting_go_of_run_brakes_to_a_walk)
{
    const double braking = 22.5 / CY_TICK_RATE;
    open_field(r, "runner");
    rig_run(r, CY_TICK_RATE, RIGHT | RUN);
    rig_run(r, 10, RIGHT);
    assert_near(rig_vx(r), 2.5 * pixel_a_frame - 10 * braking, 0.001);
    rig_run(r, 11, RIGHT);
    assert_exactly(rig_vx(r), 1.5 * pixel_a_frame);

    rig_run(r, CY_TICK_RATE, RIGHT | RUN);
    rig_run(r, 2, RIGHT | RUN | JUMP);
    rig_run(r, 10, RIGHT | JUMP);
    assert_near(rig_vx(r), 2.5 * pixel_a_frame - 10 * 0.1 * braking, 0.001);
}

RIG_TEST(run_does_not_hasten_a_crawl)
{
    open_field(r, "runner");
    rig_run(r, CY_TICK_RATE, RIGHT | DOWN | RUN);
    assert_exactly(rig_vx(r), fixed_to_double(r->tuning.value[TUNE_CROUCH_SPEED]));
}

RIG_TEST(a_run_speed_below_the_walk_makes_the_button_slow_the_body)
{
    open_field(r, "default");
    rig_set(r, TUNE_WALK_RUN_SPEED, 4);
    rig_run(r, 60, RIGHT);
    assert_exactly(rig_vx(r), 11);
    rig_run(r, 60, RIGHT | RUN);
    assert_exactly(rig_vx(r), 4);
}

RIG_TEST(the_top_speed_follows_the_tilt_only_when_that_is_on)
{
    static const double tilts[] = {0.25, 1, 0.75, 0.5};
    open_field(r, "runner");
    for (int i = 0; i < COUNT_OF(tilts); i++) {
        run_tilted(r, CY_TICK_RATE, tilts[i], NONE);
        assert_exactly(rig_vx(r), tilts[i] * 1.5 * pixel_a_frame);
        run_tilted(r, CY_TICK_RATE, tilts[i], RUN);
        assert_exactly(rig_vx(r), tilts[i] * 2.5 * pixel_a_frame);
    }
    rig_set(r, TUNE_WALK_FOLLOWS_TILT, 0);
    run_tilted(r, 2 * CY_TICK_RATE, 0.5, RUN);
    assert_exactly(rig_vx(r), 2.5 * pixel_a_frame);
}

RIG_TEST(easing_the_stick_brakes_and_does_not_cut_the_speed)
{
    open_field(r, "runner");
    rig_run(r, CY_TICK_RATE, RIGHT);
    run_tilted(r, 1, 0.25, NONE);
    assert_near(rig_vx(r), 1.5 * pixel_a_frame - 22.5 / CY_TICK_RATE, 0.001);
}

static void assert_steers_in_one_tick(rig *r, double top, unsigned held)
{
    rig_run(r, 1, held | RIGHT);
    assert_exactly(rig_vx(r), top);
    rig_run(r, 1, held);
    assert_exactly(rig_vx(r), 0);
    rig_run(r, 1, held | LEFT);
    assert_exactly(rig_vx(r), -top);
}

RIG_TEST(crisp_starts_stops_and_turns_in_one_tick_on_the_ground_and_in_the_air)
{
    const double top = 2.75 * pixel_a_frame;
    for (int jumps = 0; jumps <= 1; jumps++) {
        const unsigned held = jumps ? JUMP : NONE;
        open_field(r, "crisp");
        rig_run(r, 5, held);
        assert_steers_in_one_tick(r, top, held);
        rig_run(r, 1, held | RIGHT);
        assert_exactly(rig_vx(r), top);
        assert_int_equal(rig_body(r).grounded, !jumps);
    }
}

RIG_TEST(the_greatest_rates_start_and_stop_the_greatest_speed_in_one_tick)
{
    static const tuning_key keys[] = {TUNE_WALK_MAX_SPEED, TUNE_WALK_ACCELERATION,
                                      TUNE_WALK_DECELERATION};
    open_field(r, "default");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        tuning_set(&r->tuning, keys[i], tuning_describe(keys[i])->max);
    }
    rig_run(r, 1, NONE);
    assert_steers_in_one_tick(r, 60, NONE);
}

static const char *const presets_without_run[] = {"default", "classic", "tarodev2",
                                                  "celeste", "floaty",  "heavy"};

TEST(the_first_six_presets_leave_running_tilt_the_cut_and_held_springs_off)
{
    for (int i = 0; i < COUNT_OF(presets_without_run); i++) {
        cy_tuning tuning;
        assert_true(tuning_load_preset(&tuning, presets_without_run[i]));
        assert_int_equal(tuning.value[TUNE_WALK_RUN_SPEED], 0);
        assert_int_equal(tuning.value[TUNE_WALK_FOLLOWS_TILT], 0);
        assert_int_equal(tuning.value[TUNE_JUMP_RUN_BONUS], 0);
        assert_int_equal(tuning.value[TUNE_JUMP_RELEASE_KEEP], CY_ONE);
        assert_int_equal(tuning.value[TUNE_SPRING_JUMP_SCALE], CY_ONE);
    }
}

RIG_TEST(the_run_button_changes_nothing_in_the_first_six_presets)
{
    static const unsigned script[] = {RIGHT,        RIGHT | JUMP, RIGHT | DASH, LEFT | JUMP,
                                      RIGHT | DOWN, RIGHT | GRAB, NONE,         LEFT};
    for (int i = 0; i < COUNT_OF(presets_without_run); i++) {
        rig_open_room(r, presets_without_run[i], 24, 12, true);
        cy_state running = r->state;
        for (int tick = 0; tick < 10 * CY_TICK_RATE; tick++) {
            const unsigned held = script[tick / 37 % COUNT_OF(script)];
            cy_step(r->world, &r->tuning, &running, rig_input(r, held | RUN), NULL);
            rig_run(r, 1, held);
            assert_true(vec_equals(cy_state_body(&running).position, rig_body(r).position));
            assert_true(vec_equals(cy_state_body(&running).velocity, rig_body(r).velocity));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runner_walks_at_one_and_a_half_pixels_a_frame_and_runs_at_two_and_a_half),
        cmocka_unit_test(runner_jumps_four_tiles_standing_and_five_at_a_full_run),
        cmocka_unit_test(the_run_bonus_is_in_proportion_to_speed_and_stops_at_the_top_speed),
        cmocka_unit_test(a_coyote_jump_has_the_run_bonus_and_an_air_jump_has_none),
        cmocka_unit_test(run_alone_moves_nothing),
        cmocka_unit_test(letting_go_of_run_brakes_to_a_walk),
        cmocka_unit_test(run_does_not_hasten_a_crawl),
        cmocka_unit_test(a_run_speed_below_the_walk_makes_the_button_slow_the_body),
        cmocka_unit_test(the_top_speed_follows_the_tilt_only_when_that_is_on),
        cmocka_unit_test(easing_the_stick_brakes_and_does_not_cut_the_speed),
        cmocka_unit_test(crisp_starts_stops_and_turns_in_one_tick_on_the_ground_and_in_the_air),
        cmocka_unit_test(the_greatest_rates_start_and_stop_the_greatest_speed_in_one_tick),
        cmocka_unit_test(the_first_six_presets_leave_running_tilt_the_cut_and_held_springs_off),
        cmocka_unit_test(the_run_button_changes_nothing_in_the_first_six_presets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
