#include "analysis/playtest/graph/graph.h"

#include "base/array.h"

enum {
    SETTLING_TICKS = 2 * CY_TICK_RATE
};

/* Arrays double, so what goes in one counts twice. */
static bool take_bytes(level_graph *g, size_t bytes)
{
    const bool has_room = bytes <= g->bytes_left;
    g->bytes_left -= has_room ? bytes : 0;
    g->is_incomplete |= !has_room;
    return has_room;
}

/* A wind may carry a body that is left alone into a corner, from where it cannot get back. */
static void settle_in_wind(playtest_task *task, cy_state *state)
{
    cy_state left_alone = *state;
    for (int32_t tick = 0; tick < SETTLING_TICKS; tick++) {
        task_step(task, &left_alone, 0, NULL);
        if (task_outcome(task, &left_alone) != OUTCOME_ALIVE ||
            place_is_ground(task, place_of(task, &left_alone))) {
            return;
        }
    }
    *state = left_alone;
}

/* Turns the state in which a place was first reached into the one that stands for the place. */
static void settle(playtest_task *task, place_key key, cy_state *state)
{
    if (key.kind == PLACE_RESPAWN || key.kind == PLACE_CHECKPOINT) {
        cy_state_kill(state);
        state_end_timers(state);
        task_step_until_alive(task, state, 0);
    } else if (place_is_ground(task, key)) {
        const box extent = floor_extent(task, key.floor, cy_state_tick(state));
        cy_state rested = *state;
        state_end_timers(&rested);
        if (floor_put_body(task, key.floor, (extent.right - extent.left) / 2, &rested)) {
            *state = rested;
        }
    } else if (key.kind == PLACE_FLOOR) {
        settle_in_wind(task, state);
    }
}

static int32_t add_place(level_graph *g, place_key key, const cy_state *state)
{
    if (!take_bytes(g, 2 * sizeof *g->places) ||
        !task_check_memory(g->task,
                           ARRAY_RESERVE(g->places, g->place_capacity, g->place_count + 1) &&
                               visited_set_reserve(&g->indexes, 1))) {
        return NO_INDEX;
    }
    visited_set_improve(&g->indexes, place_hash(key), (uint32_t)g->place_count, 0);
    g->places[g->place_count] = (graph_place){.key = key,
                                              .state = *state,
                                              .first_out = NO_INDEX,
                                              .first_in = NO_INDEX,
                                              .found_by = NO_INDEX};
    return (int32_t)g->place_count++;
}

bool graph_create(level_graph *g, playtest_task *task, const cy_state *start, size_t memory)
{
    *g = (level_graph){
        .task = task, .most_explored = SIZE_MAX, .bytes_left = memory + 2 * sizeof *g->places};
    return add_place(g, place_of_respawn(start, PLACE_RESPAWN), start) == SPAWN_PLACE;
}

void graph_free(level_graph *g)
{
    for (size_t i = 0; i < g->edge_count; i++) {
        for (int32_t example = 0; example < g->edges[i].example_count; example++) {
            free(g->edges[i].examples[example]);
        }
        free(g->edges[i].best);
    }
    free(g->places);
    free(g->edges);
    visited_set_free(&g->indexes);
}

int32_t graph_find(const level_graph *g, place_key key)
{
    const uint32_t index = visited_set_find(&g->indexes, place_hash(key));
    return index != VISITED_NONE ? (int32_t)index : NO_INDEX;
}

int32_t graph_find_end(const level_graph *g)
{
    return graph_find(g, (place_key){.kind = PLACE_END, .floor = NO_FLOOR});
}

int32_t graph_find_edge(const level_graph *g, int32_t from, int32_t to)
{
    int32_t edge = g->places[from].first_out;
    while (edge != NO_INDEX && g->edges[edge].to != to) {
        edge = g->edges[edge].next_out;
    }
    return edge;
}

/* The last few pixels before a goal or a hazard are no place to stop, so it aims beyond them. */
static cy_vec end_feet_of(const found_hop *found)
{
    const cy_body body = cy_state_body(&found->end);
    const int32_t beyond = found->to.kind == PLACE_FLOOR ? 0 : body.facing;
    return (cy_vec){body.position.x + beyond * CY_ONE / 2, body.position.y};
}

static int32_t add_edge(level_graph *g, int32_t from, const found_hop *found)
{
    int32_t to = graph_find(g, found->to);
    const int32_t known = to != NO_INDEX ? graph_find_edge(g, from, to) : NO_INDEX;
    if (known != NO_INDEX || !take_bytes(g, 2 * sizeof *g->edges) ||
        !task_check_memory(g->task, ARRAY_RESERVE(g->edges, g->edge_capacity, g->edge_count + 1))) {
        return known;
    }
    const int32_t edge = (int32_t)g->edge_count;
    if (to == NO_INDEX) {
        to = add_place(g, found->to, &found->end);
        if (to == NO_INDEX) {
            return NO_INDEX;
        }
        g->places[to].found_by = edge;
        settle(g->task, found->to, &g->places[to].state);
    }
    g->edges[g->edge_count++] = (graph_edge){.from = from,
                                             .to = to,
                                             .next_out = g->places[from].first_out,
                                             .next_in = g->places[to].first_in,
                                             .end_feet = end_feet_of(found)};
    g->places[from].first_out = g->places[to].first_in = edge;
    return edge;
}

int32_t graph_add_hop(level_graph *g, const found_hop *found)
{
    const int32_t index = add_edge(g, graph_find(g, found->from), found);
    if (index == NO_INDEX) {
        return index;
    }
    graph_edge *edge = &g->edges[index];
    edge->is_guess = false;
    edge->works_from_rest |= found->works_from_rest;
    const int32_t most =
        place_is_ground(g->task, found->to) || found->to.kind == PLACE_END ? EDGE_MAX_EXAMPLES : 1;
    if (found->has_example && edge->example_count < most && take_bytes(g, sizeof(hop))) {
        hop *example = malloc(sizeof *example);
        if (task_check_memory(g->task, example != NULL)) {
            *example = found->example;
            edge->examples[edge->example_count++] = example;
        }
    }
    return index;
}

void graph_add_guess(level_graph *g, int32_t from, int32_t to)
{
    if (graph_find_edge(g, from, to) == NO_INDEX) {
        const int32_t edge =
            add_edge(g, from, &(found_hop){.to = g->places[to].key, .end = g->places[to].state});
        if (edge != NO_INDEX) {
            g->edges[edge].is_guess = true;
        }
    }
}

void graph_add_arrivals(level_graph *g, search *s, const arrival_list *arrivals, size_t first,
                        int32_t root)
{
    const hop_origins origins = {g->places[root].key, &g->indexes};
    for (size_t i = first; i < arrivals->count; i++) {
        found_hop found;
        const int32_t edge = found_hop_from_search(s, arrivals->items[i], &origins, &found)
                                 ? graph_add_hop(g, &found)
                                 : NO_INDEX;
        if (edge != NO_INDEX) {
            g->edges[edge].was_played = true;
        }
    }
}

static int32_t edge_into(const level_graph *g, int32_t place, const int32_t *via)
{
    return via != NULL ? via[place] : g->places[place].found_by;
}

bool graph_path_to(const level_graph *g, int32_t place, const int32_t *via, graph_path *path)
{
    size_t count = 0;
    for (int32_t at = place; at != SPAWN_PLACE; at = g->edges[edge_into(g, at, via)].from) {
        count++;
    }
    free(path->edges);
    *path = (graph_path){malloc((count + 1) * sizeof *path->edges), 0};
    if (!task_check_memory(g->task, path->edges != NULL)) {
        return false;
    }
    path->count = count;
    for (int32_t at = place; count > 0; at = g->edges[path->edges[count]].from) {
        path->edges[--count] = edge_into(g, at, via);
    }
    return true;
}

bool graph_first_path_to(const level_graph *g, int32_t place, graph_path *path)
{
    return graph_path_to(g, place, NULL, path);
}
