#include "analysis/playtest/timing_window.h"

#include <stdlib.h>

#include "analysis/playtest/search.h"
#include "core/events.h"

enum {
    TRIAL_WORK = 40000, /* steps, after which a moved press counts as failed */
    TRIAL_MEMORY = 16 * 1024 * 1024,
    LATER_GROUND_TICKS = 3 * CY_TICK_RATE, /* of the route after the landing */
    LATER_GROUND_STEP = 4,
    LONGEST_FLOOR = 32 /* cells */
};

/* The route before one of its ticks, and what it holds during that tick. */
typedef struct route_sample {
    cy_vec feet;
    int32_t platform;
    int32_t stomped; /* the enemy, in the tick before; or NO_ENTITY */
    unlocks unlocked;
    bool stands;
    controls held;
} route_sample;

typedef struct jump_trial {
    solver_task *task;
    const route_sample *samples;
    uint32_t ticks;  /* of the route; there is one more sample */
    cy_state before; /* far enough before the press for any shift */
    uint32_t press, take_off, landing;
    bool has_left; /* the floor of the take-off is not the floor of the landing */
} jump_trial;

static route_sample sample_of(const cy_world *world, const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    const bool stands = (body.grounded && body.move != CY_MOVE_DASH) || body.move == CY_MOVE_LADDER;
    return (route_sample){.feet = body.position,
                          .platform = player_activity_of(state_player(state)).platform,
                          .stomped = NO_ENTITY,
                          .unlocked = state_unlocks(state, world),
                          .stands = stands};
}

/* Whether the cells between two places make one floor, without a gap, a step or a hazard. */
static bool is_same_floor(const cy_world *world, route_sample a, route_sample b)
{
    const uint32_t floor_traits = TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_LADDER;
    const int32_t last = fixed_cell(b.feet.x);
    int32_t column = fixed_cell(a.feet.x);
    if (a.platform != NO_ENTITY || b.platform != NO_ENTITY) {
        return a.platform == b.platform;
    }
    if (int_abs(last - column) > LONGEST_FLOOR) {
        return false;
    }
    const int32_t direction = int_sign(last - column);
    int32_t row = fixed_cell(a.feet.y);
    bool is_sloped = (world_traits_at(world, column, row) & TRAIT_SLOPE) != 0;
    /* The ends are left out, since feet may overhang an edge. */
    for (column += direction; column != last; column += direction) {
        const uint32_t above = world_traits_at(world, column, row - 1);
        if ((above & TRAIT_SLOPE) != 0) {
            row--;
        } else if ((above & (TRAIT_BLOCK | TRAIT_HAZARD)) != 0) {
            return false;
        } else if ((world_traits_at(world, column, row) & floor_traits) == 0) {
            row++;
            if ((world_traits_at(world, column, row) & (is_sloped ? floor_traits : TRAIT_SLOPE)) ==
                0) {
                return false;
            }
        }
        is_sloped = (world_traits_at(world, column, row) & TRAIT_SLOPE) != 0;
    }
    const int32_t rise = int_abs(fixed_cell(b.feet.y) - row);
    return rise == 0 || (rise == 1 && (is_sloped || b.feet.y % CY_ONE != 0));
}

static bool is_on_later_ground(const jump_trial *t, route_sample now)
{
    const uint32_t last = t->landing + LATER_GROUND_TICKS;
    for (uint32_t i = t->landing; i <= last && i <= t->ticks; i += LATER_GROUND_STEP) {
        const route_sample *then = &t->samples[i];
        const bool is_near = int_abs(then->feet.x - now.feet.x) <= CY_ONE / 2 &&
                             int_abs(then->feet.y - now.feet.y) <= CY_ONE / 2;
        if (then->stands && then->platform == now.platform &&
            unlocks_equal(then->unlocked, now.unlocked) && (is_near || now.platform != NO_ENTITY)) {
            return true;
        }
    }
    return false;
}

static step_result trial_result(const jump_trial *t, const cy_state *state)
{
    const run_phase phase = state_phase(state);
    if (phase != PHASE_ALIVE) {
        return phase == PHASE_FINISHED ? STEP_ARRIVED : STEP_DEAD_END;
    }
    const int32_t enemy = t->samples[t->landing].stomped;
    if (enemy != NO_ENTITY && !cy_entity_is_active(t->task->world, enemy, state)) {
        return STEP_ARRIVED;
    }
    const route_sample now = sample_of(t->task->world, state);
    if (!now.stands) {
        return STEP_CONTINUE;
    }
    if (t->has_left && is_same_floor(t->task->world, t->samples[t->take_off], now)) {
        return STEP_DEAD_END;
    }
    return is_on_later_ground(t, now) ? STEP_ARRIVED : STEP_CONTINUE;
}

static step_result check_step(void *context, const cy_state *state, const cy_events *events)
{
    (void)events;
    return trial_result(context, state);
}

static uint32_t rank(const void *context, tree_node *node)
{
    const jump_trial *t = context;
    const cy_vec target = t->samples[t->landing].feet;
    const int32_t across = int_abs(node->feet.x - target.x) / (CY_ONE / 4);
    const int32_t below = int_max(node->feet.y - target.y, 0) / (CY_ONE / 8);
    return (uint32_t)(across + below) + node->cell_visits;
}

/* Plays up to the moved press and on until it has jumped. Returns the ticks since, or 0. */
static uint32_t press_at(const jump_trial *t, uint32_t tick, cy_state *state)
{
    solver_task *task = t->task;
    const controls run_up = t->press > 0 ? t->samples[t->press - 1].held : 0;
    while (cy_state_tick(state) < tick && state_phase(state) == PHASE_ALIVE) {
        controls held =
            cy_state_tick(state) < t->press ? t->samples[cy_state_tick(state)].held : run_up;
        held &= cy_state_tick(state) + 1 == tick ? (controls)~CONTROL_JUMP : UINT8_MAX;
        task_step(task, state, held, NULL);
    }
    const int32_t buffer_ticks = int_max(task->tuning->rule[TUNE_JUMP_BUFFER_TIME], 1);
    cy_events events;
    for (int32_t waited = 1; waited <= buffer_ticks && state_phase(state) == PHASE_ALIVE;
         waited++) {
        cy_step(task->world, task->tuning, state, controls_input(t->samples[t->press].held),
                &events);
        if (events_find(&events, CY_EVENT_JUMP) != NULL) {
            return (uint32_t)waited;
        }
    }
    return 0;
}

/* Plays the route's own controls from one of its ticks up to another. */
static step_result play_along(const jump_trial *t, cy_state *state, uint32_t from, uint32_t until)
{
    step_result result = STEP_CONTINUE;
    for (uint32_t i = from; i < until && i < t->ticks && result == STEP_CONTINUE; i++) {
        task_step(t->task, state, t->samples[i].held, NULL);
        result = trial_result(t, state);
    }
    return result;
}

static bool shifted_press_succeeds(jump_trial *t, int32_t shift)
{
    cy_state state = t->before;
    const int64_t tick = (int64_t)t->press + shift;
    const uint32_t waited = tick >= 0 ? press_at(t, (uint32_t)tick, &state) : 0;
    if (waited == 0) {
        return state_phase(&state) == PHASE_FINISHED;
    }
    const controls held = t->samples[t->press].held;
    step_result result = STEP_CONTINUE;
    for (int32_t i = (int32_t)waited; i < t->task->hold_ticks && result == STEP_CONTINUE; i++) {
        task_step(t->task, &state, held, NULL);
        result = trial_result(t, &state);
    }
    if (result != STEP_CONTINUE) {
        return result == STEP_ARRIVED;
    }
    cy_state unchanged = state;
    if (play_along(t, &unchanged, t->press + (uint32_t)t->task->hold_ticks,
                   t->landing + TIMING_WINDOW_MAX_TICKS) == STEP_ARRIVED) {
        return true;
    }
    const search_problem problem = {.task = t->task,
                                    .memory = TRIAL_MEMORY,
                                    .context = t,
                                    .check_step = check_step,
                                    .rank = rank};
    search s;
    search_start(&s, &problem, &state, held);
    const bool arrives = expand_until_arrival(&s, RESOLUTION_FINEST, TRIAL_WORK);
    search_free(&s);
    return arrives;
}

/* Widens the window on each side in turn, until both fail or it is as wide as `enough`. */
static timing_window measure_window(jump_trial *t, int32_t enough)
{
    timing_window window = {true, t->press, t->samples[t->press].feet, 0, 0};
    bool earlier = true;
    bool later = true;
    while ((earlier || later) && timing_window_ticks(&window) < enough) {
        if (earlier && (!later || window.early_ticks <= window.late_ticks)) {
            earlier = shifted_press_succeeds(t, -window.early_ticks - 1);
            window.early_ticks += earlier;
        } else {
            later = shifted_press_succeeds(t, window.late_ticks + 1);
            window.late_ticks += later;
        }
    }
    return window;
}

static bool ends_flight(const route_sample *sample)
{
    return sample->stands || sample->stomped != NO_ENTITY;
}

/* False if the press at this tick is no jump, as when it drops through a ledge. */
static bool trial_set_press(jump_trial *t, uint32_t press)
{
    while (cy_state_tick(&t->before) + TIMING_WINDOW_MAX_TICKS + 1 < press) {
        task_step(t->task, &t->before, t->samples[cy_state_tick(&t->before)].held, NULL);
    }
    t->press = press;
    cy_state state = t->before;
    const uint32_t waited = press_at(t, press, &state);
    if (waited == 0 || press + waited > t->ticks) {
        return false;
    }
    for (t->landing = press + waited;
         t->landing < t->ticks && !ends_flight(&t->samples[t->landing]);) {
        t->landing++;
    }
    for (t->take_off = press + waited - 1; t->take_off > 0 && !t->samples[t->take_off].stands;) {
        t->take_off--;
    }
    const route_sample *landing = &t->samples[t->landing];
    t->has_left =
        !landing->stands || !is_same_floor(t->task->world, t->samples[t->take_off], *landing);
    return true;
}

static route_sample *sample_route(const route *rt, solver_task *task, cy_state state)
{
    route_sample *samples = calloc((size_t)route_ticks(rt) + 1, sizeof *samples);
    if (samples == NULL) {
        return NULL;
    }
    route_sample *next = samples;
    *next = sample_of(task->world, &state);
    for (size_t i = 0; i < rt->count; i++) {
        for (uint32_t tick = 0; tick < rt->legs[i].ticks; tick++) {
            cy_events events;
            next->held = rt->legs[i].held;
            task_step(task, &state, next->held, &events);
            *++next = sample_of(task->world, &state);
            const cy_event *stomp = events_find(&events, CY_EVENT_STOMP);
            next->stomped = stomp != NULL ? stomp->value : NO_ENTITY;
        }
    }
    return samples;
}

timing_window timing_window_tightest(const route *rt, solver_task *task, int32_t useful_ticks)
{
    jump_trial t = {.task = task, .ticks = route_ticks(rt)};
    state_start(&t.before, task->world, task->tuning);
    route_sample *samples = sample_route(rt, task, t.before);
    t.samples = samples;
    timing_window tightest = {.early_ticks = TIMING_WINDOW_MAX_TICKS};
    controls before = 0;
    for (uint32_t tick = 0; samples != NULL && tick < t.ticks && task_keep_going(task); tick++) {
        if ((samples[tick].held & ~before & CONTROL_JUMP) != 0 && trial_set_press(&t, tick)) {
            const int32_t least = timing_window_ticks(&tightest);
            const timing_window window = measure_window(&t, least);
            if (!tightest.found || timing_window_ticks(&window) < least) {
                tightest = window;
            }
            if (timing_window_ticks(&tightest) < useful_ticks) {
                break;
            }
        }
        before = samples[tick].held;
    }
    free(samples);
    return tightest.found && !task->stopped ? tightest : (timing_window){0};
}
