/* The classic preset against a double-precision model of its rules, with both movers. */
#include "rig.h"

#define TILES 0.02

static void open_flat(rig *r, mover_kind mover)
{
    rig_open_room(r, "classic", 80, 60, false);
    rig_set(r, TUNE_MOVER_KIND, mover);
}

RIG_TEST(a_longer_press_jumps_higher_by_the_reference_figures)
{
    static const struct {
        int held, peak_tick, air_ticks;
        double peak;
    } jumps[] = {{1, 15, 40, 2.145},
                 {6, 19, 47, 2.916},
                 {12, 23, 55, 3.716},
                 {24, 31, 69, 4.916},
                 {999, 43, 86, 5.676}};
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        for (int i = 0; i < COUNT_OF(jumps); i++) {
            open_flat(r, mover);
            int tick = 0;
            int peak_tick = 0;
            while (r->counts[CY_EVENT_LAND] == 0 && tick < 999) {
                const double peak = r->peak;
                rig_run(r, 1, ++tick <= jumps[i].held ? JUMP : NONE);
                peak_tick = r->peak < peak ? tick : peak_tick;
            }
            assert_near(60 - r->peak, jumps[i].peak, TILES);
            assert_near(peak_tick, jumps[i].peak_tick, 1);
            assert_near(tick, jumps[i].air_ticks, 1);
            assert_exactly(rig_y(r), 60);
        }
    }
}

RIG_TEST(running_and_stopping_match_the_reference)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        open_flat(r, mover);
        const double start = rig_x(r);
        rig_run(r, 17, RIGHT);
        assert_true(rig_vx(r) < 13);
        rig_run(r, 1, RIGHT);
        assert_exactly(rig_vx(r), 13);
        rig_run(r, 102, RIGHT);
        assert_near(rig_x(r) - start, 12.115, TILES);

        const double released = rig_x(r);
        rig_run(r, 25, NONE);
        assert_true(rig_vx(r) > 0);
        rig_run(r, 1, NONE);
        assert_exactly(rig_vx(r), 0);
        assert_near(rig_x(r) - released, 1.354, TILES);
    }
}

RIG_TEST(a_running_jump_matches_the_reference)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        open_flat(r, mover);
        rig_run(r, 30, RIGHT);
        const double start = rig_x(r);
        rig_run_until(r, CY_EVENT_LAND, RIGHT | JUMP);
        assert_near(rig_x(r) - start, 9.32, 0.15);
    }
}

RIG_TEST(a_fall_from_rest_matches_the_reference)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        open_flat(r, mover);
        rig_place(r, 40, 2);
        rig_run(r, 56, NONE);
        assert_true(rig_vy(r) < 40);
        rig_run(r, 1, NONE);
        assert_exactly(rig_vy(r), 40);
        rig_run(r, 63, NONE);
        assert_near(rig_y(r) - 2, 31.087, TILES);
    }
}

RIG_TEST(the_apex_bonus_adds_a_speed_that_does_not_build_up)
{
    for (int decay = 0; decay <= 50; decay += 50) {
        open_flat(r, MOVER_SWEPT);
        rig_set(r, TUNE_WALK_APEX_BONUS, 240);
        rig_set(r, TUNE_WALK_OVERSPEED_DECAY, decay);
        rig_run(r, 30, RIGHT);
        double fastest = 0;
        for (int tick = 0; tick < 80; tick++) {
            rig_run(r, 1, RIGHT | JUMP);
            fastest = rig_vx(r) > fastest ? rig_vx(r) : fastest;
        }
        assert_near(fastest, 15, 0.1);
        assert_exactly(rig_vx(r), 13);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_longer_press_jumps_higher_by_the_reference_figures),
        cmocka_unit_test(running_and_stopping_match_the_reference),
        cmocka_unit_test(a_running_jump_matches_the_reference),
        cmocka_unit_test(a_fall_from_rest_matches_the_reference),
        cmocka_unit_test(the_apex_bonus_adds_a_speed_that_does_not_build_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
