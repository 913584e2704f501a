#include "analysis/playtest/tidy.h"

#include "analysis/playtest/retrace.h"
#include "analysis/playtest/survey.h"

enum {
    TRIM_HORIZON = 10000, /* ticks before the goal, within which legs are tried for removal */

    EASY_WINDOW = CY_TICK_RATE / 8, /* a jump with less leeway is worth a detour */
    MOST_DETOURS = 6,
    DETOUR_LEAD = 2 * CY_TICK_RATE, /* before the jump */
    DETOUR_WORK = 2400000,          /* steps of tidying, after which no further one is tried */

    MOST_SLOWNESS = 3,
    FRESH_WORK = 400000,
    FRESH_MEMORY = 32 * 1024 * 1024
};

/* Takes the route with another leg in place of one, if that gets to the goal with less effort. */
static bool try_instead(route *way, size_t index, route_leg other, solver_task *task,
                        cy_state state)
{
    route changed = {0};
    bool has_room = true;
    for (size_t i = 0; has_room && i < index; i++) {
        has_room = route_append(&changed, way->legs[i]);
    }
    for (size_t i = index; has_room && i < way->count && state.phase == PHASE_ALIVE; i++) {
        route_leg leg = i == index ? other : way->legs[i];
        leg.ticks += i + 1 == way->count ? CY_TICK_RATE / 2 : 0; /* in case it is now behind */
        has_room = route_play_leg(&changed, leg, task, &state);
    }
    const bool is_better =
        has_room && state.phase == PHASE_FINISHED && route_effort(&changed) < route_effort(way);
    if (is_better) {
        route_swap(way, &changed);
    }
    route_free(&changed);
    return is_better;
}

/* Tries the route without a leg, and with the leg merged into the one before or after. */
static bool trim_leg(route *way, size_t index, solver_task *task, const cy_state *state)
{
    const route_leg leg = way->legs[index];
    const controls before = index > 0 ? way->legs[index - 1].held : 0;
    const controls after = index + 1 < way->count ? way->legs[index + 1].held : before;
    return try_instead(way, index, (route_leg){leg.ticks, before}, task, *state) ||
           (after != before &&
            try_instead(way, index, (route_leg){leg.ticks, after}, task, *state)) ||
           try_instead(way, index, (route_leg){0, 0}, task, *state);
}

static void trim(route *way, solver_task *task)
{
    cy_state state;
    state_start(&state, task->world, task->tuning);
    /* A leg that is merged into the one before makes that one longer, so the state catches up. */
    uint32_t played = 0;
    for (size_t i = 0; i < way->count && task_goes_on(task);) {
        const route before = {way->legs, i, 0};
        for (const uint32_t until = route_ticks(&before); played < until; played++) {
            task_step(task, &state, controls_input(way->legs[i - 1].held));
        }
        if (route_ticks(way) - played > TRIM_HORIZON || !trim_leg(way, i, task, &state)) {
            i++;
        }
    }
}

static bool try_retracing(route *way, solver_task *task, retrace_terms terms)
{
    route found = {0};
    const bool is_better =
        route_retrace(way, task, terms, &found) && route_effort(&found) < route_effort(way);
    if (is_better) {
        route_swap(way, &found);
    }
    route_free(&found);
    return is_better;
}

static void simplify(route *way, solver_task *task)
{
    /* If the first search finds nothing, the route may need its loops, as for a run-up. */
    const bool is_plainer = try_retracing(way, task, (retrace_terms){0});
    try_retracing(way, task, (retrace_terms){.keeps_loops = !is_plainer});
    trim(way, task);
}

static size_t legs_over_by(const route *way, int64_t tick)
{
    size_t count = 0;
    for (; count < way->count && way->legs[count].ticks <= tick; count++) {
        tick -= way->legs[count].ticks;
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

/* A detour may be no easier, yet lead to one that is; the route follows only improvements. */
static timing_window ease(route *way, solver_task *task, uint64_t until)
{
    timing_window best = timing_window_tightest(way, task, 0);
    timing_window latest = best;
    route detour = {0};
    cy_vec shunned[MOST_DETOURS];
    for (size_t count = 1;
         count <= MOST_DETOURS && latest.found && is_tight(&best) && task->ticks < until; count++) {
        const route *known = detour.count > 0 ? &detour : way;
        const size_t kept = legs_over_by(known, (int64_t)latest.tick - DETOUR_LEAD);
        shunned[count - 1] = latest.feet;
        route found = {0};
        latest = (timing_window){0};
        const bool has_detour =
            route_retrace(known, task, (retrace_terms){kept, shunned, count, false}, &found);
        if (has_detour) {
            latest = timing_window_tightest(&found, task, timing_window_ticks(&best) + 1);
        }
        route_swap(&detour, &found);
        route_free(&found);
        if (has_detour && !task->stopped && is_easier(&latest, &best)) {
            best = latest;
            route_swap(way, &detour);
            route_free(&detour);
        }
    }
    route_free(&detour);
    return best;
}

/* Fills an empty route, if a short search by hands so many times slower finds one. */
static bool find_afresh(solver_task *task, int32_t slowness, route *found)
{
    const int32_t hold = task->hold_ticks;
    task->hold_ticks *= slowness;
    survey s;
    bool goes_well = survey_start(&s, task, FRESH_MEMORY);
    while (goes_well && s.seeks_goal) {
        goes_well = s.work < FRESH_WORK && task_goes_on(task) && survey_advance(&s);
    }
    goes_well =
        goes_well && s.search.arrival != 0 && tree_route(&s.search.kept, s.search.arrival, found);
    survey_free(&s);
    task->hold_ticks = hold;
    return goes_well;
}

/* Detours stay beside the route, but the easy way may be another altogether. */
static timing_window ease_afresh(route *way, timing_window best, solver_task *task, uint64_t until)
{
    for (int32_t slowness = 2; slowness <= MOST_SLOWNESS && is_tight(&best) && task->ticks < until;
         slowness++) {
        route found = {0};
        if (find_afresh(task, slowness, &found)) {
            simplify(&found, task);
            const timing_window window =
                timing_window_tightest(&found, task, timing_window_ticks(&best) + 1);
            if (!task->stopped && is_easier(&window, &best)) {
                best = window;
                route_swap(way, &found);
            }
        }
        route_free(&found);
    }
    return best;
}

timing_window route_tidy(route *way, solver_task *task)
{
    const uint64_t until = task->ticks + DETOUR_WORK;
    simplify(way, task);
    return ease_afresh(way, ease(way, task, until), task, until + 2 * (uint64_t)FRESH_WORK);
}
