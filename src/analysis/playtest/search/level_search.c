#include "analysis/playtest/search/level_search.h"

#include "base/array.h"
#include "core/events.h"

enum {
    VISITS_PER_CELL = 4,  /* so many states in a cell rank the next as a cell further away */
    CELLS_PER_TICK = 4,   /* that a distance field covers in about the time of a step */
    NEAR_TARGET = 5,      /* cells from what is sought, within which all resolutions apply */
    BROAD_WORK = 1000000, /* steps of a round, after which it looks closely only at near misses */
    RETRY_WORK = 1800000, /* steps of later rounds, after which no further one begins */
    LEAST_WORK = 4000000, /* unless all the rounds together took fewer than this */
    TRIAL_WORK = 400000,  /* steps, after which a later round ends unless it has gained something */
    /* Steps that gain nothing, after which it gives up; more in a level of over so many cells. */
    QUIET_WORK_FOR_END = 16000000,
    QUIET_WORK_FOR_ITEMS = 6000000,
    QUIET_CELLS = 16000,

    CLOSENESS_UNIT = CY_ONE / 64,

    MOST_UNLOCKS = CHANNEL_COUNT + ABILITY_COUNT,
    RANKS_PER_UNLOCK = 2 * VISITS_PER_CELL * DISTANCE_UNREACHABLE, /* more than any distance's */
    STAGE_MEMORY_SHARE = 4 /* the stages may take a quarter as much as the states */
};

/* The hold of each round, in sixths of the task's. */
static const int32_t round_holds[] = {6, 12, 9, 18, 7, 8, 10, 15, 11, 24, 13, 14};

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

bool level_search_has_touched(const level_search *s, grid_cell item)
{
    return (*marks_at(s, item.column, item.row) & REACH_TOUCHED) != 0;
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
    if (body.grounded && body.velocity.y >= 0 && player_activity_of(p).platform == NO_ENTITY) {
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

static bool is_end_cell(const playtest_task *task, int32_t column, int32_t row)
{
    return (task->seeks_goal && world_cell(task->world, column, row) == CY_CELL_GOAL) ||
           (!box_is_empty(task->target) && box_overlaps(task->target, box_of_cell(column, row)));
}

/* Lists what can be sought, given the distances from the start. False without memory. */
static bool list_targets(level_search *s, const playtest_task *task,
                         const distance_field *from_start)
{
    const cy_world *world = s->world;
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            const cy_cell cell = world_cell(world, column, row);
            const bool is_walled_off =
                distance_field_at(from_start, column, row) == DISTANCE_UNREACHABLE;
            if (is_end_cell(task, column, row)) {
                s->seeks_end |= !is_walled_off && !s->request.seeks_only_floors;
                s->goal = (cy_vec){column * CY_ONE + CY_ONE / 2, (row + 1) * CY_ONE};
            }
            const int32_t id = floor_of_cell(task, column, row);
            if (id != NO_FLOOR && !s->is_floor_sought[id] &&
                distance_field_at(from_start, column, row - 1) != DISTANCE_UNREACHABLE) {
                s->is_floor_sought[id] = true;
                s->floors_sought++;
            }
            if (cell != CY_CELL_COIN &&
                (cell != CY_CELL_CHECKPOINT || world_cell(world, column, row + 1) == cell)) {
                continue;
            }
            if (!ARRAY_RESERVE(s->items, s->item_capacity, s->item_count + 1)) {
                return false;
            }
            s->items[s->item_count++] = (grid_cell){column, row};
            const bool is_sought = !is_walled_off && !s->request.seeks_only_floors;
            *marks_at(s, column, row) = is_sought ? 0 : REACH_WALLED_OFF;
            s->items_sought += is_sought;
        }
    }
    return true;
}

static void target_floor(const playtest_task *task, int32_t id, distance_field *field)
{
    const floor_run *run = floor_of(task, id);
    for (int32_t row = run->cells.top; row <= run->cells.bottom; row++) {
        for (int32_t column = run->cells.left; column <= run->cells.right; column++) {
            if (run->entity != NO_ENTITY || floor_of_cell(task, column, row) == id) {
                distance_field_add_target(field, column, row - 1);
            }
        }
    }
}

static void target_end(const level_search *s, unlocks unlocked, distance_field *field)
{
    const playtest_task *task = s->stages.task;
    const level_request *asked = &s->request;
    if (asked->is_end != NULL) {
        for (int32_t id = 0; (size_t)id < task->floors->count; id++) {
            if (asked->is_end(asked->context, (place_key){PLACE_FLOOR, id, .unlocked = unlocked})) {
                target_floor(task, id, field);
            }
        }
        if (!asked->is_end(asked->context, (place_key){.kind = PLACE_END, .floor = NO_FLOOR})) {
            return;
        }
    }
    if (!box_is_empty(task->target)) {
        distance_field_add_area(field, task->target);
    }
    for (int32_t i = 0; task->seeks_goal && i < s->world->width * s->world->height; i++) {
        if (s->world->cells[i] == CY_CELL_GOAL) {
            distance_field_add_target(field, i % s->world->width, i / s->world->width);
        }
    }
}

static void measure_to_targets(const level_search *s, unlocks unlocked, distance_field *field)
{
    const playtest_task *task = s->stages.task;
    distance_field_clear(field);
    if (s->seeks_end) {
        target_end(s, unlocked, field);
    }
    for (int32_t id = 0; !s->seeks_end && s->items_sought == 0 && (size_t)id < task->floors->count;
         id++) {
        if (s->is_floor_sought[id]) {
            target_floor(task, id, field);
        }
    }
    for (size_t i = 0; !s->seeks_end && i < s->item_count; i++) {
        if (!level_search_has_touched(s, s->items[i])) {
            distance_field_add_target(field, s->items[i].column, s->items[i].row);
        }
    }
    distance_field_compute(field);
}

/* Where closed doors are in the way of all that is sought, it seeks what may open them. */
static void update_distances(level_search *s)
{
    for (size_t i = 0; i < s->stages.count; i++) {
        stage *st = &s->stages.items[i];
        if (st->distances_are_stale) {
            measure_to_targets(s, st->unlocked, &st->distances);
            stage_seek_unlocks(st);
            st->distances_are_stale = false;
        }
    }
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
    if (!list_targets(s, task, from_start)) {
        return task_check_memory(task, false);
    }
    measure_to_targets(s, s->stages.items[0].unlocked, &s->to_goal);
    update_distances(s);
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

/* The distances and the focus are remade only after more work than remaking them takes. */
static bool is_update_due(const level_search *s, uint64_t since, size_t stages, size_t states)
{
    return (s->work - since) * CELLS_PER_TICK >= stages * world_cell_count(s->world) + states;
}

static size_t count_stale_stages(const level_search *s)
{
    size_t count = 0;
    for (size_t i = 0; i < s->stages.count; i++) {
        count += s->stages.items[i].distances_are_stale;
    }
    return count;
}

/* While new ground turns up, nothing is in focus, so that it is all covered roughly first. */
static void update_heuristics(level_search *s)
{
    const size_t stale = count_stale_stages(s);
    if (stale > 0 &&
        is_update_due(s, s->distances_updated_at, stale, search_open_count(&s->search))) {
        s->distances_updated_at = s->work;
        update_distances(s);
        search_update_ranks(&s->search);
    }
    if (s->focus == FOCUS_EVERYWHERE
            ? s->work - s->round_began_at >= BROAD_WORK
            : s->gained_at > s->focused_at &&
                  is_update_due(s, s->focused_at, s->stages.count, s->search.node_count)) {
        s->focus = FOCUS_NOWHERE;
    }
    s->search.short_of_memory |= s->stages.is_incomplete;
}

/* Updates the focus. False if that brings no deferred state back. */
static bool refocus(level_search *s)
{
    if (s->focus == FOCUS_EVERYWHERE) {
        return false;
    }
    s->focused_at = s->work;
    stages_share_coverage(&s->stages);
    for (size_t i = 0; i < s->stages.count; i++) {
        stage *st = &s->stages.items[i];
        /* This counts as work, so that the task can be stopped between two updates. */
        s->search.problem.task->ticks += world_cell_count(s->world) / CELLS_PER_TICK;
        coverage_update_focus(&st->coverage, &s->search, st->unlocked, ++s->focus_tag, s->marks);
    }
    s->focus = FOCUS_NEAR_MISSES;
    search_update_focus(&s->search);
    return search_open_count(&s->search) > 0;
}

static bool advance_round(level_search *s)
{
    if ((s->round > 0 || s->arrivals_seen > 0) && s->gained_at <= s->round_began_at &&
        s->work - s->round_began_at >= TRIAL_WORK) {
        return false;
    }
    playtest_task *task = s->search.problem.task;
    const int32_t hold = task->hold_ticks;
    task->hold_ticks = (hold * round_holds[s->round] + 5) / 6;
    const bool advanced = expand_next(&s->search);
    task->hold_ticks = hold;
    return advanced || refocus(s);
}

static void clear_round(level_search *s)
{
    s->round_began_at = s->work;
    s->focus = FOCUS_EVERYWHERE;
    stages_clear(&s->stages);
    search_forget(&s->search);
}

/*
 * Of the states in a bucket only the first is kept, and it may be one that just fails. Holding each
 * input for longer reaches states that the earlier rounds missed, by routes that are still valid.
 */
static bool begin_retry(level_search *s)
{
    s->retry_work += s->round > 0 ? s->work - s->round_began_at : 0;
    const bool has_done_enough = s->retry_work >= RETRY_WORK && s->work >= LEAST_WORK;
    if (has_done_enough || s->round + 1 == sizeof round_holds / sizeof round_holds[0] ||
        s->search.short_of_memory || s->arrivals_seen > 0) {
        return false;
    }
    s->round++;
    clear_round(s);
    search_resume(&s->search, 0);
    return true;
}

/* A death keeps keys and switches, and a checkpoint's foot may lie where the body has not been. */
static bool leads_somewhere_new(level_search *s, arrival death)
{
    playtest_task *task = s->search.problem.task;
    search_restore(&s->search, death.node);
    cy_state *state = &s->search.state;
    task_step_until_alive(task, state, 0);
    const place_key place = place_of(task, state);
    if (place.kind == PLACE_FLOOR) {
        return !arrivals_contain(&s->arrivals, place);
    }
    return !place_equals(death.place, place_of_respawn(&s->search.root, PLACE_RESPAWN)) ||
           cy_state_tick(&s->search.root) > 0;
}

static bool begin_round_from_respawns(level_search *s)
{
    bool has_begun = false;
    for (; s->arrivals_seen < s->arrivals.count; s->arrivals_seen++) {
        const arrival found = s->arrivals.items[s->arrivals_seen];
        if (found.place.kind == PLACE_RESPAWN && leads_somewhere_new(s, found)) {
            if (!has_begun) {
                s->round = 0;
                s->gained_at = s->work;
                clear_round(s);
            }
            has_begun = true;
            search_resume(&s->search, found.node);
        }
    }
    return has_begun;
}

/* Near misses among platforms and enemies can be tried at ever more phases. */
static bool has_gone_quiet(const level_search *s)
{
    const uint64_t least = s->seeks_end ? QUIET_WORK_FOR_END : QUIET_WORK_FOR_ITEMS;
    return s->work - s->gained_at >
           least * SDL_max(world_cell_count(s->world), QUIET_CELLS) / QUIET_CELLS;
}

bool level_search_advance(level_search *s)
{
    if (s->is_exhausted || !task_keep_going(s->search.problem.task)) {
        return false;
    }
    update_heuristics(s);
    const bool goes_on = !has_gone_quiet(s) && (advance_round(s) || begin_retry(s));
    s->is_exhausted = !goes_on && !begin_round_from_respawns(s);
    return !s->is_exhausted;
}

bool level_search_to_end(level_search *s, uint64_t work)
{
    while (s->seeks_end && s->work < work && level_search_advance(s)) {
    }
    return s->search.arrival != 0;
}

bool level_search_for_route(playtest_task *task, const level_request *request, uint64_t work,
                            route *rt)
{
    level_search s;
    const bool is_found = level_search_start(&s, task, request) && level_search_to_end(&s, work) &&
                          task_check_memory(task, search_route(&s.search, 0, s.search.arrival, rt));
    level_search_free(&s);
    return is_found;
}
