/*
 * What a tuning does, found by playing it on a test track: a level floor with one pit. Figures are
 * in tiles and seconds, and are NAN for a move that does not end within MEASURE_MAX_TICKS.
 * Whatever is done at top speed holds the run button, if that is faster.
 */
#ifndef ANALYSIS_MEASURE_H
#define ANALYSIS_MEASURE_H

#include "core/state.h"

enum {
    MEASURE_MAX_TICKS = 30 * CY_TICK_RATE
};

typedef enum metric {
    METRIC_JUMP_HEIGHT,
    METRIC_HOP_HEIGHT,
    METRIC_TIME_TO_APEX,
    METRIC_AIR_TIME,
    METRIC_HOP_AIR_TIME,
    METRIC_JUMP_DISTANCE,
    METRIC_LONGEST_GAP,
    METRIC_GAP_WITHOUT_COYOTE,
    METRIC_TOP_SPEED,
    METRIC_TIME_TO_TOP_SPEED,
    METRIC_TIME_TO_STOP,
    METRIC_STOPPING_DISTANCE,
    METRIC_TIME_TO_FALL,
    METRIC_RUNNING_JUMP_HEIGHT,
    METRIC_WALK_SPEED,
    METRIC_COUNT
} metric;

typedef struct metric_info {
    const char *key; /* as `coyote measure --json` names it */
    const char *label;
    tuning_unit unit;
    const char *help;
} metric_info;

/* A value before the first tick and after each. */
typedef struct curve {
    int32_t count;
    cy_fixed values[MEASURE_MAX_TICKS + 1];
} curve;

typedef struct measurements {
    double metrics[METRIC_COUNT];
    curve jump, hop;     /* height, from the press until the landing */
    curve start, finish; /* speed, from rest to the top and from the top to rest */
} measurements;

const metric_info *metric_describe(metric which);

/* The world for the functions below. Free it with cy_world_destroy; NULL without memory. */
cy_world *measure_create_track(void);

void measure_all(const cy_world *track, const cy_tuning *tuning, measurements *result);

/* Single moves, for outcome_solve. Ticks are above the limit if the move never ends. */
typedef struct rise {
    double height;
    int32_t ticks;
} rise;

rise measure_rise(const cy_world *track, const cy_tuning *tuning);
rise measure_hop(const cy_world *track, const cy_tuning *tuning);
int32_t measure_ticks_to_fall(const cy_world *track, const cy_tuning *tuning);
double measure_jump_distance(const cy_world *track, const cy_tuning *tuning);
int32_t measure_ticks_to_top_speed(const cy_world *track, const cy_tuning *tuning);
int32_t measure_ticks_to_stop(const cy_world *track, const cy_tuning *tuning);

/* Such ticks as a figure. */
double measure_seconds(int32_t ticks);

#endif
