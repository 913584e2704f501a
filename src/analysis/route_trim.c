/*
 * From the start of each leg, one set of controls is held in place of the route's own. Wherever the
 * body then meets the route again, the rest is played from there, and kept if it still arrives.
 */
#include "analysis/route_trim.h"

#include <stdlib.h>

enum {
    LEG_COST = CY_TICK_RATE / 12,
    LONGEST_SHORTCUT = 3 * CY_TICK_RATE,
    LONGEST_CUT = 6 * CY_TICK_RATE, /* of the route, that a shortcut may stand for */
    MEETING_DISTANCE = CY_ONE / 12,
    MEETING_SPEED = 3 * CY_ONE,
    TRIES_PER_LEG = 6, /* that is met, since the rest may need another phase of a platform */
    MOST_PASSES = 4
};

/* The route before one of its ticks. */
typedef struct route_point {
    cy_vec feet, velocity;
    size_t leg;
    uint32_t ticks_left; /* of that leg */
} route_point;

typedef struct trimmer {
    const cy_world *world;
    const cy_tuning *tuning;
    uint32_t least_hold;
    route *best;
    route trial;
    size_t first;                    /* the leg from which a trial differs */
    cy_state start;                  /* before that leg */
    route_point points[LONGEST_CUT]; /* from there on */
    size_t point_count;
    bool is_out_of_memory;
} trimmer;

uint32_t route_trim_cost(const route *rt)
{
    return route_ticks(rt) + (uint32_t)rt->count * LEG_COST;
}

static void play_leg(const trimmer *t, cy_state *state, route_leg leg)
{
    const cy_frame_input input = controls_input(t->tuning, leg.held);
    for (uint32_t tick = 0; tick < leg.ticks && state_phase(state) == PHASE_ALIVE; tick++) {
        cy_step(t->world, t->tuning, state, input, NULL);
    }
}

static void trace_points(trimmer *t)
{
    cy_state state = t->start;
    t->point_count = 0;
    for (size_t i = t->first; i < t->best->count; i++) {
        const route_leg leg = t->best->legs[i];
        for (uint32_t left = leg.ticks; left > 0 && t->point_count < LONGEST_CUT; left--) {
            const cy_body body = cy_state_body(&state);
            t->points[t->point_count++] = (route_point){body.position, body.velocity, i, left};
            play_leg(t, &state, (route_leg){1, leg.held});
        }
    }
}

static bool is_near(cy_vec a, cy_vec b, cy_fixed within)
{
    return int_abs(a.x - b.x) <= within && int_abs(a.y - b.y) <= within;
}

static void append(trimmer *t, route_leg leg)
{
    t->is_out_of_memory |= !route_append(&t->trial, leg);
}

/* Makes the trial: the route so far, the shortcut, and the rest. False if it is no improvement. */
static bool plan_trial(trimmer *t, route_leg shortcut, route_point met)
{
    const route *best = t->best;
    t->trial.count = 0;
    for (size_t i = 0; i < t->first; i++) {
        append(t, best->legs[i]);
    }
    append(t, shortcut);
    const size_t joined = t->trial.count - 1;
    append(t, (route_leg){met.ticks_left, best->legs[met.leg].held});
    if (t->is_out_of_memory || t->trial.legs[joined].ticks < t->least_hold ||
        t->trial.legs[t->trial.count - 1].ticks < t->least_hold) {
        return false;
    }
    for (size_t i = met.leg + 1; i < best->count; i++) {
        append(t, best->legs[i]);
    }
    return !t->is_out_of_memory && route_trim_cost(&t->trial) < route_trim_cost(best);
}

/* From the state at the shortcut's end. */
static bool keep_if_it_arrives(trimmer *t, cy_state state, route_point met)
{
    play_leg(t, &state, (route_leg){met.ticks_left, t->best->legs[met.leg].held});
    for (size_t i = met.leg + 1; i < t->best->count; i++) {
        play_leg(t, &state, t->best->legs[i]);
    }
    if (state_phase(&state) != PHASE_FINISHED) {
        return false;
    }
    route_truncate(&t->trial, cy_state_tick(&state));
    route_move(t->best, &t->trial);
    return true;
}

static bool try_holding(trimmer *t, controls held)
{
    uint8_t tries[LONGEST_CUT] = {0}; /* by leg, from the first */
    cy_state state = t->start;
    for (uint32_t ticks = 1; ticks <= LONGEST_SHORTCUT; ticks++) {
        play_leg(t, &state, (route_leg){1, held});
        if (state_phase(&state) != PHASE_ALIVE) {
            return false;
        }
        const cy_body body = cy_state_body(&state);
        for (size_t i = t->point_count; i-- > 0;) {
            const route_point met = t->points[i];
            if (is_near(met.feet, body.position, MEETING_DISTANCE) &&
                is_near(met.velocity, body.velocity, MEETING_SPEED) &&
                tries[met.leg - t->first] < TRIES_PER_LEG &&
                plan_trial(t, (route_leg){ticks, held}, met)) {
                tries[met.leg - t->first]++;
                if (keep_if_it_arrives(t, state, met)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* It tries the controls of this leg and of its neighbours, with and without jump. */
static bool try_shortcuts(trimmer *t)
{
    trace_points(t);
    uint8_t is_tried[2 * CONTROL_HALF_TILT] = {0};
    for (size_t i = t->first - (t->first > 0); i <= t->first + 1 && i < t->best->count; i++) {
        const controls own = t->best->legs[i].held;
        const controls variants[] = {own & (controls)~CONTROL_JUMP, own};
        for (size_t v = 0; v < SDL_arraysize(variants); v++) {
            if (is_tried[variants[v]]++ == 0 && try_holding(t, variants[v])) {
                return true;
            }
        }
    }
    return false;
}

/* A shortcut may join the leg before it, so the start is found again from the spawn. */
static void go_to_leg(trimmer *t, size_t first)
{
    state_start(&t->start, t->world, t->tuning);
    for (t->first = 0; t->first < first && t->first < t->best->count; t->first++) {
        play_leg(t, &t->start, t->best->legs[t->first]);
    }
}

static bool trim_once(trimmer *t)
{
    bool has_changed = false;
    go_to_leg(t, 0);
    while (t->first < t->best->count && state_phase(&t->start) == PHASE_ALIVE) {
        if (try_shortcuts(t)) {
            has_changed = true;
            go_to_leg(t, t->first);
        } else {
            play_leg(t, &t->start, t->best->legs[t->first++]);
        }
    }
    if (state_phase(&t->start) == PHASE_FINISHED) {
        route_truncate(t->best, cy_state_tick(&t->start));
    }
    return has_changed;
}

bool route_trim(route *rt, const cy_world *world, const cy_tuning *tuning, uint32_t least_hold)
{
    trimmer t = {.world = world, .tuning = tuning, .least_hold = least_hold, .best = rt};
    for (int pass = 0; pass < MOST_PASSES && trim_once(&t); pass++) {
    }
    route_free(&t.trial);
    return !t.is_out_of_memory;
}
