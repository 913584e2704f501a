/*
 * Keeps the outcomes from --set true as the window goes between levels and packs, whose tunings
 * differ. From the first edit of the tuning, the values last found stay, like those of any --set.
 */
#ifndef LAB_ASKED_OUTCOMES_H
#define LAB_ASKED_OUTCOMES_H

#include "analysis/outcome_request.h"
#include "lab/workspace.h"

/* Zeroed, it asks for nothing. */
typedef struct asked_outcomes {
    outcome_request request;
    const workspace *solved_in; /* these two say what it was last solved for */
    cy_tuning solved_over;
} asked_outcomes;

/* Solves them over the workspace's tuning and level, and warns of one that cannot be met there. */
void asked_outcomes_follow(asked_outcomes *asked, workspace *w, units shown);

#endif
