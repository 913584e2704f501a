#include "analysis/playtest/graph/local_search.h"

#include "base/array.h"

enum {
    /* In steps. */
    BASE_WORK = 24000,
    WORK_PER_CELL = 1200, /* of the floor's length */
    CLOSE_WORK_SCALE = 6,
    DIRECTED_WORK_SCALE = 3,

    SEARCH_MEMORY = 32 * 1024 * 1024,
    VISIT_EFFORT = 120,       /* what each earlier state in a cell adds to the next one's rank */
    CELL_EFFORT = 60,         /* and each cell of its distance from the end, if there is one */
    GROUP_REACH = 6 * CY_ONE, /* how far it walks along the floors that meet this one */
    END_REACH = 3 * CY_ONE,   /* from a floor's ends, within which more take-offs are tried */
    WAYS_PER_PLACE = 3,

    /* A node's tag holds the kinds of move since it left the floor, and where that was. */
    TAG_MOVE_BITS = 8,
    TAKE_OFF_SHIFT = FIXED_BITS + 2
};

typedef struct local_problem {
    search search;
    arrival_list arrivals;
    place_key from;
    box extent;
    bool is_close;
    const hop_end *end;
    box end_extent;
} local_problem;

void local_result_add(local_result *result, const playtest_task *task, const found_hop *found)
{
    if (task_check_memory(
            task, ARRAY_RESERVE(result->hops, result->hop_capacity, result->hop_count + 1))) {
        result->hops[result->hop_count++] = *found;
    }
}

void local_result_free(local_result *result)
{
    free(result->hops);
    free(result->cells);
    *result = (local_result){0};
}

static uint32_t moves_in(const cy_events *events)
{
    static const cy_event_kind told_apart[] = {
        CY_EVENT_JUMP,   CY_EVENT_AIR_JUMP, CY_EVENT_WALL_JUMP, CY_EVENT_DASH,
        CY_EVENT_LADDER, CY_EVENT_SPRING,   CY_EVENT_STOMP,     CY_EVENT_WALL_GRAB};
    uint32_t moves = 0;
    for (int32_t i = 0; i < events->count; i++) {
        for (uint32_t bit = 0; bit < TAG_MOVE_BITS; bit++) {
            moves |= (uint32_t)(events->list[i].kind == told_apart[bit]) << bit;
        }
    }
    return moves;
}

/* Whether the body has only walked on to a floor that meets its own, and not far. */
static bool is_still_taking_off(const local_problem *p, place_key place, const cy_state *state)
{
    const playtest_task *task = p->search.problem.task;
    const cy_fixed x = state_feet(state).x;
    return place_is_ground(task, p->from) && unlocks_equal(place.unlocked, p->from.unlocked) &&
           floor_of(task, place.floor)->group == floor_of(task, p->from.floor)->group &&
           x > p->extent.left - GROUP_REACH && x < p->extent.right + GROUP_REACH;
}

static step_result check_step(void *context, const cy_state *state, const cy_events *events)
{
    local_problem *p = context;
    const playtest_task *task = p->search.problem.task;
    const place_key place = place_of(task, state);
    uint32_t *tag = &p->search.stepping->tag;
    const bool is_home = place_equals(place, p->from) && place.kind == PLACE_FLOOR;
    *tag = is_home ? (uint32_t)(state_feet(state).x >> TAKE_OFF_SHIFT) << TAG_MOVE_BITS
                   : *tag | moves_in(events);
    const bool has_ways = place.kind == PLACE_END || place_is_ground(task, place);
    const bool is_listed = !is_home && (p->end == NULL || place_equals(place, p->end->place));
    arrivals_record(&p->arrivals, &p->search, is_listed ? place : (place_key){0}, events,
                    has_ways ? *tag : 0);
    if (task_outcome(task, state) != OUTCOME_ALIVE) {
        return STEP_DEAD_END;
    }
    return is_home || !place_is_stop(task, place, state) || is_still_taking_off(p, place, state)
               ? STEP_CONTINUE
               : STEP_DEAD_END;
}

/* Easy moves come first, and cells that are new before those that are known. */
static uint32_t rank(const void *context, const tree_node *node)
{
    const local_problem *p = context;
    const uint32_t base = node->effort + node->cell_visits * (uint32_t)VISIT_EFFORT;
    if (p->end == NULL) {
        return base;
    }
    const box to = p->end_extent;
    const cy_fixed across = int_max(int_max(to.left - node->feet.x, node->feet.x - to.right), 0);
    const cy_fixed up = int_max(node->feet.y - to.bottom, (to.top - node->feet.y) / 4);
    return base + (uint32_t)(fixed_cell(across) + 2 * fixed_cell(int_max(up, 0))) * CELL_EFFORT;
}

static resolution finest_at(const void *context, const cy_state *state)
{
    const local_problem *p = context;
    const cy_fixed x = state_feet(state).x;
    const bool is_by_end = x < p->extent.left + END_REACH || x > p->extent.right - END_REACH;
    const bool has_footing =
        player_has_footing(state_player(state), p->search.problem.task->tuning);
    if (p->is_close) {
        return has_footing ? RESOLUTION_FINE : RESOLUTION_MEDIUM;
    }
    return has_footing && is_by_end ? RESOLUTION_MEDIUM : RESOLUTION_COARSE;
}

static void list_hops(local_problem *p, local_result *result)
{
    const playtest_task *task = p->search.problem.task;
    const hop_origins origins = {p->from, NULL};
    visited_set ways = {0};
    if (!task_check_memory(task, visited_set_reserve(&ways, p->arrivals.count))) {
        return;
    }
    for (size_t i = 0; i < p->arrivals.count; i++) {
        const arrival end = p->arrivals.items[i];
        found_hop found;
        if ((p->end == NULL || place_equals(end.place, p->end->place)) &&
            visited_set_count_visit(&ways, place_hash(end.place)) < WAYS_PER_PLACE &&
            found_hop_from_search(&p->search, end, &origins, &found)) {

            local_result_add(result, task, &found);
        }
    }
    visited_set_free(&ways);
}

static void list_cells(const local_problem *p, local_result *result)
{
    const playtest_task *task = p->search.problem.task;
    const cy_world *world = task->world;
    result->cells = malloc(2 * p->search.node_count * sizeof *result->cells + 1);
    if (!task_check_memory(task, result->cells != NULL)) {
        return;
    }
    for (size_t i = 0; i < p->search.node_count; i++) {
        const cy_vec feet = p->search.nodes[i].feet;
        const cy_fixed middle = feet.y - task->tuning->rule[TUNE_BODY_HEIGHT] / 2;
        const box cells = world_cells_under(world, (box){feet.x, middle, feet.x + 1, feet.y});
        for (int32_t row = int_max(cells.top, cells.bottom - 1);
             row <= cells.bottom && cells.left <= cells.right; row++) {
            result->cells[result->cell_count++] =
                (uint32_t)world_cell_index(world, cells.left, row);
        }
    }
}

void local_search(playtest_task *task, const local_request *request, local_result *result)
{
    const place_key from = request->from;
    const cy_state *start = request->start;
    local_problem p = {.from = from, .is_close = request->is_close, .end = request->end};
    uint64_t work = BASE_WORK;
    if (place_is_ground(task, from)) {
        const box cells = floor_of(task, from.floor)->cells;
        p.extent = floor_extent(task, from.floor, cy_state_tick(start));
        work += (uint64_t)int_max(cells.right - cells.left + cells.bottom - cells.top, 0) *
                WORK_PER_CELL;
    }
    work *= p.is_close ? CLOSE_WORK_SCALE : 1;
    if (p.end != NULL) {
        p.end_extent = hop_end_extent(&(hop_task){task, *p.end, NULL}, cy_state_tick(start));
        work *= DIRECTED_WORK_SCALE;
    }
    const int32_t hold_ticks = task->hold_ticks;
    task->hold_ticks = request->hold_ticks;
    const search_problem problem = {.task = task,
                                    .memory = SEARCH_MEMORY,
                                    .context = &p,
                                    .check_step = check_step,
                                    .rank = rank,
                                    .finest = finest_at};
    search_start(&p.search, &problem, start, controls_of_state(start));
    for (const uint64_t until = task->ticks + work;
         task->ticks < until && task_keep_going(task) && expand_next(&p.search);) {
    }
    task->hold_ticks = hold_ticks;
    list_hops(&p, result);
    list_cells(&p, result);
    search_free(&p.search);
    arrivals_free(&p.arrivals);
}
