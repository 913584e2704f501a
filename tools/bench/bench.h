/*
 * The benchmark is a list of cases, each of which measures something and prints its figures beside
 * their targets. It writes its levels and profiles into the current folder.
 */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Work that can be repeated. Only run is measured, and it does the same each time. */
typedef struct job {
    const char *name;
    void *(*open)(const void *argument);
    void (*run)(void *opened);
    void (*close)(void *opened);
    const void *argument;
    int32_t units; /* ticks, frames or loads in one run; costs are given for one */
} job;

typedef struct bench_case {
    const char *name;
    const char *subject;
    bool (*measure)(void); /* false if a target is missed */
    const job *jobs;       /* those whose instructions it counts */
    size_t job_count;
} bench_case;

extern const bench_case tick_case, tick_growth_case, resimulate_case, frame_case, frame_levels_case,
    frame_growth_case, frame_paths_case, stroke_case, frame_list_case, frame_playtest_case,
    allocation_case, endurance_case, idle_case, start_case, load_case, load_tiled_case,
    refusal_case, solve_case, playtest_case, verdict_case;

_Noreturn void give_up(const char *what);

/* Ends the program if something that a measurement needs has failed. */
static inline void require(bool condition, const char *what)
{
    if (!condition) {
        give_up(what);
    }
}

/* Zeroed, and never NULL. */
void *allocate(size_t count, size_t size);

void print_figure(const char *label, double value, const char *unit);

/* These print the target too, and return whether it is met. */
bool print_at_most(const char *label, double value, const char *unit, double limit);
bool print_at_least(const char *label, double value, const char *unit, double limit);

#endif
