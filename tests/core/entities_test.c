/* Platforms, winds, bumpers, triggers and outside impulses. */
#include "rig.h"

static const char open_air[] = "............;............;............;............;....P.......;"
                               "............;............;............;............;............";

static void open_with_platform(rig *r, const char *rows, cy_entity platform, cy_vec to,
                               double speed)
{
    platform.path = &to;
    platform.path_count = 1;
    platform.speed = fixed_from_double(speed);
    rig_open_with(r, "default", rows, &platform, 1);
}

static cy_entity ride(bool one_way)
{
    cy_entity platform = entity_at(CY_ENTITY_PLATFORM, 3, 5, 3, 1);
    platform.one_way = one_way;
    return platform;
}

static cy_vec feet_on_platform(const rig *r)
{
    const cy_vec corner = cy_entity_position(r->world, 0, cy_state_tick(&r->state));
    return (cy_vec){rig_body(r).position.x - corner.x, rig_body(r).position.y - corner.y};
}

RIG_TEST(a_rider_never_drifts_or_leaves_the_ground)
{
    static const double ends[][3] = {
        {7, 5, 7}, {3, 8, 7}, {3, 1, 40}, {6.3, 8.1, 33}, {0.5, 2, 13}};
    for (int i = 0; i < 4 * COUNT_OF(ends); i++) {
        const double *end = ends[i / 4];
        const bool walks = i % 4 >= 2;
        open_with_platform(r, open_air, ride(i % 2), vec_of(end[0], end[1]), end[2]);
        cy_vec expected = feet_on_platform(r);
        for (int64_t tick = 0; tick < 100 * world_entity_period(r->world, 0); tick++) {
            const unsigned way = tick / 20 % 2 == 0 ? LEFT : RIGHT;
            rig_run(r, 1, walks && tick % 20 < 5 ? way : NONE);
            expected.x += rig_body(r).velocity.x / CY_TICK_RATE;
            const cy_vec feet = feet_on_platform(r);
            assert_memory_equal(&feet, &expected, sizeof feet);
        }
        assert_int_equal(r->airborne_ticks, 0);
    }
}

RIG_TEST(a_jump_gains_sideways_and_upward_speed_but_not_downward)
{
    static const double cases[][4] = {{3, 8, 0, -25}, {3, 2, 0, -31}, {6, 5, 6, -25}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        open_with_platform(r, open_air, ride(false), vec_of(cases[i][0], cases[i][1]), 6);
        rig_run(r, 20, NONE);
        rig_run(r, 1, JUMP);
        assert_near(rig_vx(r), cases[i][2], 0.01);
        assert_near(rig_vy(r), cases[i][3], 0.01);
    }
}

RIG_TEST(a_platform_lends_its_speed_for_a_while_after_it_stops)
{
    for (int late = 18; late <= 19; late++) {
        cy_entity platform = ride(false);
        platform.wait = CY_ONE;
        open_with_platform(r, open_air, platform, vec_of(6, 5), 6);
        rig_run(r, 60 + late - 1, NONE);
        rig_run(r, 1, JUMP);
        assert_near(rig_vx(r), late == 18 ? 6 : 0, 0.01);
    }
}

RIG_TEST(a_platform_pushes_and_crushes_only_against_a_wall)
{
    open_with_platform(r, "....#;..P.#;#####", entity_at(CY_ENTITY_PLATFORM, 0, 1, 1, 1),
                       vec_of(3, 1), 2);
    rig_run(r, 120, NONE);
    assert_exactly(rig_x(r), 3.375);
    rig_run_until(r, CY_EVENT_CRUSH, NONE);
    assert_true(rig_saw(r, CY_EVENT_DEATH));
    assert_exactly(rig_x(r), 4 - 0.375);
    rig_run(r, 40, NONE);
    assert_int_equal(r->counts[CY_EVENT_CRUSH], 1);
}

RIG_TEST(a_lift_crushes_against_a_ceiling_unless_it_is_one_way_or_the_rider_ducks)
{
    static const char shaft[] =
        "#########;.........;.........;.........;....P....;.........;#########";
    for (int i = 0; i < 3; i++) {
        open_with_platform(r, shaft, ride(i == 1), vec_of(3, 2), 6);
        rig_run(r, 70, i == 2 ? DOWN : NONE);
        assert_int_equal(r->counts[CY_EVENT_CRUSH], i == 0);
        assert_exactly(r->peak, i == 2 ? 2 : 2.25);
    }
}

RIG_TEST(a_thin_platform_cannot_pass_through_a_thin_rider)
{
    for (int start = 0; start < 16; start++) {
        const cy_vec ends[] = {vec_of(8, 5), vec_of(0, 3)};
        cy_entity platforms[] = {entity_at(CY_ENTITY_PLATFORM, 0, 5, 6, 1),
                                 entity_at(CY_ENTITY_PLATFORM, 7 + start / 16.0, 3, 0.25, 2)};
        for (int i = 0; i < 2; i++) {
            platforms[i].path = &ends[i];
            platforms[i].path_count = 1;
            platforms[i].speed = PLATFORM_MAX_SPEED;
        }
        rig_open_with(r, "default", open_air, platforms, 2);
        rig_set(r, TUNE_BODY_WIDTH, 0.25);
        rig_run(r, 8, NONE);
        assert_true(rig_x(r) < 5.5);
    }
}

RIG_TEST(a_side_push_leaves_a_fall_as_it_was)
{
    rig_open(r, "default", open_air);
    rig_run(r, 40, NONE);
    const double y = rig_y(r);
    open_with_platform(r, open_air, entity_at(CY_ENTITY_PLATFORM, 3, 0, 1, 10), vec_of(9, 0), 6);
    rig_run(r, 40, NONE);
    assert_exactly(rig_y(r), y);
    assert_exactly(rig_x(r), 6.375);
}

RIG_TEST(a_one_way_lift_picks_up_a_body_and_lets_it_drop_through)
{
    cy_entity lift = entity_at(CY_ENTITY_PLATFORM, 0, 3, 3, 0.5);
    lift.one_way = true;
    open_with_platform(r, ".P.;===;...;...", lift, vec_of(0, -7), 20);
    rig_run(r, 60, NONE);
    assert_exactly(rig_y(r), -7);
    rig_run(r, 2, NONE);
    rig_run(r, 1, DOWN | JUMP);
    rig_run(r, 5, NONE);
    assert_true(feet_on_platform(r).y > 0);
}

RIG_TEST(a_held_platform_carries_the_climber)
{
    open_with_platform(r, open_air, entity_at(CY_ENTITY_PLATFORM, 4.9, 3, 1, 3), vec_of(8, 1), 2);
    rig_run(r, 2, GRAB);
    const cy_vec grip = feet_on_platform(r);
    rig_run(r, 280, GRAB);
    const cy_vec later = feet_on_platform(r);
    assert_memory_equal(&later, &grip, sizeof grip);
}

RIG_TEST(a_wind_drifts_a_body_sideways_or_lifts_it)
{
    cy_entity wind = entity_at(CY_ENTITY_WIND, 0, -20, 12, 21);
    wind.velocity = vec_of(3, 0);
    rig_open_with(r, "default", "P...........;############", &wind, 1);
    rig_run(r, 120, NONE);
    assert_near(rig_x(r), 3.5, 0.001);

    wind.velocity = vec_of(0, -8);
    rig_open_with(r, "default", "P...........;############", &wind, 1);
    rig_run(r, 120, NONE);
    assert_exactly(rig_vy(r), -8);
}

RIG_TEST(a_bumper_throws_the_body_away_from_its_middle)
{
    const cy_entity bumper = entity_at(CY_ENTITY_BUMPER, 4.5, 7, 1, 1);
    rig_open_with(r, "default", open_air, &bumper, 1);
    rig_run_until(r, CY_EVENT_BUMPER, NONE);
    assert_true(rig_vx(r) < 0 && rig_vy(r) < rig_vx(r));
    assert_near(fixed_to_double(vec_length(rig_body(r).velocity)), 28, 0.001);
    rig_run(r, 30, NONE);
    assert_int_equal(r->counts[CY_EVENT_BUMPER], 1);
}

RIG_TEST(every_entered_trigger_is_left_even_by_a_death_or_at_speed)
{
    const cy_entity triggers[] = {entity_at(CY_ENTITY_TRIGGER, 0, 0, 1, 1),
                                  entity_at(CY_ENTITY_TRIGGER, 4, 0, 0.25, 1),
                                  entity_at(CY_ENTITY_TRIGGER, 8, 0, 2, 1)};
    rig_open_with(r, "default", "P........^;##########", triggers, 3);
    rig_run(r, 1, NONE);
    assert_int_equal(rig_value(r, CY_EVENT_ENTER), 0);
    rig_push(r, 250, 0);
    rig_run_until(r, CY_EVENT_DEATH, NONE);
    assert_int_equal(rig_value(r, CY_EVENT_LEAVE), 2);
    assert_int_equal(r->counts[CY_EVENT_ENTER], 3);
    assert_int_equal(r->counts[CY_EVENT_LEAVE], 3);
    rig_run_until(r, CY_EVENT_RESPAWN, NONE);
    assert_int_equal(rig_value(r, CY_EVENT_ENTER), 0);
}

RIG_TEST(an_outside_impulse_adds_speed_that_letting_go_does_not_cut)
{
    rig_open_room(r, "default", 40, 20, false);
    rig_run(r, 30, RIGHT);
    rig_push(r, 4, -25);
    assert_exactly(rig_vx(r), 15);
    rig_run(r, 1, JUMP);
    rig_run(r, 60, NONE);
    assert_true(20 - r->peak > 4);
    assert_int_equal(r->counts[CY_EVENT_JUMP], 0);
}

RIG_TEST(a_straight_jump_from_a_platform_comes_down_where_it_left)
{
    for (int speed = 2; speed <= 8; speed += 3) {
        open_with_platform(r, open_air, ride(false), vec_of(11, 5), speed);
        rig_run(r, 5, NONE);
        const cy_vec before = feet_on_platform(r);
        rig_run_until(r, CY_EVENT_LAND, JUMP);
        assert_exactly(rig_vx(r), 0);
        assert_near(fixed_to_double(feet_on_platform(r).x - before.x), 0,
                    2.0 * speed / CY_TICK_RATE);
    }
}

RIG_TEST(steering_against_lent_speed_uses_it_up)
{
    open_with_platform(r, open_air, ride(false), vec_of(11, 5), 6);
    rig_run(r, 5, NONE);
    rig_run(r, 1, JUMP);
    rig_run(r, 2, JUMP | LEFT);
    const double left = rig_vx(r);
    rig_run(r, 20, JUMP);
    assert_true(left > 0 && left < 6);
    assert_exactly(rig_vx(r), left);
}

RIG_TEST(a_platform_that_only_clips_the_body_nudges_it_and_does_not_crush)
{
    for (int i = 0; i < 4; i++) {
        const bool from_above = i % 2 == 0;
        const bool clips = i < 2;
        const char *rows = "......;......;......;....P#;######";
        rig_open(r, "default", rows);
        const tuning_key nudge = from_above ? TUNE_MOVER_CORNER_NUDGE : TUNE_MOVER_LEDGE_NUDGE;
        const double overlap = fixed_to_double(r->tuning.value[nudge]) + (clips ? 0 : UNIT);
        if (from_above) {
            const double x = 4.5 + 0.375 - overlap;
            open_with_platform(r, rows, entity_at(CY_ENTITY_PLATFORM, x, 0, 1, 1), vec_of(x, 3), 6);
        } else {
            open_with_platform(r, rows, entity_at(CY_ENTITY_PLATFORM, 1, 4 - overlap, 2, 1),
                               vec_of(3, 4 - overlap), 4);
        }
        rig_run(r, 62, NONE);
        assert_int_equal(r->counts[CY_EVENT_NUDGE], clips);
        assert_int_equal(r->counts[CY_EVENT_CRUSH], !clips);
    }
}

static void open_in_wind(rig *r, const char *rows, cy_entity wind, double speed)
{
    wind.velocity = vec_of(speed, 0);
    rig_open_with(r, "default", rows, &wind, 1);
}

RIG_TEST(spikes_go_by_how_the_body_really_moves)
{
    open_in_wind(r, "#>....;#>..P.;######", entity_at(CY_ENTITY_WIND, 0, 0, 6, 2), -15);
    rig_run_until(r, CY_EVENT_DEATH, RIGHT);

    open_with_platform(r, "......;......;....^.;......;....P.;......", ride(false), vec_of(3, 1),
                       8);
    rig_run(r, 60, NONE);
    assert_exactly(rig_y(r), 1);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
}

RIG_TEST(pushing_at_a_wall_is_steady_in_wind_and_when_the_wall_retreats)
{
    open_in_wind(r, ".....#;...P.#;######", entity_at(CY_ENTITY_WIND, 0, 0, 6, 2), -4);
    rig_run(r, 120, RIGHT);
    assert_exactly(rig_x(r), 5 - 0.375);
    assert_int_equal(r->counts[CY_EVENT_WALL], 1);

    open_with_platform(r, "............;P...........;############",
                       entity_at(CY_ENTITY_PLATFORM, 2, 0, 1, 2), vec_of(11, 0), 3);
    rig_run(r, 240, RIGHT);
    assert_exactly(rig_x(r), 8 - 0.375);
    assert_int_equal(r->counts[CY_EVENT_WALL], 1);
}

RIG_TEST(a_headwind_too_strong_to_enter_holds_the_body_still_at_its_edge)
{
    open_in_wind(r, ".........;.P.......;#########", entity_at(CY_ENTITY_WIND, 4, 0, 5, 2), -15);
    rig_run(r, 180, RIGHT);
    const double held_at = rig_x(r);
    assert_near(held_at, 4, 0.375);
    for (int tick = 0; tick < 10; tick++) {
        rig_run(r, 1, RIGHT);
        assert_near(rig_x(r), held_at, 0.001);
    }
}

RIG_TEST(a_lift_that_overtakes_a_climber_is_no_landing)
{
    open_with_platform(r, "....H.;....H.;....H.;....H.;....P.;......", ride(false), vec_of(3, 1),
                       10);
    rig_run(r, 45, UP);
    assert_int_equal(r->counts[CY_EVENT_LADDER], 1);
    assert_int_equal(r->counts[CY_EVENT_LAND], 0);
}

RIG_TEST(a_sideways_push_leaves_a_jump_its_cut)
{
    double peaks[2];
    for (int pushed = 0; pushed <= 1; pushed++) {
        rig_open_room(r, "default", 20, 10, false);
        rig_run(r, 2, JUMP);
        if (pushed) {
            rig_push(r, 3, 0);
        }
        rig_run_until(r, CY_EVENT_LAND, NONE);
        peaks[pushed] = r->peak;
    }
    assert_exactly(peaks[1], peaks[0]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rider_never_drifts_or_leaves_the_ground),
        cmocka_unit_test(a_jump_gains_sideways_and_upward_speed_but_not_downward),
        cmocka_unit_test(a_platform_lends_its_speed_for_a_while_after_it_stops),
        cmocka_unit_test(a_platform_pushes_and_crushes_only_against_a_wall),
        cmocka_unit_test(a_lift_crushes_against_a_ceiling_unless_it_is_one_way_or_the_rider_ducks),
        cmocka_unit_test(a_thin_platform_cannot_pass_through_a_thin_rider),
        cmocka_unit_test(a_side_push_leaves_a_fall_as_it_was),
        cmocka_unit_test(a_one_way_lift_picks_up_a_body_and_lets_it_drop_through),
        cmocka_unit_test(a_held_platform_carries_the_climber),
        cmocka_unit_test(a_wind_drifts_a_body_sideways_or_lifts_it),
        cmocka_unit_test(a_bumper_throws_the_body_away_from_its_middle),
        cmocka_unit_test(every_entered_trigger_is_left_even_by_a_death_or_at_speed),
        cmocka_unit_test(an_outside_impulse_adds_speed_that_letting_go_does_not_cut),
        cmocka_unit_test(a_straight_jump_from_a_platform_comes_down_where_it_left),
        cmocka_unit_test(steering_against_lent_speed_uses_it_up),
        cmocka_unit_test(a_platform_that_only_clips_the_body_nudges_it_and_does_not_crush),
        cmocka_unit_test(spikes_go_by_how_the_body_really_moves),
        cmocka_unit_test(pushing_at_a_wall_is_steady_in_wind_and_when_the_wall_retreats),
        cmocka_unit_test(a_headwind_too_strong_to_enter_holds_the_body_still_at_its_edge),
        cmocka_unit_test(a_lift_that_overtakes_a_climber_is_no_landing),
        cmocka_unit_test(a_sideways_push_leaves_a_jump_its_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
