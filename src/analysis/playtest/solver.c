#include "analysis/playtest/solver.h"

#include <stdlib.h>

#include "analysis/playtest/simplify.h"

enum {
    DEFAULT_HOLD_TICKS = CY_TICK_RATE / 20,
    DEFAULT_MEMORY = 360 * 1024 * 1024
};

solver_options solver_defaults(void)
{
    return (solver_options){
        .hold_ticks = DEFAULT_HOLD_TICKS, .memory = DEFAULT_MEMORY, .wants_route = true};
}

typedef struct solver_job {
    const solver_options *options;
    solver_task task;
    level_search level_search;
    bool route_is_done; /* the task was not stopped until after the route was simplified */
} solver_job;

static bool report_progress(void *context)
{
    const solver_job *job = context;
    const level_search *s = &job->level_search;
    const solver_progress progress = {s->search.node_count, s->search.arrival != 0, s->items_sought,
                                      s->marks};
    return job->options->keep_going == NULL ||
           job->options->keep_going(job->options->context, &progress);
}

/* A goal that is walled off still has its closest point, for which the level must be covered. */
static bool is_done(const solver_job *job)
{
    const level_search *s = &job->level_search;
    if (s->seeks_goal || s->items_sought > 0) {
        return false;
    }
    const bool lacks_goal = s->search.arrival == 0 && job->task.world->goal_count > 0;
    const uint64_t quiet_ticks = s->work - s->marked_at;
    return quiet_ticks >= job->options->cover_ticks &&
           (!lacks_goal || quiet_ticks >= SOLVER_QUICK_COVER);
}

static bool advance(solver_job *job)
{
    return task_keep_going(&job->task) && level_search_advance(&job->level_search);
}

/* The route is finished before the coins are sought, so that they cannot use up its time. */
static bool explore(solver_job *job, solver_result *result)
{
    const search *found = &job->level_search.search;
    while (job->level_search.seeks_goal && advance(job)) {
    }
    if (found->arrival != 0 && job->options->wants_route) {
        if (!search_route(found, &result->route)) {
            return false;
        }
        result->tightest = route_simplify(&result->route, &job->task);
    }
    job->route_is_done = !job->task.stopped;
    while (!is_done(job) && advance(job)) {
    }
    return true;
}

static bool list_unreached(const level_search *s, solver_result *result)
{
    result->unreached_coins.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    result->unreached_checkpoints.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    if (result->unreached_coins.cells == NULL || result->unreached_checkpoints.cells == NULL) {
        return false;
    }
    for (size_t i = 0; i < s->item_count; i++) {
        const grid_cell item = s->items[i];
        const bool is_coin = world_cell(s->world, item.column, item.row) == CY_CELL_COIN;
        cell_list *list = is_coin ? &result->unreached_coins : &result->unreached_checkpoints;
        result->coin_count += is_coin;
        result->checkpoint_count += !is_coin;
        if (!level_search_has_touched(s, item)) {
            list->cells[list->count++] = item;
        }
    }
    return true;
}

static solver_ending ending_of(const solver_job *job, const solver_result *result)
{
    if ((result->solved ? job->route_is_done : job->task.world->goal_count == 0) &&
        result->unreached_coins.count + result->unreached_checkpoints.count == 0) {
        return ENDING_COMPLETE;
    }
    if (job->task.stopped) {
        return ENDING_STOPPED;
    }
    return job->level_search.search.short_of_memory ? ENDING_MEMORY : ENDING_EXHAUSTED;
}

bool solver_run(const cy_world *world, const cy_tuning *tuning, const solver_options *options,
                solver_result *result)
{
    *result = (solver_result){0};
    solver_job job = {.options = options};
    job.task = (solver_task){.world = world,
                             .tuning = tuning,
                             .hold_ticks = options->hold_ticks,
                             .keep_going = report_progress,
                             .context = &job};
    level_search *s = &job.level_search;
    const bool succeeded = level_search_start(s, &job.task, options->memory) &&
                           explore(&job, result) && list_unreached(s, result);
    if (succeeded) {
        result->solved = s->search.arrival != 0;
        result->states = s->search.node_count;
        result->goal_is_walled_off = world->goal_count > 0 && !result->solved && !s->seeks_goal;
        result->goal = s->goal;
        result->closest = s->closest;
        result->ending = ending_of(&job, result);
        result->marks_are_partial = job.task.stopped || s->search.short_of_memory;
        result->marks = s->marks;
        s->marks = NULL;
    }
    level_search_free(s);
    return succeeded;
}

void solver_result_free(solver_result *result)
{
    route_free(&result->route);
    free(result->unreached_coins.cells);
    free(result->unreached_checkpoints.cells);
    free(result->marks);
    *result = (solver_result){0};
}

bool solver_record(const route *rt, const char *level_name, const cy_world *world,
                   const cy_tuning *tuning, replay *recording)
{
    if (!replay_begin(recording, level_name, world, tuning)) {
        return false;
    }
    for (size_t i = 0; i < rt->count; i++) {
        if (!replay_append(recording, controls_input(rt->legs[i].held), rt->legs[i].ticks)) {
            return false;
        }
    }
    replay_player playback;
    replay_player_start(&playback, recording, world, tuning);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    replay_end(recording, &playback.state);
    return state_phase(&playback.state) == PHASE_FINISHED &&
           state_status(&playback.state).deaths == 0;
}
