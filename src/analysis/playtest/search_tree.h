/* The states that a search has kept, packed, each with the leg that led to it. */
#ifndef ANALYSIS_PLAYTEST_SEARCH_TREE_H
#define ANALYSIS_PLAYTEST_SEARCH_TREE_H

#include "analysis/playtest/route.h"

typedef struct tree_node {
    uint32_t parent; /* node 0 is the root, and its own parent */
    uint32_t effort; /* of the route from the root */
    uint32_t packed; /* where its state starts among the words */
    uint32_t tag;    /* for the search_problem's use; it starts as the parent's */
    cy_vec feet;
    uint16_t ticks; /* for which the controls were held since the parent */
    controls held;
    uint8_t cell_visits; /* how many states were kept in its cell before it, up to 255 */
    bool grounded;
} tree_node;

/* Zeroed, it is empty. */
typedef struct search_tree {
    tree_node *nodes;
    size_t count, capacity;
    uint32_t *words;
    size_t word_count, word_capacity;
    cy_state root; /* the base against which states are packed */
} search_tree;

void search_tree_free(search_tree *tree);
size_t search_tree_bytes(const search_tree *tree);

/* Adds a node as the last, filling in its packed, feet and grounded. False without memory. */
bool search_tree_add(search_tree *tree, tree_node node, const cy_state *state);

/* Unpacks a node's state. */
void search_tree_restore(const search_tree *tree, uint32_t node, cy_state *state);

/* Fills an empty route with the legs from the root to a node. False without memory. */
bool search_tree_route(const search_tree *tree, uint32_t node, route *rt);

#endif
