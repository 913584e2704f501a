/* Walking rates, crouching, slopes, one-way ledges and special floors. */
#include "rig.h"

RIG_TEST(starting_stopping_and_turning_have_their_own_rates)
{
    static const struct {
        double y;
        unsigned held;
        double change;
    } cases[] = {{40, RIGHT, 120}, {40, NONE, -60}, {40, LEFT, -240},
                 {10, RIGHT, 60},  {10, NONE, -15}, {10, LEFT, -180}};
    rig_open_room(r, "classic", 20, 40, false);
    rig_set(r, TUNE_WALK_ACCELERATION, 120);
    rig_set(r, TUNE_WALK_APEX_BONUS, 0);
    rig_set(r, TUNE_WALK_TURN_SCALE, 2);
    rig_set(r, TUNE_AIR_ACCELERATION_SCALE, 0.5);
    rig_set(r, TUNE_AIR_DECELERATION_SCALE, 0.25);
    rig_set(r, TUNE_AIR_TURN_SCALE, 3);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rig_place(r, 10, cases[i].y);
        rig_push(r, 5, 0);
        rig_run(r, 1, cases[i].held);
        assert_exactly(rig_vx(r), 5 + cases[i].change / 120);
    }
}

static const char tunnel[] = "......######........;P...................;####################";

RIG_TEST(a_crawl_fits_a_one_tile_gap_and_stands_only_past_it)
{
    rig_open(r, "default", tunnel);
    rig_run(r, 120, RIGHT);
    assert_exactly(rig_x(r), 6 - 0.375);
    rig_run(r, 60, RIGHT | DOWN);
    while (rig_x(r) < 12.375) {
        assert_int_equal(rig_activity(r).stance, STANCE_CROUCH);
        assert_exactly(rig_vx(r), 4);
        rig_run(r, 1, RIGHT);
    }
    rig_run(r, 1, RIGHT);
    assert_int_equal(rig_body(r).size.y, FIXED(1.25));
}

RIG_TEST(a_slide_carries_a_run_through_the_gap)
{
    rig_open(r, "default", tunnel);
    rig_run(r, 55, RIGHT);
    rig_run(r, 60, DOWN);
    assert_int_equal(r->counts[CY_EVENT_SLIDE], 1);
    assert_near(rig_vx(r), 11 - 10 * 0.5, 0.01);
    rig_run(r, 60, DOWN);
    assert_int_equal(rig_activity(r).stance, STANCE_CROUCH);
}

static const char *const hills[] = {
    "......./#L..........;....../###L.........;P..../#####L........;####################",
    ".......12#34........;P....12#####34......;####################",
    "P..../L/L/#34.......;####################",
    "P####L....12###L....;######34/#######L...;####################",
};

RIG_TEST(slopes_keep_the_speed_and_the_ground_from_any_start)
{
    static const double speeds[] = {2, 11, 60};
    for (int i = 0; i < COUNT_OF(hills) * COUNT_OF(speeds) * 16; i++) {
        const double speed = speeds[i / 4 % 3];
        const int sixteenths = i / 12;
        rig_open(r, "default", hills[i % 4]);
        rig_set(r, TUNE_WALK_MAX_SPEED, speed);
        rig_set(r, TUNE_JUMP_COYOTE_TIME, 0);
        rig_set(r, TUNE_RAYS_LENGTH, sixteenths % 2 * 0.1);
        rig_place(r, 1.5 + sixteenths / 16.0, i % 4 == 3 ? 0 : rig_y(r));
        rig_push(r, speed, 0);
        while (rig_x(r) < 18) {
            const double x = rig_x(r);
            rig_run(r, 1, RIGHT);
            assert_near(rig_x(r) - x, speed / 120, UNIT);
        }
        assert_int_equal(r->airborne_ticks, 0);
        assert_int_equal(
            r->counts[CY_EVENT_WALL] + r->counts[CY_EVENT_LAND] + r->counts[CY_EVENT_NUDGE], 0);
    }
}

RIG_TEST(a_jump_onto_a_ramp_keeps_its_speed)
{
    for (int start = 0; start < 60; start++) {
        rig_open(r, "default", hills[start % 2]);
        rig_run(r, 14 + start / 2, RIGHT);
        rig_run(r, 1, RIGHT | JUMP);
        for (int tick = 0; tick < 70; tick++) {
            rig_run(r, 1, RIGHT);
            assert_true(rig_vx(r) >= 11);
        }
    }
}

RIG_TEST(nothing_creeps_on_a_slope)
{
    for (int i = 0; i < 4; i++) {
        rig_open(r, i < 2 ? "default" : "classic", hills[i % 2]);
        rig_place(r, 6.01, -1);
        rig_run_until(r, CY_EVENT_LAND, NONE);
        const cy_vec rest = rig_body(r).position;
        rig_run(r, 600, NONE);
        const cy_vec later = rig_body(r).position;
        assert_memory_equal(&later, &rest, sizeof rest);
        assert_exactly(rig_x(r), 6.01);
    }
}

RIG_TEST(a_slope_stops_at_a_wall_and_under_a_ceiling)
{
    rig_open(r, "default", "...#;...#;P./#;####");
    rig_run(r, 120, RIGHT);
    assert_exactly(rig_x(r), 3 - 0.375);
    assert_exactly(rig_y(r), 2);

    rig_open(r, "default", "####;....;P./#;####");
    rig_run(r, 120, RIGHT);
    assert_exactly(rig_y(r), 1 + 1.25);
    assert_true(rig_body(r).grounded);
    rig_run(r, 60, LEFT);
    assert_exactly(rig_y(r), 3);
}

RIG_TEST(a_one_way_ledge_acts_only_from_above)
{
    for (int i = 0; i < 2; i++) {
        rig_open(r, i == 0 ? "default" : "classic", ".=..;P=..;####");
        rig_run(r, 60, RIGHT);
        assert_true(rig_x(r) > 3);

        for (int tenths = 140; tenths < 210; tenths++) {
            rig_set(r, TUNE_JUMP_SPEED, tenths / 10.0);
            rig_run(r, 1, NONE);
            rig_place(r, 1.5, 2);
            rig_run(r, 150, JUMP);
            assert_exactly(rig_y(r), r->peak <= 0 ? 0 : r->peak <= 1 ? 1 : 2);
            assert_int_equal(r->counts[CY_EVENT_LAND], 1);
        }
    }
}

RIG_TEST(a_drop_goes_through_one_row_and_leaves_no_jump_behind)
{
    rig_open(r, "default", "P;=;=;#");
    rig_set(r, TUNE_JUMP_BUFFER_TIME, 0.5);
    rig_run(r, 120, DOWN | JUMP);
    assert_exactly(rig_y(r), 2);

    rig_restart(r);
    rig_set(r, TUNE_JUMP_BUFFER_TIME, 0);
    rig_run(r, 1, DOWN | JUMP);
    rig_run(r, 1, NONE);
    rig_run(r, 60, JUMP);
    assert_int_equal(r->counts[CY_EVENT_JUMP], 0);
}

RIG_TEST(there_is_no_drop_while_partly_on_solid_ground)
{
    rig_open(r, "default", "P.;=#;..");
    rig_place(r, 0.7, 1);
    rig_run(r, 120, DOWN | JUMP);
    assert_int_equal(r->counts[CY_EVENT_DROP], 0);
    assert_exactly(rig_y(r), 1);
}

RIG_TEST(ice_scales_starting_and_stopping)
{
    rig_open(r, "default", "P...................;~~~~~~~~~~~~~~~~~~~~");
    rig_run(r, 48, RIGHT);
    assert_near(rig_vx(r), 100 * 0.15 * 0.4, 0.01);
    rig_run(r, 24, NONE);
    assert_near(rig_vx(r), 100 * 0.15 * 0.2, 0.01);
}

RIG_TEST(a_spring_launches_once_to_one_height_whatever_is_pressed)
{
    static const unsigned buttons[] = {NONE, JUMP, DOWN};
    double peak = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        rig_open(r, "default", "P;.;S;#");
        rig_run_until(r, CY_EVENT_SPRING, NONE);
        assert_exactly(rig_vy(r), -36);
        rig_run(r, 5, buttons[i]);
        rig_run(r, 65, NONE);
        peak = i == 0 ? r->peak : peak;
        assert_exactly(r->peak, peak);
        assert_int_equal(r->counts[CY_EVENT_SPRING], 1);
    }
}

RIG_TEST(a_block_crumbles_and_returns_but_never_round_the_body)
{
    rig_open(r, "default", "P..;%..;###");
    rig_run(r, 54, NONE);
    assert_int_equal(r->counts[CY_EVENT_CRUMBLE], 1);
    assert_int_equal(r->airborne_ticks, 0);
    rig_run(r, 600, NONE);
    assert_exactly(rig_y(r), 2);
    assert_int_equal(state_crumbling_blocks(&r->state).count, 1);
    rig_run(r, 30, RIGHT);
    rig_run(r, 60, LEFT);
    assert_exactly(rig_x(r), 1.375);
}

RIG_TEST(a_crumbled_block_does_not_shut_in_a_body_that_crawls_under_its_row)
{
    rig_open(r, "default", ".P....;#%%%%#;#....#;######");
    rig_run(r, 120, NONE);
    assert_exactly(rig_y(r), 3);
    rig_run(r, 600, RIGHT | DOWN);
    assert_true(rig_x(r) > 4);
    assert_int_equal(state_crumbling_blocks(&r->state).count, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_stopping_and_turning_have_their_own_rates),
        cmocka_unit_test(a_crawl_fits_a_one_tile_gap_and_stands_only_past_it),
        cmocka_unit_test(a_slide_carries_a_run_through_the_gap),
        cmocka_unit_test(slopes_keep_the_speed_and_the_ground_from_any_start),
        cmocka_unit_test(a_jump_onto_a_ramp_keeps_its_speed),
        cmocka_unit_test(nothing_creeps_on_a_slope),
        cmocka_unit_test(a_slope_stops_at_a_wall_and_under_a_ceiling),
        cmocka_unit_test(a_one_way_ledge_acts_only_from_above),
        cmocka_unit_test(a_drop_goes_through_one_row_and_leaves_no_jump_behind),
        cmocka_unit_test(there_is_no_drop_while_partly_on_solid_ground),
        cmocka_unit_test(ice_scales_starting_and_stopping),
        cmocka_unit_test(a_spring_launches_once_to_one_height_whatever_is_pressed),
        cmocka_unit_test(a_block_crumbles_and_returns_but_never_round_the_body),
        cmocka_unit_test(a_crumbled_block_does_not_shut_in_a_body_that_crawls_under_its_row),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
