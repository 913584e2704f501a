/* What coyote solve says of its result, to people and to scripts. */
#ifndef CLI_SOLVE_REPORT_H
#define CLI_SOLVE_REPORT_H

#include "analysis/playtest/result.h"

typedef struct solve_report {
    const playtest_result *result;
    bool interrupted; /* a search that was stopped otherwise ran out of time */
} solve_report;

/* The narrowest press of the route, however wide, or NULL if there is none. */
const timed_move *solve_report_tightest(const playtest_result *result);

/* A few lines, of which the first is the answer. */
void solve_report_describe(const solve_report *report, text_buffer *text);
void solve_report_print_json(const solve_report *report);

#endif
