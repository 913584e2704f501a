/* Doors, keys and switches. */
#include "rig.h"

static const char corridor[] = "####################;....................;....................;"
                               "....................;.P..................;####################";

enum {
    DOOR,
    ITEM
};

static cy_entity on_channel(cy_entity entity, int channel)
{
    entity.channel = channel;
    return entity;
}

/* The door stands from x 10 to 11, and the item from 4 to 5. */
static void open_corridor(rig *r, cy_entity_kind kind, int channel, double seconds, bool open)
{
    cy_entity entities[] = {[DOOR] = on_channel(entity_at(CY_ENTITY_DOOR, 10, 1, 1, 4), 15),
                            [ITEM] = on_channel(entity_at(kind, 4, 4, 1, 1), channel)};
    entities[DOOR].open = open;
    entities[ITEM].seconds = fixed_from_double(seconds);
    rig_open_with(r, "default", corridor, entities, 2);
}

RIG_TEST(a_key_opens_the_doors_of_its_channel_only_and_outlasts_a_death)
{
    open_corridor(r, CY_ENTITY_KEY, 14, 0, false);
    rig_run(r, 240, RIGHT);
    assert_exactly(rig_x(r), 10 - fixed_to_double(rig_body(r).size.x) / 2);
    assert_int_equal(state_keys(&r->state), 1 << 14);

    open_corridor(r, CY_ENTITY_KEY, 15, 0, false);
    rig_run_until(r, CY_EVENT_KEY, RIGHT);
    assert_int_equal(rig_value(r, CY_EVENT_KEY), ITEM);
    rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
    assert_false(rig_is_active(r, DOOR) || rig_is_active(r, ITEM));
    rig_run(r, 240, RIGHT);
    assert_true(rig_x(r) > 15);
    assert_int_equal(r->counts[CY_EVENT_KEY], 1);
}

RIG_TEST(each_new_touch_of_a_switch_flips_its_doors)
{
    for (int open = 0; open <= 1; open++) {
        open_corridor(r, CY_ENTITY_SWITCH, 15, 0, open);
        assert_int_equal(rig_is_active(r, DOOR), !open);
        rig_run_until(r, CY_EVENT_SWITCH, RIGHT);
        rig_run(r, 120, NONE);
        assert_int_equal(r->counts[CY_EVENT_SWITCH], 1);
        rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
        assert_int_equal(rig_is_active(r, DOOR), open);
        assert_true(rig_is_active(r, ITEM));
        rig_run(r, 240, RIGHT);
        assert_int_equal(r->counts[CY_EVENT_SWITCH], 2);
        assert_int_equal(rig_x(r) > 11, open);
    }
}

RIG_TEST(a_timed_switch_lasts_its_time_from_the_last_touch)
{
    open_corridor(r, CY_ENTITY_SWITCH, 15, 2, false);
    rig_run_until(r, CY_EVENT_SWITCH, RIGHT);
    rig_run(r, 60, LEFT);
    rig_run_until(r, CY_EVENT_SWITCH, RIGHT);
    rig_run(r, 2 * CY_TICK_RATE - 1, NONE);
    assert_false(rig_is_active(r, DOOR));
    rig_run(r, 1, NONE);
    assert_true(rig_is_active(r, DOOR));
    assert_false(rig_is_active(r, ITEM));
}

RIG_TEST(a_door_waits_for_the_body_to_leave_and_then_closes_behind_it)
{
    open_corridor(r, CY_ENTITY_SWITCH, 15, 2, false);
    while (rig_x(r) < 9.9) {
        rig_run(r, 1, RIGHT);
    }
    rig_run(r, 4 * CY_TICK_RATE, NONE);
    assert_in_range(rig_x(r) * 10, 100, 113);
    assert_true(rig_body(r).alive);
    assert_false(rig_is_active(r, DOOR));
    rig_run(r, 30, RIGHT);
    rig_run(r, 120, LEFT);
    assert_true(rig_is_active(r, DOOR));
    assert_exactly(rig_x(r), 11 + fixed_to_double(rig_body(r).size.x) / 2);
}

RIG_TEST(a_key_wins_over_a_switch_and_a_door_underfoot_lets_the_body_fall)
{
    const cy_entity entities[] = {entity_at(CY_ENTITY_DOOR, 3, 3, 8, 1),
                                  entity_at(CY_ENTITY_KEY, 7, 2, 1, 1),
                                  entity_at(CY_ENTITY_SWITCH, 15, 4, 1, 1)};
    rig_open_with(r, "default", corridor, entities, 3);
    rig_place(r, 4, 3);
    rig_run_until(r, CY_EVENT_KEY, RIGHT);
    assert_exactly(rig_y(r), 3);
    rig_run_until(r, CY_EVENT_SWITCH, RIGHT);
    assert_exactly(rig_y(r), 5);
    assert_false(rig_is_active(r, DOOR));
}

RIG_TEST(a_body_is_never_placed_in_a_closed_door)
{
    open_corridor(r, CY_ENTITY_KEY, 15, 0, false);
    rig_place(r, 10.2, 5);
    assert_true(rig_is_active(r, DOOR));
    assert_true(rig_x(r) < 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_opens_the_doors_of_its_channel_only_and_outlasts_a_death),
        cmocka_unit_test(each_new_touch_of_a_switch_flips_its_doors),
        cmocka_unit_test(a_timed_switch_lasts_its_time_from_the_last_touch),
        cmocka_unit_test(a_door_waits_for_the_body_to_leave_and_then_closes_behind_it),
        cmocka_unit_test(a_key_wins_over_a_switch_and_a_door_underfoot_lets_the_body_fall),
        cmocka_unit_test(a_body_is_never_placed_in_a_closed_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
