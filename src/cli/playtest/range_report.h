/* What playtest --find says, to people and to scripts. */
#ifndef CLI_PLAYTEST_RANGE_REPORT_H
#define CLI_PLAYTEST_RANGE_REPORT_H

#include "analysis/retune/sound_range.h"
#include "content/tuning/units.h"

typedef struct range_report {
    const range_query *query;
    const sound_range *range;
    const char *const *files; /* one for each of the query's levels */
    units units;
} range_report;

void range_report_print(const range_report *report);
void range_report_print_json(const range_report *report);

#endif
