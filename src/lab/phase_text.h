/* The words for a tick's phases: their names, and what the step reported that each one changed. */
#ifndef LAB_PHASE_TEXT_H
#define LAB_PHASE_TEXT_H

#include "base/translate.h"
#include "core/tick_report.h"

typedef struct phase_info {
    const char *name, *help; /* English, to be passed through tr */
    int number;              /* from 1 among the original's methods; 0 for a phase of our own */
    const char *original;    /* that method's name, or NULL */
} phase_info;

/* The timers have none, since the inspector lists them with the input. */
const phase_info *phase_describe(tick_phase phase);

/* Translated, such as "landed · vy 21.40 → 0.00". Empty if there is nothing to say. */
tr_text phase_changes(const tick_report *report, const phase_report *phase,
                      const cy_tuning *tuning);

/* Translated, such as "point 3/10: fits". */
tr_text try_describe(const mover_try *tried, const cy_tuning *tuning);

#endif
