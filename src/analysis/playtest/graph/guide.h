/*
 * A guide is a path of the graph that no longer depends on the graph, the level or the tuning.
 * Following it makes one real route from its hops, each of which was found from a start of its own.
 */
#ifndef ANALYSIS_PLAYTEST_GRAPH_GUIDE_H
#define ANALYSIS_PLAYTEST_GRAPH_GUIDE_H

#include "analysis/playtest/graph/graph.h"
#include "analysis/playtest/result.h"

typedef struct guide_hop {
    hop_end end;      /* its floor is found again from the next three */
    int32_t entity;   /* that the floor is, or NO_ENTITY */
    uint32_t tick;    /* at which that entity is this floor */
    grid_cell ground; /* or else a cell of it */
    bool has_plan;
    hop_plan plan;
} guide_hop;

/* One allocation. */
struct route_guide {
    bool is_mirrored; /* it is for the level's mirror image */
    size_t count;
    guide_hop hops[];
};

/* These return NULL without memory. */
route_guide *guide_from_path(const level_graph *g, const graph_path *path);
route_guide *guide_copy(const playtest_task *task, const route_guide *guide);

/*
 * Fills an empty route, from a start to the guide's end. Where a hop fails, it searches for a way
 * to one of the next. False, with the route empty, if that fails too.
 */
bool guide_follow(playtest_task *task, const route_guide *guide, const cy_state *start, route *rt);

#endif
