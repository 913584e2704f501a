#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bench/meter.h"
#include "bench/process.h"

static const bench_case *const cases[] = {
    &tick_case,         &tick_growth_case, &resimulate_case, &frame_case,      &frame_levels_case,
    &frame_growth_case, &frame_paths_case, &stroke_case,     &frame_list_case, &frame_playtest_case,
    &allocation_case,   &endurance_case,   &idle_case,       &start_case,      &load_case,
    &load_tiled_case,   &refusal_case,     &solve_case,      &playtest_case,   &verdict_case,
};

static const bench_case *find_case(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (strcmp(cases[i]->name, name) == 0) {
            return cases[i];
        }
    }
    return NULL;
}

static const job *find_job(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        for (size_t j = 0; j < cases[i]->job_count; j++) {
            if (strcmp(cases[i]->jobs[j].name, name) == 0) {
                return &cases[i]->jobs[j];
            }
        }
    }
    return NULL;
}

static void list_cases(void)
{
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        printf("%-14s %s\n", cases[i]->name, cases[i]->subject);
    }
}

/* In a process of its own, so that no case sees the memory or the settings of another. */
static bool run_case(const bench_case *chosen)
{
    printf("%s: %s\n", chosen->name, chosen->subject);
    const pid_t child = process_fork();
    if (child == 0) {
        exit(chosen->measure() ? 0 : 1);
    }
    return process_wait(child).status == 0;
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    if (argc == 2 && strcmp(argv[1], "--list") == 0) {
        list_cases();
        return 0;
    }
    if (argc == 3 && strcmp(argv[1], METER_COUNT_FLAG) == 0 && find_job(argv[2]) != NULL) {
        meter_run_counted(find_job(argv[2]));
        return 0;
    }
    for (int i = 1; i < argc; i++) {
        if (find_case(argv[i]) == NULL) {
            fprintf(stderr, "coyote-bench: error: there is no case '%s'; see --list\n", argv[i]);
            return 2;
        }
    }
    bool met = true;
    for (size_t i = 0; argc == 1 && i < COUNT_OF(cases); i++) {
        met &= run_case(cases[i]);
    }
    for (int i = 1; i < argc; i++) {
        met &= run_case(find_case(argv[i]));
    }
    return met ? 0 : 1;
}
