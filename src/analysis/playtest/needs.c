#include "analysis/playtest/needs.h"

#include "analysis/playtest/moves.h"
#include "analysis/playtest/search/level_search.h"
#include "base/parallel.h"

enum {
    QUIET_WORK = 2000000 /* steps without a new floor, after which a move counts as needed */
};

typedef enum need {
    NEED_NOT,
    NEED_YES,
    NEED_UNKNOWN
} need;

typedef struct needs_job {
    const playtest_task *task;
    const route *known;
    size_t memory;
    need answers[OPTIONAL_MOVE_COUNT];
} needs_job;

/* The running jump is in proportion to the top speed, so a walk must keep only its share of it. */
static cy_tuning tuning_without(const cy_tuning *tuning, tuning_key key)
{
    cy_tuning without = *tuning;
    tuning_set(&without, key, 0);
    tuning_set(&without, TUNE_JUMP_RUN_BONUS,
               fixed_scale(tuning->value[TUNE_JUMP_RUN_BONUS], rule_top_speed(without.rule),
                           rule_top_speed(tuning->rule)));
    return without;
}

static void test_move(void *context, size_t index)
{
    needs_job *job = context;
    const tuning_key key = optional_move_key((optional_move)index);
    if (job->task->tuning->value[key] == 0) {
        return;
    }
    const cy_tuning without = tuning_without(job->task->tuning, key);
    playtest_task task = task_for_job(job->task);
    task.tuning = &without;
    if (route_arrives(job->known, &task)) {
        return;
    }
    cy_state start;
    state_start(&start, task.world, &without);
    /* A walker must often wait for platforms that a runner need not, and that is slow to find. */
    const uint64_t quiet_work = index == OPTIONAL_RUN ? UINT64_MAX : QUIET_WORK;
    level_search s;
    if (level_search_start(&s, &task, &(level_request){.start = &start, .memory = job->memory})) {
        while (s.seeks_end && s.work - s.floor_found_at < quiet_work && level_search_advance(&s)) {
        }
    }
    if (s.search.arrival == 0) {
        job->answers[index] =
            task_is_stopped(&task) || s.search.short_of_memory ? NEED_UNKNOWN : NEED_YES;
    }
    level_search_free(&s);
}

bool needs_find(const playtest_task *task, const route *known, size_t memory, uint32_t *needs)
{
    needs_job job = {.task = task, .known = known, .memory = memory};
    parallel_for(task->control->threads, OPTIONAL_MOVE_COUNT, test_move, &job);
    bool is_settled = true;
    for (int32_t move = 0; move < OPTIONAL_MOVE_COUNT; move++) {
        *needs |= (uint32_t)(job.answers[move] == NEED_YES) << move;
        is_settled &= job.answers[move] != NEED_UNKNOWN;
    }
    return is_settled;
}
