/*
 * Runs one job at a time on another thread, so that no frame waits for it. What a job is given
 * belongs to it until the worker is no longer busy. Only worker_close waits.
 */
#ifndef BASE_WORKER_H
#define BASE_WORKER_H

#include <SDL.h>
#include <stdbool.h>

typedef void worker_job(void *context);

/* Starts zeroed, and must not move while it is busy. */
typedef struct worker {
    SDL_Thread *thread;
    worker_job *job;
    void *context;
    SDL_atomic_t has_ended, is_cancelled;
} worker;

/* The worker must not be busy. False without a thread. */
bool worker_start(worker *w, const char *name, worker_job *job, void *context);

bool worker_is_busy(worker *w);

/* Asks the job to end early. It is for the job to look, and it may call only the second of these.
 */
void worker_cancel(worker *w);
bool worker_is_cancelled(worker *w);

/* Cancels any job, and waits for its end. */
void worker_close(worker *w);

#endif
