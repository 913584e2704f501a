#include <math.h>

#include "rig.h"

enum {
    DASH_TICKS = 18
};

#define DASH_LENGTH (26.0 * DASH_TICKS / 120)

RIG_TEST(a_dash_is_equally_long_in_all_eight_directions)
{
    static const struct {
        unsigned held;
        int x, y;
    } aims[] = {{NONE, 1, 0},        {RIGHT, 1, 0},        {LEFT, -1, 0},
                {UP, 0, -1},         {DOWN, 0, 1},         {UP | RIGHT, 1, -1},
                {UP | LEFT, -1, -1}, {DOWN | RIGHT, 1, 1}, {DOWN | LEFT, -1, 1}};
    rig_open_room(r, "default", 30, 30, false);
    for (int i = 0; i < COUNT_OF(aims); i++) {
        const double share = 1 / hypot(aims[i].x, aims[i].y);
        rig_place(r, 15, 15);
        rig_push(r, 9, 0);
        rig_run(r, DASH_TICKS, DASH | aims[i].held);
        assert_near(rig_x(r) - 15, aims[i].x * share * DASH_LENGTH, 0.001);
        assert_near(rig_y(r) - 15, aims[i].y * share * DASH_LENGTH, 0.001);
        rig_run(r, 1, NONE);
        assert_near(hypot(rig_vx(r), rig_vy(r)), 13, 0.9); /* one tick after the exit */
    }
}

RIG_TEST(a_level_dash_ignores_up_and_down)
{
    rig_open_room(r, "default", 30, 30, false);
    rig_set(r, TUNE_DASH_EIGHT_WAY, 0);
    rig_place(r, 15, 15);
    rig_run(r, DASH_TICKS, DASH | UP);
    assert_exactly(rig_y(r), 15);
    assert_near(rig_x(r), 15 + DASH_LENGTH, 0.001);
}

RIG_TEST(a_dash_stops_at_a_wall_and_follows_a_slope)
{
    rig_open(r, "default", "..#;P.#;###");
    rig_run(r, 30, DASH);
    assert_exactly(rig_x(r), 2 - 0.375);
    assert_exactly(rig_vx(r), 0);
    assert_int_equal(r->counts[CY_EVENT_WALL], 1);

    rig_open(r, "default", "P./#####;########");
    rig_run(r, DASH_TICKS, DASH);
    assert_near(rig_x(r), 0.5 + DASH_LENGTH, 0.001);
    assert_exactly(rig_y(r), 0);
    assert_int_equal(r->airborne_ticks, 0);
}

RIG_TEST(dashes_are_counted_and_come_back_on_landing)
{
    rig_open_room(r, "default", 60, 60, false);
    rig_set(r, TUNE_DASH_COUNT, 2);
    rig_place(r, 5, 2);
    while (!rig_body(r).grounded) {
        assert_true(r->counts[CY_EVENT_DASH] <= 2);
        rig_run(r, 1, cy_state_tick(&r->state) % 8 == 0 && rig_y(r) < 50 ? DASH : NONE);
    }
    assert_int_equal(r->counts[CY_EVENT_DASH], 2);
    rig_run(r, 1, DASH);
    assert_true(rig_saw(r, CY_EVENT_DASH));
}

RIG_TEST(a_press_late_in_the_cooldown_is_buffered)
{
    for (int early = 11; early <= 12; early++) {
        rig_open_room(r, "default", 60, 3, false);
        rig_run(r, 1, DASH);
        rig_run(r, DASH_TICKS + 24 - early - 1, NONE);
        rig_run(r, early, DASH);
        assert_int_equal(r->counts[CY_EVENT_DASH], 1);
        rig_run(r, 1, DASH);
        assert_int_equal(rig_saw(r, CY_EVENT_DASH), early == 11);
    }
}

RIG_TEST(a_dash_slips_over_and_under_corners)
{
    static const double starts[][2] = {{2.35, 2}, {3.9, 4.25}};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        rig_open(r, "default", "P.......;........;..#.....;........;........;........");
        rig_place(r, 0.5, starts[i][0]);
        rig_run(r, DASH_TICKS, DASH);
        assert_near(rig_x(r), 0.5 + DASH_LENGTH, 0.001);
        assert_exactly(rig_y(r), starts[i][1]);
    }
}

RIG_TEST(a_dash_pops_onto_a_one_way_ledge_within_reach)
{
    for (int tenths = 3; tenths <= 5; tenths += 2) {
        rig_open(r, "default", "P.......;........;..======;........");
        rig_place(r, 0.5, 2 + tenths / 10.0);
        rig_run(r, DASH_TICKS, DASH);
        assert_exactly(rig_y(r), tenths == 3 ? 2 : 2.5);
    }
}

RIG_TEST(a_jump_out_of_a_dash_keeps_its_speed_which_then_decays)
{
    rig_open_room(r, "default", 120, 10, false);
    rig_run(r, 5, RIGHT | DASH);
    rig_run(r, 1, RIGHT | JUMP);
    assert_exactly(rig_vx(r), 26);
    rig_run(r, 24, RIGHT | JUMP);
    assert_near(rig_vx(r), 26 - 50 * 0.5 * 0.2, 0.01);
    rig_run(r, 200, RIGHT);
    assert_exactly(rig_vx(r), 11);
}

RIG_TEST(classic_has_no_further_move)
{
    rig_open(r, "classic", "H.#;H.#;H.#;H.#;H.#;H.#;H.#;H.#;HP#;###");
    for (unsigned held = 0; held < 2 * DOWN; held++) {
        rig_run(r, 25, held);
        rig_run(r, 5, held ^ JUMP);
    }
    assert_true(r->counts[CY_EVENT_JUMP] > 0);
    for (int kind = CY_EVENT_FAST_FALL; kind <= CY_EVENT_SLIDE; kind++) {
        assert_int_equal(r->counts[kind], 0);
    }
    assert_int_equal(
        r->counts[CY_EVENT_DASH] + r->counts[CY_EVENT_AIR_JUMP] + r->counts[CY_EVENT_WALL_JUMP], 0);
}

RIG_TEST(a_dash_straight_at_the_floor_underfoot_goes_ahead_instead)
{
    rig_open(r, "default", ".P.......G;##########");
    rig_run(r, 1, DOWN | DASH);
    assert_exactly(rig_vx(r), fixed_to_double(r->tuning.value[TUNE_DASH_SPEED]));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dash_is_equally_long_in_all_eight_directions),
        cmocka_unit_test(a_level_dash_ignores_up_and_down),
        cmocka_unit_test(a_dash_stops_at_a_wall_and_follows_a_slope),
        cmocka_unit_test(dashes_are_counted_and_come_back_on_landing),
        cmocka_unit_test(a_press_late_in_the_cooldown_is_buffered),
        cmocka_unit_test(a_dash_slips_over_and_under_corners),
        cmocka_unit_test(a_dash_pops_onto_a_one_way_ledge_within_reach),
        cmocka_unit_test(a_jump_out_of_a_dash_keeps_its_speed_which_then_decays),
        cmocka_unit_test(classic_has_no_further_move),
        cmocka_unit_test(a_dash_straight_at_the_floor_underfoot_goes_ahead_instead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
