#include "bench/meter.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <valgrind/callgrind.h>

#include "bench/process.h"

enum {
    VALGRIND_WORDS = 4,
    MOST_WORDS = 16
};

static double read_clock(clockid_t clock)
{
    struct timespec now;
    require(clock_gettime(clock, &now) == 0, "read the clock");
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double meter_cpu_seconds(void)
{
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

double meter_thread_seconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

double meter_wall_seconds(void)
{
    return read_clock(CLOCK_MONOTONIC);
}

void meter_time(const job *jobs, size_t count, int rounds, double *seconds)
{
    void **opened = allocate(count, sizeof *opened);
    for (size_t i = 0; i < count; i++) {
        opened[i] = jobs[i].open(jobs[i].argument);
        seconds[i] = INFINITY;
    }
    for (int round = 0; round < rounds; round++) {
        for (size_t i = 0; i < count; i++) {
            const double start = meter_cpu_seconds();
            jobs[i].run(opened[i]);
            seconds[i] = fmin(seconds[i], (meter_cpu_seconds() - start) / jobs[i].units);
        }
    }
    for (size_t i = 0; i < count; i++) {
        jobs[i].close(opened[i]);
    }
    free(opened);
}

static double read_total(const char *profile)
{
    static const char heading[] = "totals:";
    FILE *file = fopen(profile, "r");
    require(file != NULL, "open callgrind's profile");
    double total = 0;
    for (char line[1024]; fgets(line, sizeof line, file) != NULL;) {
        if (strncmp(line, heading, strlen(heading)) == 0) {
            total = strtod(line + strlen(heading), NULL);
        }
    }
    fclose(file);
    require(total > 0, "find the total in callgrind's profile");
    return total;
}

double meter_program_instructions(const char *name, const char *const *words)
{
    char output[128];
    snprintf(output, sizeof output, "--callgrind-out-file=%s.callgrind", name);
    const char *command[MOST_WORDS + 1] = {"valgrind", "--quiet", "--tool=callgrind", output};
    for (size_t count = VALGRIND_WORDS; *words != NULL; count++) {
        require(count < MOST_WORDS, "fit the command for valgrind");
        command[count] = *words++;
    }
    require(process_run(command).status == 0, "run valgrind");
    return read_total(strchr(output, '=') + 1);
}

double meter_instructions(const job *work)
{
    /* The first word is still for valgrind. */
    const char *const words[] = {"--instr-atstart=no", process_own_program(), METER_COUNT_FLAG,
                                 work->name, NULL};
    return meter_program_instructions(work->name, words) / work->units;
}

void meter_run_counted(const job *work)
{
    void *opened = work->open(work->argument);
    work->run(opened); /* binds library calls and fills caches */
    CALLGRIND_START_INSTRUMENTATION;
    work->run(opened);
    CALLGRIND_STOP_INSTRUMENTATION;
    work->close(opened);
}
