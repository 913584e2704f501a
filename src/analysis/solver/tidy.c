#include "analysis/solver/tidy.h"

#include "analysis/solver/retrace.h"

enum {
    PASSES = 2,
    TRIM_HORIZON = 10000, /* ticks before the goal, within which legs are tried for removal */

    EASY_WINDOW = CY_TICK_RATE / 8, /* a jump with less leeway is worth a detour */
    MOST_DETOURS = 6,
    DETOUR_LEAD = 2 * CY_TICK_RATE, /* before the jump */
    DETOUR_WORK = 2400000           /* steps of tidying, after which no further one is tried */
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

static void simplify(route *way, solver_task *task)
{
    bool improves = true;
    for (int32_t pass = 0; improves && pass < PASSES; pass++) {
        route found = {0};
        improves = route_retrace(way, task, (retrace_terms){0}, &found) &&
                   route_effort(&found) < route_effort(way);
        if (improves) {
            route_swap(way, &found);
        }
        route_free(&found);
    }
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

/* A detour may be no easier, yet lead to one that is; the route follows only improvements. */
static leeway ease(route *way, solver_task *task, uint64_t until)
{
    leeway best = leeway_of_tightest(way, task, 0);
    leeway latest = best;
    route detour = {0};
    cy_vec shunned[MOST_DETOURS];
    for (size_t count = 1; count <= MOST_DETOURS && latest.found &&
                           leeway_ticks(&best) < EASY_WINDOW && task->ticks < until;
         count++) {
        const route *known = detour.count > 0 ? &detour : way;
        const size_t kept = legs_over_by(known, (int64_t)latest.tick - DETOUR_LEAD);
        shunned[count - 1] = latest.feet;
        route found = {0};
        latest = (leeway){0};
        if (route_retrace(known, task, (retrace_terms){kept, shunned, count}, &found)) {
            latest = leeway_of_tightest(&found, task, leeway_ticks(&best) + 1);
        }
        route_swap(&detour, &found);
        route_free(&found);
        if (latest.found && leeway_ticks(&latest) > leeway_ticks(&best)) {
            best = latest;
            route_swap(way, &detour);
            route_free(&detour);
        }
    }
    route_free(&detour);
    return best;
}

leeway route_tidy(route *way, solver_task *task)
{
    const uint64_t until = task->ticks + DETOUR_WORK;
    simplify(way, task);
    return ease(way, task, until);
}
