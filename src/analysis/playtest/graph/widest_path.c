#include "analysis/playtest/graph/widest_path.h"

#include "analysis/playtest/graph/measure_edges.h"
#include "analysis/playtest/search/priority_queue.h"

enum {
    LENGTH_BITS = 25, /* of a rank; the rest is the window */
    HOP_LENGTH = 16,
    UNMEASURED_LENGTH = 8
};

/* A body that spawns on a floor takes off from there, with the run-ups that the floor allows. */
static bool skips_spawns_floor(const level_graph *g, const graph_edge *edge)
{
    const graph_place *from = &g->places[edge->from];
    if (from->key.kind != PLACE_RESPAWN) {
        return false;
    }
    const place_key floor = place_of(g->task, &from->state);
    const int32_t place = place_is_ground(g->task, floor) ? graph_find(g, floor) : NO_INDEX;
    return place != NO_INDEX && place != edge->to &&
           graph_find_edge(g, edge->from, place) != NO_INDEX;
}

static bool is_passable(const level_graph *g, const graph_edge *edge, outlook assumed)
{
    const place_key to = g->places[edge->to].key;
    const bool is_real = !edge->is_guess || graph_edge_window(edge) >= 0;
    return (edge->effort > EFFORT_NONE ? is_real : assumed.trusts_unmeasured) &&
           !skips_spawns_floor(g, edge) &&
           (place_is_ground(g->task, to) || to.kind == PLACE_END ||
            (to.kind == PLACE_RESPAWN && edge->was_played && assumed.allows_deaths));
}

static int32_t hoped_window(const graph_edge *edge, outlook assumed)
{
    if (edge->effort == EFFORT_NONE) {
        return WINDOW_MAX_TICKS;
    }
    const int32_t hope = edge->effort < assumed.effort ? assumed.hope : 0;
    return int_min(graph_edge_window(edge) + hope, WINDOW_MAX_TICKS);
}

/* Of equally easy paths, that with short hops is taken, as they are likeliest to be easy. */
static uint32_t length_of(const level_graph *g, const graph_edge *edge)
{
    const graph_place *from = &g->places[edge->from];
    const cy_vec start =
        edge->example_count > 0 ? state_feet(&edge->examples[0]->start) : state_feet(&from->state);
    /* A goal ends its floor, so a walk into it is a hop of any length. */
    const bool ends_level = g->places[edge->to].key.kind == PLACE_END;
    const int64_t across = ends_level ? 0 : (edge->end_feet.x - start.x) / CY_ONE;
    const int64_t up = int_max(start.y - edge->end_feet.y, 0) / CY_ONE;
    const int64_t length = HOP_LENGTH + (across * across + 4 * up * up) / 4 +
                           (edge->effort == EFFORT_NONE ? UNMEASURED_LENGTH : 0);
    return (uint32_t)(length < UINT16_MAX ? length : UINT16_MAX);
}

int32_t *graph_widest_tree(const level_graph *g, outlook assumed, int32_t end)
{
    int32_t *via = malloc(g->place_count * sizeof *via);
    if (!task_check_memory(g->task, via != NULL)) {
        return NULL;
    }
    for (size_t i = 0; i < g->place_count; i++) {
        via[i] = NO_INDEX;
    }
    const uint32_t longest = (1U << LENGTH_BITS) - 1;
    priority_queue open = {0};
    bool has_room = true;
    queue_entry taken = {0};
    for (int32_t place = SPAWN_PLACE; has_room && place != end;) {
        for (int32_t i = g->places[place].first_out; i != NO_INDEX; i = g->edges[i].next_out) {
            const graph_edge *edge = &g->edges[i];
            if (via[edge->to] == NO_INDEX && edge->to != SPAWN_PLACE &&
                is_passable(g, edge, assumed)) {
                const uint32_t length =
                    SDL_min((taken.rank & longest) + length_of(g, edge), longest);
                const uint32_t narrowness =
                    (uint32_t)(WINDOW_MAX_TICKS - hoped_window(edge, assumed));
                has_room &= priority_queue_push(
                    &open, (queue_entry){narrowness << LENGTH_BITS | length, (uint32_t)i});
            }
        }
        for (place = NO_INDEX; place == NO_INDEX && open.count > 0;) {
            taken = priority_queue_pop(&open);
            place = via[g->edges[taken.item].to] == NO_INDEX ? g->edges[taken.item].to : NO_INDEX;
        }
        if (place == NO_INDEX) {
            break;
        }
        via[place] = (int32_t)taken.item;
    }
    priority_queue_free(&open);
    if (!task_check_memory(g->task, has_room) || via[end] == NO_INDEX) {
        free(via);
        return NULL;
    }
    return via;
}

bool graph_widest_path(const level_graph *g, outlook assumed, graph_path *path)
{
    const int32_t end = graph_find_end(g);
    int32_t *via = end != NO_INDEX ? graph_widest_tree(g, assumed, end) : NULL;
    const bool is_found = via != NULL && graph_path_to(g, end, via, path);
    free(via);
    return is_found;
}
