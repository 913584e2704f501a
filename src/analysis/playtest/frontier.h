/*
 * Where a closer look could find something new. In open air that has been crossed all round, and
 * in the middle of a plain floor, small differences between states lead nowhere else.
 */
#ifndef ANALYSIS_PLAYTEST_FRONTIER_H
#define ANALYSIS_PLAYTEST_FRONTIER_H

#include "analysis/playtest/situation.h"

typedef struct frontier {
    const cy_world *world;
    uint8_t *vigour; /* for each cell, 0 if never entered; higher with more moves still in hand */
    bool has_ridden[WORLD_MAX_ENTITIES];
} frontier;

bool frontier_create(frontier *edge, const cy_world *world); /* false without memory */
void frontier_free(frontier *edge);
void frontier_note(frontier *edge, const player *p);

/* Forgets all that was noted. */
void frontier_clear(frontier *edge);

/* The cells of the grid that an area overlaps, with the last column and row included. */
box frontier_cells_under(const frontier *edge, box area);

/* The finest grain that is worth telling apart here. It never gets finer as more is noted. */
grain frontier_grain(const frontier *edge, const cy_tuning *tuning, const player *p);

#endif
