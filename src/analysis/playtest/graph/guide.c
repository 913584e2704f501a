#include "analysis/playtest/graph/guide.h"

#include <string.h>

#include "analysis/playtest/graph/measure_edges.h"
#include "analysis/playtest/hops/follow_plan.h"
#include "analysis/playtest/search/level_search.h"

enum {
    LOOK_AHEAD = 6, /* hops, to whose ends a search may lead */
    DETOUR_MEMORY = 32 * 1024 * 1024
};

/* A search for a way round a hop that has failed. */
typedef struct detour {
    size_t hops_back; /* from where it starts */
    uint64_t work;
} detour;

static const detour detours[] = {{0, 50000}, {1, 100000}, {3, 250000}};

static route_guide *guide_create(const playtest_task *task, size_t count)
{
    route_guide *guide = calloc(1, sizeof *guide + count * sizeof *guide->hops);
    if (task_check_memory(task, guide != NULL)) {
        guide->count = count;
    }
    return guide;
}

static void describe_floor(const playtest_task *task, guide_hop *described)
{
    const int32_t id = described->end.place.floor;
    const floor_run *run = floor_of(task, id);
    described->entity = run->entity;
    described->tick = run->first_tick + run->ticks / 2;
    if (run->entity == NO_ENTITY) {
        const int32_t column =
            int_clamp(fixed_cell(described->end.feet.x), run->cells.left, run->cells.right);
        described->ground = (grid_cell){column, floor_row_at(task, id, column)};
    }
}

route_guide *guide_from_path(const level_graph *g, const graph_path *path)
{
    route_guide *guide = guide_create(g->task, path->count);
    playtest_task task = task_for_job(g->task);
    task.hold_ticks = TASK_EXACT_HOLD_TICKS;
    for (size_t i = 0; guide != NULL && i < path->count; i++) {
        const graph_edge *edge = &g->edges[path->edges[i]];
        guide_hop *added = &guide->hops[i];
        added->end = graph_edge_end(g, edge);
        if (added->end.place.kind == PLACE_FLOOR) {
            describe_floor(&task, added);
        }
        added->has_plan = graph_edge_window(edge) >= 0 || edge->example_count > 0;
        if (graph_edge_window(edge) >= 0) {
            added->plan = edge->best->plan;
        } else if (added->has_plan) {
            hop_plan_of(&(hop_task){&task, added->end, NULL}, edge->examples[0], &added->plan);
        }
    }
    return guide;
}

route_guide *guide_copy(const playtest_task *task, const route_guide *guide)
{
    route_guide *copy = guide_create(task, guide->count);
    if (copy != NULL) {
        memcpy(copy->hops, guide->hops, guide->count * sizeof *guide->hops);
    }
    return copy;
}

/* In this level. Its kind is PLACE_NONE if its floor is gone. */
static hop_end end_of(const playtest_task *task, const guide_hop *next)
{
    hop_end end = next->end;
    if (end.place.kind != PLACE_FLOOR) {
        return end;
    }
    if (next->entity == NO_ENTITY) {
        end.place.floor = floor_of_cell(task, next->ground.column, next->ground.row);
    } else {
        end.place.floor = next->entity < task->world->entity_count
                              ? floor_of_entity(task, next->entity, next->tick)
                              : NO_FLOOR;
    }
    end.place.kind = end.place.floor != NO_FLOOR ? PLACE_FLOOR : PLACE_NONE;
    return end;
}

/* How things stood before a hop. */
typedef struct progress {
    script_player player;
    uint32_t ticks; /* of the route */
} progress;

typedef struct follower {
    playtest_task *task;
    const route_guide *guide;
    size_t next;     /* the hop to make */
    progress *stops; /* one for each hop or detour that has been made, and the start */
    size_t stop_count;
    route *rt;
} follower;

/* The last of the next few hops that ends at a place, or the count of hops. */
static size_t find_hop_to(const follower *f, place_key place)
{
    const size_t count = f->guide->count;
    if (place.kind == PLACE_END && f->guide->hops[count - 1].end.place.kind == PLACE_END) {
        return count - 1;
    }
    for (size_t i = SDL_min(f->next + LOOK_AHEAD, count); i-- > f->next;) {
        if (place_equals(end_of(f->task, &f->guide->hops[i]).place, place)) {
            return i;
        }
    }
    return count;
}

static bool is_ahead(const void *context, place_key place)
{
    const follower *f = context;
    return find_hop_to(f, place) < f->guide->count;
}

static bool search_onwards(follower *f, script_player *p, uint64_t work)
{
    playtest_task *task = f->task;
    route found = {0};
    bool is_found = follow_finish_hold(task, p, f->rt);
    const level_request request = {&p->state, p->held, DETOUR_MEMORY, .is_end = is_ahead,
                                   .context = f};
    is_found = is_found && level_search_for_route(task, &request, work, &found);
    const int32_t deaths = state_status(&p->state).deaths;
    for (size_t i = 0; is_found && i < found.count; i++) {
        follow_hold(task, p, found.legs[i], f->rt);
    }
    is_found = is_found &&
               state_status(&p->state).deaths - deaths == (state_phase(&p->state) == PHASE_DEAD);
    if (is_found) {
        const size_t reached = find_hop_to(f, place_of(task, &p->state));
        f->next =
            SDL_min(reached + 1, f->guide->count); /* else it has touched the last checkpoint */
    }
    route_free(&found);
    return is_found;
}

/* Returns to the stop so many before the last, and forgets what came after. */
static script_player go_back(follower *f, size_t stops)
{
    f->stop_count -= SDL_min(stops, f->stop_count - 1);
    const progress *stop = &f->stops[f->stop_count - 1];
    route_truncate(f->rt, stop->ticks);
    return stop->player;
}

static bool advance(follower *f)
{
    const guide_hop *next = &f->guide->hops[f->next];
    const hop_task t = {f->task, end_of(f->task, next), NULL};
    script_player p = go_back(f, 0);
    bool has_advanced = t.end.place.kind != PLACE_NONE &&
                        ((t.end.place.kind == PLACE_FLOOR &&
                          place_equals(place_of(f->task, &p.state), t.end.place)) ||
                         (next->has_plan && follow_plan(&t, &next->plan, &p, f->rt)));
    f->next += has_advanced;
    for (size_t i = 0; !has_advanced && i < SDL_arraysize(detours); i++) {
        p = go_back(f, detours[i].hops_back - (i > 0 ? detours[i - 1].hops_back : 0));
        has_advanced = search_onwards(f, &p, detours[i].work);
    }
    while (has_advanced && state_phase(&p.state) == PHASE_DEAD) {
        follow_hold(f->task, &p, (route_leg){1, p.held}, f->rt);
    }
    f->stops[f->stop_count++] = (progress){p, route_ticks(f->rt)};
    return has_advanced;
}

bool guide_follow(playtest_task *task, const route_guide *guide, const cy_state *start, route *rt)
{
    follower f = {task, guide, 0, calloc(guide->count + 1, sizeof(progress)), 1, rt};
    bool is_going = task_check_memory(task, f.stops != NULL);
    if (is_going) {
        script_player_start(&f.stops[0].player, start);
    }
    while (is_going && f.next < guide->count) {
        is_going = task_keep_going(task) && advance(&f);
    }
    free(f.stops);
    if (!is_going || task_is_stopped(task)) {
        route_free(rt);
        return false;
    }
    return true;
}
