/* Which optional moves a level needs: it is searched again with each of them off. */
#ifndef ANALYSIS_PLAYTEST_NEEDS_H
#define ANALYSIS_PLAYTEST_NEEDS_H

#include "analysis/playtest/route.h"

/*
 * For a level that has this route. Sets bit 1 << optional_move for each move without which no route
 * is found. Each search may take so many bytes. Returns whether every move was settled.
 */
bool needs_find(const playtest_task *task, const route *known, size_t memory, uint32_t *needs);

#endif
