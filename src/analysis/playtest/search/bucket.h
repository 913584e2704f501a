/*
 * When two states count as the same. There are far too many to try them all, so they are sorted
 * into buckets by place, speed, time and the core's state_key, and the search keeps one state from
 * each bucket. A bucket is named by a 64-bit key, and there are buckets at four resolutions.
 */
#ifndef ANALYSIS_PLAYTEST_BUCKET_H
#define ANALYSIS_PLAYTEST_BUCKET_H

#include "analysis/playtest/search/visited_set.h"
#include "analysis/playtest/task.h"

typedef enum resolution {
    RESOLUTION_COARSE,
    RESOLUTION_MEDIUM,
    RESOLUTION_FINE,
    RESOLUTION_FINEST,
    RESOLUTION_COUNT
} resolution;

typedef struct bucket_keys {
    uint64_t keys[RESOLUTION_COUNT];

    /* With either, waiting here leads to another bucket. */
    bool is_near_mover;     /* a platform or an enemy */
    bool state_key_changes; /* with time */
} bucket_keys;

/* The other resolutions leave out the phase of any mover that the body is not riding. */
static inline bool resolution_includes_time(resolution res)
{
    return res == RESOLUTION_COARSE || res == RESOLUTION_FINE;
}

/* The keys of resolutions finer than asked for are 0. */
bucket_keys bucket_keys_of(const playtest_task *task, const cy_state *state, resolution finest);

/* Coarser than any resolution: enough to cross the parts of a level that are out of focus. */
uint64_t bucket_rough_key(const playtest_task *task, const cy_state *state);

/* States with footing that share this key start much the same jumps. */
uint64_t bucket_take_off_key(const playtest_task *task, const cy_state *state, resolution res);

/* A dash sets the speed, so this key leaves out how fast the body went. */
uint64_t bucket_dash_key(const playtest_task *task, const cy_state *state, resolution res);

#endif
