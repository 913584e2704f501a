/* How the jump button shapes a rise: the share kept on release, and springs with jump held. */
#include "rig.h"

/* The spring is at x 4 to 5, on a floor at y 4. */
static const char spring_yard[] = "........;........;........;.P..S...;########";

RIG_TEST(crisp_does_not_rise_on_the_tick_that_jump_is_let_go)
{
    static const int holds[] = {1, 6, 12, 30}; /* in the sustain, at its end and after it */
    for (int i = 0; i < COUNT_OF(holds); i++) {
        rig_open_room(r, "crisp", 8, 12, false);
        rig_run(r, holds[i], JUMP);
        assert_true(rig_vy(r) < -5);
        const double y = rig_y(r);
        rig_run(r, 1, NONE);
        assert_exactly(rig_y(r), y);
        rig_run_until(r, CY_EVENT_LAND, NONE);
        assert_exactly(r->peak, y);
    }
}

RIG_TEST(letting_go_keeps_its_share_of_the_rising_speed_once)
{
    static const double shares[] = {0, 0.25, 0.5, 1};
    const double pull = 75.0 / CY_TICK_RATE;
    for (int i = 0; i < COUNT_OF(shares); i++) {
        rig_open_room(r, "default", 8, 12, false);
        rig_set(r, TUNE_JUMP_RELEASE_KEEP, shares[i]);
        rig_set(r, TUNE_JUMP_RELEASE_GRAVITY, 1);
        rig_set(r, TUNE_JUMP_APEX_THRESHOLD, 0);
        rig_run(r, 5, JUMP);
        rig_run(r, 1, NONE);
        const double kept = shares[i] * (-25 + 5 * pull);
        assert_exactly(rig_vy(r), kept);
        rig_run(r, 1, NONE);
        assert_exactly(rig_vy(r), kept + pull);
    }
}

RIG_TEST(letting_go_does_not_slow_a_fall)
{
    rig_open_room(r, "crisp", 8, 12, false);
    rig_run(r, 70, JUMP);
    const double falling = rig_vy(r);
    assert_true(falling > 0);
    rig_run(r, 1, NONE);
    assert_true(rig_vy(r) > falling);
}

/* A drop onto the spring with a jump in the air to spend, and nothing kept on release. */
static double peak_after_spring(rig *r, int ticks_before_tap)
{
    rig_open(r, "default", spring_yard);
    rig_set(r, TUNE_JUMP_RELEASE_KEEP, 0);
    rig_set(r, TUNE_JUMP_AIR_JUMPS, ticks_before_tap > 0);
    rig_place(r, 4.5, 2);
    rig_run_until(r, CY_EVENT_SPRING, NONE);
    rig_run(r, ticks_before_tap, NONE);
    rig_run(r, 1, JUMP);
    rig_run_until(r, CY_EVENT_SPRING, NONE);
    assert_int_equal(r->counts[CY_EVENT_AIR_JUMP], ticks_before_tap > 0);
    return r->peak;
}

RIG_TEST(letting_go_never_cuts_a_springs_rise)
{
    const double untouched = peak_after_spring(r, 0);
    assert_true(untouched < -4);
    for (int ticks = 1; ticks < 40; ticks += 6) {
        assert_true(peak_after_spring(r, ticks) <= untouched + 0.01);
    }
}

static double peak_after_stomp(rig *r, unsigned held, int ticks)
{
    const cy_entity walker = entity_at(CY_ENTITY_WALKER, 4, 3, 1, 1);
    rig_open_with(r, "default", "........;........;........;.P......;########", &walker, 1);
    rig_set(r, TUNE_JUMP_RELEASE_KEEP, 0);
    rig_place(r, 4.5, 1);
    rig_run_until(r, CY_EVENT_STOMP, held);
    rig_forget(r);
    rig_run(r, ticks, held);
    rig_run_until(r, CY_EVENT_LAND, NONE);
    return r->peak;
}

RIG_TEST(letting_go_cuts_a_held_stomp_to_the_low_bounce_and_no_lower)
{
    const double low = peak_after_stomp(r, NONE, 0);
    assert_near(peak_after_stomp(r, JUMP, 0), low, 0.01);
    assert_true(peak_after_stomp(r, JUMP, 40) < low - 1);
}

/* A drop that lasts about twice as long as the buffer. */
static void open_above_spring(rig *r, double scale)
{
    rig_open(r, "default", spring_yard);
    rig_set(r, TUNE_SPRING_JUMP_SCALE, scale);
    rig_place(r, 4.5, 1);
}

RIG_TEST(a_spring_throws_harder_with_jump_held)
{
    open_above_spring(r, 1.5);
    rig_run_until(r, CY_EVENT_SPRING, NONE);
    assert_exactly(rig_vy(r), -36);
    open_above_spring(r, 1.5);
    rig_run_until(r, CY_EVENT_SPRING, JUMP);
    assert_exactly(rig_vy(r), -54);
    rig_run(r, 1, NONE);
    assert_exactly(rig_vy(r), -54 + 75.0 / CY_TICK_RATE);
    open_above_spring(r, 1);
    rig_run_until(r, CY_EVENT_SPRING, JUMP);
    assert_exactly(rig_vy(r), -36);
}

RIG_TEST(a_tap_within_the_buffer_counts_as_held_and_is_spent)
{
    const int buffer = 15;
    open_above_spring(r, 1.5);
    const int fall = rig_run_until(r, CY_EVENT_SPRING, NONE);
    for (int early = 1; early <= buffer + 2; early++) {
        open_above_spring(r, 1.5);
        rig_run(r, fall - 1 - early, NONE);
        rig_run(r, 1, JUMP);
        assert_int_equal(rig_run_until(r, CY_EVENT_SPRING, NONE), early);
        assert_exactly(rig_vy(r), early < buffer ? -54 : -36);
        assert_int_equal(rig_timers(r).buffer_age == 0, early < buffer);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(crisp_does_not_rise_on_the_tick_that_jump_is_let_go),
        cmocka_unit_test(letting_go_keeps_its_share_of_the_rising_speed_once),
        cmocka_unit_test(letting_go_does_not_slow_a_fall),
        cmocka_unit_test(letting_go_never_cuts_a_springs_rise),
        cmocka_unit_test(letting_go_cuts_a_held_stomp_to_the_low_bounce_and_no_lower),
        cmocka_unit_test(a_spring_throws_harder_with_jump_held),
        cmocka_unit_test(a_tap_within_the_buffer_counts_as_held_and_is_spent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
