/* Rooms, and the respawns that they set. */
#include "rig.h"
#include "support/scratch.h"

enum {
    FIRST,
    SECOND,
    NESTED
};

/* Two rooms that meet at x 10. The last two rows are given. */
static void open_rooms(rig *r, const char *rows, int count)
{
    const cy_entity rooms[] = {[FIRST] = entity_at(CY_ENTITY_ROOM, 0, 0, 10, 6),
                               [SECOND] = entity_at(CY_ENTITY_ROOM, 10, 0, 10, 6),
                               [NESTED] = entity_at(CY_ENTITY_ROOM, 14, 1, 3, 4.5)};
    static const char sky[] = "........................;";
    rig_open_with(r, "default", scratch_format("%s%s%s%s%s", sky, sky, sky, sky, rows), rooms,
                  count);
}

static const char flat[] = ".P......................;########################";

static double respawn_x(rig *r)
{
    rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
    return rig_x(r);
}

RIG_TEST(the_body_is_in_the_smallest_room_that_holds_its_middle)
{
    static const struct {
        int room;
        double x;
    } entries[] = {{SECOND, 10}, {NESTED, 14}, {SECOND, 17}};
    open_rooms(r, flat, 3);
    assert_true(rig_is_active(r, FIRST));
    for (int i = 0; i < COUNT_OF(entries); i++) {
        rig_run_until(r, CY_EVENT_ROOM, RIGHT);
        assert_int_equal(rig_value(r, CY_EVENT_ROOM), entries[i].room);
        assert_int_equal(state_room(&r->state), entries[i].room);
        assert_near(rig_x(r), entries[i].x + 0.06, 0.06);
    }
    rig_run(r, 120, RIGHT);
    assert_int_equal(state_room(&r->state), NO_ENTITY);
    assert_int_equal(r->counts[CY_EVENT_ROOM], 3);
}

RIG_TEST(a_room_at_the_top_of_the_level_holds_the_sky_above_it)
{
    open_rooms(r, flat, 2);
    rig_push(r, 0, -60);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    assert_true(r->peak < -5);
    assert_int_equal(r->counts[CY_EVENT_ROOM], 0);
}

RIG_TEST(entering_a_room_sets_the_respawn_just_inside_it_either_way)
{
    open_rooms(r, flat, 2);
    rig_run(r, 60, RIGHT);
    assert_exactly(respawn_x(r), 1.5);
    rig_run(r, 200, RIGHT);
    assert_near(respawn_x(r), 10.5, 0.2);
    assert_true(rig_is_active(r, SECOND));
    assert_int_equal(r->counts[CY_EVENT_ROOM], 1);
    rig_run(r, 80, LEFT);
    assert_near(respawn_x(r), 9.5, 0.2);
    assert_true(rig_is_active(r, FIRST));
}

RIG_TEST(a_room_entered_in_the_air_respawns_on_the_first_safe_ground_below)
{
    static const char *const floors[] = {
        ".P......................;##########...###########",
        ".P........^^^...........;########################",
        ".P......................;##########%%B###########",
    };
    for (int i = 0; i < COUNT_OF(floors); i++) {
        open_rooms(r, floors[i], 2);
        while (rig_x(r) < 8.5) {
            rig_run(r, 1, RIGHT);
        }
        while (rig_x(r) < 14) {
            rig_run(r, 1, RIGHT | JUMP);
        }
        assert_false(rig_body(r).grounded);
        assert_near(respawn_x(r), 13.4, 0.45);
        rig_run(r, 240, NONE);
        assert_exactly(rig_y(r), 5);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
    }
}

RIG_TEST(a_death_before_any_safe_ground_goes_back_to_the_last_room)
{
    open_rooms(r, ".P......................;##########..........####", 2);
    rig_run_until(r, CY_EVENT_RESPAWN, RIGHT);
    assert_exactly(rig_x(r), 1.5);
    assert_true(rig_is_active(r, FIRST));
}

RIG_TEST(a_checkpoint_inside_a_room_takes_over)
{
    open_rooms(r, ".P.............C........;########################", 2);
    rig_run_until(r, CY_EVENT_CHECKPOINT, RIGHT);
    rig_run(r, 20, RIGHT);
    assert_exactly(respawn_x(r), 15.5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_body_is_in_the_smallest_room_that_holds_its_middle),
        cmocka_unit_test(a_room_at_the_top_of_the_level_holds_the_sky_above_it),
        cmocka_unit_test(entering_a_room_sets_the_respawn_just_inside_it_either_way),
        cmocka_unit_test(a_room_entered_in_the_air_respawns_on_the_first_safe_ground_below),
        cmocka_unit_test(a_death_before_any_safe_ground_goes_back_to_the_last_room),
        cmocka_unit_test(a_checkpoint_inside_a_room_takes_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
