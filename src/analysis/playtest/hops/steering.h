/* What a script leaves to the player's eye: steering for the end, and jumping from wall to wall. */
#ifndef ANALYSIS_PLAYTEST_HOPS_STEERING_H
#define ANALYSIS_PLAYTEST_HOPS_STEERING_H

#include "analysis/playtest/hops/script_player.h"

enum {
    AIM_PERIOD = 4 /* ticks between decisions */
};

/* Full speed towards the end, but it lets go, or even turns, in time not to overshoot a floor. */
controls steering_aim(const hop_task *t, const script_player *p);

/* Below the end, it pushes into each wall, waits, and jumps for the opposite one. */
void steering_jump_off_walls(const hop_task *t, script_player *p);

/* Turns after a wall jump. False if that is no higher than the last one from the same wall. */
bool steering_follow_wall_jump(script_player *p, const cy_events *events);

#endif
