#include "analysis/playtest/graph/measure_edges.h"

#include "analysis/playtest/graph/local_search.h"
#include "base/parallel.h"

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
    task.hold_ticks = TASK_EXACT_HOLD_TICKS;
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

uint64_t graph_measure_edges(level_graph *g, const graph_path *path, hop_effort enough)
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
