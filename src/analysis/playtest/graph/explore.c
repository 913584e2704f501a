#include "analysis/playtest/graph/explore.h"

#include "analysis/playtest/graph/local_search.h"
#include "analysis/playtest/marks.h"
#include "analysis/playtest/search/level_search.h"
#include "base/parallel.h"

enum {
    BATCH_SIZE = 48,     /* places; it is fixed, so that the number of threads changes nothing */
    QUIET_WORK = 700000, /* steps without a new floor, after which no more are sought */
    RIDE_REACH = 5,      /* cells between a platform's path and a floor */
    OBJECT_REACH = 6 /* cells from a door, key, switch or pickup, in which they change the hops */
};

typedef struct batch {
    const level_graph *g;
    bool is_close;
    size_t count;
    int32_t places[BATCH_SIZE];
    const hop_end *ends[BATCH_SIZE]; /* NULL but in a close search */
    int32_t models[BATCH_SIZE];      /* the place whose hops each may copy, or NO_INDEX */
    local_result results[BATCH_SIZE];
} batch;

/* The unlocks that change what can be done from a floor: those of the objects near it. */
static unlocks unlocks_near(const playtest_task *task, int32_t floor)
{
    const box cells = floor_of(task, floor)->cells;
    const box around = box_grown((box){cells.left * CY_ONE, cells.top * CY_ONE,
                                       (cells.right + 1) * CY_ONE, cells.bottom * CY_ONE},
                                 OBJECT_REACH * CY_ONE);
    unlocks near = {0};
    for (int32_t i = 0; i < task->world->entity_count; i++) {
        const world_entity *entity = &task->world->entities[i];
        const cy_entity_kind kind = entity->kind;
        if (!box_overlaps(entity->range, around)) {
            continue;
        }
        if (kind == CY_ENTITY_DOOR || kind == CY_ENTITY_KEY || kind == CY_ENTITY_SWITCH) {
            near.keys = near.flipped |= (uint16_t)(1U << entity->definition.channel);
        } else if (kind == CY_ENTITY_PICKUP) {
            near.abilities |= (uint16_t)(1U << entity->definition.grants);
        }
    }
    return near;
}

static unlocks unlocks_difference(unlocks a, unlocks b)
{
    return (unlocks){a.keys ^ b.keys, a.flipped ^ b.flipped, a.abilities ^ b.abilities};
}

/* An earlier place on the same floor whose hops work here too, or NO_INDEX. */
static int32_t find_model(const level_graph *g, int32_t place)
{
    const place_key key = g->places[place].key;
    if ((g->task->world->object_traits & OBJECT_ITEM) == 0 || key.kind != PLACE_FLOOR) {
        return NO_INDEX;
    }
    const unlocks near = unlocks_near(g->task, key.floor);
    for (int32_t i = 0; i < place; i++) {
        const graph_place *other = &g->places[i];
        const unlocks differ = unlocks_difference(other->key.unlocked, key.unlocked);
        if (other->key.floor == key.floor && (other->was_searched || !other->is_explored) &&
            ((differ.keys & near.keys) | (differ.flipped & near.flipped) |
             (differ.abilities & (near.abilities | other->key.unlocked.abilities))) == 0) {
            return i;
        }
    }
    return NO_INDEX;
}

/* Plays each hop of the model again, with this place's objects. */
static void copy_hops(const level_graph *g, playtest_task *task, const graph_place *place,
                      const graph_place *model, local_result *result)
{
    task->hold_ticks = TASK_EXACT_HOLD_TICKS;
    for (int32_t i = model->first_out; i != NO_INDEX; i = g->edges[i].next_out) {
        const graph_edge *edge = &g->edges[i];
        hop_task t = {task, graph_edge_end(g, edge), NULL};
        const unlocks gained = unlocks_difference(t.end.place.unlocked, model->key.unlocked);
        if (t.end.place.kind == PLACE_RESPAWN) {
            t.end.place = place_of_respawn(&place->state, PLACE_RESPAWN);
        }
        if (t.end.place.kind != PLACE_END) {
            t.end.place.unlocked = unlocks_difference(place->key.unlocked, gained);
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
        const local_request request = {place->key, &place->state, TASK_DEFAULT_HOLD_TICKS,
                                       b->is_close && b->ends[index] == NULL, b->ends[index]};
        local_search(&task, &request, &b->results[index]);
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
    for (size_t first = 0;
         first < SDL_min(g->place_count, g->most_explored) && !task_is_stopped(g->task);) {
        for (int32_t i = (int32_t)first;
             (size_t)i < SDL_min(g->place_count, g->most_explored) && b.count < BATCH_SIZE; i++) {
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

uint64_t graph_explore_closely(level_graph *g, const place_pair *pairs, size_t count,
                               uint8_t *marks)
{
    batch b = {.g = g, .is_close = true};
    hop_end ends[BATCH_SIZE];
    uint64_t work = 0;
    for (size_t i = 0; i < count; i++) {
        b.ends[b.count] = NULL;
        if (pairs[i].to != NO_INDEX) {
            ends[b.count] = graph_edge_end(g, &g->edges[g->places[pairs[i].to].found_by]);
            b.ends[b.count] = &ends[b.count];
        }
        b.places[b.count] = pairs[i].from;
        b.models[b.count++] = NO_INDEX;
        if (b.count == BATCH_SIZE || i + 1 == count) {
            work += explore_batch(g, &b, marks);
        }
    }
    return work + graph_explore(g, marks);
}

void graph_explore_far(level_graph *g, size_t memory, uint8_t *marks)
{
    playtest_task task = task_for_job(g->task);
    task.hold_ticks = TASK_DEFAULT_HOLD_TICKS;
    const cy_state start = g->places[SPAWN_PLACE].state;
    level_search s;
    if (level_search_start(
            &s, &task,
            &(level_request){.start = &start, .memory = memory, .seeks_only_floors = true})) {
        for (size_t i = 0; i < g->place_count; i++) {
            level_search_skip_floor(&s, g->places[i].key.floor);
        }
        while (s.floors_sought > 0 && s.work - s.floor_found_at < QUIET_WORK &&
               level_search_advance(&s)) {
        }
        graph_add_arrivals(g, &s.search, &s.arrivals, 0, SPAWN_PLACE);
        for (size_t i = 0; i < world_cell_count(task.world); i++) {
            marks[i] |= s.marks[i] & (REACH_PASSED | REACH_STOOD);
        }
    }
    level_search_free(&s);
    graph_explore(g, marks);
}

void graph_guess_rides(level_graph *g)
{
    const playtest_task *task = g->task;
    for (int32_t ride = 0; (size_t)ride < g->place_count; ride++) {
        const place_key key = g->places[ride].key;
        const int32_t entity =
            place_is_ground(task, key) ? floor_of(task, key.floor)->entity : NO_ENTITY;
        if (entity == NO_ENTITY || world_entity_period(task->world, entity) == 1) {
            continue;
        }
        const box around = box_grown(floor_of(task, key.floor)->cells, RIDE_REACH + 1);
        for (int32_t i = 0; (size_t)i < g->place_count; i++) {
            const place_key other = g->places[i].key;
            if (i != ride && place_is_ground(task, other) &&
                unlocks_equal(other.unlocked, key.unlocked) &&
                box_overlaps(around, box_grown(floor_of(task, other.floor)->cells, 1))) {
                graph_add_guess(g, i, ride);
                graph_add_guess(g, ride, i);
            }
        }
    }
}
