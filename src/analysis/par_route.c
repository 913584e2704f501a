#include "analysis/par_route.h"

#include "analysis/route_trim.h"

enum {
    HUMAN_HOLD_TICKS = CY_TICK_RATE / 10
};

/* Each reaches other states, and so meets platforms and enemies at other moments. */
static const int32_t holds[] = {HUMAN_HOLD_TICKS, HUMAN_HOLD_TICKS * 5 / 4,
                                HUMAN_HOLD_TICKS * 3 / 2, HUMAN_HOLD_TICKS * 2};

/* The easiest route is not asked for: it stops before jumps, and takes up to twice as long. */
static bool try_hold(const cy_world *world, const cy_tuning *tuning, playtest_options options,
                     int32_t hold_ticks, route *best)
{
    options.parts = PART_ROUTE;
    options.hold_ticks = hold_ticks;
    playtest_result found;
    bool succeeded = playtest_run(world, tuning, &options, &found);
    if (succeeded && found.solved && found.route_deaths == 0) {
        succeeded = route_trim(&found.route, world, tuning, HUMAN_HOLD_TICKS);
        if (best->count == 0 || route_trim_cost(&found.route) < route_trim_cost(best)) {
            route_move(best, &found.route);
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
