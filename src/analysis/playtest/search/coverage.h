/*
 * What the search has reached, and so where a fine resolution could find something new. In open air
 * that has been crossed all round, and in the middle of a plain floor, small differences between
 * states lead nowhere new.
 *
 * A long search narrows this to a focus. A near miss is a kept state close to something that has
 * not been reached and could lead on: an item, a floor, a wall, a platform, an enemy to stomp or a
 * gap beside a hazard. The focus is the paths that led to near misses, from where they left the
 * ground, and the whole path of each enemy there that must be waited for.
 */
#ifndef ANALYSIS_PLAYTEST_COVERAGE_H
#define ANALYSIS_PLAYTEST_COVERAGE_H

#include "analysis/distance_field.h"
#include "analysis/playtest/marks.h"
#include "analysis/playtest/search/search.h"

typedef struct coverage {
    const cy_world *world;
    uint8_t *marks; /* reach_mark bits for each cell; the caller sets them */
    /* For each cell: 0 if never entered, else 255 less the fewest dashes and air jumps spent. */
    uint8_t *moves_left_rank;
    bool has_landed_on[WORLD_MAX_ENTITIES]; /* each platform that was ridden, or enemy stomped */

    distance_field to_focus;
} coverage;

/* It is for states with the same unlocks as this one. False without memory; free it either way. */
bool coverage_create(coverage *covered, const playtest_task *task, const cy_state *state);
void coverage_free(coverage *covered);
void coverage_record(coverage *covered, const player *p);

/* Forgets all but the marks. */
void coverage_clear(coverage *covered);

/* Counts all that another has reached as reached. */
void coverage_merge(coverage *covered, const coverage *other);

/* Whether the body is on a floor or at a wall that has been reached with as many moves left. */
bool coverage_has_held(const coverage *covered, const player *p);

/* The finest resolution that is worth using here. It never gets finer as more is recorded. */
resolution coverage_resolution(const coverage *covered, const cy_tuning *tuning, const player *p);

/*
 * Puts the focus on the near misses among a search's nodes with these unlocks. It gives them a tag,
 * which no node may have yet. A coin is missed unless it is touched in the level's marks.
 */
void coverage_update_focus(coverage *covered, search *s, unlocks unlocked, uint32_t tag,
                           const uint8_t *level_marks);
bool coverage_is_in_focus(const coverage *covered, cy_vec feet);

#endif
