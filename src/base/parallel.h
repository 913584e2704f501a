/* Runs independent jobs on several threads, and waits for them all. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

#include <stddef.h>
#include <stdint.h>

enum {
    PARALLEL_MAX_THREADS = 64
};

typedef void parallel_job(void *context, size_t index);

/*
 * Calls the job once for each index below the count, starting them in order. The caller's thread is
 * one of the threads, and does all the work if no other can be made.
 */
void parallel_for(int32_t threads, size_t count, parallel_job *job, void *context);

#endif
