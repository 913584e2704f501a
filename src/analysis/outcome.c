#include "analysis/outcome.h"

#include <math.h>

#include "analysis/outcome_bisect.h"

/* In tiles. A search stops within its aim, which for a height shows as the target itself. */
#define LENGTH_TOLERANCE 0.02
#define HEIGHT_AIM 0.0005
#define DISTANCE_AIM 0.002
#define LONGEST_LENGTH 1e6 /* beyond any move, and small enough for misses to differ */

typedef struct problem {
    const cy_world *track;
    const cy_tuning *start;
    const outcome_locks *locks;
    double length; /* the wanted height or distance, and */
    int32_t ticks; /* the wanted time; a jump has both */
} problem;

static bool is_locked(const problem *p, tuning_key key)
{
    return p->locks->values[key] != CAUSE_NONE;
}

static bisection search(const problem *p, cy_tuning *tuning, tuning_key key, miss_function *miss)
{
    return is_locked(p, key) ? (bisection){.key = key, .miss = miss(p, tuning)}
                             : bisect_value(tuning, key, miss, p);
}

static double outside(double aim, double miss)
{
    return fabs(miss) > aim ? miss : 0;
}

/* Keeps one value's share of another that has changed. */
static void scale_with(const problem *p, cy_tuning *candidate, tuning_key key, tuning_key leader)
{
    const cy_fixed *was = p->start->value;
    if (is_locked(p, key) || candidate->value[leader] == was[leader]) {
        return;
    }
    const double scaled = fixed_to_double(candidate->value[leader]) * was[key] / was[leader];
    const double bounded = fmin(scaled, fixed_to_double(tuning_describe(key)->max));
    tuning_set(candidate, key,
               was[key] == was[leader] ? candidate->value[leader]
                                       : fixed_from_double(round(bounded * 100) / 100));
}

/* Each of these is a miss_function for the value that begins its name. */

static double speed_for_height(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return outside(HEIGHT_AIM, p->length - measure_rise(p->track, candidate).height);
}

static double speed_for_time(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return p->ticks - measure_rise(p->track, candidate).ticks;
}

static double gravity_for_height(const void *context, cy_tuning *candidate)
{
    scale_with(context, candidate, TUNE_GRAVITY_APEX, TUNE_GRAVITY_BASE);
    return -speed_for_height(context, candidate);
}

static double gravity_for_time(const void *context, cy_tuning *candidate)
{
    scale_with(context, candidate, TUNE_GRAVITY_APEX, TUNE_GRAVITY_BASE);
    return -speed_for_time(context, candidate);
}

/* Finds the speed for the height at this gravity. A missed height outweighs any error in time. */
static double gravity_for_both(const void *context, cy_tuning *candidate)
{
    scale_with(context, candidate, TUNE_GRAVITY_APEX, TUNE_GRAVITY_BASE);
    const double too_low = search(context, candidate, TUNE_JUMP_SPEED, speed_for_height).miss;
    return fabs(too_low) > LENGTH_TOLERANCE / 2
               ? -too_low - copysign(2.0 * MEASURE_MAX_TICKS, too_low)
               : -speed_for_time(context, candidate);
}

static double fall_scale_for_time(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return measure_ticks_to_fall(p->track, candidate) - p->ticks;
}

static double release_keep_for_hop(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return outside(HEIGHT_AIM, p->length - measure_hop(p->track, candidate).height);
}

static double release_gravity_for_hop(const void *context, cy_tuning *candidate)
{
    return -release_keep_for_hop(context, candidate);
}

static tuning_key top_speed_key(const cy_tuning *tuning)
{
    return rule_top_speed_buttons(tuning->rule) != 0 ? TUNE_WALK_RUN_SPEED : TUNE_WALK_MAX_SPEED;
}

static double top_speed_for_distance(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    const tuning_key top = top_speed_key(p->start);
    const tuning_key other = top == TUNE_WALK_RUN_SPEED ? TUNE_WALK_MAX_SPEED : TUNE_WALK_RUN_SPEED;
    /* A run speed of 0 would switch the button off. */
    tuning_set(candidate, top,
               int_max(candidate->value[top], tuning_describe(TUNE_WALK_MAX_SPEED)->min));
    if (candidate->value[top] <= candidate->value[other]) {
        scale_with(p, candidate, other, top);
    }
    const double distance = measure_jump_distance(p->track, candidate);
    return isnan(distance) ? 0 : outside(DISTANCE_AIM, p->length - distance);
}

static double acceleration_for_time(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return measure_ticks_to_top_speed(p->track, candidate) - p->ticks;
}

static double deceleration_for_time(const void *context, cy_tuning *candidate)
{
    const problem *p = context;
    return measure_ticks_to_stop(p->track, candidate) - p->ticks;
}

/* The solvers return the figure, and what is in the way should it turn out to miss the target. */

static outcome_result ended_by(bisection last, double figure)
{
    const tuning_info *info = tuning_describe(last.key);
    return (outcome_result){.value = figure,
                            .cause = last.is_past_limit ? CAUSE_LIMIT : CAUSE_COARSE,
                            .key = last.key,
                            .bound = last.miss > 0 ? info->max : info->min};
}

static outcome_result held_by(outcome_cause cause, tuning_key key, cy_fixed bound, double figure)
{
    return (outcome_result){.value = figure, .cause = cause, .key = key, .bound = bound};
}

static outcome_result solve_height(problem *p, cy_tuning *tuning)
{
    p->ticks = measure_rise(p->track, tuning).ticks;
    bisection last;
    if (is_locked(p, TUNE_JUMP_SPEED)) {
        last = search(p, tuning, TUNE_GRAVITY_BASE, gravity_for_height);
    } else {
        search(p, tuning, TUNE_GRAVITY_BASE, gravity_for_both);
        last = search(p, tuning, TUNE_JUMP_SPEED, speed_for_height);
    }
    const rise found = measure_rise(p->track, tuning);
    return ended_by(last, found.ticks <= MEASURE_MAX_TICKS ? found.height : NAN);
}

static bisection search_time_to_apex(const problem *p, cy_tuning *tuning)
{
    const bool has_gravity = !is_locked(p, TUNE_GRAVITY_BASE);
    if (is_locked(p, TUNE_JUMP_SPEED)) {
        return p->locks->jump_height ? search(p, tuning, TUNE_JUMP_SPEED, speed_for_time)
                                     : search(p, tuning, TUNE_GRAVITY_BASE, gravity_for_time);
    }
    if (!has_gravity && !p->locks->jump_height) {
        return search(p, tuning, TUNE_JUMP_SPEED, speed_for_time);
    }
    const bisection last =
        search(p, tuning, has_gravity ? TUNE_GRAVITY_BASE : TUNE_GRAVITY_APEX, gravity_for_both);
    /* With gravity to spare, it is the speed that could no longer keep the height. */
    return last.is_past_limit ? last : (bisection){TUNE_JUMP_SPEED, last.miss, true};
}

static outcome_result solve_time_to_apex(problem *p, cy_tuning *tuning)
{
    p->length = measure_rise(p->track, tuning).height;
    const bisection last = search_time_to_apex(p, tuning);
    const double time = measure_seconds(measure_rise(p->track, tuning).ticks);
    const tuning_key sustain = TUNE_JUMP_SUSTAIN_TIME;
    return p->ticks <= tuning->rule[sustain]
               ? held_by(CAUSE_SUSTAIN, sustain, tuning->value[sustain], time)
               : ended_by(last, time);
}

static outcome_result solve_fall(problem *p, cy_tuning *tuning)
{
    const bisection last = search(p, tuning, TUNE_GRAVITY_FALL_SCALE, fall_scale_for_time);
    const int32_t ticks = measure_ticks_to_fall(p->track, tuning);
    const tuning_key cap = TUNE_GRAVITY_MAX_FALL_SPEED;
    cy_tuning uncapped = *tuning;
    tuning_set(&uncapped, cap, tuning_describe(cap)->max);
    return last.miss > 0 && measure_ticks_to_fall(p->track, &uncapped) < ticks
               ? held_by(CAUSE_FALL_CAP, cap, tuning->value[cap], measure_seconds(ticks))
               : ended_by(last, measure_seconds(ticks));
}

static outcome_result solve_hop(problem *p, cy_tuning *tuning)
{
    bisection last = search(p, tuning, TUNE_JUMP_RELEASE_GRAVITY, release_gravity_for_hop);
    if (fabs(last.miss) > LENGTH_TOLERANCE) {
        search(p, tuning, TUNE_JUMP_RELEASE_KEEP, release_keep_for_hop);
        /* Again, since gravity had nothing to act on if no speed was kept. */
        last = search(p, tuning, TUNE_JUMP_RELEASE_GRAVITY, release_gravity_for_hop);
    }
    const double hop = measure_hop(p->track, tuning).height;
    const double full = measure_rise(p->track, tuning).height;
    if (p->length > full) {
        return held_by(CAUSE_FULL_JUMP, last.key, fixed_from_double(full), hop);
    }
    if (p->length < hop && tuning->value[TUNE_JUMP_RELEASE_KEEP] == 0) {
        return held_by(CAUSE_FIRST_TICK, TUNE_JUMP_SPEED, 0, hop);
    }
    return p->length > hop && tuning->rule[TUNE_JUMP_SUSTAIN_TIME] > 0
               ? held_by(CAUSE_HOP_UNSUSTAINED, TUNE_JUMP_SUSTAIN_TIME, 0, hop)
               : ended_by(last, hop);
}

static outcome_result solve_distance(problem *p, cy_tuning *tuning)
{
    bisection last = search(p, tuning, top_speed_key(tuning), top_speed_for_distance);
    last.key = last.miss < 0 ? TUNE_WALK_MAX_SPEED : last.key; /* whose least holds both */
    return ended_by(last, measure_jump_distance(p->track, tuning));
}

static outcome_result solve_start(problem *p, cy_tuning *tuning)
{
    const bisection last = search(p, tuning, TUNE_WALK_ACCELERATION, acceleration_for_time);
    return ended_by(last, measure_seconds(measure_ticks_to_top_speed(p->track, tuning)));
}

static outcome_result solve_stop(problem *p, cy_tuning *tuning)
{
    const bisection last = search(p, tuning, TUNE_WALK_DECELERATION, deceleration_for_time);
    return ended_by(last, measure_seconds(measure_ticks_to_stop(p->track, tuning)));
}

static outcome_result solve(const cy_world *track, cy_tuning *tuning, tuning_outcome which,
                            double target, const outcome_locks *locks)
{
    static outcome_result (*const solvers[OUTCOME_COUNT])(problem *, cy_tuning *) = {
        [OUTCOME_JUMP_HEIGHT] = solve_height,     [OUTCOME_TIME_TO_APEX] = solve_time_to_apex,
        [OUTCOME_TIME_TO_FALL] = solve_fall,      [OUTCOME_HOP_HEIGHT] = solve_hop,
        [OUTCOME_JUMP_DISTANCE] = solve_distance, [OUTCOME_TIME_TO_TOP_SPEED] = solve_start,
        [OUTCOME_TIME_TO_STOP] = solve_stop};
    const cy_tuning start = *tuning;
    const double ticks = target * CY_TICK_RATE;
    problem p = {track, &start, locks, fmax(0, fmin(target, LONGEST_LENGTH)),
                 (int32_t)lround(fmax(1, fmin(ticks, MEASURE_MAX_TICKS)))};
    outcome_result result = solvers[which](&p, tuning);
    const bool is_time = metric_describe(outcome_describe(which)->metric)->unit == UNIT_SECONDS;
    result.reached = is_time ? fabs(round(result.value * CY_TICK_RATE) - ticks) <= 1
                             : fabs(result.value - target) <= LENGTH_TOLERANCE;
    const bool is_endless = isnan(result.value) ||
                            (is_time && ticks > MEASURE_MAX_TICKS && result.cause != CAUSE_LIMIT);
    if (result.reached) {
        result.cause = CAUSE_NONE;
    } else if (is_endless && result.cause != CAUSE_FALL_CAP) {
        result.cause = CAUSE_ENDLESS;
    }
    return result;
}

outcome_result outcome_solve(const cy_world *track, cy_tuning *tuning, tuning_outcome which,
                             double target)
{
    return solve(track, tuning, which, target, &(outcome_locks){0});
}

outcome_result outcome_solve_with_locks(const cy_world *track, cy_tuning *tuning,
                                        tuning_outcome which, double target,
                                        const outcome_locks *locks)
{
    const cy_tuning start = *tuning;
    outcome_result result = solve(track, tuning, which, target, locks);
    if (result.reached || result.cause == CAUSE_FULL_JUMP) {
        return result;
    }
    /* A lock is to blame if the search gets nearer without it. */
    cy_tuning unlocked = start;
    const outcome_result best = outcome_solve(track, &unlocked, which, target);
    const bool is_nearer = best.reached || fabs(best.value - target) < fabs(result.value - target);
    for (tuning_key key = 0; key < TUNE_COUNT; key++) {
        if (is_nearer && locks->values[key] != CAUSE_NONE &&
            unlocked.value[key] != start.value[key]) {
            return held_by(locks->values[key], key, start.value[key], result.value);
        }
    }
    return best.reached ? result : held_by(best.cause, best.key, best.bound, result.value);
}
