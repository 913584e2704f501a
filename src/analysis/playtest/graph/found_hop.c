#include "analysis/playtest/graph/found_hop.h"

enum {
    LEAD_TICKS = CY_TICK_RATE / 3 /* of the run-up that an example keeps */
};

/* The present state's place, if a hop can begin or end there. */
static place_key stop_here(const search *s)
{
    const place_key key = place_of(s->problem.task, &s->state);
    return key.kind == PLACE_RESPAWN || place_is_stop(s->problem.task, key, &s->state)
               ? key
               : (place_key){.floor = NO_FLOOR};
}

/* The last node before the end that is at an origin, and that origin. */
static uint32_t find_departure(search *s, arrival end, const hop_origins *origins, place_key *from)
{
    for (uint32_t child = end.node;; child = s->nodes[child].parent) {
        const uint32_t at = s->nodes[child].parent;
        search_restore(s, at);
        *from = stop_here(s);
        if (from->kind != PLACE_NONE && !place_equals(*from, end.place) &&
            origins->includes(origins->context, *from)) {
            return from->kind == PLACE_RESPAWN ? child : at;
        }
        if (at == 0) {
            *from = origins->root;
            return at;
        }
    }
}

/* Goes back for a short run-up, or for the whole of a ride, which may have things to dodge. */
static uint32_t find_start(search *s, uint32_t departure, place_key from)
{
    const bool rides = floor_of(s->problem.task, from.floor)->entity != NO_ENTITY;
    uint32_t start = departure;
    uint32_t lead = 0;
    for (uint32_t at = departure; at != 0 && (rides || lead < LEAD_TICKS);) {
        lead += s->nodes[at].ticks;
        at = s->nodes[at].parent;
        search_restore(s, at);
        const place_key key = stop_here(s);
        if (place_equals(key, from)) {
            start = at;
        } else if (!rides || key.kind != PLACE_NONE) {
            break;
        }
    }
    return start;
}

bool found_hop_from_search(search *s, arrival end, const hop_origins *origins, found_hop *found)
{
    const playtest_task *task = s->problem.task;
    uint32_t start = find_departure(s, end, origins, &found->from);
    if (place_equals(found->from, end.place)) {
        return false;
    }
    if (place_is_ground(task, found->from)) {
        start = find_start(s, start, found->from);
    }
    found->to = end.place;
    search_restore(s, end.node);
    found->end = s->state;
    search_restore(s, start);
    found->example.start = s->state;
    found->works_from_rest = start == 0 || (!state_has_timers(&s->state) &&
                                            int_abs(cy_state_body(&s->state).velocity.x) <=
                                                task->tuning->rule[TUNE_WALK_MAX_SPEED]);
    route legs = {0};
    const bool has_legs = task_check_memory(task, search_route(s, start, end.node, &legs));
    found->has_example = script_from_route(&found->example.script, &legs, &found->example.start);
    route_free(&legs);
    return has_legs;
}
