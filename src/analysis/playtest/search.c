#include "analysis/playtest/search.h"

enum {
    LONGEST_FLIGHT = 3 * CY_TICK_RATE,
    LONGEST_STRIDE = 3 * CY_TICK_RATE / 2,
    LONGEST_LEG = 60 * CY_TICK_RATE,
    EFFORT_MARGIN = 8,
    LATE_JUMP_EFFORT = 20
};

/* One choice of controls, being held from a kept state. */
typedef struct attempt {
    tree_node node; /* as it would be kept now */
    resolution res;     /* at which the parent was new */
    uint64_t origin_key, take_off_key;
    bool is_rough;  /* the parent is out of focus */
    bool continues; /* the parent held the same controls */
    bool launches;  /* it may start a flight that is followed to its end */
} attempt;

static size_t bytes_used(const search *s)
{
    /* The ledger counts twice over, for the moment at which it doubles. */
    return search_tree_bytes(&s->tree) + s->tree.count * sizeof(queue_entry) +
           2 * s->visited.capacity * sizeof *s->visited.slots;
}

/* The last quarter of the memory is saved for the coarse grain, which covers the most ground. */
static bool has_room_for(const search *s, resolution res)
{
    return bytes_used(s) < (res == RESOLUTION_COARSE ? s->problem.memory : s->problem.memory / 4 * 3);
}

static void enqueue(search *s, priority_queue *queue, uint32_t node)
{
    const queue_entry entry = {s->problem.rank(s->problem.context, &s->tree.nodes[node]), node};
    s->short_of_memory |= !queue_push(queue, entry);
}

static void keep(search *s, tree_node node, resolution res)
{
    const cy_vec feet = s->state.player.position;
    const uint64_t cell = key_with(key_with(~(uint64_t)res, fixed_cell(feet.x)),
                                   2 * fixed_cell(feet.y - 1) + s->state.player.grounded);
    const uint32_t cell_visits = visited_set_count_visit(&s->visited, cell);
    node.cell_visits = (uint8_t)(cell_visits < UINT8_MAX ? cell_visits : UINT8_MAX);
    if (search_tree_add(&s->tree, node, &s->state)) {
        enqueue(s, &s->open[res], (uint32_t)s->tree.count - 1);
    } else {
        s->short_of_memory = true;
    }
}

/* A situation is new again for a body that gets there with clearly more stamina, or less effort. */
static bool claim(search *s, uint64_t key, resolution res, uint32_t effort)
{
    const uint32_t stamina = (uint32_t)s->problem.task->tuning->rule[TUNE_WALL_STAMINA];
    const uint32_t used = (uint32_t)s->state.player.stamina_used;
    return s->problem.saves_effort
               ? visited_set_improve(&s->visited, key, effort + used, EFFORT_MARGIN)
               : visited_set_improve(&s->visited, key, used, stamina / (res == RESOLUTION_MEDIUM ? 16 : 3));
}

/* For a move that many situations would start alike, and that only the first of them should. */
static bool claim_start(search *s, uint64_t key, resolution res, uint32_t effort)
{
    return !visited_set_reserve(&s->visited, 1) || claim(s, key, res, effort);
}

static bool is_in_focus(const search *s, cy_vec feet)
{
    return s->problem.is_in_focus == NULL || s->problem.is_in_focus(s->problem.context, feet);
}

static resolution finest_here(const search *s)
{
    if (!is_in_focus(s, s->state.player.position)) {
        return RESOLUTION_COARSE;
    }
    return s->problem.finest != NULL ? s->problem.finest(s->problem.context, &s->state) : RESOLUTION_FINEST;
}

/* Keeps the present state if it is new at any grain. */
static bucket_keys offer(search *s, tree_node node)
{
    const resolution finest = finest_here(s);
    const bucket_keys now =
        bucket_keys_of(s->problem.task->world, s->problem.task->tuning, &s->state, finest);
    if (!visited_set_reserve(&s->visited, RESOLUTION_COUNT + 2)) {
        s->short_of_memory = true;
        return now;
    }
    resolution coarsest = RESOLUTION_COUNT;
    for (resolution res = RESOLUTION_COARSE; res <= finest; res++) {
        if (!has_room_for(s, res)) {
            s->short_of_memory = true;
        } else if (claim(s, now.keys[res], res, node.effort) && coarsest == RESOLUTION_COUNT) {
            coarsest = res;
        }
    }
    if (coarsest != RESOLUTION_COUNT) {
        keep(s, node, coarsest);
    }
    return now;
}

static void arrive(search *s, tree_node node)
{
    if (s->arrival != 0 && s->tree.nodes[s->arrival].effort <= node.effort) {
        return;
    }
    if (search_tree_add(&s->tree, node, &s->state)) {
        s->arrival = (uint32_t)s->tree.count - 1;
    } else {
        s->short_of_memory = true;
    }
}

/* False if the run has ended, one way or another. */
static bool take_step(search *s, tree_node *node, cy_frame_input input)
{
    task_step(s->problem.task, &s->state, input);
    node->ticks++;
    const player *p = &s->state.player;
    const bool waits = node->held == 0 && p->grounded && p->velocity.x == 0;
    node->effort += !waits || s->state.tick % ROUTE_WAIT_TICKS_PER_EFFORT == 0;
    const step_result result = s->problem.check_step(s->problem.context, &s->state);
    if (result == STEP_ARRIVED) {
        arrive(s, *node);
    }
    return result == STEP_CONTINUE && s->state.phase == PHASE_ALIVE;
}

/*
 * A jump is followed to its end even through known situations, since the one that only just gets
 * there looks all the way like many that do not.
 */
static bool is_in_flight(const search *s, const attempt *a)
{
    const player *p = &s->state.player;
    return p->mode == MODE_DASH || (a->launches && a->node.ticks < LONGEST_FLIGHT && !p->grounded &&
                                    p->mode == MODE_FREE && !p->wall_sliding);
}

/* Where effort counts, a run must get as far in one go as a jump, or the jump would be preferred.
 */
static bool is_in_stride(const search *s, const attempt *a)
{
    return s->problem.saves_effort && s->state.player.grounded && a->node.ticks < LONGEST_STRIDE &&
           (a->node.held & CONTROL_SIDEWAYS) != 0 && (a->node.held & ~CONTROL_SIDEWAYS) == 0;
}

/* Between beats, the moments at which one tick can decide a jump. */
static bool is_decisive(const search *s, const attempt *a, bool was_grounded)
{
    const player *p = &s->state.player;
    if (!a->continues && a->node.ticks < s->problem.task->hold_ticks) {
        return false;
    }
    if (p->grounded) {
        return !was_grounded || (a->continues && a->res > RESOLUTION_COARSE && p->velocity.x != 0);
    }
    return p->mode == MODE_FREE && player_has_footing(p, s->problem.task->tuning);
}

static uint64_t rough_key(const search *s)
{
    return bucket_rough_key(s->problem.task->world, s->problem.task->tuning, &s->state);
}

/* Whether holding still could lead to another situation. */
static bool is_waiting(const search *s, const attempt *a, const bucket_keys *now)
{
    if (a->is_rough && s->state.player.platform == NO_ENTITY && s->state.crumbling_count == 0) {
        return false;
    }
    return (a->node.held & ~CONTROL_GRAB) == 0 && now->changes_with_time &&
           resolution_includes_time(a->res);
}

/* Holds the controls until they have led to another situation, or plainly will not. */
static void follow(search *s, attempt a)
{
    const player *p = &s->state.player;
    const cy_frame_input input = controls_input(a.node.held);
    search_tree_restore(&s->tree, a.node.parent, &s->state);
    while (a.node.ticks < LONGEST_LEG) {
        const cy_vec from = p->position;
        for (int32_t left = s->problem.task->hold_ticks; left-- > 0;) {
            const bool was_grounded = p->grounded;
            if (!take_step(s, &a.node, input)) {
                return;
            }
            if (left > 0 && is_decisive(s, &a, was_grounded)) {
                offer(s, a.node);
            }
        }
        if (p->mode == MODE_DASH && !p->grounded && p->wall_age != 1) {
            continue;
        }
        const bucket_keys now = offer(s, a.node);
        const bool moved = p->position.x != from.x || p->position.y != from.y;
        if (moved && (is_in_flight(s, &a) || is_in_stride(s, &a))) {
            continue;
        }
        const uint64_t key = a.is_rough ? rough_key(s) : now.keys[a.res];
        if (key != a.origin_key || !(moved || is_waiting(s, &a, &now))) {
            return;
        }
    }
}

/* Of the finer grains' many flights, only those that could set a record are followed to the end. */
static bool is_worth_flying(const player *from, controls held, resolution res)
{
    const int32_t direction = int_sign(controls_input(held).x);
    const bool goes_with_speed = from->velocity.x == 0 || direction == int_sign(from->velocity.x);
    if ((held & CONTROL_DASH) != 0) {
        return res > RESOLUTION_COARSE && !from->grounded && (held & CONTROL_DOWN) == 0 &&
               goes_with_speed;
    }
    if (res == RESOLUTION_COARSE) {
        return true;
    }
    return from->grounded ? goes_with_speed : (held & CONTROL_JUMP) != 0 || from->mode != MODE_FREE;
}

static void follow_each(search *s, attempt a, const choices *options, const player *from)
{
    const tree_node parent = s->tree.nodes[a.node.parent];
    const bool has_footing = player_has_footing(from, s->problem.task->tuning);
    const bool is_late = has_footing && !from->grounded && from->mode == MODE_FREE;
    for (int32_t i = 0; i < options->count; i++) {
        const controls held = options->list[i];
        const uint32_t pressed = held & ~(uint32_t)parent.held;
        a.node.held = held;
        a.node.effort = parent.effort + route_change_effort(parent.held, held) +
                        (is_late && (pressed & CONTROL_JUMP) != 0 ? LATE_JUMP_EFFORT : 0);
        a.continues = held == parent.held;
        a.launches = (has_footing || (pressed & (CONTROL_JUMP | CONTROL_DASH)) != 0) &&
                     is_worth_flying(from, held, a.res);
        if (a.launches && has_footing) {
            a.launches = claim_start(s, key_with(a.take_off_key, held), a.res, a.node.effort);
        }
        follow(s, a);
    }
}

/* What all the attempts from a node share. The present state must be the node's. */
static attempt attempt_from(const search *s, uint32_t node, resolution res, bool is_rough)
{
    const cy_world *world = s->problem.task->world;
    const cy_tuning *tuning = s->problem.task->tuning;
    attempt a = {.node = {.parent = node, .tag = s->tree.nodes[node].tag},
                 .res = res,
                 .is_rough = is_rough};
    a.origin_key =
        is_rough ? rough_key(s) : bucket_keys_of(world, tuning, &s->state, res).keys[res];
    if (player_has_footing(&s->state.player, tuning)) {
        a.take_off_key = bucket_take_off_key(world, tuning, &s->state, res);
    }
    return a;
}

/* Out of focus, a state is shelved, and tried now only if none roughly like it has been. */
static void expand(search *s, uint32_t node, resolution res)
{
    const solver_task *task = s->problem.task;
    search_tree_restore(&s->tree, node, &s->state);
    const bool is_rough = !is_in_focus(s, s->state.player.position);
    if (is_rough) {
        enqueue(s, &s->deferred[res], node);
        if (res > RESOLUTION_COARSE || !claim_start(s, rough_key(s), res, 0)) {
            return;
        }
    } else if (res > RESOLUTION_COARSE && res > finest_here(s)) {
        return;
    }
    const player from = s->state.player;
    const attempt start = attempt_from(s, node, res, is_rough);
    const choices moves = choices_to_move(task->world, task->tuning, &s->state, res == RESOLUTION_FINE);
    choices dashes = choices_to_dash(task->tuning, &s->state);
    if (dashes.count > 0 && !claim_start(s, bucket_dash_key(task->world, &s->state, res), res,
                                         s->tree.nodes[node].effort)) {
        dashes.count = 0;
    }
    follow_each(s, start, &moves, &from);
    follow_each(s, start, &dashes, &from);
}

void search_start(search *s, const search_problem *problem, const cy_state *state, controls held)
{
    *s = (search){.problem = *problem, .state = *state};
    offer(s, (tree_node){.held = held});
}

static void forget(search *s)
{
    visited_set_free(&s->visited);
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        queue_free(&s->open[res]);
        queue_free(&s->deferred[res]);
    }
}

void search_free(search *s)
{
    search_tree_free(&s->tree);
    forget(s);
}

void search_restart(search *s)
{
    forget(s);
    s->turn = 0;
    search_tree_restore(&s->tree, 0, &s->state);
    offer(s, s->tree.nodes[0]);
}

bool expand_next(search *s, resolution finest)
{
    /* Of the grains that have work, each gets half of the turns that the coarser ones leave. */
    uint32_t turn = s->turn++;
    resolution chosen = RESOLUTION_COUNT;
    for (resolution res = RESOLUTION_COARSE; res <= finest; res++) {
        if (s->open[res].count > 0) {
            chosen = res;
            if (turn % 2 == 0) {
                break;
            }
            turn /= 2;
        }
    }
    if (chosen != RESOLUTION_COUNT) {
        expand(s, queue_pop(&s->open[chosen]).item, chosen);
    }
    return chosen != RESOLUTION_COUNT;
}

bool expand_until_arrival(search *s, resolution finest, uint64_t work)
{
    solver_task *task = s->problem.task;
    const uint64_t limit = task->ticks + work;
    while (s->arrival == 0 && task->ticks < limit && task_keep_going(task) &&
           expand_next(s, finest)) {
    }
    return s->arrival != 0;
}

void search_update_ranks(search *s)
{
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue *queue = &s->open[res];
        for (size_t i = 0; i < queue->count; i++) {
            queue_entry *entry = &queue->entries[i];
            entry->rank = s->problem.rank(s->problem.context, &s->tree.nodes[entry->item]);
        }
        queue_reorder(queue);
    }
}

void search_update_focus(search *s)
{
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue *deferred = &s->deferred[res];
        size_t left = 0;
        for (size_t i = 0; i < deferred->count; i++) {
            const queue_entry entry = deferred->entries[i];
            if (is_in_focus(s, s->tree.nodes[entry.item].feet)) {
                enqueue(s, &s->open[res], entry.item);
            } else {
                deferred->entries[left++] = entry;
            }
        }
        deferred->count = left;
    }
}

size_t search_open_count(const search *s)
{
    size_t count = 0;
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        count += s->open[res].count;
    }
    return count;
}
