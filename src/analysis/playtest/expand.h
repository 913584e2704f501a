/*
 * Runs a search. From each kept state it holds each choice of controls in turn, learning what they
 * do only by calling the step, and offers the states on the way to the search.
 */
#ifndef ANALYSIS_PLAYTEST_EXPAND_H
#define ANALYSIS_PLAYTEST_EXPAND_H

#include "analysis/playtest/search.h"

/* Tries the choices of one kept state. False if none is left at this resolution or a coarser. */
bool expand_next(search *s, resolution finest);

/* Expands until something arrives, the task stops, or so many more steps have been taken. */
bool expand_until_arrival(search *s, resolution finest, uint64_t work);

#endif
