/* What every part of the solver shares: the level, a count of work, and the way to stop it. */
#ifndef ANALYSIS_PLAYTEST_TASK_H
#define ANALYSIS_PLAYTEST_TASK_H

#include "analysis/playtest/controls.h"

typedef struct solver_task {
    const cy_world *world;
    const cy_tuning *tuning;
    int32_t hold_ticks; /* controls stay as they are for at least this long */

    bool (*keep_going)(void *context);
    void *context;
    uint64_t ticks; /* steps taken so far: a measure of work that is the same on any machine */
    uint64_t polled_at;
    bool stopped;
} solver_task;

enum {
    TASK_POLL_TICKS = 10000 /* a millisecond or two */
};

static inline void task_step(solver_task *task, cy_state *state, controls held, cy_events *events)
{
    task->ticks++;
    cy_step(task->world, task->tuning, state, controls_input(held), events);
}

/* Polls keep_going now and then, so it is cheap to call often. Once false, it stays so. */
static inline bool task_keep_going(solver_task *task)
{
    if (!task->stopped && task->ticks - task->polled_at >= TASK_POLL_TICKS) {
        task->polled_at = task->ticks;
        task->stopped = !task->keep_going(task->context);
    }
    return !task->stopped;
}

#endif
