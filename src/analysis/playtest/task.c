#include "analysis/playtest/task.h"

uint32_t task_step_until_alive(playtest_task *task, cy_state *state, controls held)
{
    uint32_t ticks = 0;
    for (; state_phase(state) == PHASE_DEAD; ticks++) {
        task_step(task, state, held, NULL);
    }
    return ticks;
}

bool task_distance_field(const playtest_task *task, const cy_state *state, distance_field *field)
{
    if (!distance_field_create(field, task->world) ||
        !distance_field_close_areas(field, task->avoided, task->avoided_count) ||
        (state != NULL && !distance_field_close_doors(field, state))) {
        return false;
    }
    distance_field_clear(field);
    return true;
}

playtest_task task_for_job(const playtest_task *task)
{
    playtest_task copy = *task;
    copy.ticks = 0;
    copy.next_poll = 0;
    return copy;
}

bool task_is_stopped(const playtest_task *task)
{
    return SDL_AtomicGet(&task->control->is_stopped) != 0;
}

bool task_keep_going(playtest_task *task)
{
    task_control *shared = task->control;
    if (task->ticks >= task->next_poll) {
        task->next_poll = task->ticks + TASK_POLL_TICKS;
        SDL_LockMutex(shared->lock);
        if (!task_is_stopped(task) && !shared->keep_going(shared->context)) {
            SDL_AtomicSet(&shared->is_stopped, 1);
        }
        SDL_UnlockMutex(shared->lock);
    }
    return !task_is_stopped(task);
}
