/*
 * How far one tuning value can move either way while some levels all stay sound. Every level is
 * tested at the present value and at both ends. The ends are found by bisection, which assumes that
 * a level is sound over one unbroken range.
 */
#ifndef ANALYSIS_RETUNE_SOUND_RANGE_H
#define ANALYSIS_RETUNE_SOUND_RANGE_H

#include "analysis/playtest/playtest.h"
#include "analysis/retune/soundness.h"

typedef struct range_level {
    const cy_world *world;
    cy_tuning tuning; /* with the level's own values; the one in question is forced over them */
} range_level;

typedef struct range_query {
    const range_level *levels;
    size_t level_count;
    tuning_key key;
    cy_fixed present;
    double step;              /* other values are multiples of this, or the key's limits */
    playtest_options options; /* for every playtest, but for the parts and the guide */

    /* Either may be NULL. The second is asked after each playtest that was cut short. */
    void (*before_playtest)(void *context, size_t level_index, cy_fixed value);
    bool (*is_cancelled)(void *context);
    void *context;
} range_query;

/* One level's playtest at one value. */
typedef struct range_trial {
    size_t level_index;
    cy_fixed value;
    soundness verdict;
    bool solved;
    trap_kind first_trap; /* these two are for SOUNDNESS_TRAP */
    cy_vec trap_feet;
} range_trial;

typedef struct range_end {
    bool is_known;  /* false after a cancellation, or if a level is not sound at present */
    cy_fixed value; /* every level is sound here */

    /*
     * The nearest trial beyond the value that was not sound. It is one step away if the end is
     * known. A known end without one is the key's own limit.
     */
    bool has_failure;
    range_trial failure;
} range_end;

typedef struct sound_range {
    range_trial *present; /* one for each level */
    bool is_sound_at_present;
    bool was_cancelled;
    range_end low, high;
    size_t playtest_count;
} sound_range;

/* False without memory. Free the range either way. */
bool sound_range_find(const range_query *query, sound_range *range);
void sound_range_free(sound_range *range);

#endif
