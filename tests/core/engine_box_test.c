/* What a physics engine needs of a host's boxes: one impulse for an impact, and some give. */
#include "rig.h"

/* Steps with a box that is given for a plain rig. Returns the speed of its contact, or -1. */
static double step_with_box(rig *r, cy_box move, cy_fixed squeeze, cy_fixed x)
{
    const cy_fixed width = r->world->width * CY_ONE;
    if (r->sign < 0) {
        const box from = move.from;
        const box to = move.to;
        move.from = (box){width - from.right, from.top, width - from.left, from.bottom};
        move.to = (box){width - to.right, to.top, width - to.left, to.bottom};
    }
    cy_contacts contacts;
    const cy_step_options options = {
        .boxes = &move, .box_count = 1, .squeeze = squeeze, .contacts = &contacts};
    assert_true(cy_step_with(r->world, &r->tuning, &r->state, (cy_frame_input){.x = r->sign * x},
                             &options));
    return contacts.count > 0 ? fixed_to_double(contacts.list[0].speed) : -1;
}

static int count_impacts(rig *r, box area, cy_fixed x)
{
    int impacts = 0;
    for (int tick = 0; tick < CY_TICK_RATE; tick++) {
        impacts += step_with_box(r, (cy_box){.from = area, .to = area}, 0, x) > 5;
    }
    return impacts;
}

/* The distances differ by parts of a tick's move, so some end within the rays' reach. */
RIG_TEST(an_impact_is_reported_on_one_tick)
{
    const char *const presets[] = {"default", "classic"};
    for (int i = 0; i < COUNT_OF(presets); i++) {
        rig_open_room(r, presets[i], 12, 8, false);
        for (int part = 0; part < 20; part++) {
            rig_place(r, 2, 2 + part / 100.0);
            assert_int_equal(count_impacts(r, (box){0, 5 * CY_ONE, 4 * CY_ONE, 6 * CY_ONE}, 0), 1);
            rig_place(r, 2 + part / 100.0, 8);
            assert_int_equal(count_impacts(r, (box){6 * CY_ONE, 0, 7 * CY_ONE, 8 * CY_ONE}, CY_ONE),
                             1);
        }
    }
}

/* Moves a box that touches the body into it, by 1/16 tile on each of some ticks. */
static box press(rig *r, box area, side towards, int ticks, cy_fixed squeeze)
{
    for (int tick = 0; tick < ticks; tick++) {
        const cy_box move = {.from = area, .to = box_towards(area, towards, CY_ONE / 16)};
        const double speed = step_with_box(r, move, squeeze, 0);
        assert_true(!rig_body(r).alive || speed >= 0);
        area = move.to;
    }
    return area;
}

/* The body is 0.75 by 1.25, and stands in the corner of the floor and the left edge. */
static const struct {
    box area;
    side towards;
} presses[] = {
    {{0, 0, 2 * CY_ONE, FIXED(2.75)}, SIDE_DOWN},
    {{FIXED(0.75), 0, 2 * CY_ONE, 4 * CY_ONE}, SIDE_LEFT},
};

RIG_TEST(a_box_squeezes_the_body_by_as_much_as_the_host_allows_and_then_crushes_it)
{
    rig_open_room(r, "default", 6, 4, false);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        const side towards = presses[i].towards;
        rig_place(r, 0.375, 4);
        press(r, presses[i].area, towards, 1, 0);
        assert_false(rig_body(r).alive);

        rig_place(r, 0.375, 4);
        const box area = press(r, presses[i].area, towards, 4, CY_ONE / 4);
        for (int tick = 0; tick < 10; tick++) {
            assert_exactly(step_with_box(r, (cy_box){.from = area, .to = area}, CY_ONE / 4, 0), 0);
        }
        assert_true(rig_body(r).alive);
        assert_true(vec_equals(rig_body(r).size,
                               towards == SIDE_DOWN ? vec_of(0.75, 1) : vec_of(0.5, 1.25)));
        press(r, area, towards, 1, CY_ONE / 4);
        assert_false(rig_body(r).alive);
    }
}

RIG_TEST(a_squeezed_body_grows_back)
{
    rig_open_room(r, "default", 6, 4, false);
    for (int i = 0; i < COUNT_OF(presses); i++) {
        rig_place(r, 0.375, 4);
        press(r, presses[i].area, presses[i].towards, 3, CY_ONE / 4);
        rig_run(r, 1, NONE);
        assert_true(vec_equals(rig_body(r).size, vec_of(0.75, 1.25)));
        assert_exactly(rig_x(r), 0.375);
    }
}

RIG_TEST(a_rising_box_squeezes_its_rider_against_a_ceiling)
{
    rig_open(r, "default", "###;...;.P.;...;...");
    const box lift = {0, FIXED(2.25), 3 * CY_ONE, 3 * CY_ONE};
    rig_place(r, 1.5, 2.25);
    press(r, lift, SIDE_UP, 4, CY_ONE / 4);
    assert_true(rig_body(r).alive && rig_body(r).grounded);
    assert_exactly(rig_y(r), 2);
    assert_int_equal(rig_body(r).size.y, CY_ONE);
}

RIG_TEST(no_squeeze_takes_the_body_below_a_quarter_of_a_tile)
{
    rig_open_room(r, "default", 6, 4, false);
    rig_place(r, 0.375, 4);
    const box area = press(r, presses[0].area, SIDE_DOWN, 16, INT32_MAX);
    assert_true(rig_body(r).alive);
    press(r, area, SIDE_DOWN, 1, INT32_MAX);
    assert_false(rig_body(r).alive);
}

RIG_TEST(a_box_on_the_bodys_middle_squeezes_it_from_ahead)
{
    rig_open_room(r, "default", 6, 4, false);
    rig_place(r, 0.375, 4);
    const box beside = {CY_ONE, 0, FIXED(1.25), 4 * CY_ONE};
    step_with_box(r, (cy_box){.from = beside, .to = box_moved(beside, -FIXED(0.75), 0)}, CY_ONE, 0);
    assert_true(rig_body(r).alive);
    assert_exactly(rig_x(r), 0.125);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_impact_is_reported_on_one_tick),
        cmocka_unit_test(a_box_squeezes_the_body_by_as_much_as_the_host_allows_and_then_crushes_it),
        cmocka_unit_test(a_squeezed_body_grows_back),
        cmocka_unit_test(a_rising_box_squeezes_its_rider_against_a_ceiling),
        cmocka_unit_test(no_squeeze_takes_the_body_below_a_quarter_of_a_tile),
        cmocka_unit_test(a_box_on_the_bodys_middle_squeezes_it_from_ahead),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
