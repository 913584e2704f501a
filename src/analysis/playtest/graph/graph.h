/*
 * The level as a graph. Its nodes are the places that can be reached, and its edges are the hops
 * between them that the real step has made.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_GRAPH_H
#define ANALYSIS_PLAYTEST_GRAPH_GRAPH_H

#include "analysis/playtest/graph/found_hop.h"
#include "analysis/playtest/hops/easiest_hop.h"

enum {
    NO_INDEX = -1,
    SPAWN_PLACE = 0,
    EDGE_MAX_EXAMPLES = 3
};

/* What is known of the ways out of a place. */
typedef enum escape {
    ESCAPE_LEAVES = 1, /* by finishing or by dying */
    ESCAPE_FINISHES = 2,
    ESCAPE_FINISHES_IN_PASSING =
        4 /* if only with the speed or the timers that it is entered with */
} escape;

typedef struct graph_place {
    place_key key;
    cy_state state; /* at rest in its middle, with no timer running, where that can be */
    int32_t first_out, first_in; /* edges */
    int32_t found_by;            /* the edge that first led here */
    bool is_explored;            /* its hops have been sought */
    bool is_closely_explored;
    bool was_searched; /* by a search of its own, and not by copying another's */

    uint32_t escapes; /* escape bits */
    bool is_trap;
    int32_t trap_area; /* from 1, for a floor that is a trap */
} graph_place;

typedef struct graph_edge {
    int32_t from, to;
    int32_t next_out, next_in;
    cy_vec end_feet;
    bool works_from_rest; /* and needs no speed or timer that the body arrives with */
    bool is_guess;        /* no hop is known, unless measuring finds one */
    bool was_played;      /* as part of one run from the spawn */
    hop *examples[EDGE_MAX_EXAMPLES];
    int32_t example_count;

    hop_effort effort;  /* that has been spent on finding its easiest hop */
    measured_hop *best; /* NULL before that */
} graph_edge;

typedef struct level_graph {
    playtest_task *task;
    graph_place *places;
    size_t place_count, place_capacity;
    graph_edge *edges;
    size_t edge_count, edge_capacity;
    visited_set indexes;  /* of the places, by their hashes */
    size_t most_explored; /* places, in order of finding; the others are left as they are */
    size_t bytes_left;
    bool is_incomplete; /* something was left out for want of memory */
} level_graph;

/* Edges, in order from the spawn. */
typedef struct graph_path {
    int32_t *edges;
    size_t count;
} graph_path;

/* It starts with the spawn, and may take so many bytes. False without memory; free it either way.
 */
bool graph_create(level_graph *g, playtest_task *task, const cy_state *start, size_t memory);
void graph_free(level_graph *g);

/* These return NO_INDEX if there is none. */
int32_t graph_find(const level_graph *g, place_key key);
int32_t graph_find_end(const level_graph *g);
int32_t graph_find_edge(const level_graph *g, int32_t from, int32_t to);

/* Adds a hop from a known place, and its end if that is new. Returns the edge, or NO_INDEX. */
int32_t graph_add_hop(level_graph *g, const found_hop *found);

/* Adds an edge between two floors for which no hop is known, unless they have one. */
void graph_add_guess(level_graph *g, int32_t from, int32_t to);

/* Adds the hops to a search's arrivals, from the given one on. The search began at `root`. */
void graph_add_arrivals(level_graph *g, search *s, const arrival_list *arrivals, size_t first,
                        int32_t root);

/* The path to a place along the edges that `via` gives for each. False without memory. */
bool graph_path_to(const level_graph *g, int32_t place, const int32_t *via, graph_path *path);

/* The path by which a place was first found. */
bool graph_first_path_to(const level_graph *g, int32_t place, graph_path *path);

static inline hop_end graph_edge_end(const level_graph *g, const graph_edge *edge)
{
    return (hop_end){g->places[edge->to].key, edge->end_feet};
}

#endif
