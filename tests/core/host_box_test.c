/* Boxes that a host moves, the contacts with them, and its bounce. */
#include "rig.h"

static const char yard[] = "................;................;................;................;"
                           "....P...........;................;................;................;"
                           "................;################";

/* One box, as the unmirrored level has it, and what the last tick found. */
typedef struct host {
    box area;
    bool one_way;
    cy_contacts contacts;
} host;

static box box_in_tiles(double x, double y, double width, double height)
{
    const cy_vec at = vec_of(x, y);
    const cy_vec size = vec_of(width, height);
    return (box){at.x, at.y, at.x + size.x, at.y + size.y};
}

static box as_placed(const rig *r, box area)
{
    const cy_fixed width = r->world->width * CY_ONE;
    return r->sign > 0 ? area : (box){width - area.right, area.top, width - area.left, area.bottom};
}

/* The box has index 1, after one that is absent. */
static void host_step(rig *r, host *h, box to, unsigned held)
{
    const cy_box boxes[] = {[1] = {as_placed(r, h->area), as_placed(r, to), h->one_way}};
    h->area = to;
    const cy_step_options options = {.boxes = boxes,
                                     .box_count = COUNT_OF(boxes),
                                     .events = &r->events,
                                     .contacts = &h->contacts};
    assert_true(cy_step_with(r->world, &r->tuning, &r->state, rig_input(r, held), &options));
}

static void host_run(rig *r, host *h, int ticks, cy_vec speed, unsigned held)
{
    for (int tick = 0; tick < ticks; tick++) {
        host_step(r, h, box_moved(h->area, speed.x / CY_TICK_RATE, speed.y / CY_TICK_RATE), held);
    }
}

static void host_run_to_contact(rig *r, host *h, cy_vec speed, unsigned held)
{
    h->contacts.count = 0;
    for (int tick = 0; h->contacts.count == 0; tick++) {
        assert_true(tick < 5 * CY_TICK_RATE);
        host_run(r, h, 1, speed, held);
    }
}

static void assert_contact(const rig *r, const host *h, cy_side where, double speed,
                           double tolerance)
{
    const bool is_swapped = r->sign < 0 && where <= CY_SIDE_RIGHT;
    assert_int_equal(h->contacts.count, 1);
    assert_int_equal(h->contacts.list[0].box, 1);
    assert_int_equal(h->contacts.list[0].side, is_swapped ? CY_SIDE_RIGHT - where : where);
    assert_near(fixed_to_double(h->contacts.list[0].speed), speed, tolerance);
}

/* Two runs, one with a platform and one with a box that follows it, must be the same to the bit. */
RIG_TEST(a_box_carries_pushes_lends_speed_and_crushes_exactly_as_a_platform_does)
{
    static const struct {
        double x, y, to_x, to_y, speed;
        unsigned held;
        cy_event_kind shown;
    } cases[] = {
        {3, 6, 12, 2, 7, JUMP, CY_EVENT_JUMP},
        {3, 6, 3, 1, 30, JUMP, CY_EVENT_JUMP},
        {9, 7, -3, 7, 6, NONE, CY_EVENT_CRUSH},
        {3, -2, 3, 8, 5, NONE, CY_EVENT_CRUSH},
        {8, 7, 10, 3, 2, RIGHT | GRAB | UP, CY_EVENT_WALL_GRAB},
    };
    for (int i = 0; i < 2 * COUNT_OF(cases); i++) {
        const int n = i / 2;
        const cy_vec end = vec_of(cases[n].to_x, cases[n].to_y);
        cy_entity platform = entity_at(CY_ENTITY_PLATFORM, cases[n].x, cases[n].y, 3, 2);
        platform.path = &end;
        platform.path_count = 1;
        platform.speed = fixed_from_double(cases[n].speed);
        platform.one_way = i % 2;
        rig twin = {.sign = r->sign};
        rig_open_with(&twin, "default", yard, &platform, 1);
        rig_open(r, "default", yard);
        host h = {as_placed(r, world_entity_box(twin.world, 0, 0)), platform.one_way, {0}};
        for (uint32_t tick = 1; tick < 400 && rig_body(r).alive; tick++) {
            const unsigned held = cases[n].held == JUMP && tick % 100 < 60 ? NONE : cases[n].held;
            rig_run(&twin, 1, held);
            host_step(r, &h, as_placed(r, world_entity_box(twin.world, 0, tick)), held);
            assert_int_equal(state_hash(&r->state), state_hash(&twin.state));
        }
        assert_true(platform.one_way || twin.counts[cases[n].shown] > 0);
        cy_world_destroy(twin.world);
    }
}

RIG_TEST(a_contact_gives_the_side_and_the_speed_of_closing)
{
    rig_open(r, "default", yard);
    host h = {.area = box_in_tiles(3, 7, 3, 2)};
    host_run_to_contact(r, &h, (cy_vec){0, 0}, NONE);
    assert_true(h.contacts.list[0].speed > 10 * CY_ONE);
    host_run(r, &h, 10, vec_of(2, -1), NONE);
    assert_contact(r, &h, CY_SIDE_DOWN, 0, 0);

    rig_place(r, 2, 9);
    h.area = box_in_tiles(9, 7, 2, 2);
    host_run_to_contact(r, &h, (cy_vec){0, 0}, RIGHT);
    assert_contact(r, &h, CY_SIDE_RIGHT, fixed_to_double(r->tuning.value[TUNE_WALK_MAX_SPEED]),
                   0.01);
    host_run(r, &h, 1, (cy_vec){0, 0}, NONE);
    assert_contact(r, &h, CY_SIDE_RIGHT, 0, 0);

    h.area = box_in_tiles(2, 7, 2, 2);
    host_run_to_contact(r, &h, vec_of(6, 0), NONE);
    assert_contact(r, &h, CY_SIDE_LEFT, 6, 0.01);

    h.area = box_in_tiles(7, 2, 4, 1);
    host_run_to_contact(r, &h, vec_of(0, 9), NONE);
    assert_contact(r, &h, CY_SIDE_UP, 9, 0.01);
}

RIG_TEST(a_one_way_box_is_in_contact_only_underfoot_and_can_be_dropped_through)
{
    rig_open(r, "default", yard);
    rig_place(r, 4.5, 9);
    host h = {.area = box_in_tiles(3, 7, 3, 0.5), .one_way = true};
    host_run_to_contact(r, &h, (cy_vec){0, 0}, JUMP);
    host_run(r, &h, 5, vec_of(0, 1), NONE);
    assert_contact(r, &h, CY_SIDE_DOWN, 0, 0);
    host_run(r, &h, 40, vec_of(0, 1), DOWN | JUMP);
    assert_exactly(rig_y(r), 9);
}

RIG_TEST(a_fast_thin_box_does_not_pass_through_the_body)
{
    rig_open(r, "default", yard);
    rig_place(r, 4.5, 9);
    host h = {.area = box_in_tiles(3.5, 7, 0.1, 2)};
    host_run(r, &h, 3, vec_of(230, 0), NONE);
    assert_exactly(rig_x(r), fixed_to_double(h.area.right + rig_body(r).size.x / 2));
}

RIG_TEST(a_box_that_jumps_or_goes_away_does_not_take_its_rider)
{
    for (int i = 0; i < 3; i++) {
        rig_open(r, "default", yard);
        host h = {.area = box_in_tiles(3, 5, 3, 1)};
        host_run(r, &h, 5, (cy_vec){0, 0}, NONE);
        if (i == 0) {
            rig_run(r, 1, NONE);
        } else {
            h.area = i == 1 ? h.area : box_in_tiles(9, 5, 3, 1);
            host_step(r, &h, box_in_tiles(10, 5, 3, 1), NONE);
        }
        assert_exactly(rig_x(r), 4.5);
        assert_false(rig_body(r).grounded);
        assert_int_equal(rig_activity(r).platform, NO_ENTITY);
    }
}

RIG_TEST(a_box_that_appears_on_the_body_pushes_it_out_and_a_respawn_avoids_one)
{
    rig_open(r, "default", yard);
    host h = {0};
    host_step(r, &h, box_in_tiles(2, 4.5, 5, 3), NONE);
    assert_true(rig_body(r).alive);
    assert_exactly(rig_y(r), 4.5);

    cy_state_kill(&r->state);
    h.area = box_in_tiles(0, 0, 9, 9);
    host_run(r, &h, 2 * CY_TICK_RATE, (cy_vec){0, 0}, NONE);
    assert_int_equal(state_status(&r->state).deaths, 1);
    assert_true(rig_body(r).alive);
}

RIG_TEST(any_numbers_in_the_most_boxes_are_harmless_and_more_boxes_are_refused)
{
    static const cy_fixed numbers[] = {INT32_MIN,  INT32_MAX, 0,         4 * CY_ONE,
                                       5 * CY_ONE, -1,        9 * CY_ONE};
    static cy_box boxes[CY_MAX_BOXES + 1];
    rig_open(r, "default", yard);
    cy_contacts contacts;
    cy_step_options options = {.boxes = boxes, .box_count = CY_MAX_BOXES, .contacts = &contacts};
    uint32_t random = 1;
    for (int tick = 0; tick < 600; tick++) {
        for (int i = 0; i < CY_MAX_BOXES; i++) {
            cy_fixed edges[8];
            for (int edge = 0; edge < COUNT_OF(edges); edge++) {
                random = random * 1664525 + 1013904223;
                edges[edge] = numbers[(random >> 16) % COUNT_OF(numbers)];
            }
            boxes[i] = (cy_box){{edges[0], edges[1], edges[2], edges[3]},
                                {edges[4], edges[5], edges[6], edges[7]},
                                i % 5 == 0};
        }
        assert_true(cy_step_with(r->world, &r->tuning, &r->state, rig_input(r, RIGHT), &options));
        assert_in_range(contacts.count, 0, CY_MAX_CONTACTS);
        assert_in_range(rig_x(r), 0, r->world->width);
    }
    options.box_count++;
    assert_false(cy_step_with(r->world, &r->tuning, &r->state, rig_input(r, NONE), &options));
    assert_int_equal(cy_state_tick(&r->state), 600);
}

RIG_TEST(a_hosts_bounce_goes_on_exactly_as_a_stomp_does)
{
    static const unsigned helds[] = {NONE, JUMP};
    const cy_entity flyer = entity_at(CY_ENTITY_FLYER, 4, 7, 1, 1);
    for (int i = 0; i < COUNT_OF(helds); i++) {
        rig twin = {.sign = r->sign};
        rig_open_with(&twin, "default", yard, &flyer, 1);
        rig_open(r, "default", yard);
        rig_run(r, rig_run_until(&twin, CY_EVENT_STOMP, helds[i]), helds[i]);
        cy_state_bounce(&r->state, &r->tuning);
        for (int tick = 0; tick < 100; tick++) {
            rig_run(r, 1, tick < 10 ? helds[i] : NONE);
            rig_run(&twin, 1, tick < 10 ? helds[i] : NONE);
            assert_exactly(rig_y(r), rig_y(&twin));
        }
        cy_world_destroy(twin.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_carries_pushes_lends_speed_and_crushes_exactly_as_a_platform_does),
        cmocka_unit_test(a_contact_gives_the_side_and_the_speed_of_closing),
        cmocka_unit_test(a_one_way_box_is_in_contact_only_underfoot_and_can_be_dropped_through),
        cmocka_unit_test(a_fast_thin_box_does_not_pass_through_the_body),
        cmocka_unit_test(a_box_that_jumps_or_goes_away_does_not_take_its_rider),
        cmocka_unit_test(a_box_that_appears_on_the_body_pushes_it_out_and_a_respawn_avoids_one),
        cmocka_unit_test(any_numbers_in_the_most_boxes_are_harmless_and_more_boxes_are_refused),
        cmocka_unit_test(a_hosts_bounce_goes_on_exactly_as_a_stomp_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
