#include "analysis/par_route.h"

enum {
    HUMAN_HOLD_TICKS = CY_TICK_RATE / 10,
    MOST_LEGS_REPLACED = 3,
    MOST_PASSES = 4
};

/* Each reaches other states, and so meets platforms and enemies at other moments. */
static const int32_t holds[] = {HUMAN_HOLD_TICKS, HUMAN_HOLD_TICKS * 5 / 4,
                                HUMAN_HOLD_TICKS * 3 / 2};

typedef struct trimmer {
    const cy_world *world;
    const cy_tuning *tuning;
    route *best;
    route trial;
    size_t first;   /* the leg from which a trial may differ */
    cy_state start; /* before that leg */
    bool is_out_of_memory;
} trimmer;

static void play_leg(const trimmer *t, cy_state *state, route_leg leg)
{
    const cy_frame_input input = controls_input(t->tuning, leg.held);
    for (uint32_t tick = 0; tick < leg.ticks && state_phase(state) == PHASE_ALIVE; tick++) {
        cy_step(t->world, t->tuning, state, input, NULL);
    }
}

/* Tries one leg in place of so many from the first, and keeps the route if it is better. */
static bool try_replacing(trimmer *t, size_t count, route_leg replacement)
{
    const route *best = t->best;
    cy_state state = t->start;
    play_leg(t, &state, replacement);
    for (size_t i = t->first + count; i < best->count; i++) {
        play_leg(t, &state, best->legs[i]);
    }
    if (state_phase(&state) != PHASE_FINISHED) {
        return false;
    }
    t->trial.count = 0;
    for (size_t i = 0; i < best->count; i++) {
        if (i <= t->first || i >= t->first + count) {
            t->is_out_of_memory |=
                !route_append(&t->trial, i == t->first ? replacement : best->legs[i]);
        }
    }
    route_truncate(&t->trial, cy_state_tick(&state));
    const bool is_better = !t->is_out_of_memory && (cy_state_tick(&state) < route_ticks(best) ||
                                                    t->trial.count < best->count);
    if (is_better) {
        route_move(t->best, &t->trial);
    }
    return is_better;
}

/* The first leg takes over the next few: for none of their time, for half of it, or for all. */
static bool try_merging(trimmer *t)
{
    const route_leg first = t->best->legs[t->first];
    uint32_t ticks = 0;
    for (size_t more = 1; more <= MOST_LEGS_REPLACED && t->first + more < t->best->count; more++) {
        ticks += t->best->legs[t->first + more].ticks;
        for (uint32_t halves = 0; halves <= 2; halves++) {
            if (try_replacing(t, 1 + more,
                              (route_leg){first.ticks + ticks * halves / 2, first.held})) {
                return true;
            }
        }
    }
    return false;
}

/* Only a wait is shortened. To do that to a run-up would move its jump to the end of its window. */
static bool try_waiting_less(trimmer *t, uint32_t least_hold)
{
    const route_leg first = t->best->legs[t->first];
    for (uint32_t ticks = least_hold; first.held == 0 && ticks < first.ticks;
         ticks += SDL_max(least_hold, ticks / 4)) {
        if (try_replacing(t, 1, (route_leg){ticks, first.held})) {
            return true;
        }
    }
    return false;
}

bool par_route_trim(route *rt, const cy_world *world, const cy_tuning *tuning, uint32_t least_hold)
{
    trimmer t = {.world = world, .tuning = tuning, .best = rt};
    bool has_changed = true;
    for (int pass = 0; pass < MOST_PASSES && has_changed; pass++) {
        has_changed = false;
        state_start(&t.start, world, tuning);
        for (t.first = 0; t.first < rt->count && state_phase(&t.start) == PHASE_ALIVE; t.first++) {
            while (try_merging(&t) || try_waiting_less(&t, least_hold)) {
                has_changed = true;
            }
            play_leg(&t, &t.start, rt->legs[t.first]);
        }
    }
    route_free(&t.trial);
    return !t.is_out_of_memory;
}

static bool try_hold(const cy_world *world, const cy_tuning *tuning, playtest_options options,
                     int32_t hold_ticks, route *quickest)
{
    options.parts = PART_ROUTE | PART_WINDOWS;
    options.hold_ticks = hold_ticks;
    playtest_result found;
    bool succeeded = playtest_run(world, tuning, &options, &found);
    if (succeeded && found.solved && found.route_deaths == 0) {
        succeeded = par_route_trim(&found.route, world, tuning, HUMAN_HOLD_TICKS);
        if (quickest->count == 0 || route_ticks(&found.route) < route_ticks(quickest)) {
            route_move(quickest, &found.route);
        }
    }
    playtest_result_free(&found);
    return succeeded;
}

bool par_route_find(const cy_world *world, const cy_tuning *tuning, playtest_options options,
                    route *result)
{
    *result = (route){0};
    for (size_t i = 0; i < SDL_arraysize(holds); i++) {
        if (!try_hold(world, tuning, options, holds[i], result)) {
            return false;
        }
    }
    return result->count > 0 || try_hold(world, tuning, options, TASK_DEFAULT_HOLD_TICKS, result);
}
