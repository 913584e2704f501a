/* What the forgiving rules did in a run, told from its events. */
#ifndef ANALYSIS_ASSISTS_H
#define ANALYSIS_ASSISTS_H

#include "analysis/timeline.h"
#include "content/tuning/units.h"

typedef struct assist_summary {
    int32_t coyote, buffer, nudge;        /* moves that each one saved */
    int32_t coyote_missed, buffer_missed; /* presses just outside a window */
} assist_summary;

/* Counts the history up to the present. */
assist_summary assists_summarise(const timeline *t);

/* Translated, such as "coyote, 42 ms late". False for neither a save nor a near miss. */
bool assists_describe(const cy_event *event, units shown, char *text, size_t size);

#endif
