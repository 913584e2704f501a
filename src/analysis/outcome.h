/*
 * Tuning by outcome: finds the values that give a wanted figure, by measuring candidates. It lands
 * within 0.02 tiles or one tick, or else goes as near as it can and says what stands in the way.
 */
#ifndef ANALYSIS_OUTCOME_H
#define ANALYSIS_OUTCOME_H

#include "analysis/measure.h"
#include "base/translate.h"
#include "content/tuning/units.h"

/* Each keeps the figures of those before it, so several are solved in this order. */
typedef enum tuning_outcome {
    /* These two change jump.speed and scale both gravities, so a floaty apex stays floaty. */
    OUTCOME_JUMP_HEIGHT,  /* standing; keeps the time to the apex, where both can be had */
    OUTCOME_TIME_TO_APEX, /* keeps the height */
    OUTCOME_TIME_TO_FALL, /* by gravity.fall_scale; keeps the rise */
    /* By jump.release_gravity, and jump.release_keep if that is not enough. Keeps the full jump. */
    OUTCOME_HOP_HEIGHT,
    /*
     * By the faster of walk.max_speed and walk.run_speed. The slower changes only if it would be
     * overtaken, and then keeps its share. Keeps the jump's height and times.
     */
    OUTCOME_JUMP_DISTANCE,
    OUTCOME_TIME_TO_TOP_SPEED, /* by walk.acceleration; keeps the top speed */
    OUTCOME_TIME_TO_STOP,      /* by walk.deceleration; keeps the top speed */
    OUTCOME_COUNT
} tuning_outcome;

enum {
    OUTCOME_MAX_KEYS = 3
};

typedef struct outcome_info {
    metric metric;
    double min, max;                   /* of its slider; any target may be asked for */
    tuning_key keys[OUTCOME_MAX_KEYS]; /* the values that it may change */
    int32_t key_count;
    const char *help;
} outcome_info;

/* What stands in the way of a target. */
typedef enum outcome_cause {
    CAUSE_NONE,
    CAUSE_LIMIT,           /* the key's range ends at the bound */
    CAUSE_SET_BY_LEVEL,    /* the key is locked */
    CAUSE_SET_BY_FLAG,     /* likewise, by --set */
    CAUSE_FULL_JUMP,       /* a hop cannot be higher than the bound */
    CAUSE_FIRST_TICK,      /* nor lower than one tick's rise */
    CAUSE_HOP_UNSUSTAINED, /* only a held jump has jump.sustain_time */
    CAUSE_SUSTAIN,         /* the rise lasts at least that time, which is the bound */
    CAUSE_FALL_CAP,        /* gravity.max_fall_speed, which is the bound */
    CAUSE_ENDLESS,         /* the move outlasts MEASURE_MAX_TICKS */
    CAUSE_COARSE           /* the figure skips the target as the key changes */
} outcome_cause;

typedef struct outcome_result {
    bool reached; /* to within 0.02 tiles or one tick */
    double value; /* what the tuning now measures; NAN for a move that does not end */
    outcome_cause cause;
    tuning_key key; /* these two are for the causes that name them */
    cy_fixed bound;
} outcome_result;

/* What a search must leave alone. Zeroed, it is nothing. */
typedef struct outcome_locks {
    outcome_cause values[TUNE_COUNT]; /* CAUSE_SET_BY_LEVEL or CAUSE_SET_BY_FLAG locks a value */
    bool jump_height; /* without this, a time to apex gives up the height to get round a lock */
} outcome_locks;

const outcome_info *outcome_describe(tuning_outcome which);

/* Changes a tuning to meet a target in tiles or seconds, or to come as near as its ranges allow. */
outcome_result outcome_solve(const cy_world *track, cy_tuning *tuning, tuning_outcome which,
                             double target);

/* The same with only those of the outcome's values that are not locked. */
outcome_result outcome_solve_with_locks(const cy_world *track, cy_tuning *tuning,
                                        tuning_outcome which, double target,
                                        const outcome_locks *locks);

/*
 * For a target that was not reached: that it cannot be had, why, and the nearest figure. It begins
 * with the figure's label, and is in the current language.
 */
tr_text outcome_explain(tuning_outcome which, double target, const outcome_result *result,
                        units chosen);

#endif
