/*
 * Where a long search should still use its fine resolutions. A near miss is a kept state close
 * to something that has not been reached and could lead on: an item, a floor, a wall, a platform or
 * a gap beside a hazard. The focus is the paths that led to near misses, from where they left the
 * ground. Open sky, and places where all has been reached, are out of it.
 */
#ifndef ANALYSIS_PLAYTEST_FOCUS_H
#define ANALYSIS_PLAYTEST_FOCUS_H

#include "analysis/playtest/coverage.h"
#include "analysis/playtest/distance_field.h"
#include "analysis/playtest/search_tree.h"

typedef enum focus_extent {
    FOCUS_EVERYWHERE,
    FOCUS_NOWHERE,
    FOCUS_NEAR_MISSES /* as they were when it was last updated */
} focus_extent;

typedef struct focus {
    distance_field distances;
    uint32_t generation;
    focus_extent extent;
} focus;

bool focus_create(focus *f, const cy_world *world); /* false without memory */
void focus_free(focus *f);

/* The marks are reach_mark bits for each cell. It overwrites the nodes' tags. */
void focus_update(focus *f, const coverage *covered, const uint8_t *marks, search_tree *tree);

bool focus_covers(const focus *f, cy_vec feet);

#endif
