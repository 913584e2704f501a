/*
 * When two states count as the same. There are far too many to try them all, so the search keeps
 * one of each situation, and tells situations apart at several grains.
 */
#ifndef ANALYSIS_PLAYTEST_BUCKET_H
#define ANALYSIS_PLAYTEST_BUCKET_H

#include "core/state.h"

typedef enum resolution {
    RESOLUTION_COARSE,
    RESOLUTION_MEDIUM,
    RESOLUTION_FINE,
    RESOLUTION_FINEST,
    RESOLUTION_COUNT
} resolution;

typedef struct bucket_keys {
    uint64_t keys[RESOLUTION_COUNT];
    bool changes_with_time; /* waiting here leads to another situation */
} bucket_keys;

/* The other grains leave out the phase of a platform that the body is not riding. */
static inline bool resolution_includes_time(resolution res)
{
    return res == RESOLUTION_COARSE || res == RESOLUTION_FINE;
}

/* The keys of grains finer than asked for are 0. */
bucket_keys bucket_keys_of(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                       resolution finest);

/* Coarser than any grain: enough to get about where nothing new is near. */
uint64_t bucket_rough_key(const cy_world *world, const cy_tuning *tuning, const cy_state *state);

/* States with footing that share this key start much the same flights. */
uint64_t bucket_take_off_key(const cy_world *world, const cy_tuning *tuning,
                                const cy_state *state, resolution res);

/* A dash sets the speed, so this key leaves out how fast the body went. */
uint64_t bucket_dash_key(const cy_world *world, const cy_state *state, resolution res);

/* Stirs a value into a key. */
static inline uint64_t key_with(uint64_t key, int64_t value)
{
    key = (key ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

#endif
