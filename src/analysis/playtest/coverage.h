/*
 * What the search has reached, and so where a fine resolution could find something new. In open air
 * that has been crossed all round, and in the middle of a plain floor, small differences between
 * states lead nowhere new.
 *
 * A long search narrows this to a focus. A near miss is a kept state close to something that has
 * not been reached and could lead on: an item, a floor, a wall, a platform or a gap beside a
 * hazard. The focus is the paths that led to near misses, from where they left the ground.
 */
#ifndef ANALYSIS_PLAYTEST_COVERAGE_H
#define ANALYSIS_PLAYTEST_COVERAGE_H

#include "analysis/playtest/distance_field.h"
#include "analysis/playtest/marks.h"
#include "analysis/playtest/search.h"

typedef enum focus_extent {
    FOCUS_EVERYWHERE,
    FOCUS_NOWHERE,
    FOCUS_NEAR_MISSES /* as they were when it was last updated */
} focus_extent;

typedef struct coverage {
    const cy_world *world;
    uint8_t *marks; /* reach_mark bits for each cell; the caller sets them */
    /* For each cell: 0 if never entered, else 255 less the fewest dashes and air jumps spent. */
    uint8_t *moves_left_rank;
    bool has_ridden[WORLD_MAX_ENTITIES];

    focus_extent focus;
    distance_field to_focus;
    uint32_t focus_tag; /* of the nodes that were in focus at the last update */
} coverage;

bool coverage_create(coverage *covered, const cy_world *world); /* false without memory */
void coverage_free(coverage *covered);
void coverage_record(coverage *covered, const player *p);

/* Forgets all but the marks, and puts everywhere in focus. */
void coverage_clear(coverage *covered);

/* The finest resolution that is worth using here. It never gets finer as more is recorded. */
resolution coverage_resolution(const coverage *covered, const cy_tuning *tuning, const player *p);

/* Puts the focus on a search's near misses. It overwrites the nodes' tags. */
void coverage_update_focus(coverage *covered, search *s);
bool coverage_is_in_focus(const coverage *covered, cy_vec feet);

#endif
