#include "analysis/outcome.h"

#include <math.h>

#include "base/translate.h"

#define HEIGHT_TOLERANCE 0.02 /* tiles */
#define HEIGHT_AIM 0.003      /* close enough to show as the target with two decimals */

enum {
    MAX_HALVINGS = 20,
    ROUNDING_STEPS = 100 /* found values are hundredths, so that files read well */
};

static const outcome_info outcomes[OUTCOME_COUNT] = {
    [OUTCOME_JUMP_HEIGHT] =
        {METRIC_JUMP_HEIGHT,
         0.5,
         16,
         {TUNE_JUMP_SPEED, TUNE_GRAVITY_BASE, TUNE_GRAVITY_APEX},
         3,
         TR_MARK("Finds the take-off speed and gravity for this height, and keeps the "
                 "time to the apex.")},
    [OUTCOME_TIME_TO_APEX] =
        {METRIC_TIME_TO_APEX,
         0.1,
         1.5,
         {TUNE_JUMP_SPEED, TUNE_GRAVITY_BASE, TUNE_GRAVITY_APEX},
         3,
         TR_MARK("Finds the take-off speed and gravity for this time, and keeps the "
                 "jump's height.")},
    [OUTCOME_TIME_TO_TOP_SPEED] = {METRIC_TIME_TO_TOP_SPEED,
                                   0.01,
                                   2,
                                   {TUNE_WALK_ACCELERATION},
                                   1,
                                   TR_MARK(
                                       "Finds the acceleration that takes this long from rest.")},
    [OUTCOME_TIME_TO_STOP] = {METRIC_TIME_TO_STOP,
                              0.01,
                              2,
                              {TUNE_WALK_DECELERATION},
                              1,
                              TR_MARK(
                                  "Finds the deceleration that takes this long from top speed.")},
};

const outcome_info *outcome_describe(tuning_outcome which)
{
    return &outcomes[which];
}

/* The tuning's present value is the first guess, so a met target changes nothing. */
typedef struct bisection {
    double low, high, guess;
    int halvings;
} bisection;

static bisection bisection_start(const cy_tuning *tuning, tuning_key key)
{
    const tuning_info *info = tuning_describe(key);
    return (bisection){fixed_to_double(info->min), fixed_to_double(info->max),
                       fixed_to_double(tuning->value[key]), 0};
}

/* Moves to the next guess, given which way the answer lies. False when the search is over. */
static bool bisection_next(bisection *s, bool higher)
{
    *(higher ? &s->low : &s->high) = s->guess;
    s->guess = (s->low + s->high) / 2;
    return s->halvings++ < MAX_HALVINGS;
}

static void set_rounded(cy_tuning *tuning, tuning_key key, double value)
{
    const double bounded = fmin(value, fixed_to_double(tuning_describe(key)->max));
    tuning_set(tuning, key, fixed_from_double(round(bounded * ROUNDING_STEPS) / ROUNDING_STEPS));
}

typedef int32_t timed_move(const cy_world *track, const cy_tuning *tuning);

/* A higher rate takes fewer ticks. */
static int32_t solve_rate(const cy_world *track, cy_tuning *tuning, tuning_key key,
                          timed_move *move, int32_t wanted)
{
    bisection s = bisection_start(tuning, key);
    int32_t ticks = move(track, tuning);
    while (ticks != wanted && bisection_next(&s, ticks > wanted)) {
        set_rounded(tuning, key, s.guess);
        ticks = move(track, tuning);
    }
    return ticks;
}

static rise solve_speed(const cy_world *track, cy_tuning *tuning, double height)
{
    bisection s = bisection_start(tuning, TUNE_JUMP_SPEED);
    rise found = measure_rise(track, tuning);
    while (fabs(found.height - height) > HEIGHT_AIM && bisection_next(&s, found.height < height)) {
        set_rounded(tuning, TUNE_JUMP_SPEED, s.guess);
        found = measure_rise(track, tuning);
    }
    return found;
}

/* A missed height outweighs any error in time. */
static double error_of(rise found, rise wanted)
{
    const double missed = fabs(found.height - wanted.height);
    return missed > HEIGHT_TOLERANCE ? 2.0 * MEASURE_MAX_TICKS + missed
                                     : fabs((double)found.ticks - wanted.ticks);
}

/*
 * Scales both gravities together, which keeps the arc's character, and finds the speed for the
 * height at each scale. Stronger gravity then means a quicker rise.
 */
static rise solve_jump(const cy_world *track, cy_tuning *tuning, rise wanted)
{
    const cy_tuning start = *tuning;
    const double apex_share = fixed_to_double(start.value[TUNE_GRAVITY_APEX]) /
                              fixed_to_double(int_max(1, start.value[TUNE_GRAVITY_BASE]));
    bisection s = bisection_start(tuning, TUNE_GRAVITY_BASE);
    rise found = solve_speed(track, tuning, wanted.height);
    rise best = found;
    while (error_of(best, wanted) > 0) {
        const bool high_enough = fabs(found.height - wanted.height) <= HEIGHT_TOLERANCE;
        if (!bisection_next(&s, high_enough ? found.ticks > wanted.ticks
                                            : found.height > wanted.height)) {
            break;
        }
        cy_tuning candidate = start;
        set_rounded(&candidate, TUNE_GRAVITY_BASE, s.guess);
        set_rounded(&candidate, TUNE_GRAVITY_APEX, s.guess * apex_share);
        found = solve_speed(track, &candidate, wanted.height);
        if (error_of(found, wanted) < error_of(best, wanted)) {
            best = found;
            *tuning = candidate;
        }
    }
    return best;
}

outcome_result outcome_solve(const cy_world *track, cy_tuning *tuning, tuning_outcome which,
                             double target)
{
    if (which == OUTCOME_JUMP_HEIGHT) {
        const rise found =
            solve_jump(track, tuning, (rise){target, measure_rise(track, tuning).ticks});
        return (outcome_result){fabs(found.height - target) <= HEIGHT_TOLERANCE, found.height};
    }
    const int32_t wanted = (int32_t)lround(fmax(1, fmin(target * CY_TICK_RATE, MEASURE_MAX_TICKS)));
    int32_t ticks = 0;
    if (which == OUTCOME_TIME_TO_APEX) {
        ticks = solve_jump(track, tuning, (rise){measure_rise(track, tuning).height, wanted}).ticks;
    } else {
        timed_move *move =
            which == OUTCOME_TIME_TO_STOP ? measure_ticks_to_stop : measure_ticks_to_top_speed;
        ticks = solve_rate(track, tuning, outcomes[which].keys[0], move, wanted);
    }
    return (outcome_result){fabs(ticks - target * CY_TICK_RATE) <= 1, (double)ticks / CY_TICK_RATE};
}
