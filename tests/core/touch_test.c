#include <string.h>

#include "rig.h"

RIG_TEST(spikes_hurt_through_a_smaller_box)
{
    for (int tenths = 0; tenths <= 4; tenths += 2) {
        rig_open(r, "default", "P..^;####");
        rig_set(r, TUNE_WALK_MAX_SPEED, 1);
        rig_set(r, TUNE_TOUCH_SPIKE_INSET, tenths / 10.0);
        rig_run_until(r, CY_EVENT_DEATH, RIGHT);
        assert_near(rig_x(r) + 0.375, 3 + tenths / 10.0, 0.01);
    }
}

RIG_TEST(a_row_of_spikes_has_no_safe_gap)
{
    rig_open(r, "default", "P..;.^^;###");
    rig_set(r, TUNE_TOUCH_SPIKE_INSET, 0.4);
    rig_set(r, TUNE_BODY_WIDTH, 0.25);
    rig_place(r, 2, 1);
    rig_run(r, 40, NONE);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
}

RIG_TEST(spikes_spare_a_body_that_moves_the_way_they_point)
{
    for (int lenient = 0; lenient <= 1; lenient++) {
        rig_open(r, "default", "P..>..;######");
        rig_set(r, TUNE_TOUCH_SPIKE_LENIENCY, lenient);
        rig_run(r, 70, RIGHT);
        assert_int_equal(r->counts[CY_EVENT_DEATH], !lenient);
    }
    static const char *const harmful[] = {"P..<..;######", "P..*..;######", "P..v..;######"};
    for (int i = 0; i < COUNT_OF(harmful); i++) {
        rig_open(r, "default", harmful[i]);
        rig_run(r, 70, RIGHT);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
    }
}

RIG_TEST(spikes_overhead_give_exactly_one_death)
{
    static const char *const levels[] = {"^;.;P;#", "#;v;.;P;#"};
    for (int i = 0; i < 4; i++) {
        rig_open(r, i < 2 ? "classic" : "default", levels[i % 2]);
        rig_run(r, 300, JUMP);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
    }
}

RIG_TEST(coins_collect_once_through_a_larger_box)
{
    for (int halves = 0; halves <= 2; halves++) {
        rig_open(r, "default", "P..o..;######");
        rig_set(r, TUNE_WALK_MAX_SPEED, 1);
        rig_set(r, TUNE_TOUCH_COIN_REACH, halves / 2.0);
        rig_run_until(r, CY_EVENT_COIN, RIGHT);
        assert_near(rig_x(r) + 0.375, 3.1875 - halves / 2.0, 0.01);
        rig_run(r, 300, RIGHT);
        assert_int_equal(state_status(&r->state).coins, 1);
    }
}

RIG_TEST(a_respawn_is_quick_and_fresh_and_keeps_the_coins)
{
    rig_open(r, "classic", "P.o..^G;#######");
    player fresh;
    memcpy(&fresh, state_player(&r->state), sizeof fresh);
    rig_set(r, TUNE_RESPAWN_TIME, 0.5);
    rig_run_until(r, CY_EVENT_DEATH, RIGHT);
    assert_int_equal(rig_run_until(r, CY_EVENT_RESPAWN, RIGHT | JUMP | DASH), 60);
    assert_memory_equal(state_player(&r->state), &fresh, sizeof fresh);
    assert_int_equal(state_status(&r->state).coins, 1);
}

RIG_TEST(the_last_checkpoint_touched_is_the_respawn)
{
    rig_open(r, "default", "P.C..CC..^;##########");
    rig_run_until(r, CY_EVENT_RESPAWN, RIGHT);
    assert_int_equal(r->counts[CY_EVENT_CHECKPOINT], 3);
    assert_exactly(rig_x(r), 6.5);
}

RIG_TEST(a_column_of_checkpoint_cells_respawns_at_its_foot)
{
    rig_open(r, "default", "..C......;..C......;..C......;P.C......;#####....");
    rig_run_until(r, CY_EVENT_RESPAWN, RIGHT | JUMP);
    assert_int_equal(r->counts[CY_EVENT_CHECKPOINT], 1);
    assert_exactly(rig_y(r), 4);
}

RIG_TEST(the_goal_stops_the_run_and_its_timer)
{
    rig_open(r, "default", "P..G^;#####");
    const int ticks = rig_run_until(r, CY_EVENT_GOAL, RIGHT);
    const uint64_t hash = state_hash(&r->state);
    rig_run(r, 100, RIGHT | JUMP);
    assert_int_equal(cy_state_tick(&r->state), ticks);
    assert_int_equal(state_hash(&r->state), hash);
    assert_int_equal(r->counts[CY_EVENT_GOAL], 1);
}

RIG_TEST(an_edited_level_keeps_the_place_and_what_still_exists)
{
    rig_open(r, "default", "Po.o.C......;############");
    rig_run(r, 90, RIGHT);
    const double x = rig_x(r);
    rig edited = {.sign = r->sign};

    rig_open(&edited, "default", "P.oo.C......;############");
    cy_state_transfer(&r->state, r->world, edited.world, &r->tuning);
    assert_exactly(rig_x(r), x);
    assert_exactly(rig_vx(r), 11);
    assert_int_equal(state_status(&r->state).coins, 1);
    assert_int_equal(cy_state_cell(&r->state, edited.world, r->sign > 0 ? 3 : 8, 0), CY_CELL_EMPTY);
    assert_int_not_equal(state_status(&r->state).checkpoint.x, edited.world->spawn.x);

    rig_open(&edited, "default", "P.....######;############");
    cy_state_transfer(&r->state, r->world, edited.world, &r->tuning);
    assert_exactly(rig_x(r), x);
    assert_exactly(rig_y(r), 0);
    assert_int_equal(state_status(&r->state).checkpoint.x, edited.world->spawn.x);
    cy_world_destroy(edited.world);
}

RIG_TEST(a_spring_with_no_room_above_it_stays_quiet)
{
    rig_open(r, "default", ".######;P..S...;#######");
    rig_run(r, 200, RIGHT | DOWN);
    assert_true(rig_x(r) > 5);
    assert_int_equal(r->counts[CY_EVENT_SPRING], 0);
}

RIG_TEST(spikes_at_a_brink_leave_no_lip_to_stand_on)
{
    for (int has_floor = 0; has_floor <= 1; has_floor++) {
        rig_open(r, "default", has_floor ? "P...;..^.;####" : "P...;..^.;#.##");
        rig_place(r, 2.1 - 0.375, 1);
        rig_run(r, 30, NONE);
        assert_int_equal(r->counts[CY_EVENT_DEATH], !has_floor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spikes_hurt_through_a_smaller_box),
        cmocka_unit_test(a_row_of_spikes_has_no_safe_gap),
        cmocka_unit_test(spikes_spare_a_body_that_moves_the_way_they_point),
        cmocka_unit_test(spikes_overhead_give_exactly_one_death),
        cmocka_unit_test(coins_collect_once_through_a_larger_box),
        cmocka_unit_test(a_respawn_is_quick_and_fresh_and_keeps_the_coins),
        cmocka_unit_test(the_last_checkpoint_touched_is_the_respawn),
        cmocka_unit_test(a_column_of_checkpoint_cells_respawns_at_its_foot),
        cmocka_unit_test(the_goal_stops_the_run_and_its_timer),
        cmocka_unit_test(an_edited_level_keeps_the_place_and_what_still_exists),
        cmocka_unit_test(a_spring_with_no_room_above_it_stays_quiet),
        cmocka_unit_test(spikes_at_a_brink_leave_no_lip_to_stand_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
