#include "analysis/playtest/graph/easiest_path.h"

#include "analysis/playtest/graph/explore.h"
#include "analysis/playtest/graph/local_search.h"
#include "analysis/playtest/search/priority_queue.h"
#include "base/parallel.h"

enum {
    /* Steps, after which it settles for the best path so far. */
    BASE_WORK = 6000000,
    WORK_PER_EDGE = 60000, /* of the first path */

    HARD_EDGES = 3,      /* so many of the hardest edges are searched for a way round */
    PLACES_PER_EDGE = 3, /* from so many places each */

    LENGTH_BITS = 25, /* of a rank; the rest is the window */
    HOP_LENGTH = 16,
    UNMEASURED_LENGTH = 8
};

/* What can be done with slow hands, or with fewer presses, is seldom tight. */
static const struct {
    int32_t hold_ticks;
    bool has_air_moves;
} easy_searches[] = {
    {CY_TICK_RATE / 12, false}, {CY_TICK_RATE / 5, true}, {CY_TICK_RATE / 8, true}};

typedef struct measure_batch {
    level_graph *g;
    const int32_t *edges;
    uint64_t *work;
} measure_batch;

static void search_for_easier_hop(const hop_task *t, const graph_place *from, hop_request request,
                                  measured_hop *best)
{
    const cy_tuning *tuning = t->task->tuning;
    cy_tuning plain = *tuning;
    tuning_set(&plain, TUNE_DASH_COUNT, 0);
    tuning_set(&plain, TUNE_JUMP_AIR_JUMPS, 0);
    for (size_t i = 0;
         i < SDL_arraysize(easy_searches) && best->windows.narrowest < WINDOW_MAX_TICKS; i++) {
        const local_request search_request = {from->key, &from->state, easy_searches[i].hold_ticks,
                                              false, &t->end};
        local_result found = {0};
        t->task->tuning = easy_searches[i].has_air_moves ? tuning : &plain;
        local_search(t->task, &search_request, &found);
        t->task->tuning = tuning;
        hop *examples[EDGE_MAX_EXAMPLES];
        request.examples = examples;
        request.example_count = 0;
        for (size_t j = 0; j < found.hop_count && request.example_count < EDGE_MAX_EXAMPLES; j++) {
            examples[request.example_count] = &found.hops[j].example;
            request.example_count += found.hops[j].has_example;
        }
        easiest_hop_find(t, &request, best);
        local_result_free(&found);
    }
}

static void measure_edge(void *context, size_t index)
{
    const measure_batch *b = context;
    graph_edge *edge = &b->g->edges[b->edges[index]];
    const graph_place *from = &b->g->places[edge->from];
    playtest_task task = task_for_job(b->g->task);
    task.hold_ticks = 1;
    if (edge->best == NULL) {
        edge->best = malloc(sizeof *edge->best);
        if (!task_check_memory(&task, edge->best != NULL)) {
            return;
        }
        edge->best->windows.narrowest = -1;
    }
    edge->effort++;
    const bool has_run_up = place_is_ground(&task, from->key) && !place_is_ladder(&task, from->key);
    const hop_request request = {has_run_up ? from->key.floor : NO_FLOOR, &from->state,
                                 edge->examples, edge->example_count, edge->effort};
    const hop_task t = {&task, graph_edge_end(b->g, edge), NULL};
    if (edge->effort < EFFORT_SEARCH) {
        easiest_hop_find(&t, &request, edge->best);
    } else {
        search_for_easier_hop(&t, from, request, edge->best);
    }
    b->work[index] = task.ticks;
}

/* Spends the next effort on each edge of a path that has had less. Returns the steps; 0 if none. */
static uint64_t measure_edges(level_graph *g, const graph_path *path, hop_effort enough)
{
    int32_t *edges = malloc((path->count + 1) * sizeof *edges);
    uint64_t *work = calloc(path->count + 1, sizeof *work);
    const bool has_room = task_check_memory(g->task, edges != NULL && work != NULL);
    size_t count = 0;
    for (size_t i = 0; has_room && i < path->count; i++) {
        const graph_edge *edge = &g->edges[path->edges[i]];
        if (edge->effort < enough && graph_edge_window(edge) < WINDOW_MAX_TICKS) {
            edges[count++] = path->edges[i];
        }
    }
    parallel_for(g->task->control->threads, count, measure_edge, &(measure_batch){g, edges, work});
    uint64_t total = count;
    for (size_t i = 0; i < count; i++) {
        total += work[i];
    }
    free(edges);
    free(work);
    return total;
}

void graph_measure_path(level_graph *g, const graph_path *path)
{
    measure_edges(g, path, EFFORT_QUICK);
}

/* What is assumed of edges that are not fully measured. */
typedef struct outlook {
    bool trusts_unmeasured;
    int32_t hope;      /* ticks that an edge may yet gain */
    hop_effort effort; /* unless it has had this much */
    bool allows_deaths;
} outlook;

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
    const int64_t across = (edge->end_feet.x - start.x) / CY_ONE;
    const int64_t up = int_max(start.y - edge->end_feet.y, 0) / CY_ONE;
    const int64_t length = HOP_LENGTH + (across * across + 4 * up * up) / 4 +
                           (edge->effort == EFFORT_NONE ? UNMEASURED_LENGTH : 0);
    return (uint32_t)(length < UINT16_MAX ? length : UINT16_MAX);
}

/*
 * Grows a tree from the spawn, always by the widest edge that leaves it, until it has the end.
 * Returns the edge into each place, for the caller to free; or NULL if the end is not reached.
 */
static int32_t *grow_tree(const level_graph *g, outlook assumed, int32_t end)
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

static bool find_widest_path(const level_graph *g, outlook assumed, graph_path *path)
{
    const int32_t end = graph_find_end(g);
    int32_t *via = end != NO_INDEX ? grow_tree(g, assumed, end) : NULL;
    const bool is_found = via != NULL && graph_path_to(g, end, via, path);
    free(via);
    return is_found;
}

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
           !task_is_stopped(s->g->task) && find_widest_path(s->g, assumed, s->path)) {
        const uint64_t work = measure_edges(s->g, s->path, assumed.effort);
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
    int32_t *via = grow_tree(s->g, (outlook){true, .allows_deaths = s->allows_deaths}, edge->to);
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
    s.allows_deaths = !find_widest_path(g, hopeful[0], path);
    if (s.allows_deaths && !find_widest_path(g, (outlook){true, .allows_deaths = true}, path)) {
        return false;
    }
    s.most_work = BASE_WORK + path->count * WORK_PER_EDGE;
    s.work = measure_edges(g, path, EFFORT_QUICK);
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
