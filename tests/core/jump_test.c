#include "rig.h"

static const char *const presets[] = {"classic", "default"};
static const char cliff[] = "P...................;#...................;....................;"
                            "....................;....................;....................";

static void open_cliff(rig *r, const char *preset)
{
    rig_open(r, preset, cliff);
    rig_set(r, TUNE_GRAVITY_MAX_FALL_SPEED, 1); /* so that the fall outlasts every window */
    rig_set(r, TUNE_WALL_JUMP_SPEED, 0);
}

RIG_TEST(nothing_jumps_at_a_start_or_a_respawn)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "P..^;####");
        rig_set(r, TUNE_JUMP_BUFFER_TIME, 0.5);
        rig_run(r, 60, NONE);
        rig_run_until(r, CY_EVENT_DEATH, RIGHT);
        rig_run_until(r, CY_EVENT_RESPAWN, JUMP);
        rig_run(r, 60, JUMP);
        assert_int_equal(r->counts[CY_EVENT_JUMP], 0);
        assert_int_equal(r->counts[CY_EVENT_LAND], 0);
    }
}

RIG_TEST(a_buffered_tap_gives_the_same_hop_as_a_tap_on_the_ground)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "P;.;.;#");
        const int fall = rig_run_until(r, CY_EVENT_LAND, NONE);
        rig_forget(r);
        rig_run(r, 1, JUMP);
        rig_run(r, 60, NONE);
        const double hop = r->peak;

        rig_restart(r);
        rig_run(r, fall - 5, NONE);
        rig_run(r, 2, JUMP);
        rig_run_until(r, CY_EVENT_JUMP, NONE);
        assert_int_equal(rig_value(r, CY_EVENT_BUFFERED), 4);
        rig_forget(r);
        rig_run(r, 60, NONE);
        assert_exactly(r->peak, hop);
    }
}

RIG_TEST(the_coyote_window_is_exactly_as_long_as_it_says)
{
    static const int lengths[] = {0, 1, 12, 60};
    for (int i = 0; i < COUNT_OF(presets) * COUNT_OF(lengths); i++) {
        const int length = lengths[i / 2];
        open_cliff(r, presets[i % 2]);
        rig_set(r, TUNE_JUMP_COYOTE_TIME, (double)length / CY_TICK_RATE);
        rig_run_off(r, RIGHT);
        const int last_on_ground = (int)cy_state_tick(&r->state) - 1;
        for (int late = 0; late <= length + 3; late++) {
            rig_restart(r);
            rig_run(r, last_on_ground + late - 1, RIGHT);
            rig_run(r, 1, RIGHT | JUMP);
            assert_int_equal(rig_saw(r, CY_EVENT_JUMP), late <= length);
            if (late > length) {
                assert_int_equal(rig_value(r, CY_EVENT_COYOTE_MISSED), late - length);
            } else if (late > 0) {
                assert_int_equal(rig_value(r, CY_EVENT_COYOTE), late);
            }
        }
    }
}

RIG_TEST(the_buffer_is_exactly_as_long_as_it_says)
{
    static const int lengths[] = {0, 1, 12, 60};
    for (int i = 0; i < COUNT_OF(presets) * COUNT_OF(lengths); i++) {
        const int length = lengths[i / 2];
        const int earliest = length > 0 ? length - 1 : 0;
        rig_open(r, presets[i % 2], "P;.;.;#");
        rig_set(r, TUNE_GRAVITY_MAX_FALL_SPEED, 2);
        rig_set(r, TUNE_JUMP_BUFFER_TIME, (double)length / CY_TICK_RATE);
        const int fall = rig_run_until(r, CY_EVENT_LAND, NONE);
        for (int early = 0; early <= earliest + 3; early++) {
            rig_restart(r);
            rig_run(r, fall - early - 1, NONE);
            rig_run_until(r, CY_EVENT_LAND, JUMP);
            assert_int_equal(rig_saw(r, CY_EVENT_JUMP), early <= earliest);
            if (early > earliest) {
                assert_int_equal(rig_value(r, CY_EVENT_BUFFER_MISSED), early - earliest);
            }
        }
    }
}

RIG_TEST(a_jump_closes_both_windows)
{
    for (int walks_off = 0; walks_off <= 1; walks_off++) {
        open_cliff(r, "classic");
        rig_set(r, TUNE_JUMP_COYOTE_TIME, 0.5);
        if (walks_off) {
            rig_run_off(r, RIGHT);
        }
        for (int taps = 0; taps < 5; taps++) {
            rig_run(r, 1, JUMP);
            rig_run(r, 1, NONE);
        }
        assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
    }

    rig_open(r, "classic", "P;#");
    rig_set(r, TUNE_JUMP_BUFFER_TIME, 0.5);
    rig_set(r, TUNE_JUMP_SPEED, 5);
    rig_run(r, 120, JUMP);
    assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
}

RIG_TEST(an_assist_that_is_switched_off_keeps_its_value)
{
    open_cliff(r, "default");
    for (int on = 0; on <= 1; on++) {
        rig_set(r, TUNE_ASSIST_COYOTE, on);
        rig_restart(r);
        rig_run_off(r, RIGHT);
        rig_run(r, 1, JUMP);
        assert_int_equal(rig_saw(r, CY_EVENT_JUMP), on);
    }
}

RIG_TEST(a_ceiling_ends_the_rise_at_once_with_one_bump)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "###;...;.P.;###");
        rig_run_until(r, CY_EVENT_BUMP, JUMP);
        assert_exactly(rig_vy(r), 0);
        const double headroom = rig_y(r) - fixed_to_double(rig_body(r).size.y) - 1;
        assert_near(headroom, 0, i == 0 ? 0.1 : 0); /* classic stops at its rays' reach */
        rig_run(r, 1, JUMP);
        assert_true(rig_vy(r) > 0);
        rig_run(r, 120, JUMP);
        assert_int_equal(r->counts[CY_EVENT_BUMP], 1);
        assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
    }
}

RIG_TEST(a_jump_without_headroom_is_spent_and_the_next_one_works)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "###.......;.P........;##########");
        rig_set(r, TUNE_BODY_HEIGHT, 1);
        rig_run(r, 10, JUMP);
        rig_run(r, 60, JUMP | RIGHT);
        assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
        assert_exactly(r->peak, 2);
        rig_run(r, 1, NONE);
        rig_run(r, 40, JUMP);
        assert_true(r->peak < -2);
    }
}

RIG_TEST(the_fall_cap_and_fall_gravity_leave_the_rise_alone)
{
    rig_open(r, "default", "P;#");
    rig_run(r, 60, JUMP);
    const double peak = r->peak;
    for (int cap = 1; cap <= 120; cap += 17) {
        rig_set(r, TUNE_GRAVITY_MAX_FALL_SPEED, cap);
        rig_set(r, TUNE_GRAVITY_FALL_SCALE, 1 + cap % 4);
        rig_restart(r);
        rig_run(r, 60, JUMP);
        assert_exactly(r->peak, peak);
    }
}

RIG_TEST(falling_has_its_own_gravity_and_a_faster_fall_on_down)
{
    rig_open_room(r, "default", 3, 200, false);
    rig_place(r, 1.5, 2);
    rig_run(r, 20, NONE);
    const double speed = rig_vy(r);
    rig_run(r, 1, NONE);
    assert_near(rig_vy(r) - speed, 75 * 1.3 / 120, 0.001);
    rig_run(r, 60, NONE);
    assert_exactly(rig_vy(r), 26);
    rig_run(r, 60, DOWN);
    assert_exactly(rig_vy(r), 36);
    assert_int_equal(r->counts[CY_EVENT_FAST_FALL], 1);
}

RIG_TEST(a_sustained_jump_keeps_its_speed_only_while_held)
{
    rig_open(r, "celeste", "P;#");
    rig_run(r, 25, JUMP);
    assert_exactly(rig_vy(r), -13.125);
    rig_run(r, 1, JUMP);
    assert_true(rig_vy(r) > -13.125);
    rig_restart(r);
    rig_run(r, 1, JUMP);
    rig_run(r, 2, NONE);
    assert_true(rig_vy(r) > -13.125);
}

RIG_TEST(a_coyote_jump_leaves_every_air_jump)
{
    for (int late = 0; late <= 1; late++) {
        open_cliff(r, "default");
        rig_set(r, TUNE_JUMP_AIR_JUMPS, 3);
        rig_run_off(r, RIGHT);
        rig_run(r, late ? 20 : 2, NONE);
        for (int taps = 0; taps < 8; taps++) {
            rig_run(r, 2, JUMP);
            rig_run(r, 2, NONE);
        }
        assert_int_equal(r->counts[CY_EVENT_COYOTE], !late);
        assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], 3);
        assert_int_equal(r->counts[CY_EVENT_JUMP], 3 + !late);
    }
}

RIG_TEST(a_press_just_before_landing_is_one_ground_jump)
{
    rig_open(r, "default", "P;.;.;#");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    const int fall = rig_run_until(r, CY_EVENT_LAND, NONE);
    rig_restart(r);
    rig_run(r, fall - 4, NONE);
    rig_run(r, 200, JUMP);
    assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
    assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], 0);
    assert_int_equal(rig_timers(r).air_jumps_used, 0);
}

RIG_TEST(a_wall_jump_comes_before_an_air_jump)
{
    rig_open_room(r, "default", 9, 20, true);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_place(r, 7.5, 5);
    rig_run(r, 1, JUMP);
    assert_true(rig_saw(r, CY_EVENT_WALL_JUMP));
    assert_int_equal(rig_timers(r).air_jumps_used, 0);
}

RIG_TEST(no_mix_of_buttons_stacks_into_a_higher_jump_past_a_ledge)
{
    for (int speed = 14; speed <= 22; speed++) {
        for (unsigned held = 0; held < 2 * DOWN; held++) {
            rig_open(r, "default", "=;.;P;=");
            rig_set(r, TUNE_JUMP_SPEED, speed);
            rig_set(r, TUNE_DASH_SPEED, speed);
            for (int tick = 0; tick < 80; tick++) {
                const bool was_rising = rig_vy(r) < 0;
                rig_run(r, 1, tick % 4 == 3 ? held & ~(unsigned)JUMP : held);
                assert_true(rig_vy(r) >= -speed);
                assert_false(was_rising && rig_saw(r, CY_EVENT_LAND));
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_jumps_at_a_start_or_a_respawn),
        cmocka_unit_test(a_buffered_tap_gives_the_same_hop_as_a_tap_on_the_ground),
        cmocka_unit_test(the_coyote_window_is_exactly_as_long_as_it_says),
        cmocka_unit_test(the_buffer_is_exactly_as_long_as_it_says),
        cmocka_unit_test(a_jump_closes_both_windows),
        cmocka_unit_test(an_assist_that_is_switched_off_keeps_its_value),
        cmocka_unit_test(a_ceiling_ends_the_rise_at_once_with_one_bump),
        cmocka_unit_test(a_jump_without_headroom_is_spent_and_the_next_one_works),
        cmocka_unit_test(the_fall_cap_and_fall_gravity_leave_the_rise_alone),
        cmocka_unit_test(falling_has_its_own_gravity_and_a_faster_fall_on_down),
        cmocka_unit_test(a_sustained_jump_keeps_its_speed_only_while_held),
        cmocka_unit_test(a_coyote_jump_leaves_every_air_jump),
        cmocka_unit_test(a_press_just_before_landing_is_one_ground_jump),
        cmocka_unit_test(a_wall_jump_comes_before_an_air_jump),
        cmocka_unit_test(no_mix_of_buttons_stacks_into_a_higher_jump_past_a_ledge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
