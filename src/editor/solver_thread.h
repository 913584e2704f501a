/*
 * The solver's searches, one at a time, on a worker and with their own copy of the level. No call
 * here but solver_thread_destroy waits for one.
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

/*
 * Cancels any search in *current, which may be NULL at first. The new one begins at the first poll
 * after that has stopped. A NULL level means the old search's. False without memory.
 */
bool solver_thread_start(solver_thread **current, const level *lvl, const cy_tuning *tuning);

/* The rest do nothing with NULL. */
void solver_thread_cancel(solver_thread *s);
void solver_thread_destroy(solver_thread *s);

/* Replaces a report, and frees its marks, if the search has a newer one. */
bool solver_thread_poll(solver_thread *s, reach_report *report);

#endif
