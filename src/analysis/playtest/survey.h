/*
 * The search of a whole level: for the goal first, then for each coin and checkpoint. It goes in
 * rounds, each from the spawn: the first at the task's hold, and short ones with slower hands if
 * that leaves something missing.
 */
#ifndef ANALYSIS_PLAYTEST_SURVEY_H
#define ANALYSIS_PLAYTEST_SURVEY_H

#include "analysis/playtest/focus.h"
#include "analysis/playtest/frontier.h"
#include "analysis/playtest/guide.h"
#include "analysis/playtest/marks.h"
#include "analysis/playtest/search.h"

typedef struct grid_cell {
    int32_t column, row;
} grid_cell;

/* A coin, or the foot of a checkpoint, which may be a column of cells. */
typedef struct survey_item {
    grid_cell at;
    bool is_coin;
} survey_item;

/* It must stay where it is once started. */
typedef struct survey {
    search search;
    guide field;
    frontier edge;
    focus lens;
    uint8_t *marks; /* reach_mark bits for each cell */
    survey_item *items;
    size_t item_count, item_capacity;
    size_t items_sought; /* neither touched nor walled off */
    int32_t coins_marked;
    bool seeks_goal; /* it is neither reached nor walled off */
    bool guide_is_stale;
    uint32_t round;      /* how often the search has started again, with slower hands */
    uint64_t retry_work; /* steps of those rounds, once they are over */

    /* Its own steps, so that tidying a route changes nothing here; and their count at the last: */
    uint64_t work;
    uint64_t marked_at; /* new mark */
    uint64_t gained_at; /* new floor or item */
    uint64_t guided_at, focused_at, round_began_at;

    cy_vec goal;    /* the foot of the last goal cell */
    cy_vec closest; /* the feet when nearest to the goal, until it is reached */
    uint64_t closest_distance;
} survey;

/* False without memory; free the survey either way. */
bool survey_start(survey *s, solver_task *task, size_t memory);
void survey_free(survey *s);

/* Does a little more. False if nothing is left to try. */
bool survey_advance(survey *s);

/* Whether all has been found that is not walled off. */
static inline bool survey_is_complete(const survey *s)
{
    return !s->seeks_goal && s->items_sought == 0;
}

bool survey_has_touched(const survey *s, const survey_item *item);

#endif
