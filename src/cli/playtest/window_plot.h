/* A route's timing windows as a small bar chart, in text. */
#ifndef CLI_PLAYTEST_WINDOW_PLOT_H
#define CLI_PLAYTEST_WINDOW_PLOT_H

#include "analysis/playtest/result.h"

void window_plot_describe(text_buffer *text, const playtest_result *result);

#endif
