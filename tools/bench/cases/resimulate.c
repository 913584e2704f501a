/* What the lab does when a slider moves: it plays the last attempt again with the new tuning. */
#include <stdlib.h>

#include "analysis/trajectory.h"
#include "bench/meter.h"
#include "bench/workload.h"

enum {
    PLAYED_TICKS = 10 * 60 * CY_TICK_RATE, /* a long history has its snapshots further apart */
    ROUNDS = 200
};

typedef struct attempt {
    level level;
    timeline *run;
    cy_tuning changed;
    trajectory trajectory;
} attempt;

static void *play(const void *shape)
{
    attempt *a = allocate(1, sizeof *a);
    a->level = workload_level(shape);
    require(tuning_load_preset(&a->changed, "default"), "load the preset");
    a->run = timeline_create(a->level.world, &a->changed);
    require(a->run != NULL, "create a timeline");
    cy_frame_input *inputs = workload_inputs(PLAYED_TICKS);
    for (int32_t tick = 0; tick < PLAYED_TICKS; tick++) {
        timeline_advance(a->run, &a->changed, inputs[tick]);
    }
    free(inputs);
    tuning_set(&a->changed, TUNE_JUMP_SPEED, a->changed.value[TUNE_JUMP_SPEED] + CY_ONE);
    return a;
}

static void play_again(void *opened)
{
    attempt *a = opened;
    trajectory_replay(&a->trajectory, a->run,
                      (tick_span){PLAYED_TICKS - TRAJECTORY_MAX_TICKS, PLAYED_TICKS}, &a->changed);
    require(a->trajectory.count > TRAJECTORY_MAX_TICKS, "play the whole attempt again");
}

static void close_attempt(void *opened)
{
    attempt *a = opened;
    timeline_destroy(a->run);
    level_free(&a->level);
    free(a);
}

static bool measure_resimulation(void)
{
    double seconds = 0;
    meter_time(&(job){"resimulate", play, play_again, close_attempt, &one_room, 1}, 1, ROUNDS,
               &seconds);
    return print_at_most("the last 10 s of a 10-minute run", seconds * 1e3, "ms", 2);
}

const bench_case resimulate_case = {.name = "resimulate",
                                    .subject = "an attempt played again with another tuning",
                                    .measure = measure_resimulation};
