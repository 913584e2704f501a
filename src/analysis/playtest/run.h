/* One playtest from start to end: the parts in their order, and which of them run side by side. */
#ifndef ANALYSIS_PLAYTEST_RUN_H
#define ANALYSIS_PLAYTEST_RUN_H

#include "analysis/playtest/playtest.h"

/* The question that the options ask. It has no floors yet, and cannot be stopped. */
playtest_task run_task_of(const cy_world *world, const cy_tuning *tuning,
                          const playtest_options *options);

/* Fills a zeroed result. False without memory. */
bool run_parts(const cy_world *world, const cy_tuning *tuning, const playtest_options *options,
               playtest_result *result);

#endif
