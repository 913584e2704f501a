#include "analysis/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/events.h"

/* Columns and rows of the track. Pit and floor are each longer than any move that is measured. */
enum {
    NEAR_EDGE = 16,
    FAR_EDGE = 4096,
    START_COLUMN = FAR_EDGE + 16,
    TRACK_WIDTH = 8192,
    FLOOR_ROW = 8,
    TRACK_HEIGHT = 24,

    FLOOR = FLOOR_ROW * CY_ONE,
    NEVER = MEASURE_MAX_TICKS + 1,
    GAP_PRECISION = CY_ONE / 2048,
    GAP_SLACK = 8 * CY_ONE /* more than the body's width and any nudge can add to a flight */
};

static const cy_frame_input no_input = {0};
static const cy_frame_input walking = {.x = CY_ONE};
static const cy_frame_input jumping = {.buttons = CY_BUTTON_JUMP};

/* A body on the track. A run is the same anywhere, so a trial may be moved along it at will. */
typedef struct trial {
    const cy_world *track;
    const cy_tuning *tuning;
    cy_state state;
} trial;

static cy_frame_input running(const trial *t)
{
    return (cy_frame_input){.x = CY_ONE, .buttons = rule_top_speed_buttons(t->tuning->rule)};
}

static cy_frame_input with_jump(cy_frame_input input)
{
    input.buttons |= CY_BUTTON_JUMP;
    return input;
}

static cy_frame_input running_jump(const trial *t)
{
    return with_jump(running(t));
}

cy_world *measure_create_track(void)
{
    uint8_t(*rows)[TRACK_WIDTH] = calloc(TRACK_HEIGHT, sizeof *rows);
    if (rows == NULL) {
        return NULL;
    }
    for (int row = FLOOR_ROW; row < TRACK_HEIGHT; row++) {
        memset(rows[row], CY_CELL_SOLID, NEAR_EDGE);
        memset(rows[row] + FAR_EDGE, CY_CELL_SOLID, TRACK_WIDTH - FAR_EDGE);
    }
    const cy_world_def definition = {.width = TRACK_WIDTH,
                                     .height = TRACK_HEIGHT,
                                     .cells = (const uint8_t *)rows,
                                     .spawn = {START_COLUMN * CY_ONE, FLOOR}};
    cy_world *track = cy_world_create(&definition, NULL);
    free(rows);
    return track;
}

static cy_body step(trial *t, cy_frame_input input)
{
    cy_step(t->track, t->tuning, &t->state, input, NULL);
    return cy_state_body(&t->state);
}

static void move_to_x(trial *t, cy_fixed x)
{
    state_set_feet(&t->state, (cy_vec){x, state_feet(&t->state).y});
}

static trial at_rest(const cy_world *track, const cy_tuning *tuning)
{
    trial t = {.track = track, .tuning = tuning};
    state_start(&t.state, track, tuning);
    step(&t, no_input);
    return t;
}

static void plot(curve *c, int32_t tick, cy_fixed value)
{
    if (c != NULL) {
        c->values[tick] = value;
        c->count = tick + 1;
    }
}

double measure_seconds(int32_t ticks)
{
    return ticks < NEVER ? (double)ticks / CY_TICK_RATE : NAN;
}

/* Holds an input until the body has a speed. Returns the ticks that it took. */
static int32_t reach_speed(trial *t, cy_frame_input input, cy_fixed speed, curve *speeds)
{
    int32_t ticks = 0;
    plot(speeds, 0, cy_state_body(&t->state).velocity.x);
    while (cy_state_body(&t->state).velocity.x != speed && ++ticks < NEVER) {
        plot(speeds, ticks, step(t, input).velocity.x);
    }
    return ticks;
}

static int32_t run_up(trial *t, curve *speeds)
{
    const int32_t ticks = reach_speed(t, running(t), rule_top_speed(t->tuning->rule), speeds);
    move_to_x(t, START_COLUMN * CY_ONE);
    return ticks;
}

/* Presses jump, then holds an input up to the last tick in the air. Returns the ticks taken. */
static int32_t jump(trial *t, cy_frame_input held, curve *heights)
{
    plot(heights, 0, 0);
    for (int32_t tick = 1; tick < NEVER; tick++) {
        const cy_state before = t->state;
        const cy_body body = step(t, tick == 1 ? with_jump(held) : held);
        plot(heights, tick, FLOOR - body.position.y);
        if (body.grounded) {
            t->state = before;
            return tick - 1;
        }
    }
    return NEVER;
}

static rise rise_of(trial t, cy_frame_input held)
{
    cy_fixed highest = FLOOR;
    int32_t ticks = 0;
    while (ticks < NEVER && step(&t, ticks == 0 ? with_jump(held) : held).position.y < highest) {
        highest = state_feet(&t.state).y;
        ticks++;
    }
    return (rise){fixed_to_double(FLOOR - highest), ticks};
}

rise measure_rise(const cy_world *track, const cy_tuning *tuning)
{
    return rise_of(at_rest(track, tuning), jumping);
}

rise measure_hop(const cy_world *track, const cy_tuning *tuning)
{
    return rise_of(at_rest(track, tuning), no_input);
}

int32_t measure_ticks_to_fall(const cy_world *track, const cy_tuning *tuning)
{
    trial t = at_rest(track, tuning);
    const int32_t rising = rise_of(t, jumping).ticks;
    const int32_t in_air = jump(&t, jumping, NULL);
    return in_air < NEVER ? int_max(in_air - rising, 0) : NEVER;
}

int32_t measure_ticks_to_top_speed(const cy_world *track, const cy_tuning *tuning)
{
    trial t = at_rest(track, tuning);
    return run_up(&t, NULL);
}

int32_t measure_ticks_to_stop(const cy_world *track, const cy_tuning *tuning)
{
    trial t = at_rest(track, tuning);
    run_up(&t, NULL);
    return reach_speed(&t, no_input, 0, NULL);
}

/* Presses jump. True if that gave a jump from the ground, or one in coyote time where allowed. */
static bool take_off(trial *t, bool allow_coyote)
{
    cy_events events;
    cy_step(t->track, t->tuning, &t->state, running_jump(t), &events);
    return events_find(&events, CY_EVENT_JUMP) != NULL &&
           events_find(&events, CY_EVENT_AIR_JUMP) == NULL &&
           events_find(&events, CY_EVENT_WALL_JUMP) == NULL &&
           (allow_coyote || events_find(&events, CY_EVENT_COYOTE) == NULL);
}

/* Moves a runner to the last place on the near edge from which it can jump off the ground. */
static void move_to_edge(trial *runner)
{
    cy_fixed on_ground = NEAR_EDGE * CY_ONE - GAP_SLACK;
    cy_fixed too_far = NEAR_EDGE * CY_ONE + GAP_SLACK;
    while (too_far - on_ground > GAP_PRECISION) {
        trial t = *runner;
        const cy_fixed x = on_ground + (too_far - on_ground) / 2;
        move_to_x(&t, x);
        *(take_off(&t, false) ? &on_ground : &too_far) = x;
    }
    move_to_x(runner, on_ground);
}

/* Flies on to the last tick before the feet sink below the floor. False if they are never above. */
static bool fly_to_floor_level(trial *t)
{
    for (int32_t tick = 0; tick < NEVER && state_phase(&t->state) == PHASE_ALIVE; tick++) {
        const cy_state before = t->state;
        const cy_body body = step(t, running_jump(t));
        if (body.position.y >= FLOOR && body.velocity.y >= 0) {
            t->state = before;
            return state_feet(&before).y <= FLOOR;
        }
    }
    return false;
}

/* Whether a flight would end standing on the far side, were the pit this wide. */
static bool crosses(trial flight, cy_fixed gap)
{
    move_to_x(&flight, state_feet(&flight.state).x + (FAR_EDGE - NEAR_EDGE) * CY_ONE - gap);
    for (int32_t tick = 0; tick < NEVER; tick++) {
        const cy_body body = step(&flight, running_jump(&flight));
        if (player_activity_of(state_player(&flight.state)).mode != MODE_FREE ||
            body.position.y > FLOOR + 2 * CY_ONE) {
            return false;
        }
        if (body.grounded) {
            return true;
        }
    }
    return false;
}

static double widest_gap(const trial *flight)
{
    /* The bisection starts from a gap whose far side is under all of the body. */
    cy_fixed crossed = player_box(state_player(&flight->state)).left - NEAR_EDGE * CY_ONE;
    cy_fixed missed = crossed + 4 * GAP_SLACK;
    while (missed - crossed > GAP_PRECISION) {
        const cy_fixed gap = crossed + (missed - crossed) / 2;
        *(crosses(*flight, gap) ? &crossed : &missed) = gap;
    }
    return fixed_to_double(crossed);
}

/* Tries each tick of the coyote window, as a late jump also starts lower. */
static void measure_gaps(trial runner, double result[METRIC_COUNT])
{
    result[METRIC_LONGEST_GAP] = result[METRIC_GAP_WITHOUT_COYOTE] = NAN;
    move_to_edge(&runner);
    trial best = runner;
    if (!take_off(&best, false) || !fly_to_floor_level(&best)) {
        return;
    }
    result[METRIC_GAP_WITHOUT_COYOTE] = widest_gap(&best);
    for (int32_t late = 0; late < runner.tuning->rule[TUNE_JUMP_COYOTE_TIME]; late++) {
        step(&runner, running(&runner));
        trial flight = runner;
        if (take_off(&flight, true) && fly_to_floor_level(&flight) &&
            state_feet(&flight.state).x > state_feet(&best.state).x) {
            best = flight;
        }
    }
    result[METRIC_LONGEST_GAP] = fmax(widest_gap(&best), result[METRIC_GAP_WITHOUT_COYOTE]);
}

static double distance_covered(const trial *t, int32_t ticks)
{
    return ticks < NEVER ? fixed_to_double(state_feet(&t->state).x) - START_COLUMN : NAN;
}

static double jump_distance(trial runner)
{
    const int32_t ticks = jump(&runner, running_jump(&runner), NULL);
    return distance_covered(&runner, ticks);
}

double measure_jump_distance(const cy_world *track, const cy_tuning *tuning)
{
    trial t = at_rest(track, tuning);
    run_up(&t, NULL);
    return jump_distance(t);
}

static double height_of(rise found)
{
    return found.ticks < NEVER ? found.height : NAN;
}

void measure_all(const cy_world *track, const cy_tuning *tuning, measurements *result)
{
    double *found = result->metrics;
    const trial standing = at_rest(track, tuning);

    const rise full = rise_of(standing, jumping);
    found[METRIC_JUMP_HEIGHT] = height_of(full);
    found[METRIC_HOP_HEIGHT] = height_of(rise_of(standing, no_input));
    found[METRIC_TIME_TO_APEX] = measure_seconds(full.ticks);
    found[METRIC_TIME_TO_FALL] = measure_seconds(measure_ticks_to_fall(track, tuning));

    trial t = standing;
    found[METRIC_AIR_TIME] = measure_seconds(jump(&t, jumping, &result->jump));
    t = standing;
    found[METRIC_HOP_AIR_TIME] = measure_seconds(jump(&t, no_input, &result->hop));

    t = standing;
    reach_speed(&t, walking, tuning->rule[TUNE_WALK_MAX_SPEED], NULL);
    found[METRIC_WALK_SPEED] = fixed_to_double(cy_state_body(&t.state).velocity.x);

    trial runner = standing;
    found[METRIC_TIME_TO_TOP_SPEED] = measure_seconds(run_up(&runner, &result->start));
    found[METRIC_TOP_SPEED] = fixed_to_double(cy_state_body(&runner.state).velocity.x);

    t = runner;
    const int32_t stopping = reach_speed(&t, no_input, 0, &result->finish);
    found[METRIC_TIME_TO_STOP] = measure_seconds(stopping);
    found[METRIC_STOPPING_DISTANCE] = distance_covered(&t, stopping);

    found[METRIC_JUMP_DISTANCE] = jump_distance(runner);
    found[METRIC_RUNNING_JUMP_HEIGHT] = height_of(rise_of(runner, running_jump(&runner)));
    measure_gaps(runner, found);
}
