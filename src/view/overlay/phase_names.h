/* What a tick's phases are called, here and in Tarodev's controller. */
#ifndef VIEW_OVERLAY_PHASE_NAMES_H
#define VIEW_OVERLAY_PHASE_NAMES_H

#include "core/tick_report.h"

typedef struct phase_info {
    const char *name, *help; /* English, to be passed through tr */
    int number;              /* from 1 among the original's methods; 0 for a phase of our own */
    const char *original;    /* that method's name, or NULL */
} phase_info;

/* The timers have none, since the inspector lists them with the input. */
const phase_info *phase_describe(tick_phase phase);

#endif
