#include "analysis/playtest/search/search.h"

#include "base/array.h"

enum {
    LONGEST_FLIP = SWITCH_MAX_SECONDS / CY_ONE * CY_TICK_RATE,
    FLIP_MARGIN_SHARE = 8 /* a state must have an eighth more of a timed switch's time left */
};

static size_t bytes_used(const search *s)
{
    /* The visited set counts twice, for the moment at which it doubles. */
    return s->node_count * (sizeof *s->nodes + sizeof(queue_entry)) +
           s->word_count * sizeof *s->words + 2 * s->visited.capacity * sizeof *s->visited.slots;
}

/* The last quarter of the memory is saved for the coarse resolution, which goes furthest. */
static bool has_room_for(const search *s, resolution res)
{
    return bytes_used(s) <
           (res == RESOLUTION_COARSE ? s->problem.memory : s->problem.memory / 4 * 3);
}

static void enqueue(search *s, priority_queue *queue, uint32_t node)
{
    const queue_entry entry = {s->problem.rank(s->problem.context, &s->nodes[node]), node};
    s->short_of_memory |= !priority_queue_push(queue, entry);
}

/* Adds the present state as the last node. False without memory. */
static bool add_node(search *s, tree_node node)
{
    if (!ARRAY_RESERVE(s->nodes, s->node_capacity, s->node_count + 1) ||
        !ARRAY_RESERVE(s->words, s->word_capacity, s->word_count + STATE_PACKED_MAX_WORDS)) {
        s->short_of_memory = true;
        return false;
    }
    const cy_body body = cy_state_body(&s->state);
    node.packed = (uint32_t)s->word_count;
    node.feet = body.position;
    node.unlocked = state_unlocks(&s->state, s->problem.task->world);
    node.grounded = body.grounded;
    state_clear_score(&s->state);
    s->nodes[s->node_count++] = node;
    s->word_count += state_pack(&s->state, &s->root, s->words + node.packed);
    return true;
}

void search_restore(search *s, uint32_t node)
{
    state_unpack(&s->state, &s->root, s->words + s->nodes[node].packed);
}

static void keep(search *s, tree_node node, resolution res)
{
    const cy_body body = cy_state_body(&s->state);
    const cy_vec feet = body.position;
    node.unlocked = state_unlocks(&s->state, s->problem.task->world);
    uint64_t cell = key_with(key_with(~(uint64_t)res, fixed_cell(feet.x)),
                             2 * fixed_cell(feet.y - 1) + body.grounded);
    cell = key_with(cell, unlocks_as_number(node.unlocked));
    const uint32_t cell_visits = visited_set_count_visit(&s->visited, cell);
    node.cell_visits = (uint8_t)(cell_visits < UINT8_MAX ? cell_visits : UINT8_MAX);
    if (add_node(s, node)) {
        enqueue(s, &s->open[res], (uint32_t)s->node_count - 1);
    }
}

/* A bucket counts as new again for a body with clearly more time or stamina. */
static bool claim(search *s, uint64_t key, resolution res)
{
    const uint32_t stamina = (uint32_t)s->problem.task->tuning->rule[TUNE_WALL_STAMINA];
    const uint32_t used = (uint32_t)player_timers_of(state_player(&s->state)).stamina_used;
    const uint32_t time_left = state_flip_ticks_until_first_ends(&s->state, s->problem.task->world);
    if (time_left > 0) {
        return visited_set_improve(&s->visited, key, LONGEST_FLIP - time_left + used,
                                   time_left / FLIP_MARGIN_SHARE);
    }
    return visited_set_improve(&s->visited, key, used,
                               stamina / (res == RESOLUTION_MEDIUM ? 16 : 3));
}

bool search_claim_move(search *s, uint64_t key, resolution res)
{
    return !visited_set_reserve(&s->visited, 1) || claim(s, key, res);
}

static bool is_in_focus(const search *s, cy_vec feet, unlocks unlocked)
{
    return s->problem.is_in_focus == NULL ||
           s->problem.is_in_focus(s->problem.context, feet, unlocked);
}

bool search_is_in_focus(const search *s)
{
    return is_in_focus(s, state_feet(&s->state), state_unlocks(&s->state, s->problem.task->world));
}

resolution search_finest_here(const search *s)
{
    if (!search_is_in_focus(s)) {
        return RESOLUTION_COARSE;
    }
    return s->problem.finest(s->problem.context, &s->state);
}

bucket_keys search_offer(search *s, tree_node node)
{
    const resolution finest = search_finest_here(s);
    const bucket_keys now = bucket_keys_of(s->problem.task, &s->state, finest);
    if (!visited_set_reserve(&s->visited, RESOLUTION_COUNT + 2)) {
        s->short_of_memory = true;
        return now;
    }
    resolution coarsest = RESOLUTION_COUNT;
    for (resolution res = RESOLUTION_COARSE; res <= finest; res++) {
        if (!has_room_for(s, res)) {
            s->short_of_memory = true;
        } else if (claim(s, now.keys[res], res) && coarsest == RESOLUTION_COUNT) {
            coarsest = res;
        }
    }
    if (coarsest != RESOLUTION_COUNT) {
        keep(s, node, coarsest);
    }
    return now;
}

void search_arrive(search *s, tree_node node)
{
    if ((s->arrival == 0 || node.effort < s->nodes[s->arrival].effort) && add_node(s, node)) {
        s->arrival = (uint32_t)s->node_count - 1;
    }
}

uint32_t search_save(search *s)
{
    return add_node(s, *s->stepping) ? (uint32_t)s->node_count - 1 : 0;
}

bool search_route(const search *s, uint32_t from, uint32_t to, route *rt)
{
    route backwards = {0};
    bool succeeded = true;
    for (uint32_t at = to; succeeded && at != from; at = s->nodes[at].parent) {
        succeeded = route_append(&backwards, (route_leg){s->nodes[at].ticks, s->nodes[at].held});
    }
    for (size_t i = backwards.count; succeeded && i > 0; i--) {
        succeeded = route_append(rt, backwards.legs[i - 1]);
    }
    route_free(&backwards);
    return succeeded;
}

void search_start(search *s, const search_problem *problem, const cy_state *state, controls held)
{
    *s = (search){.problem = *problem, .state = *state};
    state_clear_score(&s->state);
    s->root = s->state;
    search_offer(s, (tree_node){.held = held});
    if (s->node_count == 0) {
        add_node(s, (tree_node){.held = held}); /* even without room, it has a root */
    }
}

void search_forget(search *s)
{
    s->turn = 0;
    visited_set_free(&s->visited);
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue_free(&s->open[res]);
        priority_queue_free(&s->deferred[res]);
    }
}

void search_free(search *s)
{
    free(s->nodes);
    free(s->words);
    search_forget(s);
}

void search_resume(search *s, uint32_t node)
{
    playtest_task *task = s->problem.task;
    search_restore(s, node);
    tree_node next = {.parent = node, .effort = s->nodes[node].effort, .held = s->nodes[node].held};
    next.ticks = (uint16_t)task_step_until_alive(task, &s->state, next.held);
    search_offer(s, next);
}

bool search_pop(search *s, uint32_t *node, resolution *res)
{
    /* Of the resolutions with work, each gets half of the turns that the coarser ones leave. */
    uint32_t turn = s->turn++;
    *res = RESOLUTION_COUNT;
    for (resolution candidate = RESOLUTION_COARSE; candidate < RESOLUTION_COUNT; candidate++) {
        if (s->open[candidate].count > 0) {
            *res = candidate;
            if (turn % 2 == 0) {
                break;
            }
            turn /= 2;
        }
    }
    if (*res == RESOLUTION_COUNT) {
        return false;
    }
    *node = priority_queue_pop(&s->open[*res]).item;
    return true;
}

void search_defer(search *s, uint32_t node, resolution res)
{
    enqueue(s, &s->deferred[res], node);
}

void search_update_ranks(search *s)
{
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue *queue = &s->open[res];
        for (size_t i = 0; i < queue->count; i++) {
            queue_entry *entry = &queue->entries[i];
            entry->rank = s->problem.rank(s->problem.context, &s->nodes[entry->item]);
        }
        priority_queue_reorder(queue);
    }
}

void search_update_focus(search *s)
{
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue *deferred = &s->deferred[res];
        size_t left = 0;
        for (size_t i = 0; i < deferred->count; i++) {
            const queue_entry entry = deferred->entries[i];
            if (is_in_focus(s, s->nodes[entry.item].feet, s->nodes[entry.item].unlocked)) {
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
