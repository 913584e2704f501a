#include "analysis/trajectory.h"

#include <string.h>

enum {
    POSE_SPACING = CY_ONE * 3 / 2,
    COASTING_TICKS = 2 * CY_TICK_RATE,    /* after the last input, for the body to come to rest */
    AFTER_DEATH_TICKS = CY_TICK_RATE / 2, /* after a death, for another tuning to get past it */
    SHORTEST_LIFE = CY_TICK_RATE,         /* a life that has only just begun is not an attempt */
    LOOK_AHEAD_TICKS = TRAJECTORY_MAX_TICKS / 2,
    RUN_UP_TICKS = CY_TICK_RATE,
    IDLE_SEARCH_TICKS = 120 * CY_TICK_RATE
};

static uint32_t earlier(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* A number of ticks before another, but not before a limit. */
static uint32_t back_from(uint32_t tick, uint32_t ticks, uint32_t limit)
{
    return tick > limit + ticks ? tick - ticks : limit;
}

tick_span trajectory_find_attempt(const timeline *t)
{
    const uint32_t first = timeline_first_tick(t);
    const uint32_t present = cy_state_tick(timeline_state(t));
    const uint32_t end = earlier(timeline_last_tick(t), present + LOOK_AHEAD_TICKS);

    uint32_t active = end;
    const uint32_t oldest = back_from(end, IDLE_SEARCH_TICKS, first);
    while (active > oldest && timeline_is_idle(t, active - 1)) {
        active--;
    }

    tick_span span = {first, active > oldest ? earlier(end, active + COASTING_TICKS) : end};
    const uint32_t lookback = back_from(span.until, 2 * TRAJECTORY_MAX_TICKS, first);
    const timeline_events events = timeline_events_between(t, lookback, span.until);
    for (int32_t i = 0; i < events.count; i++) {
        const timeline_event *e = &events.list[i];
        if (e->event.kind == CY_EVENT_RESPAWN && e->tick <= present &&
            e->tick + SHORTEST_LIFE <= active) {
            span.from = e->tick;
        }
    }
    for (int32_t i = 0; i < events.count; i++) {
        const timeline_event *e = &events.list[i];
        if (e->event.kind == CY_EVENT_DEATH && e->tick > span.from &&
            (e->tick >= present || e->tick + SHORTEST_LIFE + CY_TICK_RATE > active)) {
            span.until = earlier(span.until, e->tick + AFTER_DEATH_TICKS);
        }
    }
    span.from = back_from(span.until, TRAJECTORY_MAX_TICKS, span.from);
    return span;
}

static void add_pose(trajectory *result, const cy_state *state)
{
    result->poses[result->pose_count++] =
        (trajectory_pose){*state_player(state), cy_state_tick(state)};
}

static void add_point(trajectory *result, const cy_state *state)
{
    result->is_cut[result->count] = player_activity_of(state_player(state)).jump == JUMP_CUT;
    result->feet[result->count++] = state_feet(state);
}

static void begin(trajectory *result, const cy_state *state)
{
    result->count = 0;
    add_point(result, state);
    result->pose_count = 0;
    add_pose(result, state);
}

/* Adds a tick. False once the trajectory is full or has met a death or the goal. */
static bool extend(trajectory *result, const cy_state *state)
{
    const cy_vec feet = state_feet(state);
    const cy_vec posed = player_body(&result->poses[result->pose_count - 1].body).position;
    if (result->count % TRAJECTORY_POSE_INTERVAL == 0 &&
        int_max(int_abs(feet.x - posed.x), int_abs(feet.y - posed.y)) >= POSE_SPACING) {
        add_pose(result, state);
    }
    add_point(result, state);
    return result->count <= TRAJECTORY_MAX_TICKS && state_phase(state) == PHASE_ALIVE;
}

static void finish(trajectory *result, const cy_state *state)
{
    add_pose(result, state);
    result->end = state_phase(state);
}

void trajectory_replay(trajectory *result, const timeline *t, tick_span span,
                       const cy_tuning *tuning)
{
    cy_state state;
    cy_tuning played;
    timeline_recall(t, span.from, &state, &played);
    begin(result, &state);
    const cy_world *world = timeline_world(t);
    for (uint32_t tick = cy_state_tick(&state); tick < span.until; tick++) {
        if (tuning == NULL) {
            timeline_retune(t, tick, &played);
        }
        cy_step(world, tuning != NULL ? tuning : &played, &state, timeline_input(t, tick), NULL);
        if (!extend(result, &state)) {
            break;
        }
    }
    finish(result, &state);
}

void trajectory_jump(trajectory *result, const cy_world *world, const cy_tuning *tuning,
                     const cy_state *from, bool held)
{
    cy_state state = *from;
    const uint32_t run = state_buttons(from) & CY_BUTTON_RUN;
    state_release_buttons(&state);
    cy_frame_input input = {.x = cy_state_body(&state).facing * CY_ONE,
                            .buttons = run | CY_BUTTON_JUMP};
    begin(result, &state);
    do {
        cy_step(world, tuning, &state, input, NULL);
        input.buttons = held ? run | CY_BUTTON_JUMP : run;
    } while (extend(result, &state) && !cy_state_body(&state).grounded &&
             player_activity_of(state_player(&state)).mode == MODE_FREE);
    finish(result, &state);
}

/* The body is put back after each tick of the run-up, so that a short ledge gives top speed too. */
void trajectory_running_jump(trajectory *result, const cy_world *world, const cy_tuning *tuning,
                             const cy_state *from, int32_t direction)
{
    const cy_frame_input run_up = {.x = direction * CY_ONE,
                                   .buttons = rule_top_speed_buttons(tuning->rule)};
    cy_state state = *from;
    for (int32_t tick = 0; tick < RUN_UP_TICKS; tick++) {
        cy_state next = state;
        cy_step(world, tuning, &next, run_up, NULL);
        if (state_phase(&next) != PHASE_ALIVE || !cy_state_body(&next).grounded) {
            break;
        }
        state = next;
        state_set_feet(&state, state_feet(from));
    }
    trajectory_jump(result, world, tuning, &state, true);
}

bool trajectory_equals(const trajectory *a, const trajectory *b)
{
    return a->count == b->count && a->end == b->end &&
           memcmp(a->feet, b->feet, (size_t)a->count * sizeof a->feet[0]) == 0;
}
