#include "analysis/playtest/graph/explore.h"

#include "analysis/playtest/graph/local_search.h"
#include "analysis/playtest/marks.h"
#include "base/parallel.h"

enum {
    BATCH_SIZE = 48, /* places; it is fixed, so that the number of threads changes nothing */
    OBJECT_REACH = 6 /* cells from a door, key, switch or pickup, in which they change the hops */
};

typedef struct batch {
    const level_graph *g;
    bool is_close;
    size_t count;
    int32_t places[BATCH_SIZE];
    int32_t models[BATCH_SIZE]; /* the place whose hops each may copy, or NO_INDEX */
    local_result results[BATCH_SIZE];
} batch;

static bool is_near_objects(const playtest_task *task, int32_t floor)
{
    const box cells = floor_of(task, floor)->cells;
    const box around = box_grown((box){cells.left * CY_ONE, cells.top * CY_ONE,
                                       (cells.right + 1) * CY_ONE, cells.bottom * CY_ONE},
                                 OBJECT_REACH * CY_ONE);
    for (int32_t i = 0; i < task->world->entity_count; i++) {
        const world_entity *entity = &task->world->entities[i];
        const bool unlocks_or_locks =
            entity->kind == CY_ENTITY_DOOR ||
            ((entity->type->traits & OBJECT_ITEM) != 0 && entity->kind != CY_ENTITY_REFILL);
        if (unlocks_or_locks && box_overlaps(entity->range, around)) {
            return true;
        }
    }
    return false;
}

/* Away from them, a floor has the same hops whatever is held, and at least those with fewer moves.
 */
static int32_t find_model(const level_graph *g, int32_t place)
{
    const place_key key = g->places[place].key;
    if ((g->task->world->object_traits & OBJECT_ITEM) == 0 || key.kind != PLACE_FLOOR ||
        is_near_objects(g->task, key.floor)) {
        return NO_INDEX;
    }
    for (int32_t i = 0; i < place; i++) {
        const graph_place *other = &g->places[i];
        if (other->key.floor == key.floor && (other->was_searched || !other->is_explored) &&
            (other->key.unlocked.abilities & ~key.unlocked.abilities) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

/* Plays each hop of the model again, with this place's objects. */
static void copy_hops(const level_graph *g, playtest_task *task, const graph_place *place,
                      const graph_place *model, local_result *result)
{
    task->hold_ticks = 1;
    for (int32_t i = model->first_out; i != NO_INDEX; i = g->edges[i].next_out) {
        const graph_edge *edge = &g->edges[i];
        hop_task t = {task, graph_edge_end(g, edge)};
        if (t.end.place.kind == PLACE_RESPAWN) {
            t.end.place = place_of_respawn(&place->state, PLACE_RESPAWN);
        } else if (t.end.place.kind != PLACE_END) {
            t.end.place.unlocked = place->key.unlocked;
        }
        if (!edge->works_from_rest || edge->example_count == 0) {
            continue;
        }
        found_hop found = {.from = place->key,
                           .to = t.end.place,
                           .works_from_rest = true,
                           .has_example = true,
                           .example = *edge->examples[0]};
        state_copy_objects(&found.example.start, &place->state);
        script_player p;
        script_player_start(&p, &found.example.start);
        if (script_play_until(&t, &p, &found.example.script, found.example.script.end + 1) ==
            PLAY_ARRIVED) {
            found.end = p.state;
            local_result_add(result, task, &found);
        }
    }
}

static void explore_one(void *context, size_t index)
{
    batch *b = context;
    const graph_place *place = &b->g->places[b->places[index]];
    playtest_task task = task_for_job(b->g->task);
    if (b->models[index] != NO_INDEX) {
        copy_hops(b->g, &task, place, &b->g->places[b->models[index]], &b->results[index]);
    } else {
        local_search(&task, place->key, &place->state, b->is_close, &b->results[index]);
    }
    b->results[index].work = task.ticks;
}

static uint64_t explore_batch(level_graph *g, batch *b, uint8_t *marks)
{
    parallel_for(g->task->control->threads, b->count, explore_one, b);
    uint64_t work = 0;
    for (size_t i = 0; i < b->count; i++) {
        local_result *result = &b->results[i];
        graph_place *place = &g->places[b->places[i]];
        place->is_explored = true;
        place->was_searched |= b->models[i] == NO_INDEX;
        /* Until a death is found, only a retry leads to a checkpoint's foot. */
        const bool needs_retry = place->key.kind == PLACE_CHECKPOINT;
        for (size_t hop_index = 0; hop_index < result->hop_count; hop_index++) {
            if (!needs_retry || graph_find(g, result->hops[hop_index].to) != NO_INDEX) {
                graph_add_hop(g, &result->hops[hop_index]);
            }
        }
        for (size_t cell = 0; !needs_retry && cell < result->cell_count; cell++) {
            marks[result->cells[cell]] |= REACH_PASSED;
        }
        work += result->work;
        local_result_free(result);
    }
    b->count = 0;
    return work;
}

uint64_t graph_explore(level_graph *g, uint8_t *marks)
{
    batch b = {.g = g};
    uint64_t work = 0;
    for (size_t first = 0; first < g->place_count && !task_is_stopped(g->task);) {
        for (int32_t i = (int32_t)first; (size_t)i < g->place_count && b.count < BATCH_SIZE; i++) {
            graph_place *place = &g->places[i];
            place->is_explored |= place->key.kind == PLACE_END;
            const int32_t model = place->is_explored ? NO_INDEX : find_model(g, i);
            if (!place->is_explored && (model == NO_INDEX || g->places[model].is_explored)) {
                b.places[b.count] = i;
                b.models[b.count++] = model;
            }
        }
        work += explore_batch(g, &b, marks);
        while (first < g->place_count && g->places[first].is_explored) {
            first++;
        }
    }
    return work;
}

uint64_t graph_explore_closely(level_graph *g, const int32_t *places, size_t count, uint8_t *marks)
{
    batch b = {.g = g, .is_close = true};
    uint64_t work = 0;
    for (size_t i = 0; i < count; i++) {
        b.places[b.count] = places[i];
        b.models[b.count++] = NO_INDEX;
        if (b.count == BATCH_SIZE || i + 1 == count) {
            work += explore_batch(g, &b, marks);
        }
    }
    return work + graph_explore(g, marks);
}
