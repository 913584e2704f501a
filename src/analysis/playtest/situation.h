/*
 * When two states count as the same. There are far too many to try them all, so the search keeps
 * one of each situation, and tells situations apart at several grains.
 */
#ifndef ANALYSIS_PLAYTEST_SITUATION_H
#define ANALYSIS_PLAYTEST_SITUATION_H

#include "core/state.h"

typedef enum grain {
    GRAIN_COARSE,
    GRAIN_MEDIUM,
    GRAIN_FINE,
    GRAIN_FINEST,
    GRAIN_COUNT
} grain;

typedef struct situation {
    uint64_t keys[GRAIN_COUNT];
    bool changes_with_time; /* waiting here leads to another situation */
} situation;

/* The other grains leave out the phase of a platform that the body is not riding. */
static inline bool grain_tells_time(grain size)
{
    return size == GRAIN_COARSE || size == GRAIN_FINE;
}

/* The keys of grains finer than asked for are 0. */
situation situation_of(const cy_world *world, const cy_tuning *tuning, const cy_state *state,
                       grain finest);

/* Coarser than any grain: enough to get about where nothing new is near. */
uint64_t situation_rough_key(const cy_world *world, const cy_tuning *tuning, const cy_state *state);

/* States with footing that share this key start much the same flights. */
uint64_t situation_take_off_key(const cy_world *world, const cy_tuning *tuning,
                                const cy_state *state, grain size);

/* A dash sets the speed, so this key leaves out how fast the body went. */
uint64_t situation_dash_key(const cy_world *world, const cy_state *state, grain size);

/* Stirs a value into a key. */
static inline uint64_t key_with(uint64_t key, int64_t value)
{
    key = (key ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

#endif
