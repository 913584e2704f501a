/* A wind's effect follows its strength, however its zone is cut. */
#include "rig.h"

static const char room[] =
    "........;........;........;........;........;........;........;.P......;########";

static cy_entity wind_of(double x, double y, double width, double height, cy_vec velocity)
{
    return (cy_entity){.kind = CY_ENTITY_WIND,
                       .position = vec_of(x, y),
                       .size = vec_of(width, height),
                       .velocity = velocity};
}

static double jump_height_in(rig *r, double wind_speed)
{
    const cy_entity wind = wind_of(0, -50, 8, 58, vec_of(0, wind_speed));
    rig_open_with(r, "default", room, &wind, 1);
    rig_run(r, 20, NONE);
    assert_true(rig_body(r).grounded);
    rig_run(r, 120, JUMP);
    return 8 - r->peak;
}

RIG_TEST(a_faint_vertical_wind_changes_a_jump_faintly)
{
    const double still = jump_height_in(r, 0);
    assert_near(jump_height_in(r, -0.1), still, 0.05);
    assert_near(jump_height_in(r, 0.1), still, 0.2);
    double last = still;
    for (int tenths = 1; tenths <= 15; tenths++) {
        const double height = jump_height_in(r, tenths / 10.0);
        assert_true(height < last && height > last - 0.2);
        last = height;
    }
}

RIG_TEST(an_updraft_either_leaves_the_body_standing_or_lifts_it_for_good)
{
    for (int i = 0; tuning_preset_name(i) != NULL; i++) {
        for (int tenths = 1; tenths <= 40; tenths++) {
            const cy_entity wind = wind_of(0, -50, 8, 58, vec_of(0, -tenths / 10.0));
            rig_open_with(r, tuning_preset_name(i), room, &wind, 1);
            rig_run(r, 120, NONE);
            assert_int_equal(r->counts[CY_EVENT_LAND], 0);
            assert_true(r->airborne_ticks == (tenths == 1 ? 0 : 120) ||
                        (r->airborne_ticks == 0 && tenths < 40));
        }
    }
}

static cy_vec blown_to(rig *r, const cy_entity *winds, int count)
{
    rig_open_with(r, "default", room, winds, count);
    rig_run(r, 100, NONE);
    return vec_of(rig_x(r), rig_y(r));
}

RIG_TEST(a_zone_that_is_cut_in_pieces_blows_as_the_whole_does)
{
    const cy_vec speeds[] = {vec_of(3, 0), vec_of(0, -5), vec_of(2, -5)};
    for (int i = 0; i < COUNT_OF(speeds); i++) {
        const cy_entity whole = wind_of(0, 0, 8, 8, speeds[i]);
        const cy_entity quarters[] = {
            wind_of(0, 0, 1.5, 7, speeds[i]), wind_of(1.5, 0, 6.5, 7, speeds[i]),
            wind_of(0, 7, 1.5, 1, speeds[i]), wind_of(1.5, 7, 6.5, 1, speeds[i])};
        const cy_vec expected = blown_to(r, &whole, 1);
        const cy_vec reached = blown_to(r, quarters, COUNT_OF(quarters));
        assert_int_equal(reached.x, expected.x);
        assert_int_equal(reached.y, expected.y);
    }
}

RIG_TEST(zones_that_overlap_add_up)
{
    const cy_entity halves[] = {wind_of(0, 0, 8, 8, vec_of(1.5, 0)),
                                wind_of(0, 0, 8, 8, vec_of(1.5, 0))};
    assert_near(fixed_to_double(blown_to(r, halves, 2).x), 1.5 + 3 * 100.0 / CY_TICK_RATE, 0.01);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_faint_vertical_wind_changes_a_jump_faintly),
        cmocka_unit_test(an_updraft_either_leaves_the_body_standing_or_lifts_it_for_good),
        cmocka_unit_test(a_zone_that_is_cut_in_pieces_blows_as_the_whole_does),
        cmocka_unit_test(zones_that_overlap_add_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
