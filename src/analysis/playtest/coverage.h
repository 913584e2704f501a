/*
 * Which cells and platforms the search has reached, and so where a fine resolution could find
 * something new. In open air that has been crossed all round, and in the middle of a plain floor,
 * small differences between states lead nowhere new.
 */
#ifndef ANALYSIS_PLAYTEST_COVERAGE_H
#define ANALYSIS_PLAYTEST_COVERAGE_H

#include "analysis/playtest/bucket.h"

typedef struct coverage {
    const cy_world *world;
    /* For each cell: 0 if never entered, else 255 less the fewest dashes and air jumps spent. */
    uint8_t *moves_left_rank;
    bool has_ridden[WORLD_MAX_ENTITIES];
} coverage;

bool coverage_create(coverage *covered, const cy_world *world); /* false without memory */
void coverage_free(coverage *covered);
void coverage_record(coverage *covered, const player *p);

void coverage_clear(coverage *covered);

/* The cells of the grid that an area overlaps, with the last column and row included. */
box coverage_cells_under(const coverage *covered, box area);

/* The finest resolution that is worth using here. It never gets finer as more is recorded. */
resolution coverage_resolution(const coverage *covered, const cy_tuning *tuning, const player *p);

#endif
