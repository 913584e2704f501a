#include "analysis/playtest/simplify.h"

#include "analysis/playtest/level_search.h"

enum {
    TRIM_HORIZON = 10000, /* ticks before the goal, within which legs are tried for removal */

    EASY_WINDOW = CY_TICK_RATE / 8, /* a jump with a narrower window is worth a detour */
    MAX_DETOURS = 6,
    DETOUR_LEAD = 2 * CY_TICK_RATE, /* before the jump */
    DETOUR_WORK = 2400000,          /* steps of simplifying, after which no further one is tried */

    MAX_HOLD_SCALE = 3,
    FRESH_WORK = 400000,
    FRESH_MEMORY = 32 * 1024 * 1024
};

/* Takes a candidate that reaches the goal with less effort, and frees any other. */
static bool take_if_better(route *rt, route *candidate, bool reaches_goal)
{
    const bool is_better = reaches_goal && route_effort(candidate) < route_effort(rt);
    if (is_better) {
        route_move(rt, candidate);
    }
    route_free(candidate);
    return is_better;
}

/* Takes the route with another leg in place of one, if that gets to the goal with less effort. */
static bool try_replacing_leg(route *rt, size_t index, route_leg other, solver_task *task,
                              cy_state state)
{
    route changed = {0};
    bool has_room = true;
    for (size_t i = 0; has_room && i < index; i++) {
        has_room = route_append(&changed, rt->legs[i]);
    }
    for (size_t i = index; has_room && i < rt->count && state_phase(&state) == PHASE_ALIVE; i++) {
        route_leg leg = i == index ? other : rt->legs[i];
        leg.ticks += i + 1 == rt->count ? CY_TICK_RATE / 2 : 0; /* in case it is now behind */
        has_room = route_play_leg(&changed, leg, task, &state);
    }
    return take_if_better(rt, &changed, has_room && state_phase(&state) == PHASE_FINISHED);
}

/* Tries the route without a leg, and with the leg merged into the one before or after. */
static bool trim_leg(route *rt, size_t index, solver_task *task, const cy_state *state)
{
    const route_leg leg = rt->legs[index];
    const controls before = index > 0 ? rt->legs[index - 1].held : 0;
    const controls after = index + 1 < rt->count ? rt->legs[index + 1].held : before;
    return try_replacing_leg(rt, index, (route_leg){leg.ticks, before}, task, *state) ||
           (after != before &&
            try_replacing_leg(rt, index, (route_leg){leg.ticks, after}, task, *state)) ||
           try_replacing_leg(rt, index, (route_leg){0, 0}, task, *state);
}

static void trim(route *rt, solver_task *task)
{
    cy_state state;
    state_start(&state, task->world, task->tuning);
    /* A leg that is merged into the one before makes that one longer, so the state catches up. */
    uint32_t played = 0;
    for (size_t i = 0; i < rt->count && task_keep_going(task);) {
        const route before = {rt->legs, i, 0};
        for (const uint32_t until = route_ticks(&before); played < until; played++) {
            task_step(task, &state, rt->legs[i - 1].held, NULL);
        }
        if (route_ticks(rt) - played > TRIM_HORIZON || !trim_leg(rt, i, task, &state)) {
            i++;
        }
    }
}

static bool try_rerouting(route *rt, solver_task *task, reroute_options options)
{
    route found = {0};
    return take_if_better(rt, &found, reroute(rt, task, options, &found));
}

static void reduce_effort(route *rt, solver_task *task)
{
    /* If the first search finds nothing, the route may need its loops, as for a run-up. */
    const bool has_improved = try_rerouting(rt, task, (reroute_options){0});
    try_rerouting(rt, task, (reroute_options){.keeps_loops = !has_improved});
    trim(rt, task);
}

static size_t count_legs_before(const route *rt, int64_t tick)
{
    size_t count = 0;
    for (; count < rt->count && rt->legs[count].ticks <= tick; count++) {
        tick -= rt->legs[count].ticks;
    }
    return count;
}

static bool is_tight(const timing_window *window)
{
    return window->found && timing_window_ticks(window) < EASY_WINDOW;
}

/* No jump at all is easier than any. */
static bool is_easier(const timing_window *window, const timing_window *other)
{
    return !window->found || timing_window_ticks(window) > timing_window_ticks(other);
}

/* A detour may be no easier, yet lead to one that is. Only an easier one replaces the route. */
static timing_window avoid_tight_jumps(route *rt, solver_task *task, uint64_t until)
{
    timing_window best = timing_window_tightest(rt, task, 0);
    timing_window latest = best;
    route detour = {0};
    cy_vec avoided[MAX_DETOURS];
    for (size_t count = 1;
         count <= MAX_DETOURS && latest.found && is_tight(&best) && task->ticks < until; count++) {
        const route *known = detour.count > 0 ? &detour : rt;
        const size_t kept = count_legs_before(known, (int64_t)latest.tick - DETOUR_LEAD);
        avoided[count - 1] = latest.feet;
        route found = {0};
        latest = (timing_window){0};
        const bool has_detour =
            reroute(known, task, (reroute_options){kept, avoided, count, false}, &found);
        if (has_detour) {
            latest = timing_window_tightest(&found, task, timing_window_ticks(&best) + 1);
        }
        route_move(&detour, &found);
        if (has_detour && !task->stopped && is_easier(&latest, &best)) {
            best = latest;
            route_move(rt, &detour);
        }
    }
    route_free(&detour);
    return best;
}

/* Fills an empty route, if a short search that holds inputs so many times longer finds one. */
static bool find_fresh_route(solver_task *task, int32_t hold_scale, route *found)
{
    const int32_t hold = task->hold_ticks;
    task->hold_ticks *= hold_scale;
    level_search s;
    bool succeeded = level_search_start(&s, task, FRESH_MEMORY);
    while (succeeded && s.seeks_goal) {
        succeeded = s.work < FRESH_WORK && task_keep_going(task) && level_search_advance(&s);
    }
    succeeded = succeeded && search_route(&s.search, found);
    level_search_free(&s);
    task->hold_ticks = hold;
    return succeeded;
}

/* Detours stay beside the route, but an easier route may go somewhere else altogether. */
static timing_window try_fresh_routes(route *rt, timing_window best, solver_task *task,
                                      uint64_t until)
{
    for (int32_t hold_scale = 2;
         hold_scale <= MAX_HOLD_SCALE && is_tight(&best) && task->ticks < until; hold_scale++) {
        route found = {0};
        if (find_fresh_route(task, hold_scale, &found)) {
            reduce_effort(&found, task);
            const timing_window window =
                timing_window_tightest(&found, task, timing_window_ticks(&best) + 1);
            if (!task->stopped && is_easier(&window, &best)) {
                best = window;
                route_move(rt, &found);
            }
        }
        route_free(&found);
    }
    return best;
}

timing_window route_simplify(route *rt, solver_task *task)
{
    const uint64_t until = task->ticks + DETOUR_WORK;
    reduce_effort(rt, task);
    return try_fresh_routes(rt, avoid_tight_jumps(rt, task, until), task,
                            until + 2 * (uint64_t)FRESH_WORK);
}
