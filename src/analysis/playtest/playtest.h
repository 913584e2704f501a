/*
 * The playtester. It plays a level with the game's own step, to find a route to the goal, the
 * coins that can be had, the traps, the timing windows of the easiest route and the moves that are
 * needed. Its answers are the same on every run and with any number of threads, unless it is
 * stopped. What it finds is shown by a route. What it does not find is evidence, and never proof.
 */
#ifndef ANALYSIS_PLAYTEST_PLAYTEST_H
#define ANALYSIS_PLAYTEST_PLAYTEST_H

#include "analysis/playtest/result.h"

enum {
    PLAYTEST_MAX_AVOIDED = 64
};

typedef struct playtest_progress {
    playtest_part part; /* the one in hand */
    uint64_t states;
    bool solved;
    size_t items_left; /* coins and checkpoints */
} playtest_progress;

typedef struct playtest_options {
    uint32_t parts;     /* playtest_part bits; the route is always sought */
    int32_t hold_ticks; /* the least time between changes of input */
    size_t memory;      /* bytes for the searches' states */
    int32_t threads;

    bool has_target; /* a route ends where the body touches the target, and not at the goal */
    grid_cell target;
    const box *avoided;   /* areas that the body must not overlap */
    size_t avoided_count; /* up to PLAYTEST_MAX_AVOIDED */

    /*
     * An earlier result's guide, from before the level or the tuning changed; or NULL. If only the
     * route is asked for, this one is tried first and repaired where it fails, which is far quicker
     * than a search. Otherwise it is tried only if the search finds no route.
     */
    const route_guide *guide;

    /*
     * If not NULL, it is called every few milliseconds, and returns false to stop. The calls come
     * from any of the threads, one at a time.
     */
    bool (*keep_going)(void *context, const playtest_progress *progress);
    void *context;
} playtest_options;

/* Every part, on a thread for each core. */
playtest_options playtest_defaults(void);

/* False if there was too little memory to give a result. Free the result either way. */
bool playtest_run(const cy_world *world, const cy_tuning *tuning, const playtest_options *options,
                  playtest_result *result);

#endif
