/* A playtest's result, with all that the tools need to show it, so that a frame computes nothing.
 */
#ifndef GAME_PLAYTEST_REPORT_H
#define GAME_PLAYTEST_REPORT_H

#include "analysis/route_trace.h"
#include "game/playtest/summary.h"
#include "game/session/shared_world.h"

typedef struct playtest_report {
    shared_world *world; /* that was played */
    uint64_t tuning_hash;
    playtest_result result;
    playtest_summary summary;
    route_trace route;    /* empty if there is none */
    route_trace *ways_in; /* one for each trap */

    struct playtest_report *next_discarded; /* for playtest_thread.c */
} playtest_report;

/* Takes over the result, and adds a reference to the world. NULL without memory. */
playtest_report *report_create(shared_world *world, const cy_tuning *tuning,
                               playtest_result *result, bool is_final);

/* Does nothing with NULL. */
void report_destroy(playtest_report *report);

/* The reach_mark bits of a cell; none outside the level, or if the ground is unknown. */
uint8_t report_marks_at(const playtest_report *report, int32_t column, int32_t row);

/* The trap whose ground a cell is, or NULL. */
const trap *report_trap_at(const playtest_report *report, int32_t column, int32_t row);

#endif
