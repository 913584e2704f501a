/* Looks for the hop between two places whose narrowest window is widest. */
#ifndef ANALYSIS_PLAYTEST_HOPS_EASIEST_HOP_H
#define ANALYSIS_PLAYTEST_HOPS_EASIEST_HOP_H

#include "analysis/playtest/hops/hop_windows.h"
#include "analysis/playtest/hops/run_up.h"

typedef enum hop_effort {
    EFFORT_NONE,
    EFFORT_QUICK, /* plain jumps, and the examples as they are */
    EFFORT_FULL,  /* every common hop, and better run-ups for all */
    EFFORT_SEARCH /* further examples, which the caller has sought for the purpose */
} hop_effort;

typedef struct hop_request {
    int32_t floor;         /* on which it can run up, or NO_FLOOR */
    const cy_state *start; /* at that place */
    hop *const *examples;  /* that a search has found */
    int32_t example_count;
    hop_effort effort;
} hop_request;

typedef struct measured_hop {
    hop_plan plan;
    hop_windows windows;
} measured_hop;

/* Replaces the best so far, whose narrowest is -1 if there is none, with any easier one. */
void easiest_hop_find(const hop_task *t, const hop_request *request, measured_hop *best);

#endif
