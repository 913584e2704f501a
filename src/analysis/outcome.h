/* Tuning by outcome: finds the values that give a wanted figure, by measuring candidates. */
#ifndef ANALYSIS_OUTCOME_H
#define ANALYSIS_OUTCOME_H

#include "analysis/measure.h"

typedef enum tuning_outcome {
    OUTCOME_JUMP_HEIGHT,  /* keeps the time to the apex, where both can be had */
    OUTCOME_TIME_TO_APEX, /* keeps the height */
    OUTCOME_TIME_TO_TOP_SPEED,
    OUTCOME_TIME_TO_STOP,
    OUTCOME_COUNT
} tuning_outcome;

enum {
    OUTCOME_MAX_KEYS = 3
};

typedef struct outcome_info {
    metric metric;
    double min, max;                   /* of its slider; any target may be asked for */
    tuning_key keys[OUTCOME_MAX_KEYS]; /* the values that it changes */
    int32_t key_count;
    const char *help;
} outcome_info;

typedef struct outcome_result {
    bool reached; /* to within 0.02 tiles or one tick */
    double value; /* what the tuning now measures */
} outcome_result;

const outcome_info *outcome_describe(tuning_outcome which);

/* Changes a tuning to meet a target in tiles or seconds, or to come as near as its ranges allow. */
outcome_result outcome_solve(const cy_world *track, cy_tuning *tuning, tuning_outcome which,
                             double target);

#endif
