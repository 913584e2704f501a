#include "analysis/playtest/hops/follow_plan.h"

#include "analysis/playtest/moves.h"

enum {
    /* In ticks. */

    LONGEST_STOP = 3 * CY_TICK_RATE,
    WAIT_STRIDE = CY_TICK_RATE / 20,
    REPAIRED_WAIT_STRIDE = CY_TICK_RATE / 5,
    LONGEST_EXTRA_WAIT = 30 * CY_TICK_RATE, /* beyond one cycle, for several movers to meet */
    LONGEST_TIMER = 60 * CY_TICK_RATE,
    LONGEST_LATENESS = 60 * CY_TICK_RATE, /* past a script's end */

    AMPLE_RUN_UP = 3 * CY_ONE
};

void follow_hold(playtest_task *task, script_player *p, route_leg leg, route *rt)
{
    if (leg.ticks == 0) {
        return;
    }
    p->held_ticks = (leg.held == p->held ? p->held_ticks : 0) + (int32_t)leg.ticks;
    p->held = leg.held;
    for (uint32_t tick = 0; tick < leg.ticks; tick++) {
        task_step(task, &p->state, leg.held, NULL);
    }
    if (rt != NULL) {
        task_check_memory(task, route_append(rt, leg));
    }
}

/* Like follow_hold, but false as soon as the body dies, arrives or enters an avoided area. */
static bool hold_safely(playtest_task *task, script_player *p, controls held, int32_t ticks,
                        route *rt)
{
    for (int32_t tick = 0; tick < ticks; tick++) {
        follow_hold(task, p, (route_leg){1, held}, rt);
        if (task_outcome(task, &p->state) != OUTCOME_ALIVE) {
            return false;
        }
    }
    return true;
}

bool follow_finish_hold(playtest_task *task, script_player *p, route *rt)
{
    return hold_safely(task, p, p->held, task->hold_ticks - p->held_ticks, rt);
}

/* Walks for so many ticks and comes to a halt. False if it leaves the ground. */
static bool walk_and_stop(playtest_task *task, script_player *p, controls way, int32_t ticks,
                          route *rt)
{
    bool is_safe = hold_safely(task, p, way, ticks, rt);
    for (int32_t tick = 0; is_safe && tick < LONGEST_STOP; tick++) {
        if (cy_state_body(&p->state).velocity.x == 0 && p->held == 0 &&
            p->held_ticks >= task->hold_ticks) {
            break;
        }
        is_safe = hold_safely(task, p, 0, 1, rt);
    }
    return is_safe && player_is_standing(state_player(&p->state));
}

/* How far short of a point the body stops. If it leaves its floor, it has gone too far. */
static cy_fixed shortfall(playtest_task *task, const script_player *from, controls way,
                          int32_t ticks, cy_fixed x)
{
    script_player p = *from;
    if (!walk_and_stop(task, &p, way, ticks, NULL) ||
        floor_under_body(task, &p.state) != floor_under_body(task, &from->state)) {
        return -INT32_MAX;
    }
    return (x - body_plan_x(task, &p.state)) * controls_direction(way);
}

static int32_t ticks_to_pass(playtest_task *task, const script_player *from, controls way,
                             cy_fixed x)
{
    script_player p = *from;
    int32_t ticks = 0;
    const int32_t direction = controls_direction(way);
    cy_fixed least = INT32_MAX;
    for (int32_t stalled = 0; stalled < LONGEST_STOP && hold_safely(task, &p, way, 1, NULL);) {
        const cy_fixed to_go = (x - body_plan_x(task, &p.state)) * direction;
        const bool has_passed = to_go <= 0 && cy_state_body(&p.state).velocity.x * direction >= 0;
        stalled = to_go < least ? 0 : stalled + 1;
        least = int_min(least, to_go);
        ticks++;
        if (has_passed || !player_is_standing(state_player(&p.state))) {
            break;
        }
    }
    return ticks;
}

/* Stops as near to a point of the floor as the hold allows. */
static bool walk_to(playtest_task *task, script_player *p, cy_fixed x, controls pace, route *rt)
{
    if (!follow_finish_hold(task, p, rt)) {
        return false;
    }
    script_player stopped = *p;
    const bool can_stop = walk_and_stop(task, &stopped, 0, 0, NULL);
    const cy_fixed off =
        can_stop ? x - body_plan_x(task, &stopped.state) : -cy_state_body(&p->state).velocity.x;
    const controls way = controls_towards(off) | pace;
    int32_t best = 0;
    cy_fixed last_missed = 0;
    cy_fixed least = can_stop ? int_abs(off) : INT32_MAX;
    int32_t low = way == p->held ? 1 : task->hold_ticks;
    for (int32_t high = int_max(ticks_to_pass(task, p, way, x), low); low <= high;) {
        const int32_t ticks = low + (high - low) / 2;
        const cy_fixed missed = shortfall(task, p, way, ticks, x);
        if (int_abs(missed) < least || (int_abs(missed) == least && ticks < best)) {
            least = int_abs(missed);
            best = ticks;
        }
        const bool falls_short = missed > 0 && missed != last_missed; /* else a wall stops it */
        last_missed = missed;
        *(falls_short ? &low : &high) = ticks + (falls_short ? 1 : -1);
    }
    return walk_and_stop(task, p, way, best, rt);
}

/* A repair is tried only from just before the take-off, so the whole script may still fail. */
static bool play_script(const hop_task *t, script_player *p, const script *s, route *rt)
{
    const uint32_t ticks = route_ticks(rt);
    script_player played = *p;
    play_result result = PLAY_GOES_ON;
    while (result == PLAY_GOES_ON && played.tick < s->end + LONGEST_LATENESS) {
        result = script_play_until(t, &played, s, played.tick + 1);
        task_check_memory(t->task, route_append(rt, (route_leg){1, played.held}));
    }
    if (result != PLAY_ARRIVED) {
        route_truncate(rt, ticks);
        return false;
    }
    *p = played;
    return true;
}

static bool try_now(const hop_task *t, const hop_plan *plan, script_player *p, route *rt)
{
    script made;
    script_player_restart(p);
    return hop_plan_apply(t, plan, p, 0, true, &made) && play_script(t, p, &made, rt);
}

static bool is_on_ladder(const script_player *p)
{
    return player_activity_of(state_player(&p->state)).mode == MODE_LADDER;
}

/* The middle of the first span of waits after which the plan works, or -1. */
static int32_t find_wait(const hop_task *t, const hop_plan *plan, const script_player *from,
                         int32_t period, bool repairs)
{
    const int32_t stride = repairs ? REPAIRED_WAIT_STRIDE : WAIT_STRIDE;
    const int32_t longest = period + (repairs ? 0 : int_min(3 * period, LONGEST_EXTRA_WAIT));
    script_player p = *from;
    int32_t first = -1;
    int32_t last = -1;
    for (int32_t wait = 0; task_keep_going(t->task); wait += stride) {
        script made;
        script_player_restart(&p);
        if (hop_plan_apply(t, plan, &p, 0, repairs, &made)) {
            first = first < 0 ? wait : first;
            last = wait;
        }
        const bool may_change =
            wait < longest || (wait < LONGEST_TIMER && state_has_timers(&p.state));
        const bool has_enough = first >= 0 && (last < wait || period == 0 || repairs ||
                                               last - first >= WINDOW_MAX_TICKS);
        if (has_enough || !may_change || !hold_safely(t->task, &p, 0, stride, NULL) ||
            !(player_is_standing(state_player(&p.state)) || is_on_ladder(&p))) {
            break;
        }
    }
    return first < 0 ? first : first + (last - first) / stride / 2 * stride;
}

static bool try_after_wait(const hop_task *t, const hop_plan *plan, int32_t period,
                           script_player *p, route *rt)
{
    int32_t wait = find_wait(t, plan, p, period, false);
    wait = wait >= 0 ? wait : find_wait(t, plan, p, period, true);
    return wait >= 0 && hold_safely(t->task, p, 0, wait, rt) && try_now(t, plan, p, rt);
}

static bool try_from_start(const hop_task *t, const hop_plan *plan, int32_t period, controls pace,
                           script_player *p, route *rt)
{
    const uint32_t ticks = route_ticks(rt);
    script_player walker = *p;
    const cy_fixed start = plan->direction != 0 ? plan->start_x : plan->take_off_x;
    if (walk_to(t->task, &walker, start, pace, rt) &&
        try_after_wait(t, plan, period, &walker, rt)) {
        *p = walker;
        return true;
    }
    route_truncate(rt, ticks);
    return false;
}

static bool try_from_ladder(const hop_task *t, const hop_plan *plan, script_player *p, route *rt)
{
    playtest_task *task = t->task;
    const uint32_t ticks = route_ticks(rt);
    script_player climber = *p;
    bool is_going = follow_finish_hold(task, &climber, rt);
    const cy_fixed rise = state_feet(&climber.state).y - plan->start_y;
    const int32_t climb_ticks =
        fixed_scale(CY_TICK_RATE, int_abs(rise), task->tuning->rule[TUNE_LADDER_SPEED]);
    is_going = is_going &&
               (climb_ticks < task->hold_ticks ||
                hold_safely(task, &climber, rise > 0 ? CONTROL_UP : CONTROL_DOWN, climb_ticks, rt));
    if (is_going &&
        try_after_wait(t, plan, hop_mover_period(t, state_feet(&climber.state)), &climber, rt)) {
        *p = climber;
        return true;
    }
    route_truncate(rt, ticks);
    return false;
}

static cy_fixed ample_run_up(const cy_tuning *tuning)
{
    return pace_rewards_run_up(tuning)
               ? int_max(AMPLE_RUN_UP, pace_run_up_length(tuning, rule_top_speed(tuning->rule)))
               : AMPLE_RUN_UP;
}

bool follow_plan(const hop_task *t, const hop_plan *plan, script_player *p, route *rt)
{
    hop_plan at_once = *plan;
    at_once.direction = 0;
    if (!player_is_standing(state_player(&p->state))) {
        return (is_on_ladder(p) && try_from_ladder(t, &at_once, p, rt)) ||
               try_now(t, &at_once, p, rt);
    }
    const int32_t period = hop_mover_period(t, state_feet(&p->state));
    const cy_fixed to_go = plan->take_off_x - body_plan_x(t->task, &p->state);
    const cy_fixed run_up =
        int_min(int_abs(plan->take_off_x - plan->start_x) - CY_ONE, ample_run_up(t->task->tuning));
    const bool has_run_up =
        period == 0 && plan->direction != 0 && to_go * plan->direction >= run_up;
    if ((has_run_up && try_now(t, plan, p, rt)) || try_from_start(t, plan, period, 0, p, rt) ||
        (pace_has_two_speeds(t->task->tuning) &&
         try_from_start(t, plan, period, CONTROL_SLOW, p, rt))) {
        return true;
    }
    /* There may be no time to stop, or no grip. */
    hop_plan running = *plan;
    running.direction = int_sign(to_go);
    return try_now(t, &running, p, rt) || try_now(t, &at_once, p, rt);
}
