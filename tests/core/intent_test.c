/* The rules do what the player meant: a press goes to the right move, and no assist fights back. */
#include "rig.h"

static const char shaft[] = "....#;....#;...P#;....#;....#;....#;....#;....#;#####";

/* Falls beside the shaft's wall, and stops this many ticks before the landing. */
static void fall_until(rig *r, int early, unsigned held)
{
    rig_place(r, 3.5, 3);
    const int fall = rig_run_until(r, CY_EVENT_LAND, held);
    rig_place(r, 3.5, 3);
    rig_run(r, fall - early - 1, held);
}

RIG_TEST(every_press_that_the_buffer_can_hold_until_landing_is_a_ground_jump)
{
    rig_open(r, "default", shaft);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    const int buffer = r->tuning.rule[TUNE_JUMP_BUFFER_TIME];
    const unsigned steering[] = {NONE, RIGHT};
    for (int i = 0; i < COUNT_OF(steering); i++) {
        for (int early = 1; early <= buffer + 3; early++) {
            fall_until(r, early, steering[i]);
            rig_run_until(r, CY_EVENT_JUMP, steering[i] | JUMP);
            assert_int_equal(rig_saw(r, CY_EVENT_WALL_JUMP), early >= buffer);
            assert_int_equal(rig_saw(r, CY_EVENT_BUFFERED), early < buffer);
            assert_false(rig_saw(r, CY_EVENT_AIR_JUMP));
        }
    }
}

RIG_TEST(steering_away_from_a_wall_jumps_off_it_even_just_above_the_ground)
{
    rig_open(r, "default", shaft);
    fall_until(r, 3, NONE);
    rig_run(r, 1, LEFT | JUMP);
    assert_true(rig_saw(r, CY_EVENT_WALL_JUMP));
}

RIG_TEST(a_press_does_not_wait_for_a_landing_on_spikes)
{
    rig_open(r, "default", ".P.;...;...;...;^^^;###");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    const int fall = rig_run_until(r, CY_EVENT_DEATH, NONE);
    rig_restart(r);
    rig_run(r, fall - 3, NONE);
    rig_run(r, 1, JUMP);
    assert_true(rig_saw(r, CY_EVENT_AIR_JUMP));
}

RIG_TEST(a_press_that_waits_for_ground_that_is_then_missed_is_still_an_air_jump)
{
    rig_open(r, "default", "P...;....;....;....;#...;....;....;....");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_place(r, 1.3, 1);
    const int fall = rig_run_until(r, CY_EVENT_LAND, NONE);
    rig_place(r, 1.3, 1);
    rig_run(r, fall - 13, NONE);
    rig_run(r, 1, JUMP);
    assert_false(rig_saw(r, CY_EVENT_JUMP));
    rig_run(r, 14, RIGHT | JUMP);
    assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], 1);
    assert_int_equal(r->counts[CY_EVENT_LAND], 0);
}

RIG_TEST(a_wall_climb_stops_below_spikes_on_the_top)
{
    rig_open(r, "default", "......;......;...^..;...###;...###;..P###;######");
    rig_run(r, 200, RIGHT | GRAB | UP);
    assert_int_equal(r->counts[CY_EVENT_LEDGE_CLIMB] + r->counts[CY_EVENT_DEATH], 0);
    assert_int_equal(rig_body(r).move, CY_MOVE_WALL_GRAB);
    assert_exactly(rig_y(r), 3 + 1.25);
}

RIG_TEST(a_wall_climb_pulls_up_onto_one_safe_tile)
{
    rig_open(r, "default", "......;......;....^.;...###;...###;..P###;######");
    rig_run_until(r, CY_EVENT_LEDGE_CLIMB, RIGHT | GRAB | UP);
    rig_run(r, 200, NONE);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    assert_exactly(rig_y(r), 3);
}

RIG_TEST(a_ledge_with_spikes_on_it_can_be_hung_from_but_not_climbed)
{
    rig_open(r, "default", "......;......;...^..;...###;...###;..P###;######");
    rig_set(r, TUNE_LEDGE_GRAB_REACH, 0.3);
    rig_place(r, 2.625, 4.1);
    rig_run(r, 200, RIGHT | UP);
    assert_int_equal(rig_body(r).move, CY_MOVE_LEDGE_HANG);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
}

RIG_TEST(a_head_is_nudged_round_a_corner_but_not_into_thorns)
{
    const char *const rooms[] = {"....;.#..;....;....;.P..;####", "....;.#*.;....;....;.P..;####"};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        rig_open(r, "default", rooms[i]);
        rig_place(r, 2.2, 5);
        rig_run(r, 100, JUMP);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], i == 0);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    }
}

RIG_TEST(feet_are_lifted_onto_a_ledge_but_not_into_spikes)
{
    const char *const rooms[] = {"....;....;..##;P.##;####", "....;..^.;..##;P.##;####"};
    for (int i = 0; i < COUNT_OF(rooms); i++) {
        rig_open(r, "default", rooms[i]);
        rig_place(r, 1.625, 2.1);
        rig_run(r, 30, RIGHT);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], i == 0);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    }
}

RIG_TEST(a_body_does_not_stand_up_into_thorns)
{
    rig_open(r, "default", "..***...;P.......;########");
    rig_set(r, TUNE_BODY_HEIGHT, 1.5);
    rig_run(r, 90, RIGHT | DOWN);
    rig_run(r, 30, NONE);
    assert_int_equal(rig_body(r).move, CY_MOVE_CROUCH);
    rig_run(r, 120, RIGHT);
    assert_int_equal(rig_body(r).move, CY_MOVE_FREE);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
}

RIG_TEST(a_buried_body_is_not_placed_on_spikes)
{
    rig_open(r, "default", "P....;..^..;.###.;#####");
    rig_place(r, 2.5, 2.9);
    rig_run(r, 30, NONE);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
}

static void open_spring_room(rig *r)
{
    rig_open(r, "default", ".P.#;...#;.S.#;####");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
}

/* The top of a spring's rise with one tap this many ticks into it. */
static double peak_with_tap(rig *r, int after, unsigned tap)
{
    rig_restart(r);
    rig_run_until(r, CY_EVENT_SPRING, NONE);
    rig_run(r, after, NONE);
    rig_run(r, 2, tap);
    rig_run(r, 100, NONE);
    return r->peak;
}

RIG_TEST(no_tap_during_a_springs_rise_lowers_it)
{
    open_spring_room(r);
    rig_set(r, TUNE_DASH_SPEED, 15);
    const double untouched = peak_with_tap(r, 0, NONE);
    for (int after = 0; after < 60; after++) {
        assert_true(peak_with_tap(r, after, JUMP) <= untouched + 0.01);
        assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], 1);
        assert_true(peak_with_tap(r, after, DASH | UP) <= untouched + 0.01);
    }
}

RIG_TEST(a_tapped_wall_jump_keeps_a_thrown_bodys_rise)
{
    rig_open_room(r, "default", 20, 30, true);
    double peaks[2];
    for (int taps = 0; taps < 2; taps++) {
        rig_place(r, 18.625, 30);
        rig_push(r, 0, -36);
        rig_run(r, 5, NONE);
        rig_run(r, 1, taps != 0 ? JUMP : NONE);
        rig_run(r, 100, NONE);
        assert_int_equal(r->counts[CY_EVENT_WALL_JUMP], taps);
        peaks[taps] = r->peak;
    }
    assert_near(peaks[1], peaks[0], 0.4);
    assert_true(peaks[1] <= peaks[0] + 0.01);
}

RIG_TEST(an_air_jump_during_an_upward_dash_comes_at_its_end)
{
    rig_open_room(r, "default", 10, 30, false);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_run(r, 1, DASH | UP);
    const int waited = rig_run_until(r, CY_EVENT_AIR_JUMP, JUMP);
    assert_int_equal(waited, r->tuning.rule[TUNE_DASH_TIME]);
}

RIG_TEST(a_ceiling_ends_a_kept_rise)
{
    rig_open(r, "default", "###;...;...;...;.P.;.S.;###");
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    rig_run_until(r, CY_EVENT_SPRING, NONE);
    rig_run(r, 1, JUMP);
    rig_run_until(r, CY_EVENT_BUMP, NONE);
    rig_run(r, 2, NONE);
    assert_true(rig_vy(r) > 0);
}

static double stopping_distance(rig *r, double tilt, bool in_air)
{
    rig_restart(r);
    rig_run(r, 60, RIGHT);
    rig_run(r, 1, in_air ? RIGHT | JUMP : RIGHT);
    const double from = rig_x(r);
    const cy_frame_input input = {.x = -fixed_from_double(tilt) * r->sign};
    while (rig_vx(r) > 0) {
        cy_step(r->world, &r->tuning, &r->state, input, NULL);
    }
    return rig_x(r) - from;
}

RIG_TEST(no_tilt_against_a_run_brakes_less_than_letting_go)
{
    for (int i = 0; tuning_preset_name(i) != NULL; i++) {
        rig_open_room(r, tuning_preset_name(i), 60, 12, false);
        for (int tenths = 1; tenths < 10; tenths++) {
            const double tilt = tenths / 10.0;
            assert_true(stopping_distance(r, tilt, false) <= stopping_distance(r, 0, false) + 0.01);
            assert_true(stopping_distance(r, tilt, true) <= stopping_distance(r, 0, true) + 0.01);
        }
    }
}

/* The ticks to a ladder's twentieth tile, with a button that goes down and up every period. */
static int climb_ticks(rig *r, unsigned button, int period)
{
    rig_restart(r);
    int ticks = 0;
    for (const double top = rig_y(r) - 20; rig_y(r) > top && ticks < 2000; ticks++) {
        rig_run(r, 1, ticks / period % 2 != 0 ? UP | button : UP);
    }
    return ticks;
}

RIG_TEST(mashing_jump_or_dash_up_a_ladder_is_at_most_a_quarter_faster_than_climbing)
{
    rig_open(r, "default", "H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;H;P;#");
    const int climbed = climb_ticks(r, NONE, 1);
    for (int period = 1; period < 50; period += 2) {
        assert_in_range(climb_ticks(r, JUMP, period), climbed * 4 / 5, 1999);
        assert_in_range(climb_ticks(r, DASH, period), climbed * 4 / 5, 1999);
    }
}

RIG_TEST(a_jump_from_one_ladder_catches_the_next_at_once)
{
    rig_open(r, "default", "H.HHH;H.HHH;H.HHH;H.HHH;H.HHH;H.HHH;H.HHH;P....;#####");
    rig_run(r, 20, UP);
    rig_run(r, 1, UP | RIGHT | JUMP);
    rig_run_until(r, CY_EVENT_LADDER, UP | RIGHT | JUMP);
    assert_true(rig_y(r) <= r->peak);
}

RIG_TEST(hopping_through_a_tunnel_is_no_faster_than_crawling)
{
    rig_open(r, "default", ".###################;P...................;####################");
    rig_run(r, 400, RIGHT | DOWN);
    const double crawled = rig_x(r);
    rig_restart(r);
    rig_run(r, 40, RIGHT | DOWN);
    for (int hop = 0; hop < 90; hop++) {
        rig_run(r, 2, RIGHT | DOWN | JUMP);
        rig_run(r, 2, RIGHT | DOWN);
    }
    assert_true(r->counts[CY_EVENT_JUMP] > 10);
    assert_near(rig_x(r), crawled, 0.2);
}

RIG_TEST(a_crawl_drops_into_a_hole_that_a_run_or_a_slide_crosses)
{
    const char *floor = "P...........;######.#####;######.#####;############";
    rig_open(r, "default", floor);
    rig_run(r, 300, RIGHT | DOWN);
    assert_exactly(rig_y(r), 3);

    rig_restart(r);
    rig_run(r, 300, RIGHT);
    assert_exactly(rig_y(r), 1);

    rig_restart(r);
    rig_run(r, 60, RIGHT);
    rig_run(r, 240, RIGHT | DOWN);
    assert_int_equal(r->counts[CY_EVENT_SLIDE], 1);
    assert_exactly(rig_y(r), 1);
}

RIG_TEST(a_dash_does_not_pop_onto_a_one_way_ledge_while_down_is_held)
{
    rig_open(r, "default", "P.......;..======;........;........;########");
    for (int down = 0; down < 2; down++) {
        rig_place(r, 0.5, 1.1);
        rig_run(r, 1, RIGHT | DASH);
        rig_run(r, 16, down != 0 ? DOWN : NONE);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], !down);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_press_that_the_buffer_can_hold_until_landing_is_a_ground_jump),
        cmocka_unit_test(steering_away_from_a_wall_jumps_off_it_even_just_above_the_ground),
        cmocka_unit_test(a_press_does_not_wait_for_a_landing_on_spikes),
        cmocka_unit_test(a_press_that_waits_for_ground_that_is_then_missed_is_still_an_air_jump),
        cmocka_unit_test(a_wall_climb_stops_below_spikes_on_the_top),
        cmocka_unit_test(a_wall_climb_pulls_up_onto_one_safe_tile),
        cmocka_unit_test(a_ledge_with_spikes_on_it_can_be_hung_from_but_not_climbed),
        cmocka_unit_test(a_head_is_nudged_round_a_corner_but_not_into_thorns),
        cmocka_unit_test(feet_are_lifted_onto_a_ledge_but_not_into_spikes),
        cmocka_unit_test(a_body_does_not_stand_up_into_thorns),
        cmocka_unit_test(a_buried_body_is_not_placed_on_spikes),
        cmocka_unit_test(no_tap_during_a_springs_rise_lowers_it),
        cmocka_unit_test(a_tapped_wall_jump_keeps_a_thrown_bodys_rise),
        cmocka_unit_test(an_air_jump_during_an_upward_dash_comes_at_its_end),
        cmocka_unit_test(a_ceiling_ends_a_kept_rise),
        cmocka_unit_test(no_tilt_against_a_run_brakes_less_than_letting_go),
        cmocka_unit_test(
            mashing_jump_or_dash_up_a_ladder_is_at_most_a_quarter_faster_than_climbing),
        cmocka_unit_test(a_jump_from_one_ladder_catches_the_next_at_once),
        cmocka_unit_test(hopping_through_a_tunnel_is_no_faster_than_crawling),
        cmocka_unit_test(a_crawl_drops_into_a_hole_that_a_run_or_a_slide_crosses),
        cmocka_unit_test(a_dash_does_not_pop_onto_a_one_way_ledge_while_down_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
