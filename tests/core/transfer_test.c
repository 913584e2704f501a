/* What happens between ticks: changing worlds, placing and killing. */
#include "rig.h"

static const char yard[] = "............;............;............;............;....P.......;"
                           "............;............;############";

/* Takes the run into another world, under the same tuning. */
static void transfer(rig *r, const char *rows, const cy_entity *entities, int count)
{
    rig next = {.sign = r->sign};
    rig_open_with(&next, "default", rows, entities, count);
    cy_state_transfer(&r->state, r->world, next.world, &r->tuning);
    cy_world_destroy(r->world);
    r->world = next.world;
    assert_true(cy_state_is_in(&r->state, r->world));
}

RIG_TEST(a_platform_that_has_risen_a_little_lifts_the_body_by_that_much)
{
    for (int one_way = 0; one_way <= 1; one_way++) {
        cy_entity platform = entity_at(CY_ENTITY_PLATFORM, 3, 5, 3, 1);
        platform.one_way = one_way;
        rig_open_with(r, "default", yard, &platform, 1);
        for (int tick = 0; tick < 100; tick++) {
            platform.position.y -= fixed_from_double(0.01);
            transfer(r, yard, &platform, 1);
            assert_int_equal(rig_body(r).position.y, platform.position.y);
            rig_run(r, 1, NONE);
        }
        assert_exactly(rig_x(r), 4.5);
        assert_int_equal(r->airborne_ticks, 0);
    }
}

RIG_TEST(a_wall_that_has_come_a_little_closer_shifts_the_body_by_that_much)
{
    cy_entity wall = entity_at(CY_ENTITY_PLATFORM, 6, 2, 3, 5);
    rig_open_with(r, "default", yard, &wall, 1);
    rig_run(r, 120, RIGHT);
    const double x = rig_x(r);
    wall.position = vec_of(5.25, 2);
    transfer(r, yard, &wall, 1);
    assert_exactly(rig_x(r), x - 0.75);
    assert_exactly(rig_y(r), 7);
}

RIG_TEST(crumbled_and_broken_blocks_stay_gone_where_they_still_exist)
{
    rig_open(r, "default", "B.B..;.....;.....;..P..;..%..;.....;#####");
    rig_run_until(r, CY_EVENT_BREAK, JUMP);
    while (rig_y(r) < 6) {
        rig_run(r, 1, NONE);
    }
    transfer(r, "BBB..;.....;.....;..P..;%.%..;.....;#####", NULL, 0);
    assert_int_equal(rig_cell(r, 2, 4), CY_CELL_EMPTY);
    assert_int_equal(rig_cell(r, 0, 4), CY_CELL_CRUMBLE);
    assert_int_equal(rig_cell(r, 2, 0), CY_CELL_EMPTY);
    assert_int_equal(rig_cell(r, 1, 0), CY_CELL_BREAKABLE);
    transfer(r, "B....;.....;.....;..P..;.....;.....;#####", NULL, 0);
    assert_int_equal(state_crumbling_blocks(&r->state).count, 0);
}

RIG_TEST(what_was_done_to_objects_follows_them_to_their_new_indexes)
{
    const cy_entity all[] = {
        entity_at(CY_ENTITY_FLYER, 0, 0, 1, 1), entity_at(CY_ENTITY_REFILL, 11, 0, 1, 1),
        entity_at(CY_ENTITY_FLYER, 4, 6, 1, 1), entity_at(CY_ENTITY_REFILL, 4, 5, 1, 0.25),
        entity_at(CY_ENTITY_KEY, 4, 4, 1, 1),   entity_at(CY_ENTITY_TRIGGER, 0, 0, 12, 7),
        entity_at(CY_ENTITY_ROOM, 0, 0, 12, 8),
    };
    rig_open_with(r, "default", yard, &all[2], COUNT_OF(all) - 2);
    rig_run_until(r, CY_EVENT_STOMP, DASH | DOWN);
    transfer(r, yard, all, COUNT_OF(all));
    static const bool is_active[] = {true, true, false, false, false, true, true};
    for (int i = 0; i < COUNT_OF(all); i++) {
        assert_int_equal(rig_is_active(r, i), is_active[i]);
    }
    rig_run(r, 1, NONE);
    assert_int_equal(r->events.count, 0);
}

RIG_TEST(a_pickup_that_is_added_or_removed_locks_or_frees_its_move)
{
    const cy_entity pickup = entity_at(CY_ENTITY_PICKUP, 11, 0, 1, 1);
    rig_open(r, "default", yard);
    transfer(r, yard, &pickup, 1);
    assert_true(player_is_locked(state_player(&r->state), CY_ABILITY_DASH));
    transfer(r, yard, NULL, 0);
    assert_false(player_is_locked(state_player(&r->state), CY_ABILITY_DASH));
}

RIG_TEST(a_rooms_respawn_is_kept_only_while_it_is_in_a_room)
{
    cy_entity room = entity_at(CY_ENTITY_ROOM, 6, 0, 6, 8);
    rig_open_with(r, "default", yard, &room, 1);
    rig_run(r, 120, RIGHT);
    const cy_vec respawn = state_status(&r->state).checkpoint;
    assert_int_equal(respawn.y, 7 * CY_ONE);
    room.size.x = 5 * CY_ONE;
    transfer(r, yard, &room, 1);
    assert_true(vec_equals(state_status(&r->state).checkpoint, respawn));
    transfer(r, yard, NULL, 0);
    assert_true(vec_equals(state_status(&r->state).checkpoint, r->world->spawn));
}

RIG_TEST(placing_and_killing_report_the_triggers_that_were_left_and_entered)
{
    static const char road[] = ".P..........................................................;"
                               "############################################################";
    const cy_entity triggers[] = {entity_at(CY_ENTITY_TRIGGER, 55, 0, 3, 1),
                                  entity_at(CY_ENTITY_TRIGGER, 5, 0, 3, 1)};
    rig_open_with(r, "default", road, triggers, 2);
    rig_run(r, 5, NONE);
    rig_place(r, 6, 1);
    rig_run(r, 1, NONE);
    assert_int_equal(rig_value(r, CY_EVENT_ENTER), 1);

    rig_place(r, 56, 1);
    rig_run(r, 1, NONE);
    assert_int_equal(r->events.count, 2);
    assert_true(r->events.list[0].kind == CY_EVENT_LEAVE && r->events.list[0].value == 1);
    assert_true(r->events.list[1].kind == CY_EVENT_ENTER && r->events.list[1].value == 0);

    rig_forget(r);
    cy_state_kill(&r->state);
    rig_run(r, 1, NONE);
    assert_int_equal(rig_value(r, CY_EVENT_LEAVE), 0);
    rig_run(r, 240, NONE);
    assert_int_equal(r->counts[CY_EVENT_LEAVE] + r->counts[CY_EVENT_ENTER], 1);
}

RIG_TEST(a_step_with_the_wrong_world_does_nothing_and_says_so)
{
    const cy_entity entities[] = {entity_at(CY_ENTITY_TRIGGER, 0, 0, 1, 1),
                                  entity_at(CY_ENTITY_PLATFORM, 3, 5, 3, 1)};
    rig_open_with(r, "default", yard, entities, 2);
    rig_run(r, 5, NONE);
    const cy_state before = r->state;
    for (int count = 0; count <= 2; count++) {
        rig other = {.sign = r->sign};
        rig_open_with(&other, "default", yard, &entities[2 - count], count);
        const bool is_equal = count == 2;
        r->events.count = 1;
        assert_int_equal(cy_state_is_in(&r->state, other.world), is_equal);
        cy_step(other.world, &r->tuning, &r->state, (cy_frame_input){0}, &r->events);
        assert_int_equal(r->events.count, 0);
        assert_int_equal(
            cy_step_with(other.world, &r->tuning, &r->state, (cy_frame_input){0}, NULL), is_equal);
        assert_int_equal(state_equals(&r->state, &before), !is_equal);
        cy_world_destroy(other.world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_platform_that_has_risen_a_little_lifts_the_body_by_that_much),
        cmocka_unit_test(a_wall_that_has_come_a_little_closer_shifts_the_body_by_that_much),
        cmocka_unit_test(crumbled_and_broken_blocks_stay_gone_where_they_still_exist),
        cmocka_unit_test(what_was_done_to_objects_follows_them_to_their_new_indexes),
        cmocka_unit_test(a_pickup_that_is_added_or_removed_locks_or_frees_its_move),
        cmocka_unit_test(a_rooms_respawn_is_kept_only_while_it_is_in_a_room),
        cmocka_unit_test(placing_and_killing_report_the_triggers_that_were_left_and_entered),
        cmocka_unit_test(a_step_with_the_wrong_world_does_nothing_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
