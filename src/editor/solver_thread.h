/*
 * The solver on a thread of its own. It works on its own copy of the level, and no call here but
 * scout_destroy waits for it.
 */
#ifndef EDITOR_SOLVER_THREAD_H
#define EDITOR_SOLVER_THREAD_H

#include "content/level/level.h"
#include "core/tuning.h"

typedef struct scout scout;

typedef enum scout_stage {
    SCOUT_SEARCHING,
    SCOUT_DONE,
    SCOUT_GAVE_UP /* for want of time or memory */
} scout_stage;

typedef struct scout_report {
    scout_stage status;
    bool solved;
    size_t items_missed; /* coins and checkpoints, once it is no longer searching */
    uint8_t *marks;      /* reach_mark bits for each cell; may be NULL */
} scout_report;

scout *scout_create(void); /* NULL without memory or a thread */
void scout_destroy(scout *s);

/* Drops any search and starts another. A NULL level means the last one. False without memory. */
bool scout_send(scout *s, const level *lvl, const cy_tuning *tuning);
void scout_recall(scout *s);

/* Replaces a report if the present search has a newer one. The caller frees the last one's marks.
 */
bool scout_collect(scout *s, scout_report *report);

#endif
