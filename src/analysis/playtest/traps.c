#include "analysis/playtest/traps.h"

#include "analysis/playtest/graph/guide.h"
#include "analysis/playtest/graph/measure_edges.h"
#include "analysis/playtest/marks.h"
#include "analysis/playtest/search/level_search.h"
#include "base/array.h"

enum {
    MOST_TRIES = 4,                   /* places of one trap, that a way into is sought for */
    LAST_WAIT = CY_TICK_RATE / 2,     /* so that a viewer sees where the way in ends */
    LONGEST_WAIT = 600 * CY_TICK_RATE /* for the way out to close */
};

/* A room's respawn can be anywhere on a floor, so all those on one count as the same. */
static bool is_same_respawn(const playtest_task *task, grid_cell a, grid_cell b)
{
    const int32_t floor = floor_of_cell(task, a.column, a.row + 1);
    const bool has_checkpoint = world_cell(task->world, a.column, a.row) == CY_CELL_CHECKPOINT ||
                                world_cell(task->world, b.column, b.row) == CY_CELL_CHECKPOINT;
    return (a.column == b.column && a.row == b.row) ||
           (!has_checkpoint && floor != NO_FLOOR &&
            floor == floor_of_cell(task, b.column, b.row + 1));
}

static bool is_same_trap(const playtest_task *task, const graph_place *a, const graph_place *b)
{
    if (a->key.kind == PLACE_FLOOR || b->key.kind == PLACE_FLOOR) {
        return a->key.kind == b->key.kind &&
               (a->trap_area == b->trap_area || a->key.floor == b->key.floor);
    }
    return is_same_respawn(task, a->key.cell, b->key.cell);
}

/* Numbers the traps from 1, in order of finding. Each trapped place gets its trap's number. */
static int32_t number_traps(const level_graph *g, int32_t *numbers, int32_t *pending)
{
    int32_t trap_count = 0;
    for (int32_t first = 0; (size_t)first < g->place_count; first++) {
        size_t count = 0;
        if (g->places[first].is_trap && numbers[first] == 0) {
            numbers[first] = ++trap_count;
            pending[count++] = first;
        }
        while (count > 0) {
            const graph_place *place = &g->places[pending[--count]];
            for (int32_t i = first + 1; (size_t)i < g->place_count; i++) {
                if (g->places[i].is_trap && numbers[i] == 0 &&
                    is_same_trap(g->task, place, &g->places[i])) {
                    numbers[i] = trap_count;
                    pending[count++] = i;
                }
            }
        }
    }
    return trap_count;
}

/*
 * Lets a dead body respawn, and a stuck one wait until crumbled blocks and doors have closed. False
 * if they never do, or the wait takes the body elsewhere.
 */
static bool add_wait(const level_graph *g, place_key place, route *rt)
{
    playtest_task *task = g->task;
    cy_state state = g->places[SPAWN_PLACE].state;
    route_play(rt, task, &state);
    uint32_t ticks = task_step_until_alive(task, &state, 0);
    if (place.kind == PLACE_FLOOR) {
        for (; ticks < LONGEST_WAIT && state_has_timers(&state); ticks++) {
            task_step(task, &state, 0, NULL);
        }
        const int32_t now = graph_find(g, place_of(task, &state));
        if (ticks == LONGEST_WAIT || (now != NO_INDEX && !g->places[now].is_trap)) {
            return false;
        }
    }
    return task_check_memory(task, route_append(rt, (route_leg){ticks + LAST_WAIT, 0}));
}

static bool is_the_place(const void *context, place_key key)
{
    return place_equals(key, *(const place_key *)context);
}

static bool find_way_in(level_graph *g, size_t memory, int32_t place, route *rt)
{
    if (place == SPAWN_PLACE) {
        return true;
    }
    const cy_state *start = &g->places[SPAWN_PLACE].state;
    graph_path path = {0};
    route_guide *guide = NULL;
    if (graph_first_path_to(g, place, &path)) {
        graph_measure_edges(g, &path, EFFORT_QUICK);
        guide = guide_from_path(g, &path);
    }
    const place_key key = g->places[place].key;
    const level_request request = {
        .start = start, .memory = memory, .is_end = is_the_place, .context = &key};
    bool is_found = (guide != NULL && guide_follow(g->task, guide, start, rt)) ||
                    level_search_for_route(g->task, &request, UINT64_MAX, rt);
    is_found = is_found && add_wait(g, key, rt);
    if (!is_found) {
        route_free(rt);
    }
    free(path.edges);
    route_guide_free(guide);
    return is_found;
}

/* Firm ground shows a trap best, and a death shows more than the touch of a checkpoint does. */
static bool is_preferred(const playtest_task *task, const graph_place *place)
{
    return place->key.kind == PLACE_RESPAWN ||
           (place->key.kind == PLACE_FLOOR && floor_of(task, place->key.floor)->kind == FLOOR_FIRM);
}

static bool enter_trap(level_graph *g, size_t memory, const int32_t *numbers, int32_t number,
                       trap *found)
{
    int32_t tries = 0;
    for (int32_t pass = 0; pass < 2; pass++) {
        for (int32_t i = 0; (size_t)i < g->place_count && tries < MOST_TRIES * (pass + 1); i++) {
            if (numbers[i] != number || is_preferred(g->task, &g->places[i]) != (pass == 0)) {
                continue;
            }
            tries++;
            if (find_way_in(g, memory, i, &found->way_in)) {
                const graph_place *place = &g->places[i];
                const bool is_stuck = place->key.kind == PLACE_FLOOR;
                found->kind = is_stuck ? TRAP_STUCK : TRAP_CHECKPOINT;
                found->feet =
                    is_stuck ? state_feet(&place->state) : state_status(&place->state).checkpoint;
                return true;
            }
        }
    }
    return false;
}

static void mark_ground(const level_graph *g, const int32_t *numbers, int32_t number, trap *found,
                        uint8_t *marks)
{
    const int32_t column = fixed_cell(found->feet.x);
    const int32_t row = fixed_cell(found->feet.y);
    found->cells = (box){column, row, column, row};
    if (found->kind == TRAP_STUCK && floor_of_cell(g->task, column, row) != NO_FLOOR) {
        marks[world_cell_index(g->task->world, column, row)] |=
            REACH_TRAP; /* a wind has no cells */
    }
    for (size_t i = 0; found->kind == TRAP_STUCK && i < g->place_count; i++) {
        if (numbers[i] == number) {
            const int32_t floor = g->places[i].key.floor;
            found->cells = box_union(found->cells, floor_of(g->task, floor)->cells);
            floor_mark(g->task, floor, REACH_TRAP, marks);
        }
    }
}

void traps_list(level_graph *g, size_t memory, playtest_result *result)
{
    int32_t *numbers = calloc(g->place_count, sizeof *numbers);
    int32_t *pending = calloc(g->place_count, sizeof *pending);
    const int32_t count = task_check_memory(g->task, numbers != NULL && pending != NULL)
                              ? number_traps(g, numbers, pending)
                              : 0;
    size_t capacity = 0;
    for (int32_t number = 1; number <= count; number++) {
        trap found = {0};
        if (task_check_memory(g->task,
                              ARRAY_RESERVE(result->traps, capacity, result->trap_count + 1)) &&
            enter_trap(g, memory, numbers, number, &found)) {
            mark_ground(g, numbers, number, &found, result->marks);
            result->traps[result->trap_count++] = found;
        } else {
            route_free(&found.way_in);
        }
    }
    free(numbers);
    free(pending);
}
