/* The tick that led to the present, phase by phase, and a walk through the stepped mover's tries.
 */
#ifndef LAB_TICK_INSPECTOR_H
#define LAB_TICK_INSPECTOR_H

#include "analysis/timeline.h"
#include "base/translate.h"
#include "content/tuning/units.h"
#include "game/input/commands.h"
#include "ui/widgets.h"

/* Starts zeroed. */
typedef struct tick_inspector {
    int32_t try_number;      /* from 1; 0 while all tries are shown together */
    uint32_t tick, revision; /* the timeline's, for which that number holds */
    tr_text hint;
} tick_inspector;

/* The number of the try that is chosen, from 1; or 0, as it is whenever the present has moved. */
int32_t tick_inspector_try(const tick_inspector *t, const timeline *run);

/* Chooses the next try, or with -1 the previous. Between the last and the first, none is chosen. */
void tick_inspector_walk(tick_inspector *t, const timeline *run, int direction);

/* Returns what a button asked for. */
command_id tick_inspector_pass(tick_inspector *t, widgets *w, SDL_Rect area, const timeline *run,
                               units shown, bool legend_shown);

#endif
