/* Whether a cost stays flat while the level grows. */
#ifndef BENCH_GROWTH_H
#define BENCH_GROWTH_H

#include "bench/bench.h"

/* The same work in each of the workload's levels, in this order. */
enum {
    GROWTH_ONE_ROOM,
    GROWTH_TEN_ROOMS,
    GROWTH_HUNDRED_ROOMS,
    GROWTH_FEW_ENTITIES,
    GROWTH_MANY_ENTITIES,
    GROWTH_JOBS
};

/* Prints times in a unit of which so many make a second. Passing depends on the instructions. */
bool growth_measure(const job jobs[GROWTH_JOBS], int rounds, double per_second, const char *unit);

#endif
