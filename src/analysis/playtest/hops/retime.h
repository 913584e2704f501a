/* Moves the actions of a script in time, while keeping it one that arrives. */
#ifndef ANALYSIS_PLAYTEST_HOPS_RETIME_H
#define ANALYSIS_PLAYTEST_HOPS_RETIME_H

#include "analysis/playtest/hops/script_player.h"

/*
 * Makes a script arrive, if need be by moving one of the few actions from the index on, with its
 * followers. False, with no change, if that fails.
 */
bool script_repair(const hop_task *t, const script_player *from, script *s, int32_t index);

/* A snapshot from which an action can be moved by a whole window. False if it fails before that. */
bool hop_play_to_action(const hop_task *t, const hop *h, int32_t index, script_player *before);

/*
 * Moves an action earlier or later by up to so many ticks, for as long as the script arrives at
 * each step with its followers repaired. For wall jumps it changes the delay of them all. Returns
 * by how many it moved, which has the same sign.
 */
int32_t script_slide(const hop_task *t, const script_player *before, script *s, int32_t index,
                     int32_t ticks);

/* Takes the needless actions out of a hop that arrives, and aims wherever that will do. */
void hop_simplify(const hop_task *t, hop *h);

/* Where a press in mid-hop is made from a ladder, a wall or the ground, stops there first if it
 * can. */
void hop_add_pauses(const hop_task *t, hop *h);

#endif
