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

#include "analysis/playtest/visited_set.h"
#include "analysis/playtest/priority_queue.h"
#include "analysis/playtest/bucket.h"
#include "analysis/playtest/task.h"
#include "analysis/playtest/search_tree.h"

typedef enum step_result {
    STEP_CONTINUE,
    STEP_DEAD_END,
    STEP_ARRIVED
} step_result;

typedef struct search_problem {
    solver_task *task;
    size_t memory;     /* bytes */
    bool saves_effort; /* whether to keep a known situation again if it was easier to get to */

    void *context;
    /* Sees the state after each tick. It may change the coins and the checkpoint. */
    step_result (*check_step)(void *context, cy_state *state);
    /* Lower ranks are tried first. It may change the note. */
    uint32_t (*rank)(const void *context, tree_node *node);
    /* The finest grain that is worth telling apart at a state. If NULL, every grain is. */
    resolution (*finest)(const void *context, const cy_state *state);
    /* Where this is false, most states are shelved. If NULL, everywhere is in focus. */
    bool (*is_in_focus)(const void *context, cy_vec feet);
} search_problem;

typedef struct search {
    search_problem problem;
    search_tree tree;
    visited_set visited;
    priority_queue open[RESOLUTION_COUNT];
    priority_queue deferred[RESOLUTION_COUNT]; /* out of focus when their turn came; in no order */
    cy_state state;             /* the one being stepped */
    uint32_t turn;
    uint32_t arrival;     /* the node of least effort that has arrived, or 0 */
    bool short_of_memory; /* some states could not be kept */
} search;

/* The controls are those that led to the state, which may be changed at once. */
void search_start(search *s, const search_problem *problem, const cy_state *state, controls held);
void search_free(search *s);

/* Starts again from the first state as if nothing had been seen, but keeps the tree. */
void search_restart(search *s);

/* Tries the choices of one kept state. False if none is left at this grain or a coarser one. */
bool expand_next(search *s, resolution finest);

/* Advances until something arrives, the task stops, or so many more steps have been taken. */
bool expand_until_arrival(search *s, resolution finest, uint64_t work);

/* Call it when the quest's ranks have changed. Its cost grows with search_open_count. */
void search_update_ranks(search *s);
size_t search_open_count(const search *s);

/* Call it when the quest's focus has changed. */
void search_update_focus(search *s);

#endif
