#include "analysis/solver/tidy.h"

#include <math.h>

#include "analysis/solver/array.h"
#include "analysis/solver/search.h"

enum {
    PASSES = 2,
    WORK_PER_TICK = 300, /* steps of a pass for each tick of the route */
    LEAST_WORK = 300000,
    PASS_MEMORY = 48 * 1024 * 1024,
    LOOK_AHEAD = 16,     /* crumbs */
    TRIM_HORIZON = 20000 /* ticks before the goal, within which legs are tried for removal */
};

/* Above 1 the search gives up some effort for speed. */
static const double haste = 1.6;
/* A tile away from the old route counts as so many along it. */
static const double straying = 1.5;

/* The places that a route passes, a tile apart. */
typedef struct crumbs {
    cy_vec *places;
    size_t count, capacity;
    double effort_per_tile;
} crumbs;

static double tiles_between(cy_vec a, cy_vec b)
{
    const double across = fixed_to_double(a.x) - fixed_to_double(b.x);
    const double upright = fixed_to_double(a.y) - fixed_to_double(b.y);
    return sqrt(across * across + upright * upright);
}

static bool crumbs_add(crumbs *trail, cy_vec place)
{
    cy_vec *places =
        array_with_room(trail->places, &trail->capacity, trail->count + 1, sizeof place);
    if (places != NULL) {
        trail->places = places;
        places[trail->count++] = place;
    }
    return places != NULL;
}

static bool crumbs_lay(crumbs *trail, const route *way, solver_task *task, cy_state state)
{
    bool has_room = crumbs_add(trail, state.player.position);
    for (size_t i = 0; i < way->count; i++) {
        for (uint32_t tick = 0; has_room && tick < way->legs[i].ticks; tick++) {
            task_step(task, &state, controls_input(way->legs[i].held));
            if (state.phase == PHASE_FINISHED ||
                tiles_between(state.player.position, trail->places[trail->count - 1]) >= 1) {
                has_room = crumbs_add(trail, state.player.position);
            }
        }
    }
    trail->effort_per_tile = route_effort(way) / (double)(trail->count + 1);
    return has_room;
}

static verdict watch(void *context, cy_state *state)
{
    (void)context;
    return state->phase == PHASE_FINISHED ? VERDICT_ARRIVED : VERDICT_GO_ON;
}

/*
 * A node's note is the crumb that it has got to. Only the next few count, so that a route which
 * doubles back over itself does not lure the search to where it cannot yet go.
 */
static uint32_t rank(const void *context, tree_node *node)
{
    const crumbs *trail = context;
    const size_t first = node->note > LOOK_AHEAD / 2 ? node->note - LOOK_AHEAD / 2 : 0;
    const size_t last = node->note + LOOK_AHEAD;
    double nearest = INFINITY;
    double least = INFINITY;
    for (size_t i = first; i <= last && i < trail->count; i++) {
        const double away = tiles_between(node->feet, trail->places[i]);
        least = fmin(least, away * straying + (double)(trail->count - 1 - i));
        if (away <= nearest) {
            nearest = away;
            node->note = (uint32_t)i;
        }
    }
    return node->effort + node->crowd + (uint32_t)(least * trail->effort_per_tile * haste);
}

/* Searches again beside the route, this time for the least effort. True if it found less. */
static bool retrace(route *way, solver_task *task, const cy_state *start)
{
    crumbs trail = {0};
    route found = {0};
    bool is_better = false;
    if (crumbs_lay(&trail, way, task, *start)) {
        const search_quest quest = {task, PASS_MEMORY, true, &trail, watch, rank, NULL};
        const uint64_t work = LEAST_WORK + (uint64_t)route_ticks(way) * WORK_PER_TICK;
        search s;
        search_start(&s, &quest, start, 0);
        is_better = search_until_arrival(&s, GRAIN_FINEST, work) &&
                    tree_route(&s.kept, s.arrival, &found) &&
                    route_effort(&found) < route_effort(way);
        search_free(&s);
    }
    if (is_better) {
        route_swap(way, &found);
    }
    route_free(&found);
    free(trail.places);
    return is_better;
}

/* Holds the controls until the run ends or the ticks are up, and adds what was played. */
static bool play_leg(solver_task *task, cy_state *state, route_leg leg, route *played)
{
    uint32_t ticks = 0;
    for (; ticks < leg.ticks && state->phase == PHASE_ALIVE; ticks++) {
        task_step(task, state, controls_input(leg.held));
    }
    return route_append(played, (route_leg){ticks, leg.held});
}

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
        has_room = play_leg(task, &state, leg, &changed);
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
           (after != before && try_instead(way, index, (route_leg){leg.ticks, after}, task, *state)) ||
           try_instead(way, index, (route_leg){0, 0}, task, *state);
}

static void trim(route *way, solver_task *task, cy_state state)
{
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

void route_tidy(route *way, solver_task *task)
{
    cy_state start;
    state_start(&start, task->world, task->tuning);
    for (int32_t pass = 0; pass < PASSES && retrace(way, task, &start); pass++) {
    }
    trim(way, task, start);
}
