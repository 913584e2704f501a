#include "base/parallel.h"

#include "base/worker.h"

typedef struct job_queue {
    parallel_job *job;
    void *context;
    size_t count;
    SDL_atomic_t taken;
} job_queue;

static void take_jobs(void *context)
{
    job_queue *queue = context;
    for (size_t index = (size_t)SDL_AtomicAdd(&queue->taken, 1); index < queue->count;
         index = (size_t)SDL_AtomicAdd(&queue->taken, 1)) {
        queue->job(queue->context, index);
    }
}

void parallel_for(int32_t threads, size_t count, parallel_job *job, void *context)
{
    job_queue queue = {.job = job, .context = context, .count = count};
    worker workers[PARALLEL_MAX_THREADS];
    int32_t started = 0;
    while (started + 1 < SDL_min(threads, PARALLEL_MAX_THREADS) && (size_t)started + 1 < count &&
           worker_start(&workers[started], "parallel", take_jobs, &queue)) {
        started++;
    }
    take_jobs(&queue);
    for (int32_t i = 0; i < started; i++) {
        worker_close(&workers[i]);
    }
}
