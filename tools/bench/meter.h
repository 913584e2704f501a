/* What a job costs, measured in ways that other programs on the machine disturb little. */
#ifndef BENCH_METER_H
#define BENCH_METER_H

#include "bench/bench.h"

#define METER_COUNT_FLAG "--count"

double meter_cpu_seconds(void);
double meter_thread_seconds(void); /* of CPU time, in the calling thread alone */
double meter_wall_seconds(void);

/* The CPU seconds of a unit of each job in its best round. The jobs take turns. */
void meter_time(const job *jobs, size_t count, int rounds, double *seconds);

/*
 * The instructions of a unit. It starts this program again under callgrind, with METER_COUNT_FLAG
 * and the job's name, and leaves the profile in NAME.callgrind.
 */
double meter_instructions(const job *work);
void meter_run_counted(const job *work);

/* The instructions of a whole program, whose words end in NULL. It leaves NAME.callgrind too. */
double meter_program_instructions(const char *name, const char *const *words);

#endif
