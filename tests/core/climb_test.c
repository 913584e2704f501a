/* Walls, ledges and ladders. */
#include "rig.h"

static void open_at_wall(rig *r, double y)
{
    rig_open_room(r, "default", 21, 60, true);
    rig_place(r, 20 - 0.375, y);
}

RIG_TEST(a_wall_slide_caps_the_fall_and_adds_no_height)
{
    open_at_wall(r, 60);
    rig_run(r, 60, JUMP);
    const double peak = r->peak;
    open_at_wall(r, 60);
    rig_run(r, 60, JUMP | RIGHT);
    assert_exactly(r->peak, peak);

    open_at_wall(r, 10);
    rig_run(r, 60, RIGHT);
    assert_exactly(rig_vy(r), 5);
    rig_run(r, 60, RIGHT | DOWN);
    assert_exactly(rig_vy(r), 5);
    assert_int_equal(r->counts[CY_EVENT_WALL_SLIDE], 1);
    rig_run(r, 60, NONE);
    assert_exactly(rig_vy(r), 26);
}

RIG_TEST(a_wall_jump_has_its_own_reach)
{
    for (int beyond = 0; beyond <= 1; beyond++) {
        open_at_wall(r, 10);
        rig_place(r, 20 - 0.375 - 0.25 - beyond * UNIT, 10);
        rig_run(r, 1, JUMP);
        assert_int_equal(rig_saw(r, CY_EVENT_WALL_JUMP), !beyond);
        assert_exactly(rig_vx(r), beyond ? 0 : -13);
    }
}

RIG_TEST(wall_grace_expires_and_is_spent_once)
{
    for (int late = 10; late <= 11; late++) {
        open_at_wall(r, 10);
        rig_run(r, 1, NONE);
        while (rig_timers(r).wall_age < late) {
            rig_run(r, 1, LEFT);
        }
        rig_run(r, 1, JUMP);
        assert_int_equal(rig_saw(r, CY_EVENT_WALL_JUMP), late == 10);
    }

    open_at_wall(r, 10);
    rig_set(r, TUNE_WALL_GRACE_TIME, 0.5);
    rig_set(r, TUNE_WALL_JUMP_REACH, 1);
    for (int tick = 0; tick < 20; tick++) {
        rig_run(r, 1, tick % 2 == 0 ? JUMP : NONE);
    }
    assert_int_equal(r->counts[CY_EVENT_JUMP], 1);
}

RIG_TEST(the_steering_lock_decides_whether_one_wall_can_be_climbed)
{
    for (int locked = 0; locked <= 1; locked++) {
        open_at_wall(r, 30);
        if (!locked) {
            rig_set(r, TUNE_WALL_STEER_LOCK, 0);
        }
        for (int jumps = 0; jumps < 5; jumps++) {
            rig_run(r, 1, RIGHT | JUMP);
            assert_true(rig_saw(r, CY_EVENT_WALL_JUMP));
            while (rig_timers(r).wall_age == 0) {
                rig_run(r, 1, RIGHT | JUMP);
            }
            rig_run(r, 1, RIGHT);
        }
        assert_int_equal(rig_y(r) < 30, !locked);
    }
}

RIG_TEST(a_held_wall_is_climbed_until_stamina_runs_out)
{
    open_at_wall(r, 40);
    rig_run(r, 60, GRAB);
    assert_exactly(rig_y(r), 40);
    rig_run(r, 240, GRAB | UP);
    assert_near(rig_y(r), 30, 0.01);
    rig_run(r, 60, GRAB | UP);
    assert_true(rig_y(r) > 33);
    rig_run_until(r, CY_EVENT_LAND, GRAB);
    rig_run(r, 120, GRAB | UP);
    assert_near(rig_y(r), 55, 0.05);

    rig_set(r, TUNE_WALL_STAMINA, 0);
    rig_run(r, 1200, GRAB | UP);
    assert_near(rig_y(r), 5, 0.05);
}

RIG_TEST(climbing_past_the_top_of_a_wall_ends_on_it)
{
    rig_open(r, "default", "....;....;.#..;.#..;.#..;P#..;####");
    rig_run(r, 10, RIGHT);
    rig_run(r, 240, GRAB | UP);
    assert_int_equal(r->counts[CY_EVENT_LEDGE_CLIMB], 1);
    assert_exactly(rig_y(r), 2);
    assert_true(rig_body(r).grounded);
}

static void hang_from_ledge(rig *r)
{
    rig_open(r, "default", ".....;.....;..###;..###;..###;..###;.P###;#####");
    rig_set(r, TUNE_LEDGE_GRAB_REACH, 0.3);
    rig_run_until(r, CY_EVENT_LEDGE_GRAB, RIGHT | JUMP);
    rig_run(r, 60, NONE);
    assert_int_equal(rig_activity(r).mode, MODE_LEDGE_HANG);
    assert_exactly(rig_y(r), 2 + 1.25);
}

RIG_TEST(a_caught_ledge_is_climbed_jumped_from_or_let_go)
{
    static const struct {
        unsigned held;
        double y;
    } choices[] = {{UP, 2}, {RIGHT, 2}, {JUMP | RIGHT, 2}, {DOWN, 7}, {LEFT, 7}};
    for (int i = 0; i < COUNT_OF(choices); i++) {
        hang_from_ledge(r);
        rig_run(r, 180, choices[i].held);
        assert_exactly(rig_y(r), choices[i].y);
    }
}

RIG_TEST(a_ledge_without_room_to_stand_is_not_caught)
{
    rig_open(r, "default", "..###;.....;..###;..###;..###;..###;.P###;#####");
    rig_set(r, TUNE_LEDGE_GRAB_REACH, 0.3);
    rig_run(r, 240, RIGHT | JUMP);
    assert_int_equal(r->counts[CY_EVENT_LEDGE_GRAB], 0);
}

static const char ladder[] = "...;...;#H#;.H.;.H.;.H.;PH.;###";

RIG_TEST(a_ladder_leads_up_through_a_hole_and_down_again)
{
    rig_open(r, "default", ladder);
    rig_place(r, 1.1, 7);
    rig_run(r, 200, UP);
    assert_exactly(rig_y(r), 2);
    assert_true(rig_body(r).grounded);
    assert_int_equal(r->counts[CY_EVENT_LADDER], 1);

    rig_place(r, 1.1, 2);
    rig_run(r, 200, DOWN);
    assert_exactly(rig_y(r), 7);
    assert_int_equal(r->counts[CY_EVENT_LADDER], 1);
}

RIG_TEST(a_ladder_holds_a_resting_body_until_it_jumps_or_steps_off)
{
    for (int jumps = 0; jumps <= 1; jumps++) {
        rig_open(r, "default", ladder);
        rig_place(r, 1.5, 7);
        rig_run(r, 24, UP);
        rig_run(r, 60, NONE);
        assert_near(rig_y(r), 7 - 1.4, 0.001);
        rig_run(r, 30, jumps ? JUMP : RIGHT);
        assert_int_equal(rig_activity(r).mode, MODE_FREE);
        assert_int_equal(r->counts[CY_EVENT_JUMP], jumps);
    }
}

RIG_TEST(a_wall_jump_does_not_slow_a_faster_rise)
{
    rig_open(r, "default", "..#;..#;..#;..#;..#;.P#;###");
    rig_run(r, 20, RIGHT);
    rig_push(r, 0, -40);
    rig_run(r, 2, NONE);
    const double rise = rig_vy(r);
    rig_run(r, 1, JUMP);
    assert_true(rig_saw(r, CY_EVENT_WALL_JUMP));
    assert_near(rig_vy(r), rise, 1);
}

RIG_TEST(a_body_as_wide_as_a_ladders_hole_gets_down_it)
{
    rig_open(r, "default", ".P.;#H#;#H#;#H#;###");
    rig_set(r, TUNE_BODY_WIDTH, 1);
    rig_place(r, 1.31, 1);
    rig_run(r, 120, DOWN);
    assert_exactly(rig_y(r), 4);
}

RIG_TEST(down_and_jump_drops_from_a_ladder)
{
    rig_open(r, "default", ".P.;=H=;.H.;.H.;.H.;###");
    rig_run_until(r, CY_EVENT_LAND, DOWN | JUMP);
    assert_exactly(rig_y(r), 5);
    assert_int_equal(r->counts[CY_EVENT_DROP], 1);
    assert_int_equal(r->counts[CY_EVENT_JUMP], 0);
}

RIG_TEST(a_ledge_that_crumbles_lets_go_though_the_wall_below_stays)
{
    rig_open(r, "default", "...;.P.;..%;..#;..#;..#;###");
    rig_set(r, TUNE_LEDGE_GRAB_REACH, 0.3);
    rig_place(r, 1.6, 2.6);
    rig_run_until(r, CY_EVENT_LEDGE_GRAB, RIGHT);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    assert_exactly(rig_y(r), 6);
}

RIG_TEST(the_slowest_wall_slide_still_slides)
{
    rig_open(r, "default", "..#;.P#;..#;..#;..#;..#;###");
    rig_set(r, TUNE_WALL_SLIDE_SPEED, UNIT);
    rig_run_until(r, CY_EVENT_WALL_SLIDE, RIGHT);
    const double from = rig_y(r);
    rig_run(r, 1, RIGHT);
    assert_true(rig_y(r) > from);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wall_slide_caps_the_fall_and_adds_no_height),
        cmocka_unit_test(a_wall_jump_has_its_own_reach),
        cmocka_unit_test(wall_grace_expires_and_is_spent_once),
        cmocka_unit_test(the_steering_lock_decides_whether_one_wall_can_be_climbed),
        cmocka_unit_test(a_held_wall_is_climbed_until_stamina_runs_out),
        cmocka_unit_test(climbing_past_the_top_of_a_wall_ends_on_it),
        cmocka_unit_test(a_caught_ledge_is_climbed_jumped_from_or_let_go),
        cmocka_unit_test(a_ledge_without_room_to_stand_is_not_caught),
        cmocka_unit_test(a_ladder_leads_up_through_a_hole_and_down_again),
        cmocka_unit_test(a_ladder_holds_a_resting_body_until_it_jumps_or_steps_off),
        cmocka_unit_test(a_wall_jump_does_not_slow_a_faster_rise),
        cmocka_unit_test(a_body_as_wide_as_a_ladders_hole_gets_down_it),
        cmocka_unit_test(down_and_jump_drops_from_a_ladder),
        cmocka_unit_test(a_ledge_that_crumbles_lets_go_though_the_wall_below_stays),
        cmocka_unit_test(the_slowest_wall_slide_still_slides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
