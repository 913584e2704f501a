#include "analysis/playtest/timing_window.h"

#include <stdlib.h>

#include "analysis/playtest/search.h"
#include "core/events.h"

enum {
    TRIAL_WORK = 40000, /* steps, after which a moved press counts as failed */
    TRIAL_MEMORY = 16 * 1024 * 1024,
    LATER_GROUND_TICKS = 3 * CY_TICK_RATE, /* of the route after the landing */
    LATER_GROUND_STRIDE = 4,
    LONGEST_FLOOR = 32 /* cells */
};

/* The route before one of its ticks, and what it holds during that tick. */
typedef struct moment {
    cy_vec feet;
    int32_t platform;
    bool stands;
    controls held;
} moment;

typedef struct trial {
    solver_task *task;
    const moment *moments;
    uint32_t ticks;  /* of the route; there is one more moment */
    cy_state before; /* far enough before the press for any shift */
    uint32_t press, take_off, landing;
    bool has_left; /* the floor of the take-off is not the floor of the landing */
} trial;

static moment moment_of(const cy_state *state)
{
    const player *p = &state->player;
    const bool stands = (p->grounded && p->mode != MODE_DASH) || p->mode == MODE_LADDER;
    return (moment){p->position, p->platform, stands, 0};
}

/* Whether the cells between two places make one floor, without a gap, a step or a hazard. */
static bool is_same_floor(const cy_world *world, moment a, moment b)
{
    const uint32_t carries = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_LADDER;
    const int32_t last = fixed_cell(b.feet.x);
    int32_t column = fixed_cell(a.feet.x);
    if (a.platform != NO_ENTITY || b.platform != NO_ENTITY) {
        return a.platform == b.platform;
    }
    if (int_abs(last - column) > LONGEST_FLOOR) {
        return false;
    }
    const int32_t way = int_sign(last - column);
    int32_t row = fixed_cell(a.feet.y);
    bool is_sloped = (world_traits_at(world, column, row) & TRAIT_SLOPE) != 0;
    /* The ends are left out, since feet may overhang an edge. */
    for (column += way; column != last; column += way) {
        const uint32_t above = world_traits_at(world, column, row - 1);
        if ((above & TRAIT_SLOPE) != 0) {
            row--;
        } else if ((above & (TRAIT_BLOCK | TRAIT_HAZARD)) != 0) {
            return false;
        } else if ((world_traits_at(world, column, row) & carries) == 0) {
            row++;
            if ((world_traits_at(world, column, row) & (is_sloped ? carries : TRAIT_SLOPE)) == 0) {
                return false;
            }
        }
        is_sloped = (world_traits_at(world, column, row) & TRAIT_SLOPE) != 0;
    }
    const int32_t rise = int_abs(fixed_cell(b.feet.y) - row);
    return rise == 0 || (rise == 1 && (is_sloped || b.feet.y % CY_ONE != 0));
}

static bool is_on_later_ground(const trial *t, moment now)
{
    const uint32_t last = t->landing + LATER_GROUND_TICKS;
    for (uint32_t i = t->landing; i <= last && i <= t->ticks; i += LATER_GROUND_STRIDE) {
        const moment *then = &t->moments[i];
        const bool is_near = int_abs(then->feet.x - now.feet.x) <= CY_ONE / 2 &&
                             int_abs(then->feet.y - now.feet.y) <= CY_ONE / 2;
        if (then->stands && then->platform == now.platform &&
            (is_near || now.platform != NO_ENTITY)) {
            return true;
        }
    }
    return false;
}

static verdict watch(void *context, cy_state *state)
{
    const trial *t = context;
    const moment now = moment_of(state);
    if (state->phase != PHASE_ALIVE) {
        return state->phase == PHASE_FINISHED ? VERDICT_ARRIVED : VERDICT_DEAD_END;
    }
    if (!now.stands) {
        return VERDICT_GO_ON;
    }
    if (t->has_left && is_same_floor(t->task->world, t->moments[t->take_off], now)) {
        return VERDICT_DEAD_END;
    }
    return is_on_later_ground(t, now) ? VERDICT_ARRIVED : VERDICT_GO_ON;
}

static uint32_t rank(const void *context, tree_node *node)
{
    const trial *t = context;
    const cy_vec target = t->moments[t->landing].feet;
    const int32_t across = int_abs(node->feet.x - target.x) / (CY_ONE / 4);
    const int32_t below = int_max(node->feet.y - target.y, 0) / (CY_ONE / 8);
    return (uint32_t)(across + below) + node->crowd;
}

/* Plays up to the moved press and on until it has jumped. Returns the ticks since, or 0. */
static uint32_t press_at(const trial *t, uint32_t tick, cy_state *state)
{
    solver_task *task = t->task;
    const controls run_up = t->press > 0 ? t->moments[t->press - 1].held : 0;
    while (state->tick < tick && state->phase == PHASE_ALIVE) {
        controls held = state->tick < t->press ? t->moments[state->tick].held : run_up;
        held &= state->tick + 1 == tick ? (controls)~CONTROL_JUMP : UINT8_MAX;
        task_step(task, state, controls_input(held));
    }
    const int32_t patience = int_max(task->tuning->rule[TUNE_JUMP_BUFFER_TIME], 1);
    cy_events events;
    for (int32_t waited = 1; waited <= patience && state->phase == PHASE_ALIVE; waited++) {
        cy_step(task->world, task->tuning, state, controls_input(t->moments[t->press].held),
                &events);
        if (events_find(&events, CY_EVENT_JUMP) != NULL) {
            return (uint32_t)waited;
        }
    }
    return 0;
}

/* Plays the route's own controls from one of its ticks up to another. */
static verdict play_along(trial *t, cy_state *state, uint32_t from, uint32_t until)
{
    verdict outcome = VERDICT_GO_ON;
    for (uint32_t i = from; i < until && i < t->ticks && outcome == VERDICT_GO_ON; i++) {
        task_step(t->task, state, controls_input(t->moments[i].held));
        outcome = watch(t, state);
    }
    return outcome;
}

static bool goes_through(trial *t, int32_t shift)
{
    cy_state state = t->before;
    const int64_t tick = (int64_t)t->press + shift;
    const uint32_t waited = tick >= 0 ? press_at(t, (uint32_t)tick, &state) : 0;
    if (waited == 0) {
        return state.phase == PHASE_FINISHED;
    }
    const controls held = t->moments[t->press].held;
    verdict outcome = VERDICT_GO_ON;
    for (int32_t i = (int32_t)waited; i < t->task->hold_ticks && outcome == VERDICT_GO_ON; i++) {
        task_step(t->task, &state, controls_input(held));
        outcome = watch(t, &state);
    }
    if (outcome != VERDICT_GO_ON) {
        return outcome == VERDICT_ARRIVED;
    }
    cy_state unchanged = state;
    if (play_along(t, &unchanged, t->press + (uint32_t)t->task->hold_ticks,
                   t->landing + TIMING_WINDOW_MAX_TICKS) == VERDICT_ARRIVED) {
        return true;
    }
    const search_quest quest = {
        .task = t->task, .memory = TRIAL_MEMORY, .context = t, .watch = watch, .rank = rank};
    search s;
    search_start(&s, &quest, &state, held);
    const bool arrives = search_until_arrival(&s, GRAIN_FINEST, TRIAL_WORK);
    search_free(&s);
    return arrives;
}

/* Widens the window on each side in turn, until both fail or it is wide enough to be no matter. */
static timing_window measure(trial *t, int32_t enough)
{
    timing_window window = {true, t->press, t->moments[t->press].feet, 0, 0};
    bool earlier = true;
    bool later = true;
    while ((earlier || later) && timing_window_ticks(&window) < enough) {
        if (earlier && (!later || window.early_ticks <= window.late_ticks)) {
            earlier = goes_through(t, -window.early_ticks - 1);
            window.early_ticks += earlier;
        } else {
            later = goes_through(t, window.late_ticks + 1);
            window.late_ticks += later;
        }
    }
    return window;
}

/* False if the press at this tick is no jump, as when it drops through a ledge. */
static bool trial_aim(trial *t, uint32_t press)
{
    while (t->before.tick + TIMING_WINDOW_MAX_TICKS + 1 < press) {
        task_step(t->task, &t->before, controls_input(t->moments[t->before.tick].held));
    }
    t->press = press;
    cy_state state = t->before;
    const uint32_t waited = press_at(t, press, &state);
    if (waited == 0 || press + waited > t->ticks) {
        return false;
    }
    for (t->landing = press + waited; t->landing < t->ticks && !t->moments[t->landing].stands;) {
        t->landing++;
    }
    for (t->take_off = press + waited - 1; t->take_off > 0 && !t->moments[t->take_off].stands;) {
        t->take_off--;
    }
    const moment *landing = &t->moments[t->landing];
    t->has_left =
        !landing->stands || !is_same_floor(t->task->world, t->moments[t->take_off], *landing);
    return true;
}

static moment *moments_of(const route *way, solver_task *task, cy_state state)
{
    moment *moments = calloc((size_t)route_ticks(way) + 1, sizeof *moments);
    if (moments == NULL) {
        return NULL;
    }
    moment *next = moments;
    for (size_t i = 0; i < way->count; i++) {
        for (uint32_t tick = 0; tick < way->legs[i].ticks; tick++, next++) {
            *next = moment_of(&state);
            next->held = way->legs[i].held;
            task_step(task, &state, controls_input(next->held));
        }
    }
    *next = moment_of(&state);
    return moments;
}

timing_window timing_window_tightest(const route *way, solver_task *task, int32_t useful_ticks)
{
    trial t = {.task = task, .ticks = route_ticks(way)};
    state_start(&t.before, task->world, task->tuning);
    moment *moments = moments_of(way, task, t.before);
    t.moments = moments;
    timing_window tightest = {.early_ticks = TIMING_WINDOW_MAX_TICKS};
    controls before = 0;
    for (uint32_t tick = 0; moments != NULL && tick < t.ticks && task_goes_on(task); tick++) {
        if ((moments[tick].held & ~before & CONTROL_JUMP) != 0 && trial_aim(&t, tick)) {
            const int32_t least = timing_window_ticks(&tightest);
            const timing_window window = measure(&t, least);
            if (!tightest.found || timing_window_ticks(&window) < least) {
                tightest = window;
            }
            if (timing_window_ticks(&tightest) < useful_ticks) {
                break;
            }
        }
        before = moments[tick].held;
    }
    free(moments);
    return tightest.found && !task->stopped ? tightest : (timing_window){0};
}
