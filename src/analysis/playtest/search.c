#include "analysis/playtest/search.h"

enum {
    EFFORT_MARGIN = 8 /* by which a state must beat the one in its bucket, where effort counts */
};

static size_t bytes_used(const search *s)
{
    /* The visited set counts twice, for the moment at which it doubles. */
    return search_tree_bytes(&s->tree) + s->tree.count * sizeof(queue_entry) +
           2 * s->visited.capacity * sizeof *s->visited.slots;
}

/* The last quarter of the memory is saved for the coarse resolution, which goes furthest. */
static bool has_room_for(const search *s, resolution res)
{
    return bytes_used(s) <
           (res == RESOLUTION_COARSE ? s->problem.memory : s->problem.memory / 4 * 3);
}

static void enqueue(search *s, priority_queue *queue, uint32_t node)
{
    const queue_entry entry = {s->problem.rank(s->problem.context, &s->tree.nodes[node]), node};
    s->short_of_memory |= !priority_queue_push(queue, entry);
}

static void keep(search *s, tree_node node, resolution res)
{
    const cy_body body = cy_state_body(&s->state);
    const cy_vec feet = body.position;
    const uint64_t cell = key_with(key_with(~(uint64_t)res, fixed_cell(feet.x)),
                                   2 * fixed_cell(feet.y - 1) + body.grounded);
    const uint32_t cell_visits = visited_set_count_visit(&s->visited, cell);
    node.cell_visits = (uint8_t)(cell_visits < UINT8_MAX ? cell_visits : UINT8_MAX);
    if (search_tree_add(&s->tree, node, &s->state)) {
        enqueue(s, &s->open[res], (uint32_t)s->tree.count - 1);
    } else {
        s->short_of_memory = true;
    }
}

/* A bucket counts as new again for a body with clearly more stamina, or less effort. */
static bool claim(search *s, uint64_t key, resolution res, uint32_t effort)
{
    const uint32_t stamina = (uint32_t)s->problem.task->tuning->rule[TUNE_WALL_STAMINA];
    const uint32_t used = (uint32_t)player_timers_of(state_player(&s->state)).stamina_used;
    return s->problem.saves_effort
               ? visited_set_improve(&s->visited, key, effort + used, EFFORT_MARGIN)
               : visited_set_improve(&s->visited, key, used,
                                     stamina / (res == RESOLUTION_MEDIUM ? 16 : 3));
}

bool search_claim_move(search *s, uint64_t key, resolution res, uint32_t effort)
{
    return !visited_set_reserve(&s->visited, 1) || claim(s, key, res, effort);
}

bool search_is_in_focus(const search *s, cy_vec feet)
{
    return s->problem.is_in_focus == NULL || s->problem.is_in_focus(s->problem.context, feet);
}

resolution search_finest_here(const search *s)
{
    if (!search_is_in_focus(s, state_feet(&s->state))) {
        return RESOLUTION_COARSE;
    }
    return s->problem.finest != NULL ? s->problem.finest(s->problem.context, &s->state)
                                     : RESOLUTION_FINEST;
}

bucket_keys search_offer(search *s, tree_node node)
{
    const resolution finest = search_finest_here(s);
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

void search_arrive(search *s, tree_node node)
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

void search_start(search *s, const search_problem *problem, const cy_state *state, controls held)
{
    *s = (search){.problem = *problem, .state = *state};
    state_clear_progress(&s->state);
    search_offer(s, (tree_node){.held = held});
}

static void free_queues_and_visited(search *s)
{
    visited_set_free(&s->visited);
    for (resolution res = RESOLUTION_COARSE; res < RESOLUTION_COUNT; res++) {
        priority_queue_free(&s->open[res]);
        priority_queue_free(&s->deferred[res]);
    }
}

void search_free(search *s)
{
    search_tree_free(&s->tree);
    free_queues_and_visited(s);
}

void search_restart(search *s)
{
    free_queues_and_visited(s);
    s->turn = 0;
    search_tree_restore(&s->tree, 0, &s->state);
    search_offer(s, s->tree.nodes[0]);
}

bool search_pop(search *s, resolution finest, uint32_t *node, resolution *res_chosen)
{
    /* Of the resolutions with work, each gets half of the turns that the coarser ones leave. */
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
        *node = priority_queue_pop(&s->open[chosen]).item;
        *res_chosen = chosen;
    }
    return chosen != RESOLUTION_COUNT;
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
            entry->rank = s->problem.rank(s->problem.context, &s->tree.nodes[entry->item]);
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
            if (search_is_in_focus(s, s->tree.nodes[entry.item].feet)) {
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
