/* Child processes, and what Linux tells of this one. */
#ifndef BENCH_PROCESS_H
#define BENCH_PROCESS_H

#include <stdbool.h>
#include <sys/types.h>

const char *process_own_program(void);

/* The command ends in NULL, and its program is looked for on the PATH. */
pid_t process_start(const char *const *command);

/* Whether it ended with status 0. */
bool process_wait(pid_t child);

#endif
