/*
 * A best-first search over inputs, which learns what they do only by calling the step function.
 *
 * From a kept state it holds each choice of controls in turn, and keeps the states that are new
 * situations at some grain. Each grain has its own queue, and the coarser get the larger share of
 * the work, so the level is soon covered roughly while hard places get a closer look. What is
 * sought, which states are nearer to it, and where to look closely are up to the caller.
 */
#ifndef ANALYSIS_PLAYTEST_SEARCH_H
#define ANALYSIS_PLAYTEST_SEARCH_H

#include "analysis/playtest/ledger.h"
#include "analysis/playtest/queue.h"
#include "analysis/playtest/situation.h"
#include "analysis/playtest/task.h"
#include "analysis/playtest/tree.h"

typedef enum verdict {
    VERDICT_GO_ON,
    VERDICT_DEAD_END,
    VERDICT_ARRIVED
} verdict;

typedef struct search_quest {
    solver_task *task;
    size_t memory;     /* bytes */
    bool saves_effort; /* whether to keep a known situation again if it was easier to get to */

    void *context;
    /* Sees the state after each tick. It may change the coins and the checkpoint. */
    verdict (*watch)(void *context, cy_state *state);
    /* Lower ranks are tried first. It may change the note. */
    uint32_t (*rank)(const void *context, tree_node *node);
    /* The finest grain that is worth telling apart at a state. If NULL, every grain is. */
    grain (*finest)(const void *context, const cy_state *state);
    /* Where this is false, most states are shelved. If NULL, everywhere is in focus. */
    bool (*is_in_focus)(const void *context, cy_vec feet);
} search_quest;

typedef struct search {
    search_quest quest;
    tree kept;
    ledger seen;
    queue open[GRAIN_COUNT];
    queue shelved[GRAIN_COUNT]; /* out of focus when their turn came; in no order */
    cy_state state;             /* the one being stepped */
    uint32_t turn;
    uint32_t arrival;     /* the node of least effort that has arrived, or 0 */
    bool short_of_memory; /* some states could not be kept */
} search;

/* The controls are those that led to the state, which may be changed at once. */
void search_start(search *s, const search_quest *quest, const cy_state *state, controls held);
void search_free(search *s);

/* Starts again from the first state as if nothing had been seen, but keeps the tree. */
void search_restart(search *s);

/* Tries the choices of one kept state. False if none is left at this grain or a coarser one. */
bool search_advance(search *s, grain finest);

/* Advances until something arrives, the task stops, or so many more steps have been taken. */
bool search_until_arrival(search *s, grain finest, uint64_t work);

/* Call it when the quest's ranks have changed. Its cost grows with search_waiting. */
void search_rank_again(search *s);
size_t search_waiting(const search *s);

/* Call it when the quest's focus has changed. */
void search_focus_again(search *s);

#endif
