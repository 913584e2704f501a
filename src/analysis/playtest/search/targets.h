/* What a level_search seeks, and the distances to it that order its states. */
#ifndef ANALYSIS_PLAYTEST_SEARCH_TARGETS_H
#define ANALYSIS_PLAYTEST_SEARCH_TARGETS_H

#include "analysis/playtest/search/level_search.h"

/* Lists what can be sought, given the distances from the start. False without memory. */
bool targets_list(level_search *s, const playtest_task *task, const distance_field *from_start);

/* To the end; or once that is reached to the missing items, and then to the missing floors. */
void targets_measure(const level_search *s, unlocks unlocked, distance_field *field);

/* Where closed doors are in the way of all that is sought, it seeks what may open them. */
void targets_update_distances(level_search *s);

#endif
