#include "analysis/playtest/search/level_search.h"

#include "analysis/playtest/search/targets.h"
#include "core/events.h"

enum {
    VISITS_PER_CELL = 4, /* so many states in a cell rank the next as a cell further away */
    NEAR_TARGET = 5,     /* cells from what is sought, within which all resolutions apply */

    CLOSENESS_UNIT = CY_ONE / 64,

    MOST_UNLOCKS = CHANNEL_COUNT + ABILITY_COUNT,
    RANKS_PER_UNLOCK = 2 * VISITS_PER_CELL * DISTANCE_UNREACHABLE, /* more than any distance's */
    STAGE_MEMORY_SHARE = 4 /* the stages may take a quarter as much as the states */
};

static uint8_t *marks_at(const level_search *s, int32_t column, int32_t row)
{
    return &s->marks[world_cell_index(s->world, column, row)];
}

static void mark(level_search *s, coverage *covered, int32_t column, int32_t row, reach_mark what)
{
    const cy_world *world = s->world;
    const ptrdiff_t at = world_cell_index(world, column, row);
    if (column >= 0 && column < world->width && row >= 0 && row < world->height &&
        (covered->marks[at] & what) == 0) {
        covered->marks[at] |= (uint8_t)what;
        s->marks[at] |= (uint8_t)what;
        if (what != REACH_PASSED && world_cell(world, column, row) != CY_CELL_EMPTY) {
            s->gained_at = s->work;
        }
    }
}

static void mark_distances_stale(level_search *s)
{
    for (size_t i = 0; i < s->stages.count; i++) {
        s->stages.items[i].distances_are_stale = true;
    }
}

static void touch(level_search *s, coverage *covered, int32_t column, int32_t row)
{
    if ((*marks_at(s, column, row) & REACH_TOUCHED) == 0) {
        mark(s, covered, column, row, REACH_TOUCHED);
        s->items_sought -= (*marks_at(s, column, row) & REACH_WALLED_OFF) == 0;
        if (!s->seeks_end) {
            mark_distances_stale(s);
        }
    }
}

void level_search_skip_floor(level_search *s, int32_t id)
{
    if (id != NO_FLOOR && s->is_floor_sought[id]) {
        s->is_floor_sought[id] = false;
        s->floors_sought--;
        s->floor_found_at = s->work;
        if (!s->seeks_end && s->items_sought == 0) {
            mark_distances_stale(s);
        }
    }
}

static void record_event(level_search *s, stage *st, const cy_event *event)
{
    switch (event->kind) {
    case CY_EVENT_COIN:
    case CY_EVENT_CHECKPOINT: /* they are at the middle of the cell, or of the lowest */
        touch(s, &st->coverage, fixed_cell(event->at.x), fixed_cell(event->at.y));
        break;
    case CY_EVENT_KEY:
    case CY_EVENT_SWITCH:
    case CY_EVENT_PICKUP:
        stages_record_touch(&s->stages, st->unlocked, event->value);
        break;
    case CY_EVENT_STOMP:
        st->coverage.has_landed_on[event->value] = true;
        break;
    default:
        break;
    }
}

static void mark_place(level_search *s, coverage *covered, const player *p)
{
    const cy_body body = player_body(p);
    const cy_vec feet = body.position;
    const int32_t column = fixed_cell(feet.x);
    mark(s, covered, column, fixed_cell(feet.y - 1), REACH_PASSED);
    mark(s, covered, column, fixed_cell(feet.y - body.size.y / 2), REACH_PASSED);
    if (player_is_standing(p) && player_activity_of(p).platform == NO_ENTITY) {
        const box area = player_box(p);
        mark(s, covered, fixed_cell(area.left), fixed_cell(area.bottom), REACH_STOOD);
        mark(s, covered, fixed_cell(area.right - 1), fixed_cell(area.bottom), REACH_STOOD);
    }
    if (s->search.arrival == 0) {
        /* By free cells, and then in a straight line, which also serves for a walled-off goal. */
        const int64_t across = ((int64_t)feet.x - s->goal.x) / CLOSENESS_UNIT;
        const int64_t down = ((int64_t)feet.y - s->goal.y) / CLOSENESS_UNIT;
        const uint64_t cells = s->seeks_end ? distance_field_at_feet(&s->to_goal, feet) : 0;
        const uint64_t distance = cells << 48 | (uint64_t)(across * across + down * down);
        if (distance < s->closest_distance) {
            s->closest_distance = distance;
            s->closest = feet;
        }
    }
}

static bool is_end(const level_search *s, place_key place, const cy_state *state,
                   const cy_events *events)
{
    const level_request *asked = &s->request;
    if (asked->is_end == NULL) {
        return place.kind == PLACE_END;
    }
    return (place.kind != PLACE_NONE && asked->is_end(asked->context, place)) ||
           (events_find(events, CY_EVENT_CHECKPOINT) != NULL &&
            asked->is_end(asked->context, place_of_respawn(state, PLACE_CHECKPOINT)));
}

static step_result check_step(void *context, const cy_state *state, const cy_events *events)
{
    level_search *s = context;
    const playtest_task *task = s->search.problem.task;
    const outcome now = task_outcome(task, state);
    s->work++;
    if (now == OUTCOME_BARRED) {
        return STEP_DEAD_END;
    }
    stage *st = stages_enter(&s->stages, state);
    for (int32_t i = 0; i < events->count; i++) {
        record_event(s, st, &events->list[i]);
    }
    const place_key place = place_of(task, state);
    arrivals_record(&s->arrivals, &s->search, place, events, 0);
    if (now != OUTCOME_DEAD) {
        mark_place(s, &st->coverage, state_player(state));
        coverage_record(&st->coverage, state_player(state));
        level_search_skip_floor(s, place.kind == PLACE_NONE ? floor_under_body(task, state)
                                                            : place.floor);
    }
    if (!is_end(s, place, state, events)) {
        return now == OUTCOME_ALIVE ? STEP_CONTINUE : STEP_DEAD_END;
    }
    if (s->seeks_end) {
        mark_distances_stale(s);
    }
    s->seeks_end = false;
    return STEP_ARRIVED;
}

/* States with more keys and pickups go first, but for those that closed doors part from all that is
 * sought.
 */
static uint32_t rank(const void *context, const tree_node *node)
{
    const level_search *s = context;
    const stage *st = stages_find(&s->stages, node->unlocked);
    const uint32_t distance = distance_field_at_feet(&st->distances, node->feet);
    const int32_t order =
        MOST_UNLOCKS - st->unlock_count + (distance == DISTANCE_UNREACHABLE ? MOST_UNLOCKS : 0);
    return (uint32_t)order * RANKS_PER_UNLOCK + distance * VISITS_PER_CELL + node->cell_visits;
}

static resolution finest_at(const void *context, const cy_state *state)
{
    const level_search *s = context;
    const stage *st = stages_find(&s->stages, state_unlocks(state, s->world));
    if (distance_field_at_feet(&st->distances, state_feet(state)) <= NEAR_TARGET) {
        return RESOLUTION_FINEST;
    }
    return coverage_resolution(&st->coverage, s->search.problem.task->tuning, state_player(state));
}

static bool is_in_focus(const void *context, cy_vec feet, unlocks unlocked)
{
    const level_search *s = context;
    return s->focus == FOCUS_EVERYWHERE ||
           (s->focus == FOCUS_NEAR_MISSES &&
            coverage_is_in_focus(&stages_find(&s->stages, unlocked)->coverage, feet));
}

static bool is_superseded(const void *context, const cy_state *state)
{
    const level_search *s = context;
    return stages_supersede(&s->stages, state);
}

bool level_search_start(level_search *s, playtest_task *task, const level_request *request)
{
    const cy_world *world = task->world;
    const cy_vec feet = state_feet(request->start);
    *s = (level_search){.world = world,
                        .request = *request,
                        .marks = calloc(world_cell_count(world), 1),
                        .seeks_end = request->is_end != NULL,
                        .is_floor_sought = calloc(task->floors->count + 1, sizeof(bool)),
                        .closest = feet,
                        .closest_distance = UINT64_MAX};
    if (s->marks == NULL || s->is_floor_sought == NULL ||
        !task_distance_field(task, NULL, &s->to_goal) ||
        !stages_create(&s->stages, task, request->start, request->memory / STAGE_MEMORY_SHARE)) {
        return task_check_memory(task, false);
    }
    distance_field *from_start = &s->to_goal; /* until the targets are listed */
    distance_field_add_target(from_start, fixed_cell(feet.x), fixed_cell(feet.y - 1));
    distance_field_compute(from_start);
    if (!targets_list(s, task, from_start)) {
        return task_check_memory(task, false);
    }
    targets_measure(s, s->stages.items[0].unlocked, &s->to_goal);
    targets_update_distances(s);
    const search_problem problem = {.task = task,
                                    .memory = request->memory,
                                    .context = s,
                                    .check_step = check_step,
                                    .rank = rank,
                                    .finest = finest_at,
                                    .is_in_focus = is_in_focus,
                                    .is_superseded = is_superseded};
    search_start(&s->search, &problem, request->start, request->held);
    return task_check_memory(task, s->search.node_count > 0);
}

void level_search_free(level_search *s)
{
    search_free(&s->search);
    stages_free(&s->stages);
    distance_field_free(&s->to_goal);
    free(s->marks);
    free(s->items);
    free(s->is_floor_sought);
    arrivals_free(&s->arrivals);
}
