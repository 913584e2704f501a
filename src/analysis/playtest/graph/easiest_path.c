#include "analysis/playtest/graph/easiest_path.h"

#include "analysis/playtest/graph/explore.h"
#include "analysis/playtest/graph/measure_edges.h"
#include "analysis/playtest/graph/widest_path.h"

enum {
    /* Steps, after which it settles for the best path so far. */
    BASE_WORK = 6000000,
    WORK_PER_EDGE = 60000, /* of the first path */

    HARD_EDGES = 3,     /* so many of the hardest edges are searched for a way round */
    PLACES_PER_EDGE = 3 /* from so many places each */
};

typedef struct path_search {
    level_graph *g;
    bool allows_deaths;
    graph_path *path;
    uint64_t work, most_work;
} path_search;

/* Measures the best path until all of it has had the outlook's effort. */
static void run_pass(path_search *s, outlook assumed)
{
    assumed.allows_deaths = s->allows_deaths;
    bool has_more = true;
    while (has_more && (!assumed.trusts_unmeasured || s->work < s->most_work) &&
           !task_is_stopped(s->g->task) && graph_widest_path(s->g, assumed, s->path)) {
        const uint64_t work = graph_measure_edges(s->g, s->path, assumed.effort);
        s->work += work;
        has_more = work > 0;
    }
}

/* Of the places that can be reached without an edge, the nearest that is not closely explored. */
static int32_t find_place_before(const level_graph *g, const graph_edge *edge, const int32_t *via)
{
    const cy_vec from = state_feet(&g->places[edge->from].state);
    int32_t nearest = NO_INDEX;
    int64_t least = INT64_MAX;
    for (int32_t i = 0; (size_t)i < g->place_count; i++) {
        const graph_place *place = &g->places[i];
        const cy_vec feet = state_feet(&place->state);
        const int64_t distance = (int64_t)int_abs(feet.x - from.x) + int_abs(feet.y - from.y);
        if (via[i] != NO_INDEX && i != edge->to && !place->is_closely_explored &&
            distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* From each of a few places: a search for anywhere, and one for the edge's end. */
static size_t list_places_before(path_search *s, const graph_edge *edge, place_pair *pairs)
{
    int32_t *via =
        graph_widest_tree(s->g, (outlook){true, .allows_deaths = s->allows_deaths}, edge->to);
    size_t count = 0;
    for (int32_t i = 0; via != NULL && i < PLACES_PER_EDGE; i++) {
        const int32_t place = find_place_before(s->g, edge, via);
        if (place == NO_INDEX) {
            break;
        }
        s->g->places[place].is_closely_explored = true;
        pairs[count++] = (place_pair){place, NO_INDEX};
        if (place != edge->from) {
            pairs[count++] = (place_pair){place, edge->to};
        }
    }
    free(via);
    return count;
}

/* The short search from each place can miss a second way that is hard too, but less so. */
static void explore_round_hardest(path_search *s, uint8_t *marks)
{
    place_pair pairs[2 * HARD_EDGES * PLACES_PER_EDGE];
    size_t count = 0;
    size_t edges = 0;
    for (int32_t window = -1; window < WINDOW_MAX_TICKS; window++) {
        for (size_t i = 0; i < s->path->count && edges < HARD_EDGES; i++) {
            const graph_edge *edge = &s->g->edges[s->path->edges[i]];
            if (graph_edge_window(edge) == window) {
                count += list_places_before(s, edge, &pairs[count]);
                edges++;
            }
        }
    }
    s->work += graph_explore_closely(s->g, pairs, count, marks);
}

bool graph_easiest_path(level_graph *g, uint8_t *marks, graph_path *path)
{
    /* It looks ever further from the best path, and the work may run out before the last. */
    static const outlook hopeful[] = {{true, 0, EFFORT_FULL, false},
                                      {true, WINDOW_MAX_TICKS / 6, EFFORT_FULL, false},
                                      {true, WINDOW_MAX_TICKS, EFFORT_FULL, false},
                                      {true, WINDOW_MAX_TICKS / 3, EFFORT_SEARCH, false}};
    const outlook measured = {.effort = EFFORT_SEARCH};
    path_search s = {.g = g, .path = path};
    s.allows_deaths = !graph_widest_path(g, hopeful[0], path);
    if (s.allows_deaths && !graph_widest_path(g, (outlook){true, .allows_deaths = true}, path)) {
        return false;
    }
    s.most_work = BASE_WORK + path->count * WORK_PER_EDGE;
    s.work = graph_measure_edges(g, path, EFFORT_QUICK);
    graph_guess_rides(g);
    run_pass(&s, hopeful[0]);
    run_pass(&s, measured);
    explore_round_hardest(&s, marks);
    for (size_t i = 0; i < SDL_arraysize(hopeful); i++) {
        run_pass(&s, hopeful[i]);
    }
    run_pass(&s, measured);
    return !task_is_stopped(g->task);
}
