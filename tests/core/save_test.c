/* Saving a state as bytes, and what loading refuses. property/saving_test.c adds random play. */

/* These tests forge states through their private members. */
#define CORE_SOURCE

#include <stdio.h>
#include <string.h>

#include "rig.h"
#include "saved.h"

/* The frozen sample was saved in this world, so it must never change. */
static const char rows[] = "..............................;"
                           "....BBB.......................;"
                           "..............................;"
                           "..............................;"
                           "P.oC...o...............o.....G;"
                           "##################%%%%########";

enum {
    TRIGGER,
    ROOM,
    PLATFORM,
    KEY,
    SWITCH,
    PICKUP,
    REFILL,
    WALKER,
    DOOR,
    ENTITY_COUNT
};

static void open_sample_world(rig *r)
{
    const cy_vec tile = vec_of(1, 1);
    const cy_vec path = vec_of(20, 1);
    const cy_entity entities[ENTITY_COUNT] = {
        [TRIGGER] = {CY_ENTITY_TRIGGER, vec_of(16, 0), .size = vec_of(8, 5)},
        [ROOM] = {CY_ENTITY_ROOM, vec_of(12, 0), .size = vec_of(18, 6)},
        [PLATFORM] = {CY_ENTITY_PLATFORM, vec_of(24, 1), tile, &path, 1, .speed = CY_ONE},
        [KEY] = {CY_ENTITY_KEY, vec_of(1, 4), tile, .channel = 2},
        [SWITCH] = {CY_ENTITY_SWITCH, vec_of(4, 4), tile, .channel = 5, .seconds = 9 * CY_ONE},
        [PICKUP] = {CY_ENTITY_PICKUP, vec_of(5, 4), tile, .grants = CY_ABILITY_DASH},
        [REFILL] = {CY_ENTITY_REFILL, vec_of(9, 2), .size = vec_of(1, 3)},
        [WALKER] = {CY_ENTITY_WALKER, vec_of(13, 4), vec_of(3, 1), .direction = CY_SIDE_LEFT},
        [DOOR] = {CY_ENTITY_DOOR, vec_of(26, 0), vec_of(1, 5), .channel = 5},
    };
    rig_open_with(r, "default", rows, entities, ENTITY_COUNT);
    r->tuning.version = 2;
}

/* Uses every object, and ends in a jump from a crumbling block. */
static void play_to_sample(rig *r)
{
    open_sample_world(r);
    rig_run_until(r, CY_EVENT_DEATH, RETRY);
    rig_run_until(r, CY_EVENT_PICKUP, RIGHT);
    rig_run_until(r, CY_EVENT_BREAK, RIGHT | JUMP);
    rig_run_until(r, CY_EVENT_REFILL, RIGHT | DASH);
    rig_place(r, 14, 2);
    rig_run_until(r, CY_EVENT_STOMP, NONE);
    rig_run_until(r, CY_EVENT_CRUMBLE, RIGHT);
    rig_run(r, 6, RIGHT);
    rig_run(r, 3, RIGHT | JUMP);
}

static const char *refusal(rig *r, const saved *s)
{
    const char *error = saved_load(s, r->world, &r->state);
    assert_non_null(error);
    return error;
}

static void assert_refuses(rig *r, const cy_state *forged, const char *reason)
{
    const saved s = saved_of(forged);
    assert_contains(refusal(r, &s), reason);
}

/* Neither the file nor these figures may ever change. */
TEST(the_frozen_sample_loads_whole_and_plays_on_to_the_same_end)
{
    rig r = {.sign = 1};
    play_to_sample(&r);
    const cy_state played = r.state;
    rig_restart(&r);

    saved s = {0};
    FILE *file = fopen(SOURCE_DIR "/tests/formats/frozen/state-1.bin", "rb");
    assert_non_null(file);
    s.size = fread(s.bytes, 1, sizeof s.bytes, file);
    fclose(file);
    assert_null(saved_load(&s, r.world, &r.state));
    assert_true(state_equals(&r.state, &played));

    rig_run_until(&r, CY_EVENT_GOAL, RIGHT | JUMP);
    assert_int_equal(cy_state_tick(&r.state), 329);
    assert_int_equal(state_hash(&r.state), UINT64_C(0xa88e65a01e52c8fe));
    cy_world_destroy(r.world);
}

/* If this fails, a member of cy_state needs a row in core/save/fields.c. */
TEST(every_byte_of_a_state_is_saved_once)
{
    const cy_state base = {.crumbling_count = STATE_MAX_CRUMBLING};
    const saved plain = saved_of(&base);
    for (size_t at = 0; at < sizeof base; at++) {
        cy_state changed = base;
        ((uint8_t *)&changed)[at] ^= 1;
        const saved s = saved_of(&changed);
        int differences = 0;
        for (size_t i = 0; i < s.size - SAVED_CHECKSUM_SIZE; i++) {
            differences += s.bytes[i] != plain.bytes[i];
        }
        assert_int_equal(differences, 1);
    }
}

RIG_TEST(equal_states_give_equal_bytes)
{
    play_to_sample(r);
    const saved before = saved_of(&r->state);
    cy_state equal = r->state;
    equal.crumbling[equal.crumbling_count].age = 7;
    assert_true(state_equals(&equal, &r->state));
    assert_memory_equal(saved_of(&equal).bytes, before.bytes, before.size);
}

RIG_TEST(saving_without_room_writes_nothing)
{
    open_sample_world(r);
    const size_t size = saved_of(&r->state).size;
    static const saved untouched = {0};
    saved s = {0};
    assert_int_equal(cy_state_save(&r->state, s.bytes, size - 1), 0);
    assert_int_equal(cy_state_save(&r->state, NULL, size), 0);
    assert_memory_equal(s.bytes, untouched.bytes, sizeof s.bytes);
    assert_int_equal(cy_state_save(&r->state, s.bytes, size), size);
    assert_true(cy_state_load(&r->state, r->world, s.bytes, size, NULL));
    assert_false(cy_state_load(&r->state, r->world, NULL, size, NULL));
}

RIG_TEST(any_other_length_and_any_changed_byte_are_refused)
{
    play_to_sample(r);
    const saved whole = saved_of(&r->state);
    rig_restart(r);
    saved s = whole;
    for (s.size = 0; s.size <= CY_MAX_SAVE_SIZE; s.size++) {
        if (s.size != whole.size) {
            assert_contains(refusal(r, &s), s.size < 16 ? "not a saved state" : "cut short");
        }
    }
    for (size_t at = 0; at < whole.size; at++) {
        s = whole;
        s.bytes[at] ^= (uint8_t)(1 << at % 8);
        assert_contains(refusal(r, &s), at < SAVED_VERSION_AT ? "not a saved state" : "damaged");
    }
}

RIG_TEST(another_version_is_refused)
{
    open_sample_world(r);
    saved s = saved_of(&r->state);
    saved_forge(&s, SAVED_VERSION_AT, 4, 0);
    assert_contains(refusal(r, &s), "does not match its version");
    s.size -= 100;
    saved_forge(&s, SAVED_VERSION_AT, 4, 1);
    assert_contains(refusal(r, &s), "does not match its version");
    saved_forge(&s, SAVED_VERSION_AT, 4, 2);
    assert_contains(refusal(r, &s), "newer release");
}

RIG_TEST(a_save_loads_only_in_a_world_that_its_state_is_in)
{
    const cy_entity trigger = {CY_ENTITY_TRIGGER, vec_of(0, 0), .size = vec_of(3, 1)};
    rig_open_with(r, "default", "P..;###", &trigger, 1);
    rig_run_until(r, CY_EVENT_ENTER, NONE);
    const saved s = saved_of(&r->state);
    rig_open(r, "default", "P.o;###");
    assert_contains(refusal(r, &s), "another world");
    rig_open(r, "default", "P..;###");
    assert_null(saved_load(&s, r->world, &r->state));
    assert_int_equal(cy_state_tick(&r->state), 1);
}

/* Makes one change to the rig's state, and expects its save to be refused. */
#define assert_refuses_with(change, reason)                                                        \
    do {                                                                                           \
        cy_state forged = r->state;                                                                \
        forged.change;                                                                             \
        assert_refuses(r, &forged, reason);                                                        \
    } while (false)

RIG_TEST(a_field_out_of_range_is_named)
{
    play_to_sample(r);
    assert_refuses_with(player.mode = MODE_LEDGE_CLIMB + 1, "player.mode is out of range");
    assert_refuses_with(player.half_width = 0, "player.half_width is out of range");
    assert_refuses_with(player.platform = -2, "player.platform is out of range");
    assert_refuses_with(crumbling_count = STATE_MAX_CRUMBLING + 1, "crumbling_count is out");
    assert_refuses_with(objects.refills[15].slot = -1, "objects.refills.slot is out of range");
    assert_refuses_with(tick = UINT32_MAX, "tick is out of range");
    assert_refuses_with(deaths = INT32_MAX, "deaths is out of range");
}

RIG_TEST(a_state_that_disagrees_with_its_world_is_refused)
{
    play_to_sample(r);
    saved_assert_round_trip(&r->state, r->world);
    assert_refuses_with(player.position.y = 6 * CY_ONE, "inside a wall");
    assert_refuses_with(player.position.x = 0, "inside a wall");
    assert_refuses_with(player.position.x = 99 * CY_ONE, "inside a wall");
    assert_refuses_with(player.facing = 0, "no side");
    assert_refuses_with(player.wall_age = 1, "no side");
    assert_refuses_with(player.ladder_lead = 25000 * CY_ONE, "ladder");
    assert_refuses_with(player.platform = WALKER, "platform");
    assert_refuses_with(player.platform = ENTITY_COUNT, "platform");
    assert_refuses_with(objects.granted_abilities = 0, "pickups");
    assert_refuses_with(coins++, "coins");
    assert_refuses_with(coins_taken[0] |= 1U << 3, "coins");
    assert_refuses_with(objects.broken[0] |= 1U << 3, "block");
    assert_refuses_with(crumbling[0].row--, "block");
    assert_refuses_with(objects.defeated[0] |= 1, "enemy");
    assert_refuses_with(objects.defeated[31] |= 1, "enemy");
    assert_refuses_with(objects.refills[0].slot++, "refill");
    assert_refuses_with(room_number = 1 + DOOR, "room");
    assert_refuses_with(room_number = 1 + ENTITY_COUNT, "room");
}

RIG_TEST(a_finished_run_and_a_crushed_body_load)
{
    rig_open(r, "default", "P.G;###");
    rig_run_until(r, CY_EVENT_GOAL, RIGHT);
    saved_assert_round_trip(&r->state, r->world);

    const cy_vec floor = vec_of(0, 3);
    const cy_entity press = {CY_ENTITY_PLATFORM,  vec_of(0, 0), vec_of(5, 1), &floor, 1,
                             .speed = 20 * CY_ONE};
    rig_open_with(r, "default", ".....;.....;.....;..P..;#####", &press, 1);
    rig_run_until(r, CY_EVENT_CRUSH, NONE);
    saved_assert_round_trip(&r->state, r->world);
}

RIG_TEST(a_body_on_the_fastest_box_loads_and_rides_on)
{
    rig_open_room(r, "default", 200, 4, false);
    rig_set(r, TUNE_PLATFORM_LEND_SCALE, 2);
    rig_set(r, TUNE_BODY_WIDTH, 3);
    rig_set(r, TUNE_BODY_HEIGHT, 4);
    rig_place(r, 100, 0);
    cy_box boxes[CY_MAX_BOXES] = {0};
    cy_box *last = &boxes[CY_MAX_BOXES - 1];
    last->from = last->to = (cy_rect){90 * CY_ONE, 0, 110 * CY_ONE, CY_ONE};
    const cy_step_options options = {.boxes = boxes, .box_count = CY_MAX_BOXES};
    for (int tick = 0; tick <= 12; tick++) {
        const cy_frame_input input = {.buttons = tick == 12 ? CY_BUTTON_JUMP : 0};
        assert_true(cy_step_with(r->world, &r->tuning, &r->state, input, &options));
        const saved s = saved_of(&r->state);
        rig_restart(r);
        assert_null(saved_load(&s, r->world, &r->state));
        last->from = last->to;
        last->to = box_moved(last->to, r->sign * 2 * CY_ONE, -2 * CY_ONE);
    }
    assert_true(rig_x(r) > 124 && rig_y(r) < -24);
    assert_int_equal(rig_timers(r).lent_speed.y, -480 * CY_ONE);
}

/* Each tap adds the apex bonus, and nothing in this tuning takes it away. */
RIG_TEST(the_fastest_run_across_the_widest_grid_loads)
{
    rig_open_room(r, "default", WORLD_MAX_SIDE, 1, false);
    rig_set(r, TUNE_WALK_APEX_BONUS, 600);
    rig_set(r, TUNE_JUMP_APEX_THRESHOLD, 40);
    rig_set(r, TUNE_GRAVITY_MAX_FALL_SPEED, 1);
    rig_set(r, TUNE_AIR_DECELERATION_SCALE, 0);
    rig_set(r, TUNE_AIR_OVERSPEED_SCALE, 0);
    rig_place(r, 1, -200);
    rig_push(r, 250, 0);
    double fastest = 0;
    while (!rig_saw(r, CY_EVENT_WALL)) {
        fastest = rig_vx(r);
        saved_assert_round_trip(&r->state, r->world);
        rig_run(r, 1, cy_state_tick(&r->state) % 2 == 0 ? RIGHT : NONE);
    }
    assert_true(fastest >= 250);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_frozen_sample_loads_whole_and_plays_on_to_the_same_end),
        cmocka_unit_test(every_byte_of_a_state_is_saved_once),
        cmocka_unit_test(equal_states_give_equal_bytes),
        cmocka_unit_test(saving_without_room_writes_nothing),
        cmocka_unit_test(any_other_length_and_any_changed_byte_are_refused),
        cmocka_unit_test(another_version_is_refused),
        cmocka_unit_test(a_save_loads_only_in_a_world_that_its_state_is_in),
        cmocka_unit_test(a_field_out_of_range_is_named),
        cmocka_unit_test(a_state_that_disagrees_with_its_world_is_refused),
        cmocka_unit_test(a_finished_run_and_a_crushed_body_load),
        cmocka_unit_test(a_body_on_the_fastest_box_loads_and_rides_on),
        cmocka_unit_test(the_fastest_run_across_the_widest_grid_loads),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
