#include "analysis/solver/solver.h"

#include <stdlib.h>

enum {
    DEFAULT_HOLD_TICKS = CY_TICK_RATE / 20,
    DEFAULT_MEMORY = 400 * 1024 * 1024,
    TICKS_BETWEEN_CALLS = 20000
};

solver_options solver_defaults(void)
{
    return (solver_options){
        .hold_ticks = DEFAULT_HOLD_TICKS, .memory = DEFAULT_MEMORY, .wants_route = true};
}

static bool may_go_on(const survey *s, const solver_options *options)
{
    const solver_progress progress = {s->search.kept.count, s->search.arrival != 0, s->items_sought,
                                      s->marks};
    return options->goes_on == NULL || options->goes_on(options->context, &progress);
}

static solver_ending explore(survey *s, const solver_options *options)
{
    const cy_world *world = s->field.world;
    uint64_t next_call = TICKS_BETWEEN_CALLS;
    for (;;) {
        const bool complete = survey_is_complete(s);
        const bool solved = s->search.arrival != 0;
        if (complete && !options->covers_level && (solved || world->goal_count == 0)) {
            return ENDING_COMPLETE;
        }
        if (!survey_advance(s, complete ? GRAIN_MEDIUM : GRAIN_FINEST)) {
            return s->search.short_of_memory ? ENDING_MEMORY : ENDING_EXHAUSTED;
        }
        if (s->search.ticks >= next_call) {
            next_call = s->search.ticks + TICKS_BETWEEN_CALLS;
            if (!may_go_on(s, options)) {
                return ENDING_STOPPED;
            }
        }
    }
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

static bool gather_result(survey *s, const solver_options *options, solver_result *result)
{
    result->solved = s->search.arrival != 0;
    result->states = s->search.kept.count;
    result->closest = s->closest;
    if (!list_unreached(s, result)) {
        return false;
    }
    const bool lacks_goal = !result->solved && s->field.world->goal_count > 0;
    if (!lacks_goal && result->unreached_coins.count + result->unreached_checkpoints.count == 0) {
        result->ending = ENDING_COMPLETE;
    } else if (result->ending == ENDING_COMPLETE) {
        result->ending = ENDING_EXHAUSTED;
    }
    result->marks = s->marks;
    s->marks = NULL;
    return !result->solved || !options->wants_route ||
           tree_route(&s->search.kept, s->search.arrival, &result->way);
}

bool solver_run(const cy_world *world, const cy_tuning *tuning, const solver_options *options,
                solver_result *result)
{
    *result = (solver_result){0};
    const search_quest quest = {.world = world,
                                .tuning = tuning,
                                .hold_ticks = options->hold_ticks,
                                .memory = options->memory};
    survey s;
    bool succeeded = survey_start(&s, quest);
    if (succeeded) {
        result->ending = explore(&s, options);
        succeeded = gather_result(&s, options, result);
    }
    survey_free(&s);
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
