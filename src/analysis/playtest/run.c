#include "analysis/playtest/run.h"

#include "analysis/playtest/graph/easiest_path.h"
#include "analysis/playtest/graph/escape.h"
#include "analysis/playtest/graph/explore.h"
#include "analysis/playtest/graph/guide.h"
#include "analysis/playtest/graph/measure_edges.h"
#include "analysis/playtest/needs.h"
#include "analysis/playtest/reach.h"
#include "analysis/playtest/route_moves.h"
#include "analysis/playtest/search/level_search.h"
#include "analysis/playtest/traps.h"
#include "base/parallel.h"

enum {
    /* Steps without new ground, after which the point closest to a walled-off goal is settled. */
    CLOSEST_QUIET_WORK = 400000,

    /* In a vast level, an easier way is sought among only so many places round the first route. */
    NEARBY_PLACES = 200,
    NEARBY_PLACES_PER_HOP = 10,

    /* The search from the spawn may take the options' memory, and these a share of as much. */
    GRAPH_MEMORY_SHARE = 3,
    SIDE_SEARCH_MEMORY_SHARE = 3
};

/* It points to itself, so it must not be moved. */
typedef struct playtest {
    const playtest_options *options;
    playtest_result *result;
    task_control control;
    floor_map floors;
    cy_state start;

    /* The search and the graph may be on two threads, so each has its own task. */
    playtest_task search_task, graph_task;
    level_search search;
    level_graph graph;
    size_t arrivals_added; /* from the search to the graph */
    bool has_explored_far;
    route first_route; /* for the needs, while the result's is being replaced */

    SDL_atomic_t known_parts, states, items_left, is_solved;
} playtest;

playtest_task run_task_of(const cy_world *world, const cy_tuning *tuning,
                          const playtest_options *options)
{
    const grid_cell target = options->target;
    return (playtest_task){.world = world,
                           .tuning = tuning,
                           .hold_ticks = options->hold_ticks,
                           .seeks_goal = !options->has_target,
                           .target = options->has_target ? box_of_cell(target.column, target.row)
                                                         : box_nowhere(),
                           .avoided = options->avoided,
                           .avoided_count = options->avoided_count};
}

static bool asks_for(const playtest *p, uint32_t parts)
{
    return (p->options->parts & parts) != 0;
}

static void finish_part(playtest *p, playtest_part part, bool is_known)
{
    if (is_known) {
        SDL_AtomicAdd(&p->known_parts, (int)part);
    }
}

static playtest_part part_in_hand(playtest *p)
{
    static const playtest_part order[] = {PART_ROUTE, PART_WINDOWS, PART_REACH, PART_TRAPS,
                                          PART_NEEDS};
    const uint32_t open =
        (p->options->parts | PART_ROUTE) & ~(uint32_t)SDL_AtomicGet(&p->known_parts);
    size_t i = 0;
    while (i + 1 < SDL_arraysize(order) && (open & order[i]) == 0) {
        i++;
    }
    return order[i];
}

static bool report_progress(void *context)
{
    playtest *p = context;
    const playtest_progress progress = {part_in_hand(p), (uint64_t)SDL_AtomicGet(&p->states),
                                        SDL_AtomicGet(&p->is_solved) != 0,
                                        (size_t)SDL_AtomicGet(&p->items_left)};
    return p->options->keep_going == NULL || p->options->keep_going(p->options->context, &progress);
}

static bool advance_search(playtest *p)
{
    SDL_AtomicSet(&p->states, (int)p->search.search.node_count);
    SDL_AtomicSet(&p->items_left, (int)p->search.items_sought);
    return level_search_advance(&p->search);
}

/* Whether the search has tried all that it wanted to. */
static bool search_is_whole(const playtest *p)
{
    return !task_is_stopped(&p->search_task) && !p->search.search.short_of_memory;
}

static void add_arrivals(playtest *p)
{
    graph_add_arrivals(&p->graph, &p->search.search, &p->search.arrivals, p->arrivals_added,
                       SPAWN_PLACE);
    p->arrivals_added = p->search.arrivals.count;
}

/* The windows are the level's, so the graph must not depend on the hold. False without a route. */
static bool add_usual_route(playtest *p)
{
    playtest_task task = task_for_job(&p->search_task);
    task.hold_ticks = TASK_DEFAULT_HOLD_TICKS;
    const level_request request = {.start = &p->start, .memory = p->options->memory};
    level_search usual;
    const bool is_found =
        level_search_start(&usual, &task, &request) && level_search_to_end(&usual, UINT64_MAX);
    if (is_found) {
        graph_add_arrivals(&p->graph, &usual.search, &usual.arrivals, 0, SPAWN_PLACE);
    }
    level_search_free(&usual);
    return is_found;
}

/* Takes over a guide, and makes its route the result's if it can be followed. */
static bool take_guide(playtest *p, route_guide *guide)
{
    route followed = {0};
    if (guide == NULL || !guide_follow(&p->graph_task, guide, &p->start, &followed)) {
        route_guide_free(guide);
        return false;
    }
    route_move(&p->result->route, &followed);
    route_guide_free(p->result->guide);
    p->result->guide = guide;
    p->result->solved = true;
    return true;
}

static bool try_earlier_guide(playtest *p)
{
    return p->options->guide != NULL &&
           take_guide(p, guide_copy(&p->graph_task, p->options->guide));
}

static route_guide *first_guide(playtest *p)
{
    const int32_t end = graph_find_end(&p->graph);
    graph_path path = {0};
    route_guide *guide = end != NO_INDEX && graph_first_path_to(&p->graph, end, &path)
                             ? guide_from_path(&p->graph, &path)
                             : NULL;
    free(path.edges);
    return guide;
}

static void find_route(playtest *p)
{
    level_search *s = &p->search;
    playtest_result *result = p->result;
    while (s->seeks_end && advance_search(p)) {
    }
    if (!asks_for(p, PART_WINDOWS) || s->search.arrival == 0 ||
        p->options->hold_ticks == TASK_DEFAULT_HOLD_TICKS || !add_usual_route(p)) {
        add_arrivals(p);
    }
    if (s->search.arrival != 0) {
        result->solved = task_check_memory(
            &p->search_task, search_route(&s->search, 0, s->search.arrival, &result->route));
        result->guide = first_guide(p);
    } else if (s->seeks_end) {
        /* Searching from each place in turn now and then gets further. */
        graph_explore(&p->graph, result->marks);
        if (!take_guide(p, first_guide(p)) && p->options->parts > PART_ROUTE) {
            try_earlier_guide(p);
        }
    }
    for (size_t i = 0; i < result->route.count; i++) {
        task_check_memory(&p->search_task, route_append(&p->first_route, result->route.legs[i]));
    }
}

/* Explores up to so many places, and if that is all of them, seeks the floors that are left. */
static void explore(playtest *p, size_t most_places)
{
    level_graph *g = &p->graph;
    g->most_explored = most_places;
    graph_explore(g, p->result->marks);
    if (g->place_count <= most_places && !p->has_explored_far) {
        p->has_explored_far = true;
        graph_explore_far(g, p->options->memory / SIDE_SEARCH_MEMORY_SHARE, p->result->marks);
    }
}

static void find_windows(playtest *p)
{
    level_graph *g = &p->graph;
    graph_path path = {0};
    bool is_known = graph_easiest_path(g, p->result->marks, &path);
    if (is_known) {
        take_guide(p, guide_from_path(g, &path));
        is_known = route_moves_list(g, &path, p->result);
    }
    for (size_t i = 0; is_known && i < path.count; i++) {
        is_known = graph_edge_window(&g->edges[path.edges[i]]) >= 0;
    }
    finish_part(p, PART_WINDOWS, is_known);
    free(path.edges);
}

static void find_items(playtest *p)
{
    const level_search *s = &p->search;
    const bool needs_closest = p->result->has_goal && s->search.arrival == 0;
    while (
        (s->items_sought > 0 || (needs_closest && s->work - s->gained_at < CLOSEST_QUIET_WORK)) &&
        advance_search(p)) {
    }
    finish_part(p, PART_REACH, s->items_sought == 0 || search_is_whole(p));
}

static void find_traps(playtest *p)
{
    playtest_result *result = p->result;
    add_arrivals(p);
    explore(p, SIZE_MAX);
    bool is_known = search_is_whole(p);
    if (result->has_goal && (result->solved || is_known)) {
        const escape_options options = {p->options->memory / SIDE_SEARCH_MEMORY_SHARE,
                                        result->solved, result->marks};
        is_known &= graph_find_traps(&p->graph, options);
        traps_list(&p->graph, options.memory, result);
    }
    finish_part(p, PART_TRAPS, is_known && !task_is_stopped(&p->graph_task));
}

static void work_on_windows_or_items(void *context, size_t index)
{
    playtest *p = context;
    if (index == 0 && asks_for(p, PART_WINDOWS) && SDL_AtomicGet(&p->is_solved) != 0) {
        const size_t hops = p->result->guide != NULL ? p->result->guide->count : 0;
        explore(p, NEARBY_PLACES + hops * NEARBY_PLACES_PER_HOP);
        find_windows(p);
    } else if (index == 1 && asks_for(p, PART_REACH)) {
        find_items(p);
    }
}

static void work_on_level_or_needs(void *context, size_t index)
{
    playtest *p = context;
    if (index == 0) {
        parallel_for(p->control.threads, 2, work_on_windows_or_items, p);
        if (asks_for(p, PART_TRAPS)) {
            find_traps(p);
        }
    } else if (asks_for(p, PART_NEEDS) && SDL_AtomicGet(&p->is_solved) != 0) {
        playtest_task task = run_task_of(p->search.world, p->search_task.tuning, p->options);
        task.floors = &p->floors;
        task.control = &p->control;
        finish_part(p, PART_NEEDS,
                    needs_find(&task, &p->first_route,
                               p->options->memory / SIDE_SEARCH_MEMORY_SHARE, &p->result->needs));
    }
}

static void describe_reach(playtest *p)
{
    const level_search *s = &p->search;
    playtest_result *result = p->result;
    result->states = s->search.node_count;
    result->goal_is_walled_off = result->has_goal && !result->solved && !s->seeks_end;
    result->goal = s->goal;
    result->closest = s->closest;
    if (!asks_for(p, PART_REACH | PART_TRAPS)) {
        free(result->marks);
        result->marks = NULL;
        return;
    }
    task_check_memory(&p->search_task, !asks_for(p, PART_REACH) || reach_list_unreached(s, result));
    reach_mark_cells(s, &p->graph, result->marks);
}

static void search_level(playtest *p)
{
    playtest_result *result = p->result;
    const size_t memory = p->options->memory;
    result->marks = calloc(world_cell_count(p->search_task.world), 1);
    if (!task_check_memory(&p->search_task, result->marks != NULL) ||
        !graph_create(&p->graph, &p->graph_task, &p->start, memory / GRAPH_MEMORY_SHARE) ||
        !level_search_start(&p->search, &p->search_task,
                            &(level_request){.start = &p->start, .memory = memory})) {
        return;
    }
    find_route(p);
    const bool is_known = result->solved || search_is_whole(p);
    SDL_AtomicSet(&p->is_solved, result->solved);
    finish_part(p, PART_ROUTE, is_known);
    finish_part(p, (playtest_part)(p->options->parts & (PART_WINDOWS | PART_NEEDS)),
                is_known && !result->solved);
    parallel_for(p->control.threads, 2, work_on_level_or_needs, p);
    describe_reach(p);
}

static search_ending ending_of(const playtest *p)
{
    const playtest_result *result = p->result;
    if ((~result->known_parts & (p->options->parts | PART_ROUTE)) != 0) {
        return task_is_stopped(&p->search_task) ? ENDING_STOPPED : ENDING_MEMORY;
    }
    const size_t missed = result->unreached_coins.count + result->unreached_checkpoints.count;
    return result->solved == result->has_goal && missed == 0 ? ENDING_COMPLETE : ENDING_EXHAUSTED;
}

bool run_parts(const cy_world *world, const cy_tuning *tuning, const playtest_options *options,
               playtest_result *result)
{
    playtest *p = calloc(1, sizeof *p);
    if (p == NULL) {
        return false;
    }
    p->options = options;
    p->result = result;
    p->control = (task_control){report_progress, p, SDL_CreateMutex(), .threads = options->threads};
    playtest_task task = run_task_of(world, tuning, options);
    task.floors = &p->floors;
    task.control = &p->control;
    p->search_task = p->graph_task = task;
    state_start(&p->start, world, tuning);
    result->has_goal = options->has_target || world->goal_count > 0;
    if (task_check_memory(&task, p->control.lock != NULL && floor_map_create(&p->floors, &task))) {
        if (options->parts <= PART_ROUTE && try_earlier_guide(p)) {
            finish_part(p, PART_ROUTE, true);
        } else {
            search_level(p);
        }
    }
    cy_state end = p->start;
    route_play(&result->route, &task, &end);
    result->route_deaths = state_status(&end).deaths;
    result->known_parts = (uint32_t)SDL_AtomicGet(&p->known_parts);
    result->ending = ending_of(p);
    const bool succeeded = SDL_AtomicGet(&p->control.is_out_of_memory) == 0;
    route_free(&p->first_route);
    graph_free(&p->graph);
    level_search_free(&p->search);
    floor_map_free(&p->floors);
    SDL_DestroyMutex(p->control.lock);
    free(p);
    return succeeded;
}
