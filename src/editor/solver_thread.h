/*
 * The solver on a thread of its own. It works on its own copy of the level, and no call here but
 * solver_thread_destroy waits for it.
 */
#ifndef EDITOR_SOLVER_THREAD_H
#define EDITOR_SOLVER_THREAD_H

#include "content/level/level.h"
#include "core/tuning.h"

typedef struct solver_thread solver_thread;

typedef enum reach_status {
    REACH_SEARCHING,
    REACH_DONE,
    REACH_GAVE_UP /* for want of time or memory */
} reach_status;

typedef struct reach_report {
    reach_status status;
    bool solved;
    size_t items_missed; /* coins and checkpoints, once it is no longer searching */
    uint8_t *marks;      /* reach_mark bits for each cell; may be NULL */
} reach_report;

solver_thread *solver_thread_create(void); /* NULL without memory or a thread */
void solver_thread_destroy(solver_thread *s);

/* Drops any search and starts another. A NULL level means the last one. False without memory. */
bool solver_thread_start(solver_thread *s, const level *lvl, const cy_tuning *tuning);
void solver_thread_cancel(solver_thread *s);

/* Replaces a report if the present search has a newer one. The caller frees the last one's marks.
 */
bool solver_thread_poll(solver_thread *s, reach_report *report);

#endif
