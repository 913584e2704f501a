/*
 * The classic preset against the model in model.c, with both movers. The two are stepped side by
 * side and compared after every tick, and the model is held to the reference figures.
 */
#include <math.h>
#include <string.h>

#include "model.h"
#include "rig.h"

enum {
    WIDTH = 200,
    FLOOR_ROW = 40,
    LOWER_FLOOR_ROW = 60,
    START_COLUMN = 100,
    LEDGE_COLUMN = START_COLUMN + 8,
    NO_LEDGE = WIDTH,

    RANDOM_RUNS = 200,
    RANDOM_TICKS = 5 * CY_TICK_RATE
};

static const double tolerance = 0.02;     /* between the core and the model: tiles, and tiles/s */
static const double last_digit = 0.00051; /* between the model and a figure of three decimals */

typedef struct pair {
    rig *r;
    model m;
} pair;

static pair pair_open(rig *r, mover_kind mover, int ledge_column)
{
    static char rows[(LOWER_FLOOR_ROW + 1) * (WIDTH + 1)];
    for (int y = 0; y <= LOWER_FLOOR_ROW; y++) {
        char *row = &rows[(ptrdiff_t)y * (WIDTH + 1)];
        memset(row, y == LOWER_FLOOR_ROW ? '#' : '.', WIDTH);
        memset(row, '#', y >= FLOOR_ROW ? (size_t)ledge_column : 0);
        row[WIDTH] = y == LOWER_FLOOR_ROW ? '\0' : ';';
    }
    rows[(FLOOR_ROW - 1) * (WIDTH + 1) + START_COLUMN] = 'P';
    rig_open(r, "classic", rows);
    rig_set(r, TUNE_MOVER_KIND, mover);
    return (pair){r,
                  {.is_swept = mover == MOVER_SWEPT,
                   .floor_y = FLOOR_ROW,
                   .ledge_x = ledge_column,
                   .lower_floor_y = LOWER_FLOOR_ROW,
                   .x = START_COLUMN + 0.5,
                   .y = FLOOR_ROW}};
}

static void pair_advance(pair *p, double input_x, bool holds_jump)
{
    const cy_frame_input input = {.x = fixed_from_double(input_x) * p->r->sign,
                                  .buttons = holds_jump ? CY_BUTTON_JUMP : 0};
    cy_step(p->r->world, &p->r->tuning, &p->r->state, input, &p->r->events);
    model_tick(&p->m, input_x, holds_jump);
}

static void pair_assert_agrees(const pair *p)
{
    const rig *r = p->r;
    const model *m = &p->m;
    if (fabs(rig_x(r) - m->x) > tolerance || fabs(rig_y(r) - m->y) > tolerance ||
        fabs(rig_vx(r) - m->vx) > tolerance || fabs(rig_vy(r) - m->vy) > tolerance ||
        rig_body(r).grounded != m->grounded || rig_saw(r, CY_EVENT_JUMP) != m->jumped) {
        fail_msg(
            "%s, tick %u: the core is at %f, %f going %f, %f; the model at %f, %f going %f, %f",
            m->is_swept ? "swept" : "stepped", (unsigned)cy_state_tick(&r->state), rig_x(r),
            rig_y(r), rig_vx(r), rig_vy(r), m->x, m->y, m->vx, m->vy);
    }
}

static void pair_run(pair *p, int ticks, double input_x, bool holds_jump)
{
    for (int tick = 0; tick < ticks; tick++) {
        pair_advance(p, input_x, holds_jump);
        pair_assert_agrees(p);
    }
}

RIG_TEST(jumps_of_each_length_match_the_model_and_the_figures)
{
    static const struct {
        int held, peak_tick, air_ticks;
        double peak;
    } jumps[] = {{1, 15, 40, 2.145},
                 {6, 19, 47, 2.916},
                 {12, 23, 55, 3.716},
                 {24, 31, 69, 4.916},
                 {999, 43, 86, 5.676}};
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        for (int i = 0; i < COUNT_OF(jumps); i++) {
            pair p = pair_open(r, mover, NO_LEDGE);
            int tick = 0;
            int peak_tick = 0;
            double peak = 0;
            do {
                pair_run(&p, 1, 0, ++tick <= jumps[i].held);
                peak_tick = FLOOR_ROW - p.m.y > peak ? tick : peak_tick;
                peak = fmax(peak, FLOOR_ROW - p.m.y);
            } while (!p.m.grounded);
            assert_near(peak, jumps[i].peak, last_digit);
            assert_int_equal(peak_tick, jumps[i].peak_tick);
            assert_int_equal(tick - 1, jumps[i].air_ticks); /* this tick found the ground */
            assert_exactly(rig_y(r), FLOOR_ROW);
        }
    }
}

RIG_TEST(running_and_stopping_match_the_model_and_the_figures)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        pair p = pair_open(r, mover, NO_LEDGE);
        const double start = p.m.x;
        pair_run(&p, 17, 1, false);
        assert_true(p.m.vx < 13);
        pair_run(&p, 1, 1, false);
        assert_exactly(p.m.vx, 13);
        assert_exactly(rig_vx(r), 13);
        pair_run(&p, 102, 1, false);
        assert_near(p.m.x - start, 12.115, last_digit);

        const double released = p.m.x;
        pair_run(&p, 25, 0, false);
        assert_true(p.m.vx > 0);
        pair_run(&p, 1, 0, false);
        assert_exactly(p.m.vx, 0);
        assert_exactly(rig_vx(r), 0);
        assert_near(p.m.x - released, 1.354, last_digit);
    }
}

/* The stepped mover cuts the last move before a landing short, so it goes a little less far. */
RIG_TEST(a_running_jump_matches_the_model_and_the_figure)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        pair p = pair_open(r, mover, NO_LEDGE);
        pair_run(&p, 30, 1, false);
        const double start = p.m.x;
        double landing = 0;
        do {
            landing = p.m.x;
            pair_run(&p, 1, 1, true);
        } while (!p.m.grounded);
        assert_near(landing - start, 9.32, mover == MOVER_SWEPT ? 0.005 : 0.15);
    }
}

RIG_TEST(a_fall_from_rest_matches_the_model_and_the_figures)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        pair p = pair_open(r, mover, NO_LEDGE);
        p.m.y = 2;
        rig_place(r, p.m.x, p.m.y);
        pair_run(&p, 56, 0, false);
        assert_true(p.m.vy < 40);
        pair_run(&p, 1, 0, false);
        assert_exactly(p.m.vy, 40);
        assert_exactly(rig_vy(r), 40);
        pair_run(&p, 63, 0, false);
        assert_near(p.m.y - 2, 31.087, last_digit);
    }
}

RIG_TEST(the_coyote_window_is_twelve_ticks_in_the_model_and_the_core)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        for (int press = 2; press <= 14; press++) {
            pair p = pair_open(r, mover, LEDGE_COLUMN);
            do {
                pair_run(&p, 1, 1, false);
            } while (p.m.grounded);
            pair_run(&p, press - 2, 1, false); /* tick 1 found the ground gone */
            pair_run(&p, 1, 1, true);
            assert_int_equal(p.m.jumped, press <= 12);
            pair_run(&p, 2 * CY_TICK_RATE, 1, true);
            assert_exactly(rig_y(r), LOWER_FLOOR_ROW);
        }
    }
}

RIG_TEST(the_buffer_is_twelve_ticks_in_the_model_and_the_core)
{
    const int landing = 41; /* the tick that finds the ground after the shortest hop */
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        for (int age = 1; age <= 14; age++) {
            pair p = pair_open(r, mover, NO_LEDGE);
            pair_run(&p, 1, 0, true);
            pair_run(&p, landing - age - 1, 0, false);
            pair_run(&p, 1, 0, true);
            pair_run(&p, age - 1, 0, false);
            assert_int_equal(p.m.jumped, age <= 12);
            pair_run(&p, landing, 0, false);
        }
    }
}

static int pick(uint64_t *random, int count)
{
    *random = *random * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (int)((*random >> 33) % (uint64_t)count);
}

/* Returns the ticks that were compared: a run ends at the first that the model cannot vouch for. */
static int play_at_random(pair *p, uint64_t random, double least_input)
{
    p->m.x += pick(&random, 1024) / 1024.0;
    rig_place(p->r, p->m.x, p->m.y);
    double input_x = 1;
    bool holds_jump = false;
    for (int tick = 0; tick < RANDOM_TICKS; tick++) {
        input_x = pick(&random, 25) == 0 ? fmax(pick(&random, 5) / 2.0 - 1, least_input) : input_x;
        holds_jump = pick(&random, 15) == 0 ? !holds_jump : holds_jump;
        pair_advance(p, input_x, holds_jump);
        if (p->m.was_near_tie || p->m.met_corner) {
            return tick;
        }
        pair_assert_agrees(p);
    }
    return RANDOM_TICKS;
}

RIG_TEST(random_inputs_on_a_floor_match_the_model)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        int compared = 0;
        for (uint64_t seed = 1; seed <= RANDOM_RUNS; seed++) {
            pair p = pair_open(r, mover, NO_LEDGE);
            compared += play_at_random(&p, seed, -1);
        }
        assert_true(compared > RANDOM_RUNS * RANDOM_TICKS * 2 / 3);
    }
}

/* The model has no walls, so the input never leads back towards the ledge's face. */
RIG_TEST(random_inputs_off_a_ledge_match_the_model)
{
    for (mover_kind mover = MOVER_STEPPED; mover <= MOVER_SWEPT; mover++) {
        int compared = 0;
        int descents = 0;
        for (uint64_t seed = 1; seed <= RANDOM_RUNS; seed++) {
            pair p = pair_open(r, mover, LEDGE_COLUMN);
            compared += play_at_random(&p, seed, 0.5);
            descents += p.m.y > FLOOR_ROW + 1;
        }
        assert_true(compared > RANDOM_RUNS * RANDOM_TICKS * 2 / 3);
        assert_true(descents > RANDOM_RUNS / 2);
    }
}

RIG_TEST(the_apex_bonus_adds_a_speed_that_does_not_build_up)
{
    for (int decay = 0; decay <= 50; decay += 50) {
        rig_open_room(r, "classic", 80, 60, false);
        rig_set(r, TUNE_MOVER_KIND, MOVER_SWEPT);
        rig_set(r, TUNE_WALK_APEX_BONUS, 240);
        rig_set(r, TUNE_WALK_OVERSPEED_DECAY, decay);
        rig_run(r, 30, RIGHT);
        double fastest = 0;
        for (int tick = 0; tick < 80; tick++) {
            rig_run(r, 1, RIGHT | JUMP);
            fastest = rig_vx(r) > fastest ? rig_vx(r) : fastest;
        }
        assert_near(fastest, 15, 0.1);
        assert_exactly(rig_vx(r), 13);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(jumps_of_each_length_match_the_model_and_the_figures),
        cmocka_unit_test(running_and_stopping_match_the_model_and_the_figures),
        cmocka_unit_test(a_running_jump_matches_the_model_and_the_figure),
        cmocka_unit_test(a_fall_from_rest_matches_the_model_and_the_figures),
        cmocka_unit_test(the_coyote_window_is_twelve_ticks_in_the_model_and_the_core),
        cmocka_unit_test(the_buffer_is_twelve_ticks_in_the_model_and_the_core),
        cmocka_unit_test(random_inputs_on_a_floor_match_the_model),
        cmocka_unit_test(random_inputs_off_a_ledge_match_the_model),
        cmocka_unit_test(the_apex_bonus_adds_a_speed_that_does_not_build_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
