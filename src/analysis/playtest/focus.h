/*
 * Where a search that has grown long should still look closely. A near miss is a kept state close
 * to something that has not been reached and could lead on: an item, a floor, a wall, a platform or
 * a gap beside a hazard. The focus is the ways that led to near misses, from where they left the
 * ground. Open sky, and places where all has been reached, are out of it.
 */
#ifndef ANALYSIS_PLAYTEST_FOCUS_H
#define ANALYSIS_PLAYTEST_FOCUS_H

#include "analysis/playtest/frontier.h"
#include "analysis/playtest/guide.h"
#include "analysis/playtest/tree.h"

typedef enum focus_extent {
    FOCUS_EVERYWHERE,
    FOCUS_NOWHERE,
    FOCUS_NEAR_MISSES /* as they were when it was last aimed */
} focus_extent;

typedef struct focus {
    guide field;
    uint32_t aimings;
    focus_extent extent;
} focus;

bool focus_create(focus *lens, const cy_world *world); /* false without memory */
void focus_free(focus *lens);

/* The marks are reach_mark bits for each cell. It uses the nodes' notes. */
void focus_aim(focus *lens, const frontier *edge, const uint8_t *marks, tree *kept);

bool focus_covers(const focus *lens, cy_vec feet);

#endif
