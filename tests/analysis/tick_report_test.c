/* The core's report of a tick against the step itself, in random play on small seeded levels. */
#include "core/tick_report.h"

#include "random_level.h"
#include "support/check.h"

enum {
    LEVELS = SANITIZED ? 6 : 60,
    PLAY_TICKS = 20 * CY_TICK_RATE
};

typedef struct reported_tick {
    const puzzle *p;
    cy_state before, after;
    cy_frame_input input;
    cy_events events;
    tick_report report;
    cy_fixed last_move; /* how far the mover took the body down in the tick before */
} reported_tick;

static cy_frame_input random_input(uint64_t *seed)
{
    static const uint32_t others[] = {0, 0, 0, 0, 0, CY_BUTTON_DASH, CY_BUTTON_GRAB};
    cy_frame_input input = {.x = int_min(random_between(seed, -1, 2), 1) * CY_ONE};
    input.y = random_between(seed, -2, 2) / 2 * CY_ONE;
    input.buttons = others[random_between(seed, 0, COUNT_OF(others) - 1)];
    input.buttons |= random_between(seed, 0, 1) == 0 ? CY_BUTTON_JUMP : 0U;
    input.buttons |= random_between(seed, 0, 99) == 0 ? CY_BUTTON_RETRY : 0U;
    return input;
}

/* Every other level is played with classic, and so with the stepped mover. */
static void for_each_tick(void (*check)(const reported_tick *t))
{
    for (uint64_t level = 1; level <= LEVELS; level++) {
        random_level made;
        random_level_make(&made, level);
        puzzle p = puzzle_from(made.drawn);
        if (level % 2 == 0) {
            assert_true(tuning_load_preset(&p.tuning, "classic"));
        }
        reported_tick t = {.p = &p};
        state_start(&t.after, p.world, &p.tuning);
        uint64_t seed = level;
        for (int i = 0; i < PLAY_TICKS && state_phase(&t.after) != PHASE_FINISHED; i++) {
            t.input = random_between(&seed, 0, 20) == 0 ? random_input(&seed) : t.input;
            t.before = t.after;
            assert_true(step_with_report(p.world, &p.tuning, &t.after, t.input,
                                         &(cy_step_options){.events = &t.events}, &t.report));
            check(&t);
            const phase_report *move = tick_report_find(&t.report, TICK_MOVE);
            t.last_move = move != NULL ? move->after.position.y - move->before.position.y : 0;
        }
        cy_world_destroy(p.world);
    }
}

static void check_same_as_plain_step(const reported_tick *t)
{
    cy_state plain = t->before;
    cy_events events;
    cy_step(t->p->world, &t->p->tuning, &plain, t->input, &events);
    assert_true(state_equals(&plain, &t->after));
    assert_int_equal(events.count, t->events.count);
    assert_memory_equal(events.list, t->events.list, (size_t)events.count * sizeof(cy_event));
}

TEST(asking_for_a_report_changes_neither_the_state_nor_the_events)
{
    for_each_tick(check_same_as_plain_step);
}

static int phase_counts[TICK_PHASE_COUNT];

static void check_chain(const reported_tick *t)
{
    tick_values values = tick_values_of(&t->before);
    for (int32_t i = 0; i < t->report.phase_count; i++) {
        const phase_report *phase = &t->report.phases[i];
        assert_true(i == 0 || phase->phase > phase[-1].phase);
        assert_true(tick_values_equal(&phase->before, &values));
        values = phase->after;
        phase_counts[phase->phase]++;
    }
    const tick_values last = tick_values_of(&t->after);
    assert_true(tick_values_equal(&values, &last));
}

TEST(the_phases_lead_in_order_from_the_state_before_to_the_state_after)
{
    for_each_tick(check_chain);
    for (tick_phase phase = 0; phase < TICK_PHASE_COUNT; phase++) {
        assert_true(phase_counts[phase] > 0);
    }
}

static void check_each_phase_keeps_to_its_job(const reported_tick *t)
{
    for (int32_t i = 0; i < t->report.phase_count; i++) {
        const phase_report *phase = &t->report.phases[i];
        tick_values expected = phase->before;
        if (phase->phase == TICK_TIMERS) {
            expected.coyote_age = phase->after.coyote_age;
            expected.buffer_age = t->report.jump_down ? 1 : phase->after.buffer_age;
        } else if (phase->phase == TICK_WALK) {
            expected.velocity.x = phase->after.velocity.x;
        } else if (phase->phase == TICK_APEX) {
            expected.apex = t->report.apex;
        } else if (phase->phase != TICK_INPUT) {
            continue;
        }
        assert_true(tick_values_equal(&phase->after, &expected));
    }
    const bool was_held = (state_buttons(&t->before) & CY_BUTTON_JUMP) != 0;
    assert_int_equal(t->report.jump_held, (t->input.buttons & CY_BUTTON_JUMP) != 0);
    assert_int_equal(t->report.jump_down - t->report.jump_up, t->report.jump_held - was_held);
    assert_int_equal(t->report.input.x, t->input.x);
}

TEST(a_change_is_put_down_to_the_phase_that_made_it)
{
    for_each_tick(check_each_phase_keeps_to_its_job);
}

static int cut_ticks, apex_ticks;

/* The classic rules, worked out from the reported numbers alone. */
static void check_classic_gravity(const reported_tick *t)
{
    const tick_report *r = &t->report;
    const phase_report *gravity = tick_report_find(r, TICK_GRAVITY);
    if (t->p->tuning.rule[TUNE_MOVER_KIND] != MOVER_STEPPED || gravity == NULL ||
        gravity->before.grounded || gravity->before.move != CY_MOVE_FREE) {
        return;
    }
    assert_int_equal(r->measured_fall, t->last_move * CY_TICK_RATE);
    const double apex = 1 - fixed_to_double(int_min(int_abs(r->measured_fall), 10 * CY_ONE)) / 10;
    assert_near(fixed_to_double(r->apex), apex, 0.001);
    assert_near(fixed_to_double(r->gravity) * CY_TICK_RATE,
                (80 + 40 * apex) * (r->jump_is_cut ? 3 : 1), 0.05);
    assert_int_equal(gravity->after.velocity.y,
                     int_min(gravity->before.velocity.y + r->gravity, 40 * CY_ONE));
    cut_ticks += r->jump_is_cut;
    apex_ticks += r->apex > 0;
}

TEST(the_reported_speed_apex_and_gravity_are_those_that_the_step_used)
{
    for_each_tick(check_classic_gravity);
    assert_true(cut_ticks > 0 && apex_ticks > 0);
}

TEST(the_stepped_mover_lists_its_destination_and_then_each_point_up_to_a_blocked_one)
{
    puzzle p = puzzle_with(ROWS("...", "P.#", "###"), NULL, 0);
    assert_true(tuning_load_preset(&p.tuning, "classic"));
    tuning_set(&p.tuning, TUNE_WALK_DECELERATION, 120 * CY_ONE);
    cy_state state;
    state_start(&state, p.world, &p.tuning);
    cy_state_place(&state, p.world, &p.tuning, (cy_vec){CY_ONE * 121 / 100, 2 * CY_ONE});
    cy_state_push(&state, (cy_vec){49 * CY_ONE, 0}); /* 0.4 tiles, of which 0.29 are free */
    tick_report report;
    step_with_report(p.world, &p.tuning, &state, (cy_frame_input){0}, NULL, &report);

    assert_int_equal(report.try_count, 9);
    assert_true(report.tries[0].kind == TRY_DESTINATION && !report.tries[0].fits);
    for (int32_t i = 1; i <= 8; i++) {
        assert_int_equal(report.tries[i].kind, TRY_POINT);
        assert_int_equal(report.tries[i].point, i);
        assert_int_equal(report.tries[i].fits, i < 8);
    }
    assert_int_equal(report.tries[7].area.right, player_box(state_player(&state)).right);

    tuning_set(&p.tuning, TUNE_MOVER_KIND, MOVER_SWEPT * CY_ONE);
    step_with_report(p.world, &p.tuning, &state, (cy_frame_input){.x = -CY_ONE}, NULL, &report);
    assert_int_equal(report.try_count, 0);
    cy_world_destroy(p.world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_for_a_report_changes_neither_the_state_nor_the_events),
        cmocka_unit_test(the_phases_lead_in_order_from_the_state_before_to_the_state_after),
        cmocka_unit_test(a_change_is_put_down_to_the_phase_that_made_it),
        cmocka_unit_test(the_reported_speed_apex_and_gravity_are_those_that_the_step_used),
        cmocka_unit_test(
            the_stepped_mover_lists_its_destination_and_then_each_point_up_to_a_blocked_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
