/* Retrying, and where and when a body comes back. */
#include "rig.h"

/* It comes down on to the floor under the spawn in a second, and rests there for two. */
static void open_with_press(rig *r, const char *rows)
{
    const cy_vec path[] = {vec_of(2, 3)};
    const cy_entity press = {.kind = CY_ENTITY_PLATFORM,
                             .position = vec_of(2, 0),
                             .size = vec_of(3, 1),
                             .path = path,
                             .path_count = 1,
                             .speed = 3 * CY_ONE,
                             .wait = 2 * CY_ONE};
    rig_open_with(r, "default", rows, &press, 1);
}

/* Retries at every moment of the platform's round, and checks each new life's first half second. */
static void assert_every_respawn_is_safe(rig *r, double left, double right)
{
    for (int start = 0; start < 6 * CY_TICK_RATE; start += 7) {
        rig_restart(r);
        rig_run(r, start, NONE);
        rig_run(r, 1, RETRY);
        rig_run_until(r, CY_EVENT_RESPAWN, NONE);
        assert_true(rig_x(r) > left && rig_x(r) < right);
        rig_forget(r);
        rig_run(r, CY_TICK_RATE / 2, NONE);
        assert_int_equal(r->counts[CY_EVENT_DEATH], 0);
    }
}

RIG_TEST(a_respawn_that_would_be_crushed_moves_aside_but_past_no_hazard)
{
    open_with_press(r, "........;........;........;.^.P....;########");
    assert_every_respawn_is_safe(r, 2, 8);
}

RIG_TEST(a_respawn_with_no_safe_place_waits)
{
    open_with_press(r, ".#...#..;.#...#..;.#...#..;.#.P.#..;########");
    assert_every_respawn_is_safe(r, 2, 5);
}

RIG_TEST(a_retry_returns_to_the_checkpoint_with_the_clock_and_the_coins_kept)
{
    rig_open(r, "default", "P.C.o.......;############");
    rig_run(r, 80, RIGHT);
    rig_run(r, 200, RETRY);
    assert_int_equal(r->counts[CY_EVENT_DEATH], 1);
    assert_exactly(rig_x(r), 2.5);
    assert_int_equal(cy_state_tick(&r->state), 280);
    assert_int_equal(state_status(&r->state).coins, 1);
    assert_int_equal(state_status(&r->state).deaths, 1);
}

RIG_TEST(a_retry_leaves_the_trigger_that_the_body_was_in)
{
    const cy_entity trigger = {
        .kind = CY_ENTITY_TRIGGER, .position = vec_of(3, 0), .size = vec_of(9, 1)};
    rig_open_with(r, "default", "P...........;############", &trigger, 1);
    rig_run_until(r, CY_EVENT_ENTER, RIGHT);
    rig_run(r, 1, RETRY);
    assert_true(rig_saw(r, CY_EVENT_LEAVE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_respawn_that_would_be_crushed_moves_aside_but_past_no_hazard),
        cmocka_unit_test(a_respawn_with_no_safe_place_waits),
        cmocka_unit_test(a_retry_returns_to_the_checkpoint_with_the_clock_and_the_coins_kept),
        cmocka_unit_test(a_retry_leaves_the_trigger_that_the_body_was_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
