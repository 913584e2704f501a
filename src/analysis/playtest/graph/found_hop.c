#include "analysis/playtest/graph/found_hop.h"

enum {
    LEAD_TICKS = CY_TICK_RATE / 3 /* of the run-up that an example keeps */
};

/* A state's place, if a hop can begin or end there. */
static place_key stop_at(const playtest_task *task, const cy_state *state)
{
    const place_key key = place_of(task, state);
    return key.kind == PLACE_RESPAWN || place_is_stop(task, key, state)
               ? key
               : (place_key){.floor = NO_FLOOR};
}

static bool is_origin(const hop_origins *origins, place_key key, place_key end)
{
    return key.kind != PLACE_NONE && !place_equals(key, end) &&
           (origins->known != NULL
                ? visited_set_find(origins->known, place_hash(key)) != VISITED_NONE
                : place_equals(key, origins->root));
}

/* The last node before the end that is at an origin, and that origin. */
static uint32_t find_departure(search *s, arrival end, const hop_origins *origins, place_key *from)
{
    for (uint32_t child = end.node;; child = s->nodes[child].parent) {
        const uint32_t at = s->nodes[child].parent;
        search_restore(s, at);
        *from = stop_at(s->problem.task, &s->state);
        if (is_origin(origins, *from, end.place)) {
            return from->kind == PLACE_RESPAWN ? child : at;
        }
        if (at == 0) {
            *from = origins->root;
            return at;
        }
    }
}

/* Goes back for a short run-up, or for the whole of a ride, which may have things to dodge. */
static uint32_t find_start(search *s, uint32_t departure, place_key from, bool rides)
{
    uint32_t start = departure;
    uint32_t lead = 0;
    for (uint32_t at = departure; at != 0 && (rides || lead < LEAD_TICKS);) {
        lead += s->nodes[at].ticks;
        at = s->nodes[at].parent;
        search_restore(s, at);
        const place_key key = stop_at(s->problem.task, &s->state);
        if (place_equals(key, from)) {
            start = at;
        } else if (!rides || key.kind != PLACE_NONE) {
            break;
        }
    }
    return start;
}

/* The search keeps few states, so its path may cross a floor between two nodes. */
static void cut_at_last_floor(playtest_task *task, const hop_origins *origins, route *legs,
                              found_hop *found)
{
    cy_state state = found->example.start;
    const uint32_t first_tick = cy_state_tick(&state);
    for (size_t i = 0; i < legs->count; i++) {
        for (uint32_t tick = 0; tick < legs->legs[i].ticks; tick++) {
            task_step(task, &state, legs->legs[i].held, NULL);
            const place_key key = stop_at(task, &state);
            if (key.kind == PLACE_FLOOR && !place_equals(key, found->from) &&
                is_origin(origins, key, found->to)) {
                found->from = key;
                found->example.start = state;
            }
        }
    }
    route_skip(legs, cy_state_tick(&found->example.start) - first_tick);
}

/* Whether a body could have got its speed on its own floor, from rest. */
static bool has_own_speed(const playtest_task *task, place_key place, const cy_state *state)
{
    const cy_body body = cy_state_body(state);
    const cy_fixed speed = int_abs(body.velocity.x);
    if (speed > rule_top_speed(task->tuning->rule)) {
        return false;
    }
    if (!pace_rewards_run_up(task->tuning) || !place_is_ground(task, place)) {
        return true;
    }
    const box floor = floor_extent(task, place.floor, cy_state_tick(state));
    const cy_fixed behind =
        body.velocity.x > 0 ? body.position.x - floor.left : floor.right - body.position.x;
    return pace_run_up_length(task->tuning, speed) <= int_max(behind, 0);
}

static bool cut_hop(search *s, uint32_t start, arrival end, const hop_origins *origins,
                    found_hop *found)
{
    playtest_task *task = s->problem.task;
    found->to = end.place;
    search_restore(s, end.node);
    found->end = s->state;
    search_restore(s, start);
    found->example.start = s->state;
    route legs = {0};
    const bool has_legs = task_check_memory(task, search_route(s, start, end.node, &legs));
    if (origins->known != NULL) {
        cut_at_last_floor(task, origins, &legs, found);
    }
    const cy_state *first = &found->example.start;
    found->works_from_rest = place_equals(found->from, origins->root) ||
                             (!state_has_timers(first) && has_own_speed(task, found->from, first));
    found->has_example = script_from_route(&found->example.script, &legs, first);
    route_free(&legs);
    return has_legs;
}

bool found_hop_from_search(search *s, arrival end, const hop_origins *origins, found_hop *found)
{
    place_key from;
    const uint32_t departure = find_departure(s, end, origins, &from);
    found->from = from;
    if (place_equals(from, end.place)) {
        return false;
    }
    if (!place_is_ground(s->problem.task, from)) {
        return cut_hop(s, departure, end, origins, found);
    }
    if (floor_of(s->problem.task, from.floor)->entity != NO_ENTITY &&
        cut_hop(s, find_start(s, departure, from, true), end, origins, found) &&
        found->has_example) {
        return true;
    }
    found->from = from;
    return cut_hop(s, find_start(s, departure, from, false), end, origins, found);
}
