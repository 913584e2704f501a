/* Refills, pickups and breakable blocks. */
#include <string.h>

#include "rig.h"

static const char shaft[] = "#......#;#......#;#......#;#......#;#......#;#......#;#......#;"
                            "#......#;#......#;#.P....#;########";

RIG_TEST(a_refill_is_taken_only_when_needed_and_returns_in_time)
{
    const cy_entity refill = entity_at(CY_ENTITY_REFILL, 2, 5, 1, 1);
    rig_open_with(r, "default", shaft, &refill, 1);
    rig_set(r, TUNE_REFILL_RETURN_TIME, 2);
    rig_place(r, 2.5, 3);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    assert_int_equal(r->counts[CY_EVENT_REFILL], 0);

    rig_place(r, 2.5, 8);
    rig_run_until(r, CY_EVENT_REFILL, DASH | UP);
    assert_int_equal(rig_timers(r).dashes_used, 0);
    rig_run(r, 2 * CY_TICK_RATE - 1, NONE);
    assert_false(rig_is_active(r, 0));
    rig_run(r, 1, NONE);
    assert_true(rig_is_active(r, 0));

    rig_place(r, 2.5, 8);
    rig_run_until(r, CY_EVENT_REFILL, DASH | UP);
    rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
    assert_true(rig_is_active(r, 0));
}

RIG_TEST(one_refill_too_many_brings_back_the_first)
{
    cy_entity refills[STATE_MAX_REFILLS + 1];
    for (int i = 0; i < COUNT_OF(refills); i++) {
        refills[i] = entity_at(CY_ENTITY_REFILL, 3 * i, 2, 1, 1);
    }
    static const char sky[] = "P...................................................";
    rig_open_with(r, "default", sky, refills, COUNT_OF(refills));
    rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
    for (int i = 0; i < COUNT_OF(refills); i++) {
        rig_place(r, 3 * i + 0.5, 2.2);
        rig_run(r, 1, i % 2 == 0 ? JUMP : DASH);
        assert_true(rig_saw(r, CY_EVENT_REFILL));
    }
    for (int i = 0; i < COUNT_OF(refills); i++) {
        assert_int_equal(rig_is_active(r, i), i == 0);
    }
}

/* Falls beside the wall, and presses for the move. Returns whether it happened. */
static bool tries(rig *r, cy_ability ability)
{
    static const struct {
        unsigned held;
        cy_event_kind event;
    } moves[] = {
        [CY_ABILITY_DASH] = {DASH, CY_EVENT_DASH},
        [CY_ABILITY_AIR_JUMP] = {JUMP, CY_EVENT_AIR_JUMP},
        [CY_ABILITY_WALL_JUMP] = {JUMP, CY_EVENT_WALL_JUMP},
        [CY_ABILITY_WALL_CLIMB] = {GRAB, CY_EVENT_WALL_GRAB},
    };
    rig_place(r, ability == CY_ABILITY_AIR_JUMP ? 4 : 7 - fixed_to_double(rig_body(r).size.x) / 2,
              3);
    rig_run(r, 2, RIGHT);
    rig_run(r, 2, RIGHT | moves[ability].held);
    return r->counts[moves[ability].event] > 0;
}

RIG_TEST(a_pickup_locks_its_move_and_no_other_until_it_is_taken)
{
    for (cy_ability grants = 0; (int)grants < ABILITY_COUNT; grants++) {
        cy_entity pickup = entity_at(CY_ENTITY_PICKUP, 5, 9, 1, 1);
        pickup.grants = grants;
        rig_open_with(r, "default", shaft, &pickup, 1);
        rig_set(r, TUNE_JUMP_AIR_JUMPS, 1);
        for (cy_ability move = 0; (int)move < ABILITY_COUNT; move++) {
            assert_int_equal(tries(r, move), move != grants);
        }
        rig_place(r, 2, 10);
        rig_run_until(r, CY_EVENT_PICKUP, RIGHT);
        rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
        assert_false(rig_is_active(r, 0));
        assert_true(tries(r, grants));
    }
}

RIG_TEST(a_head_breaks_one_layer_and_is_stopped_with_either_mover)
{
    for (int i = 0; i < 2; i++) {
        rig_open(r, i == 0 ? "default" : "classic", ".....;BBBBB;BBBBB;.....;.....;..P..;#####");
        rig_run_until(r, CY_EVENT_LAND, JUMP);
        assert_int_equal(r->counts[CY_EVENT_BREAK], 1);
        assert_int_equal(rig_cell(r, 2, 2), CY_CELL_EMPTY);
        assert_true(r->peak > 4);
        rig_run_until(r, CY_EVENT_RESPAWN, RETRY);
        assert_int_equal(rig_cell(r, 2, 2), CY_CELL_EMPTY);
        assert_int_equal(rig_cell(r, 2, 1), CY_CELL_BREAKABLE);
    }
}

RIG_TEST(walking_and_landing_break_nothing)
{
    rig_open(r, "default", ".P..B;....B;....B;....B;BBBBB");
    rig_run(r, 240, RIGHT);
    assert_int_equal(r->counts[CY_EVENT_BREAK], 0);
    assert_exactly(rig_y(r), 4);
}

static cy_vec dash_end(rig *r, const char *rows, unsigned way)
{
    rig_open(r, "default", rows);
    rig_place(r, 4.5, 5.7);
    rig_run(r, r->tuning.rule[TUNE_DASH_TIME], DASH | way);
    return rig_body(r).position;
}

RIG_TEST(a_dash_goes_through_blocks_as_through_air_in_every_direction)
{
    static const char air[] = "..........;..........;..........;..........;..........;....P.....;"
                              "..........;..........;..........;..........;..........";
    static const char blocks[] =
        "BBBBBBBBBB;BBBBBBBBBB;BBBBBBBBBB;BBBBBBBBBB;BBB...BBBB;BBB.P.BBBB;"
        "BBB...BBBB;BBBBBBBBBB;BBBBBBBBBB;BBBBBBBBBB;BBBBBBBBBB";
    static const unsigned ways[] = {RIGHT, LEFT, UP, DOWN, RIGHT | UP, LEFT | DOWN};
    for (int i = 0; i < COUNT_OF(ways); i++) {
        const cy_vec free = dash_end(r, air, ways[i]);
        const cy_vec through = dash_end(r, blocks, ways[i]);
        assert_memory_equal(&through, &free, sizeof free);
        assert_true(r->counts[CY_EVENT_BREAK] > 0);
    }
}

RIG_TEST(a_dash_that_begins_against_a_block_breaks_it_and_spares_the_floor)
{
    rig_open(r, "default", "...B....;.P.B....;BBBBBBBB");
    rig_run(r, 60, RIGHT);
    rig_run(r, 30, DASH | RIGHT);
    assert_true(rig_x(r) > 5);
    assert_exactly(rig_y(r), 2);
    assert_int_equal(r->counts[CY_EVENT_BREAK], 2);
}

TEST(too_many_breakable_blocks_are_refused)
{
    static uint8_t cells[WORLD_MAX_BREAKABLE + 1];
    memset(cells, CY_CELL_BREAKABLE, sizeof cells);
    const char *error = NULL;
    cy_world *world = cy_world_create(
        &(cy_world_def){.width = WORLD_MAX_BREAKABLE, .height = 1, .cells = cells}, &error);
    assert_non_null(world);
    cy_world_destroy(world);
    assert_null(cy_world_create(&(cy_world_def){.width = sizeof cells, .height = 1, .cells = cells},
                                &error));
    assert_contains(error, "4,096 breakable");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refill_is_taken_only_when_needed_and_returns_in_time),
        cmocka_unit_test(one_refill_too_many_brings_back_the_first),
        cmocka_unit_test(a_pickup_locks_its_move_and_no_other_until_it_is_taken),
        cmocka_unit_test(a_head_breaks_one_layer_and_is_stopped_with_either_mover),
        cmocka_unit_test(walking_and_landing_break_nothing),
        cmocka_unit_test(a_dash_goes_through_blocks_as_through_air_in_every_direction),
        cmocka_unit_test(a_dash_that_begins_against_a_block_breaks_it_and_spares_the_floor),
        cmocka_unit_test(too_many_breakable_blocks_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
