#include "rig.h"

static const char *const presets[] = {"classic", "default"};

static double half_width(const rig *r)
{
    return fixed_to_double(rig_body(r).size.x / 2);
}

RIG_TEST(a_clipped_head_slides_round_up_to_the_limit_and_gains_nothing)
{
    const double limit = 0.25;
    const double overlaps[] = {UNIT, 0.1, limit, limit + UNIT};
    const unsigned steering[] = {NONE, LEFT, RIGHT};
    rig_open(r, "default", "P...;####");
    rig_run(r, 60, JUMP);
    const double height = 1 - r->peak;

    for (int i = 0; i < COUNT_OF(overlaps) * COUNT_OF(steering); i++) {
        const double overlap = overlaps[i / 3];
        rig_open(r, "default", "..##;....;P...;####");
        rig_set(r, TUNE_MOVER_CORNER_NUDGE, limit);
        rig_set(r, TUNE_AIR_ACCELERATION_SCALE, 0);
        rig_set(r, TUNE_WALK_APEX_BONUS, 0);
        rig_place(r, 2 - half_width(r) + overlap, 3);
        rig_run(r, 1, JUMP);
        rig_run(r, 45, JUMP | steering[i % 3]);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], overlap <= limit);
        assert_int_equal(r->counts[CY_EVENT_BUMP], overlap > limit);
        assert_exactly(rig_vx(r), 0);
        if (overlap <= limit) {
            assert_exactly(rig_x(r), 2 - half_width(r));
            assert_near(3 - r->peak, height, 0.01);
            assert_int_equal(r->counts[CY_EVENT_LAND], 0);
        }
    }
}

RIG_TEST(feet_that_just_miss_a_ledge_are_lifted_onto_it)
{
    const double pull = 36.0 / 120 / 120; /* the first tick's fall comes after the sideways move */
    const double misses[] = {UNIT, 0.1, 0.25, 0.25 + UNIT};
    for (int i = 0; i < COUNT_OF(misses); i++) {
        rig_open(r, "default", "P...;..##;..##;####");
        rig_place(r, 2 - half_width(r), 1 + misses[i]);
        rig_run(r, 1, RIGHT);
        assert_int_equal(rig_saw(r, CY_EVENT_NUDGE), misses[i] <= 0.25);
        assert_near(rig_y(r), misses[i] <= 0.25 ? 1 : 1 + misses[i] + pull, 2 * UNIT);
        assert_true(rig_vy(r) >= 0);
    }
}

RIG_TEST(a_ledge_adds_no_height_to_a_jump_that_clears_it)
{
    rig_open(r, "default", "......;..####;..####;.P####;######");
    rig_run(r, 120, JUMP);
    const double peak = r->peak;
    rig_restart(r);
    rig_run(r, 120, JUMP | RIGHT);
    assert_exactly(r->peak, peak);
    assert_exactly(rig_y(r), 1);
}

RIG_TEST(a_nudge_needs_free_space)
{
    rig_open(r, "default", "#.#;...;.P.;###");
    rig_set(r, TUNE_BODY_WIDTH, 1.1);
    rig_run(r, 60, JUMP);
    assert_int_equal(r->counts[CY_EVENT_NUDGE], 0);
    assert_int_equal(r->counts[CY_EVENT_BUMP], 1);
}

RIG_TEST(the_stepped_mover_pushes_a_clipped_head_round_the_corner)
{
    rig_open(r, "classic", "..##;....;....;P...;####");
    rig_place(r, 1.55, 4);
    rig_run(r, 60, JUMP);
    assert_true(r->counts[CY_EVENT_NUDGE] > 0);
    assert_int_equal(r->counts[CY_EVENT_BUMP], 0);
    assert_true(r->peak < 0);
}

RIG_TEST(the_stepped_mover_stops_at_the_last_point_that_fits)
{
    for (int points = 2; points <= 32; points *= 4) {
        rig_open(r, "classic", "P.#;###");
        rig_set(r, TUNE_MOVER_ITERATIONS, points);
        rig_set(r, TUNE_WALK_DECELERATION, 120);
        rig_place(r, 1.21, 1);
        rig_push(r, 49, 0); /* 0.4 tiles on the next tick, with 0.29 free */
        rig_run(r, 1, NONE);
        const double point = 0.4 / points;
        assert_near(rig_x(r), 1.21 + point * (int)(0.29 / point), 4 * UNIT);
    }
}

RIG_TEST(a_sliver_is_ground_when_swept_and_a_corner_when_stepped)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        rig_open(r, "classic", "P..;#..;#..;###");
        rig_set(r, TUNE_MOVER_KIND, mover);
        rig_place(r, 1.45, 1);
        rig_run(r, 240, NONE);
        assert_exactly(rig_y(r), mover == MOVER_SWEPT ? 1 : 3);
    }
}

RIG_TEST(a_body_bridging_a_gap_by_its_corners_can_jump)
{
    rig_open(r, "classic", ".P.;#.#");
    rig_set(r, TUNE_BODY_WIDTH, 1.1);
    rig_restart(r);
    rig_run(r, 30, NONE);
    rig_run(r, 1, JUMP);
    assert_true(rig_saw(r, CY_EVENT_JUMP));
}

RIG_TEST(a_place_near_or_inside_the_floor_ends_on_it_without_speed)
{
    const double depths[] = {0, -UNIT, UNIT, 0.4, 1.5};
    for (int i = 0; i < COUNT_OF(presets) * COUNT_OF(depths); i++) {
        rig_open(r, presets[i % 2], "...;.P.;###;###");
        rig_place(r, 1.5, 2 + depths[i / 2]);
        assert_int_equal(rig_body(r).grounded, depths[i / 2] >= 0);
        rig_run(r, 1, NONE);
        assert_true(rig_body(r).grounded);
        assert_exactly(rig_x(r), 1.5);
        assert_exactly(rig_y(r), 2);
        assert_exactly(rig_vy(r), 0);
    }
}

RIG_TEST(a_body_without_room_grows_when_it_finds_some)
{
    rig_open(r, "classic", "###.......;.P........;##########");
    assert_int_equal(rig_body(r).size.y, CY_ONE);
    rig_set(r, TUNE_BODY_WIDTH, 3);
    rig_set(r, TUNE_BODY_HEIGHT, 4);
    rig_run(r, 120, RIGHT);
    assert_int_equal(rig_body(r).size.y, 4 * CY_ONE);
    assert_exactly(half_width(r), 1.5);
}

RIG_TEST(a_corner_hit_from_any_offset_lets_the_body_down_again)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "........;........;...#....;........;........;P.......;########");
        for (int offset = 0; offset < 32 * 32 * 2; offset++) {
            const bool from_below = offset % 2 == 0;
            const int across = offset / 2 % 32;
            const int down = offset / 64;
            rig_place(r, 1.5 + across / 32.0, (from_below ? 4.4 : 1) + down / 32.0);
            rig_push(r, 13, from_below ? -20 : 10);
            rig_run(r, 20, RIGHT);
            rig_run(r, 140, NONE);
            assert_true(rig_body(r).grounded);
            assert_true(rig_y(r) == 2 || rig_y(r) == 6);
        }
    }
}

RIG_TEST(seams_in_a_floor_or_a_wall_never_snag)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open_room(r, presets[i], 1010, 3, false);
        rig_run(r, 30, RIGHT);
        const double speed = rig_vx(r);
        while (rig_x(r) < 1008) {
            const double x = rig_x(r);
            rig_run(r, 1, RIGHT);
            assert_near(rig_x(r) - x, speed / 120, UNIT);
        }
        assert_int_equal(r->airborne_ticks, 0);

        rig_open_room(r, presets[i], 5, 50, true);
        rig_set(r, TUNE_WALL_SLIDE_SPEED, 0);
        rig_place(r, 3.5, 2);
        const int free_fall = rig_run_until(r, CY_EVENT_LAND, NONE);
        rig_place(r, 3.5, 2);
        assert_int_equal(rig_run_until(r, CY_EVENT_LAND, RIGHT), free_fall);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], 0);
    }
}

RIG_TEST(touching_a_corner_is_not_hitting_it)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "P..;...;..#;...;...;###");
        rig_set(r, TUNE_RAYS_INSET, 0);
        rig_place(r, 2 - half_width(r), 1);
        rig_run_until(r, CY_EVENT_LAND, NONE);
        assert_exactly(rig_y(r), 5);
        rig_run(r, 60, JUMP);
        assert_int_equal(r->counts[CY_EVENT_BUMP] + r->counts[CY_EVENT_NUDGE], 0);
    }
}

static void open_at_full_speed(rig *r, const char *preset, const char *rows)
{
    static const tuning_key maxed[] = {TUNE_WALK_MAX_SPEED, TUNE_WALK_ACCELERATION,
                                       TUNE_GRAVITY_BASE, TUNE_GRAVITY_MAX_FALL_SPEED};
    rig_open(r, preset, rows);
    for (int i = 0; i < COUNT_OF(maxed); i++) {
        tuning_set(&r->tuning, maxed[i], tuning_describe(maxed[i])->max);
    }
    rig_set(r, TUNE_BODY_WIDTH, 0.25);
    rig_set(r, TUNE_BODY_HEIGHT, 0.25);
    rig_restart(r);
}

RIG_TEST(no_speed_passes_a_thin_wall_a_floor_or_a_joint)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        open_at_full_speed(r, presets[i], "P...#...;########");
        rig_push(r, 250, 0);
        rig_run(r, 30, NONE);
        assert_near(rig_x(r), 4 - 0.125, i == 0 ? 0.1 : 0);

        open_at_full_speed(r, presets[i], "P;.;.;.;.;.;=;.;.");
        rig_push(r, 0, 250);
        rig_run(r, 30, NONE);
        assert_exactly(rig_y(r), 6);

        open_at_full_speed(r, presets[i], "P...;..#.;.#..;....");
        rig_place(r, 1.5, 1.625);
        rig_push(r, 120, 120);
        rig_run(r, 30, NONE);
        assert_true(rig_x(r) < 2);
        assert_exactly(rig_y(r), 2);
    }
}

RIG_TEST(no_speed_passes_a_hazard_or_a_goal)
{
    for (int i = 0; i < COUNT_OF(presets) * 20; i++) {
        open_at_full_speed(r, presets[i % 2], "P....^......;############");
        rig_push(r, 250 - i, 0);
        rig_run(r, 10, NONE);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 1);

        open_at_full_speed(r, presets[i % 2], "P....G......;############");
        rig_push(r, 250 - i, 0);
        rig_run(r, 10, NONE);
        assert_int_equal(r->counts[CY_EVENT_GOAL], 1);
    }
}

RIG_TEST(a_one_tile_hole_takes_a_walker_and_lets_a_runner_cross)
{
    for (int runs = 0; runs <= 1; runs++) {
        rig_open(r, "default", "P......;###.###;###.###;#######");
        rig_set(r, TUNE_WALK_MAX_SPEED, runs ? 11 : 1);
        rig_run(r, 600, RIGHT);
        assert_exactly(rig_y(r), runs ? 1 : 3);
    }
}

RIG_TEST(a_slot_in_a_wall_takes_a_body_that_fits_it)
{
    for (int fits = 0; fits <= 1; fits++) {
        rig_open(r, "default", "..##;..##;..##;..##;....;..##;.P##;####");
        rig_set(r, TUNE_BODY_HEIGHT, fits ? 0.75 : 1.25);
        rig_run(r, 240, JUMP | RIGHT);
        assert_exactly(rig_y(r), fits ? 5 : 7);
    }
}

RIG_TEST(the_slowest_walk_goes_equally_far_both_ways)
{
    rig_open(r, "classic", "..P..;#####");
    rig_set(r, TUNE_WALK_MAX_SPEED, 0.5);
    rig_set(r, TUNE_WALK_ACCELERATION, 1);
    rig_run(r, 200, RIGHT);
    const double distance = rig_x(r) - 2.5;
    rig_restart(r);
    rig_run(r, 200, LEFT);
    assert_true(distance > 0.5);
    assert_exactly(2.5 - rig_x(r), distance);
}

RIG_TEST(the_sides_are_walls_the_top_is_open_and_below_is_death)
{
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open(r, presets[i], "...;.P.;.#.");
        rig_set(r, TUNE_JUMP_SPEED, 100);
        rig_set(r, TUNE_BODY_WIDTH, 0.75);
        rig_run(r, 100, JUMP | RIGHT);
        assert_true(rig_y(r) < -40);
        assert_near(rig_x(r), 3 - half_width(r), 0.1);
        rig_run(r, 100, LEFT | GRAB);
        assert_near(rig_x(r), half_width(r), 0.1);
        rig_run_until(r, CY_EVENT_RESPAWN, LEFT | GRAB);
        assert_int_equal(state_status(&r->state).deaths, 1);
        assert_int_equal(r->counts[CY_EVENT_WALL_GRAB] + r->counts[CY_EVENT_WALL_SLIDE], 0);
    }
}

RIG_TEST(endless_pushes_upwards_stop_at_the_sky)
{
    rig_open(r, "default", "P;#");
    for (int tick = 0; tick < 20000; tick++) {
        rig_push(r, 0, -30000);
        rig_run(r, 1, NONE);
    }
    assert_exactly(r->peak, -4096);
}

RIG_TEST(probes_list_every_ray_and_which_of_them_hit)
{
    static cy_probes seen;
    rig_open(r, "classic", "P#;##");
    rig_set(r, TUNE_RAYS_COUNT, 4);
    cy_step_with(r->world, &r->tuning, &r->state, (cy_frame_input){0},
                 &(cy_step_options){.probes = &seen});
    int rays = 0;
    int hits = 0;
    for (int i = 0; i < seen.count; i++) {
        rays += seen.list[i].kind == CY_PROBE_RAY;
        hits += seen.list[i].kind == CY_PROBE_RAY && seen.list[i].hit;
    }
    assert_int_equal(rays, 16);
    assert_int_equal(hits, 4 + 4 + 3); /* floor, edge, and a wall lower than the top ray */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clipped_head_slides_round_up_to_the_limit_and_gains_nothing),
        cmocka_unit_test(feet_that_just_miss_a_ledge_are_lifted_onto_it),
        cmocka_unit_test(a_ledge_adds_no_height_to_a_jump_that_clears_it),
        cmocka_unit_test(a_nudge_needs_free_space),
        cmocka_unit_test(the_stepped_mover_pushes_a_clipped_head_round_the_corner),
        cmocka_unit_test(the_stepped_mover_stops_at_the_last_point_that_fits),
        cmocka_unit_test(a_sliver_is_ground_when_swept_and_a_corner_when_stepped),
        cmocka_unit_test(a_body_bridging_a_gap_by_its_corners_can_jump),
        cmocka_unit_test(a_place_near_or_inside_the_floor_ends_on_it_without_speed),
        cmocka_unit_test(a_body_without_room_grows_when_it_finds_some),
        cmocka_unit_test(a_corner_hit_from_any_offset_lets_the_body_down_again),
        cmocka_unit_test(seams_in_a_floor_or_a_wall_never_snag),
        cmocka_unit_test(touching_a_corner_is_not_hitting_it),
        cmocka_unit_test(no_speed_passes_a_thin_wall_a_floor_or_a_joint),
        cmocka_unit_test(no_speed_passes_a_hazard_or_a_goal),
        cmocka_unit_test(a_one_tile_hole_takes_a_walker_and_lets_a_runner_cross),
        cmocka_unit_test(a_slot_in_a_wall_takes_a_body_that_fits_it),
        cmocka_unit_test(the_slowest_walk_goes_equally_far_both_ways),
        cmocka_unit_test(the_sides_are_walls_the_top_is_open_and_below_is_death),
        cmocka_unit_test(endless_pushes_upwards_stop_at_the_sky),
        cmocka_unit_test(probes_list_every_ray_and_which_of_them_hit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
