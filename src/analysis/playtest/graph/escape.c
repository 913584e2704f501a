#include "analysis/playtest/graph/escape.h"

#include "analysis/playtest/graph/explore.h"
#include "analysis/playtest/search/level_search.h"

typedef struct trap_search {
    level_graph *g;
    playtest_task task; /* a player is free to enter what the question avoids, and to finish */
    bool is_restricted; /* the graph's task is not, so what this finds must stay out of the graph */
    escape_options options;
    int32_t area_count;
    bool is_incomplete;
} trap_search;

/* What an edge's start gains from what is known of its end. */
static uint32_t escapes_through(const graph_edge *edge, const graph_place *to)
{
    if (to->key.kind == PLACE_CHECKPOINT) {
        return 0;
    }
    if (to->key.kind == PLACE_RESPAWN) {
        return edge->works_from_rest ? ESCAPE_LEAVES : 0;
    }
    const bool passes_on = edge->was_played && (to->escapes & ESCAPE_FINISHES_IN_PASSING) != 0;
    const uint32_t finishing = ESCAPE_LEAVES | ESCAPE_FINISHES | ESCAPE_FINISHES_IN_PASSING;
    if (edge->works_from_rest) {
        return passes_on || (to->escapes & ESCAPE_FINISHES) != 0 ? finishing
                                                                 : to->escapes & ESCAPE_LEAVES;
    }
    return passes_on ? ESCAPE_FINISHES_IN_PASSING : 0;
}

static void spread_escapes(level_graph *g)
{
    int32_t *pending = malloc((g->place_count + 1) * sizeof *pending);
    bool *is_pending = malloc((g->place_count + 1) * sizeof *is_pending);
    size_t count = 0;
    const bool has_room = task_check_memory(g->task, pending != NULL && is_pending != NULL);
    for (; has_room && count < g->place_count; count++) {
        pending[count] = (int32_t)count;
        is_pending[count] = true;
    }
    while (count > 0) {
        const int32_t to = pending[--count];
        is_pending[to] = false;
        for (int32_t i = g->places[to].first_in; i != NO_INDEX; i = g->edges[i].next_in) {
            const int32_t from = g->edges[i].from;
            const uint32_t gained =
                escapes_through(&g->edges[i], &g->places[to]) & ~g->places[from].escapes;
            g->places[from].escapes |= gained;
            if (gained != 0 && !is_pending[from]) {
                is_pending[from] = true;
                pending[count++] = from;
            }
        }
    }
    free(pending);
    free(is_pending);
}

static escape needed_escape(const graph_place *place)
{
    return place->key.kind == PLACE_FLOOR ? ESCAPE_LEAVES : ESCAPE_FINISHES;
}

typedef struct escape_ends {
    const level_graph *g;
    escape needed;
} escape_ends;

static bool is_escape(const void *context, place_key key)
{
    const escape_ends *ends = context;
    if (key.kind != PLACE_FLOOR) {
        return key.kind == PLACE_END ||
               (key.kind == PLACE_RESPAWN && ends->needed == ESCAPE_LEAVES);
    }
    const int32_t place = place_is_ground(ends->g->task, key) ? graph_find(ends->g, key) : NO_INDEX;
    return place != NO_INDEX && (ends->g->places[place].escapes & ends->needed) != 0;
}

/* All that a trapped player can get to is trapped too. */
static void mark_trap(trap_search *t, int32_t place, const arrival_list *arrivals)
{
    level_graph *g = t->g;
    const bool is_stuck = needed_escape(&g->places[place]) == ESCAPE_LEAVES;
    int32_t area = 0;
    for (size_t i = 0; is_stuck && area == 0 && i < arrivals->count; i++) {
        const int32_t other = graph_find(g, arrivals->items[i].place);
        area = other != NO_INDEX ? g->places[other].trap_area : 0;
    }
    area = is_stuck && area == 0 ? ++t->area_count : area;
    g->places[place].is_trap = true;
    g->places[place].trap_area = area;
    for (size_t i = 0; i < arrivals->count; i++) {
        const int32_t index = graph_find(g, arrivals->items[i].place);
        graph_place *other = index != NO_INDEX ? &g->places[index] : NULL;
        if (other != NULL && !other->is_trap &&
            (is_stuck ? other->key.kind == PLACE_FLOOR : other->key.kind == PLACE_RESPAWN)) {
            other->is_trap = true;
            other->trap_area = area;
        }
    }
}

static void search_for_escape(trap_search *t, int32_t place)
{
    level_graph *g = t->g;
    const escape_ends ends = {g, needed_escape(&g->places[place])};
    const cy_state start = g->places[place].state;
    const level_request request = {&start, controls_of_state(&start), t->options.memory,
                                   .is_end = is_escape, .context = &ends};
    level_search s;
    const bool escapes =
        level_search_start(&s, &t->task, &request) && level_search_to_end(&s, UINT64_MAX);
    if (!t->is_restricted) {
        graph_add_arrivals(g, &s.search, &s.arrivals, 0, place);
    }
    if (escapes || task_is_stopped(&t->task) || s.search.short_of_memory) {
        g->places[place].escapes |= ends.needed;
        t->is_incomplete |= !escapes;
    } else {
        mark_trap(t, place, &s.arrivals);
    }
    level_search_free(&s);
}

/* The last one, since a search from there is short, and settles the earlier ones too. */
static int32_t find_unsettled(const level_graph *g)
{
    for (size_t i = g->place_count; i-- > 0;) {
        const graph_place *place = &g->places[i];
        if (!place->is_trap && (place->escapes & needed_escape(place)) == 0) {
            return (int32_t)i;
        }
    }
    return NO_INDEX;
}

static void settle_what_is_known(trap_search *t)
{
    for (size_t i = 0; i < t->g->place_count; i++) {
        graph_place *place = &t->g->places[i];
        if (place->key.kind == PLACE_END || (i == SPAWN_PLACE && t->options.has_route)) {
            place->escapes = ESCAPE_LEAVES | ESCAPE_FINISHES | ESCAPE_FINISHES_IN_PASSING;
        } else if (!t->options.has_route && !t->is_restricted &&
                   (i == SPAWN_PLACE || place->key.kind == PLACE_RESPAWN)) {
            place->is_trap = true; /* the search from the spawn has been made already */
        }
    }
    spread_escapes(t->g);
}

bool graph_find_traps(level_graph *g, escape_options options)
{
    trap_search t = {.g = g, .task = task_for_job(g->task), .options = options};
    t.is_restricted = !t.task.seeks_goal || t.task.avoided_count > 0;
    t.task.seeks_goal = true;
    t.task.avoided_count = 0;
    for (;;) {
        graph_explore(g, options.marks);
        settle_what_is_known(&t);
        const int32_t place = find_unsettled(g);
        if (place == NO_INDEX || task_is_stopped(g->task)) {
            return !t.is_incomplete && !g->is_incomplete && !task_is_stopped(g->task);
        }
        search_for_escape(&t, place);
    }
}
