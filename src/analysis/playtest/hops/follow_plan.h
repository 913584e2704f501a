/* Makes a planned hop from wherever the last one has left the body, and adds it to a route. */
#ifndef ANALYSIS_PLAYTEST_HOPS_FOLLOW_PLAN_H
#define ANALYSIS_PLAYTEST_HOPS_FOLLOW_PLAN_H

#include "analysis/playtest/hops/run_up.h"

/* It walks to the start, and waits for the right moment, as need be. False with no change. */
bool follow_plan(const hop_task *t, const hop_plan *plan, script_player *p, route *rt);

/* Plays a leg, and appends it to the route unless that is NULL. */
void follow_hold(playtest_task *task, script_player *p, route_leg leg, route *rt);

/* Keeps the controls until they may change. Returns whether the body is still alive. */
bool follow_finish_hold(playtest_task *task, script_player *p, route *rt);

#endif
