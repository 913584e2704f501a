/*
 * How exactly each press of a hop must be timed. A press is moved earlier and later, with all that
 * comes before it as it was, for as long as the later presses and the steering can be timed anew so
 * that the hop still arrives, or gets to its next waypoint.
 */
#ifndef ANALYSIS_PLAYTEST_HOPS_HOP_WINDOWS_H
#define ANALYSIS_PLAYTEST_HOPS_HOP_WINDOWS_H

#include "analysis/playtest/hops/script_player.h"
#include "analysis/playtest/moves.h"

typedef struct hop_windows {
    int32_t narrowest; /* in ticks; WINDOW_MAX_TICKS if nothing must be timed */
    int32_t count;
    timed_move moves[SCRIPT_MAX_ACTIONS]; /* their ticks are the script's */
} hop_windows;

typedef struct measure_options {
    int32_t to_beat;       /* it gives up at a window that is no wider than this */
    bool improves_run_ups; /* by moving what comes just before a narrow press */
    bool is_near_mover;    /* so that it matters when the hop starts */
} measure_options;

/* Moves each press to the middle of its window. False if it gave up, or the hop does not arrive. */
bool hop_measure(const hop_task *t, hop *h, measure_options options, hop_windows *windows);

#endif
