/* How fast the playtester can choose to go, and how much floor the top speed takes. */
#ifndef ANALYSIS_PLAYTEST_PACE_H
#define ANALYSIS_PLAYTEST_PACE_H

#include "core/tuning.h"

/* The slower of walking and running, which is the top speed if the run button is off. */
static inline cy_fixed pace_slow_speed(const cy_tuning *tuning)
{
    const cy_fixed walk = tuning->rule[TUNE_WALK_MAX_SPEED];
    const cy_fixed run = tuning->rule[TUNE_WALK_RUN_SPEED];
    return run > 0 ? int_min(walk, run) : walk;
}

static inline bool pace_has_two_speeds(const cy_tuning *tuning)
{
    return pace_slow_speed(tuning) < rule_top_speed(tuning->rule);
}

/* With a run button or a running jump, a hop's reach depends closely on the length of its run-up.
 */
static inline bool pace_rewards_run_up(const cy_tuning *tuning)
{
    return pace_has_two_speeds(tuning) || tuning->rule[TUNE_JUMP_RUN_BONUS] > 0;
}

/* How far a body goes on plain ground from rest to a speed. */
static inline cy_fixed pace_run_up_length(const cy_tuning *tuning, cy_fixed speed)
{
    return fixed_scale(speed, speed, 2 * tuning->value[TUNE_WALK_ACCELERATION]);
}

#endif
