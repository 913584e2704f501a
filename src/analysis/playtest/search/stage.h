/*
 * A stage is the level as it is with one set of keys, pickups and flipped channels. What was
 * reached without a key must be reached again with it, so each stage has its own coverage and
 * distances.
 */
#ifndef ANALYSIS_PLAYTEST_STAGE_H
#define ANALYSIS_PLAYTEST_STAGE_H

#include "analysis/playtest/search/coverage.h"

typedef struct stage {
    unlocks unlocked;
    int32_t unlock_count; /* of keys and pickups */
    coverage coverage;
    distance_field distances; /* to what is sought, round the doors that are closed */
    bool distances_are_stale;
    bool has_touched[WORLD_MAX_ENTITIES]; /* for each key, switch and pickup */
} stage;

/* Adding a stage moves the others. The first is the spawn's. */
typedef struct stage_list {
    const playtest_task *task;
    stage *items;
    size_t count, capacity;
    size_t max_count;
    uint32_t floor_channels; /* a bit for each channel with a door that can be stood on */
    bool is_incomplete;      /* a stage could not be added for want of memory */
} stage_list;

/* The stages may take so many bytes, or what one takes. False without memory; free it either way.
 */
bool stages_create(stage_list *stages, const playtest_task *task, const cy_state *start,
                   size_t memory);
void stages_free(stage_list *stages);

/* The stage of a state. It is added if it is new, and the first stands in if there is no room. */
stage *stages_enter(stage_list *stages, const cy_state *state);
const stage *stages_find(const stage_list *stages, unlocks unlocked);

/* Records the touch of a key, switch or pickup, in each stage that can have led to this one. */
void stages_record_touch(stage_list *stages, unlocks unlocked, int32_t entity);

/* Forgets what was covered and touched, but for the marks. */
void stages_clear(stage_list *stages);

/* Whether a body with further keys or pickups has been on the same floor or at the same wall. */
bool stages_supersede(const stage_list *stages, const cy_state *state);

/* What was reached with further keys or pickups is no longer sought without them. */
void stages_share_coverage(stage_list *stages);

/* Where no distance is set yet, sets it to the nearest key, switch or pickup that is untouched. */
void stage_seek_unlocks(stage *st);

#endif
