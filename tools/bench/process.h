/* Child processes, and what they cost. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <sys/types.h>

typedef struct process_result {
    int status; /* -1 if a signal ended it */
    double cpu_seconds;
    double wall_seconds; /* only from process_run */
    double peak_mebibytes;
} process_result;

const char *process_own_program(void);

/* 0 in the child, which does not outlive this process. */
pid_t process_fork(void);

/* The command ends in NULL, and its program is looked for on the PATH. Its output is dropped. */
pid_t process_start(const char *const *command);

process_result process_wait(pid_t child);
process_result process_run(const char *const *command);

/* Used so far by a child that is still running. */
double process_cpu_seconds(pid_t child);

#endif
