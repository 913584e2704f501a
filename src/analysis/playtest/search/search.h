/*
 * A best-first search over inputs. search.c decides which states to keep and which to expand next,
 * and expand.c plays each choice of controls from them.
 *
 * A state is kept if it is the first in its bucket at some resolution. Each resolution has its own
 * queue, and the coarser get the larger share of the work, so the level is soon covered roughly
 * while hard places get a closer look. The caller's search_problem says what is sought, which
 * states are nearer to it, and where fine resolutions are of use.
 */
#ifndef ANALYSIS_PLAYTEST_SEARCH_H
#define ANALYSIS_PLAYTEST_SEARCH_H

#include "analysis/playtest/route.h"
#include "analysis/playtest/search/bucket.h"
#include "analysis/playtest/search/priority_queue.h"
#include "analysis/playtest/search/visited_set.h"

/* A state that was kept, with the leg that led to it. */
typedef struct tree_node {
    uint32_t parent; /* node 0 is the root, and its own parent */
    uint32_t effort; /* of the route from the root */
    uint32_t packed; /* where its state starts among the words */
    uint32_t tag;    /* for the search_problem's use; it starts as the parent's */
    cy_vec feet;
    unlocks unlocked;
    uint16_t ticks; /* for which the controls were held since the parent */
    controls held;
    uint8_t cell_visits; /* how many states were kept in its cell with its unlocks before it, up to
                            255 */
    bool grounded;
} tree_node;

typedef enum step_result {
    STEP_CONTINUE,
    STEP_DEAD_END,
    STEP_ARRIVED
} step_result;

typedef struct search_problem {
    playtest_task *task;
    size_t memory; /* bytes */

    void *context;
    /* Called after each tick. Coins are not kept, so every touch is an event. */
    step_result (*check_step)(void *context, const cy_state *state, const cy_events *events);
    /* Lower ranks are tried first. */
    uint32_t (*rank)(const void *context, const tree_node *node);
    /* The finest resolution that is worth using at a state. */
    resolution (*finest)(const void *context, const cy_state *state);
    /* Where this is false, most states are deferred. If NULL, everywhere is in focus. */
    bool (*is_in_focus)(const void *context, cy_vec feet, unlocks unlocked);
    /* Whether a kept state need not be expanded, as a better one has been found. May be NULL. */
    bool (*is_superseded)(const void *context, const cy_state *state);
} search_problem;

typedef struct search {
    search_problem problem;
    tree_node *nodes;
    size_t node_count, node_capacity;
    uint32_t *words; /* the nodes' states, packed against the root's */
    size_t word_count, word_capacity;
    cy_state root;
    visited_set visited;
    priority_queue open[RESOLUTION_COUNT];
    priority_queue deferred[RESOLUTION_COUNT]; /* out of focus when their turn came; in no order */
    cy_state state;                            /* the one being stepped */
    tree_node *stepping;                       /* its node, as it would be kept now */
    uint32_t turn;                             /* how many states have been taken from the queues */
    uint32_t arrival;                          /* the node of least effort that has arrived, or 0 */
    bool tilts;                                /* it also tries a stick that is tilted half way */
    bool short_of_memory;                      /* some states could not be kept */
} search;

/* The controls are those that led to the state; the search may change them on the first tick. */
void search_start(search *s, const search_problem *problem, const cy_state *state, controls held);
void search_free(search *s);

/* Tries the choices of one kept state. False if none is left. */
bool expand_next(search *s);

/* For check_step: keeps the present state without ever expanding it. Returns its node, or 0. */
uint32_t search_save(search *s);

/* Appends the legs from a node to one of its descendants. False without memory. */
bool search_route(const search *s, uint32_t from, uint32_t to, route *rt);

/* Forgets what has been seen and what was to be tried, but keeps the nodes. */
void search_forget(search *s);

/* Goes on from a node, as if it had just been reached. If it is dead, it first respawns. */
void search_resume(search *s, uint32_t node);

/* Makes a node's state the present one. */
void search_restore(search *s, uint32_t node);

/* Call it when the problem's ranks have changed. Its cost grows with search_open_count. */
void search_update_ranks(search *s);
size_t search_open_count(const search *s);

/* Call it when the problem's focus has changed. */
void search_update_focus(search *s);

/* For expand.c. These concern s->state, which a node describes. */

/* The next node to expand. False if none is left. */
bool search_pop(search *s, uint32_t *node, resolution *res);

/* Sets a node aside until the focus covers it. */
void search_defer(search *s, uint32_t node, resolution res);

bool search_is_in_focus(const search *s);
resolution search_finest_here(const search *s);

/* Keeps the state if it is the first in its bucket at any resolution, and returns its buckets. */
bucket_keys search_offer(search *s, tree_node node);

/* Keeps the state as the arrival, unless an earlier one took no more effort. */
void search_arrive(search *s, tree_node node);

/* For a move that many states would start alike. True if this one is the first, and should. */
bool search_claim_move(search *s, uint64_t key, resolution res);

#endif
