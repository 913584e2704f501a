#include "analysis/playtest/solver.h"

#include <stdlib.h>

#include "analysis/playtest/tidy.h"

enum {
    DEFAULT_HOLD_TICKS = CY_TICK_RATE / 20,
    DEFAULT_MEMORY = 360 * 1024 * 1024
};

solver_options solver_defaults(void)
{
    return (solver_options){
        .hold_ticks = DEFAULT_HOLD_TICKS, .memory = DEFAULT_MEMORY, .wants_route = true};
}

typedef struct solving {
    const solver_options *options;
    solver_task task;
    survey survey;
    bool is_polished; /* it was not stopped before the route was done */
} solving;

static bool ask_caller(void *context)
{
    const solving *job = context;
    const survey *s = &job->survey;
    const solver_progress progress = {s->search.kept.count, s->search.arrival != 0, s->items_sought,
                                      s->marks};
    return job->options->goes_on == NULL || job->options->goes_on(job->options->context, &progress);
}

/* A goal that is walled off still has its closest point, for which the level must be covered. */
static bool is_enough(const solving *job)
{
    const survey *s = &job->survey;
    if (!survey_is_complete(s)) {
        return false;
    }
    const bool lacks_goal = s->search.arrival == 0 && job->task.world->goal_count > 0;
    const uint64_t quiet_ticks = s->work - s->marked_at;
    return quiet_ticks >= job->options->cover_ticks &&
           (!lacks_goal || quiet_ticks >= SOLVER_QUICK_COVER);
}

static bool advance(solving *job)
{
    return task_goes_on(&job->task) && survey_advance(&job->survey);
}

/* The route is finished before the coins are sought, so that they cannot use up its time. */
static bool explore(solving *job, solver_result *result)
{
    const search *found = &job->survey.search;
    while (job->survey.seeks_goal && advance(job)) {
    }
    if (found->arrival != 0 && job->options->wants_route) {
        if (!tree_route(&found->kept, found->arrival, &result->way)) {
            return false;
        }
        result->tightest = route_tidy(&result->way, &job->task);
    }
    job->is_polished = !job->task.stopped;
    while (!is_enough(job) && advance(job)) {
    }
    return true;
}

static bool list_unreached(const survey *s, solver_result *result)
{
    result->unreached_coins.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    result->unreached_checkpoints.cells = calloc(s->item_count + 1, sizeof(grid_cell));
    if (result->unreached_coins.cells == NULL || result->unreached_checkpoints.cells == NULL) {
        return false;
    }
    for (size_t i = 0; i < s->item_count; i++) {
        const survey_item *item = &s->items[i];
        cell_list *list = item->is_coin ? &result->unreached_coins : &result->unreached_checkpoints;
        result->coin_count += item->is_coin;
        result->checkpoint_count += !item->is_coin;
        if (!survey_has_touched(s, item)) {
            list->cells[list->count++] = item->at;
        }
    }
    return true;
}

static solver_ending ending_of(const solving *job, const solver_result *result)
{
    if ((result->solved ? job->is_polished : job->task.world->goal_count == 0) &&
        result->unreached_coins.count + result->unreached_checkpoints.count == 0) {
        return ENDING_COMPLETE;
    }
    if (job->task.stopped) {
        return ENDING_STOPPED;
    }
    return job->survey.search.short_of_memory ? ENDING_MEMORY : ENDING_EXHAUSTED;
}

bool solver_run(const cy_world *world, const cy_tuning *tuning, const solver_options *options,
                solver_result *result)
{
    *result = (solver_result){0};
    solving job = {.options = options};
    job.task = (solver_task){.world = world,
                             .tuning = tuning,
                             .hold_ticks = options->hold_ticks,
                             .goes_on = ask_caller,
                             .context = &job};
    survey *s = &job.survey;
    const bool succeeded = survey_start(s, &job.task, options->memory) && explore(&job, result) &&
                           list_unreached(s, result);
    if (succeeded) {
        result->solved = s->search.arrival != 0;
        result->states = s->search.kept.count;
        result->goal_is_walled_off = world->goal_count > 0 && !result->solved && !s->seeks_goal;
        result->goal = s->goal;
        result->closest = s->closest;
        result->ending = ending_of(&job, result);
        result->marks_are_partial = job.task.stopped || s->search.short_of_memory;
        result->marks = s->marks;
        s->marks = NULL;
    }
    survey_free(s);
    return succeeded;
}

void solver_result_free(solver_result *result)
{
    route_free(&result->way);
    free(result->unreached_coins.cells);
    free(result->unreached_checkpoints.cells);
    free(result->marks);
    *result = (solver_result){0};
}

bool solver_record(const route *way, const char *level_name, const cy_world *world,
                   const cy_tuning *tuning, replay *recording)
{
    if (!replay_begin(recording, level_name, world, tuning)) {
        return false;
    }
    for (size_t i = 0; i < way->count; i++) {
        if (!replay_append(recording, controls_input(way->legs[i].held), way->legs[i].ticks)) {
            return false;
        }
    }
    replay_player playback;
    replay_player_start(&playback, recording, world, tuning);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    replay_end(recording, &playback.state);
    return playback.state.phase == PHASE_FINISHED && playback.state.deaths == 0;
}
