/* What every part of the playtester shares: the question, a count of work, and the way to stop. */
#ifndef ANALYSIS_PLAYTEST_TASK_H
#define ANALYSIS_PLAYTEST_TASK_H

#include <SDL.h>

#include "analysis/distance_field.h"
#include "analysis/playtest/controls.h"

/* One for a whole playtest, which all its threads use. */
typedef struct task_control {
    bool (*keep_going)(void *context); /* called under the lock */
    void *context;
    SDL_mutex *lock;
    SDL_atomic_t is_stopped, is_out_of_memory;
    int32_t threads;
} task_control;

/* Each thread has a copy of its own. */
typedef struct playtest_task {
    const cy_world *world;
    const cy_tuning *tuning;
    const struct floor_map *floors;
    int32_t hold_ticks; /* controls stay as they are for at least this long */

    bool seeks_goal;
    box target; /* touching it is arriving too; it may be empty */
    const box *avoided;
    size_t avoided_count;

    task_control *control;
    uint64_t ticks; /* steps taken so far: a measure of work that is the same on any machine */
    uint64_t next_poll;
} playtest_task;

typedef enum outcome {
    OUTCOME_ALIVE,
    OUTCOME_DEAD,
    OUTCOME_ARRIVED,
    OUTCOME_BARRED /* it is in an avoided area, or at a goal that is not sought */
} outcome;

enum {
    TASK_POLL_TICKS = 10000, /* a millisecond or two */
    TASK_DEFAULT_HOLD_TICKS = CY_TICK_RATE / 20,
    TASK_EXACT_HOLD_TICKS = 1 /* a script is then played just as it is written */
};

static inline void task_step(playtest_task *task, cy_state *state, controls held, cy_events *events)
{
    task->ticks++;
    cy_step(task->world, task->tuning, state, controls_input(task->tuning, held), events);
}

static inline outcome task_outcome(const playtest_task *task, const cy_state *state)
{
    const run_phase phase = state_phase(state);
    const box body = player_box(state_player(state));
    for (size_t i = 0; i < task->avoided_count; i++) {
        if (box_overlaps(body, task->avoided[i])) {
            return OUTCOME_BARRED;
        }
    }
    if (phase == PHASE_DEAD) {
        return OUTCOME_DEAD;
    }
    if ((phase == PHASE_FINISHED && task->seeks_goal) ||
        (!box_is_empty(task->target) && box_overlaps(body, task->target))) {
        return OUTCOME_ARRIVED;
    }
    return phase == PHASE_ALIVE ? OUTCOME_ALIVE : OUTCOME_BARRED;
}

/* For a hash. */
static inline int64_t unlocks_as_number(unlocks u)
{
    return (int64_t)u.abilities << 32 | (int64_t)u.flipped << 16 | u.keys;
}

/* Steps a dead body to its respawn, and returns how many ticks that took. */
uint32_t task_step_until_alive(playtest_task *task, cy_state *state, controls held);

/*
 * Makes a cleared field that goes round the avoided areas and, if a state is given, the doors that
 * are closed in it. False without memory; free it either way.
 */
bool task_distance_field(const playtest_task *task, const cy_state *state, distance_field *field);

/* A copy for one job, with no work done yet. */
playtest_task task_for_job(const playtest_task *task);

/* Polls keep_going now and then, so it is cheap to call often. Once false, it stays so. */
bool task_keep_going(playtest_task *task);
bool task_is_stopped(const playtest_task *task);

/* Returns whether an allocation has succeeded. If not, the playtest stops and gives no result. */
static inline bool task_check_memory(const playtest_task *task, bool succeeded)
{
    if (!succeeded) {
        SDL_AtomicSet(&task->control->is_out_of_memory, 1);
        SDL_AtomicSet(&task->control->is_stopped, 1);
    }
    return succeeded;
}

#endif
