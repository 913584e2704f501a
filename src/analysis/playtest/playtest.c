#include "analysis/playtest/playtest.h"

#include <stdlib.h>

#include "analysis/playtest/solver.h"

playtest_options playtest_defaults(void)
{
    const solver_options solver = solver_defaults();
    return (playtest_options){
        .parts = PART_ALL, .hold_ticks = solver.hold_ticks, .memory = solver.memory, .threads = 1};
}

void route_guide_free(route_guide *guide)
{
    free(guide);
}

static bool keep_going(void *context, const solver_progress *found)
{
    const playtest_options *options = context;
    const playtest_progress progress = {found->solved ? PART_REACH : PART_ROUTE, found->states,
                                        found->solved, found->items_left};
    return options->keep_going == NULL || options->keep_going(options->context, &progress);
}

bool playtest_run(const cy_world *world, const cy_tuning *tuning, const playtest_options *options,
                  playtest_result *result)
{
    playtest_options asked = *options;
    const solver_options solver = {.hold_ticks = asked.hold_ticks,
                                   .memory = asked.memory,
                                   .wants_route = true,
                                   .cover_ticks = asked.parts & PART_TRAPS ? SOLVER_QUICK_COVER : 0,
                                   .keep_going = keep_going,
                                   .context = &asked};
    solver_result found;
    const bool succeeded = solver_run(world, tuning, &solver, &found);
    *result = (playtest_result){.known_parts = found.marks_are_partial ? found.solved
                                                                       : asked.parts | PART_ROUTE,
                                .ending = found.ending,
                                .states = found.states,
                                .has_goal = world->goal_count > 0,
                                .solved = found.solved,
                                .goal_is_walled_off = found.goal_is_walled_off,
                                .goal = found.goal,
                                .closest = found.closest,
                                .route = found.route,
                                .coin_count = found.coin_count,
                                .checkpoint_count = found.checkpoint_count,
                                .unreached_coins = found.unreached_coins,
                                .unreached_checkpoints = found.unreached_checkpoints,
                                .marks = found.marks,
                                .moves = calloc(1, sizeof(timed_move))};
    if (found.tightest.found && result->moves != NULL) {
        const timing_window *w = &found.tightest;
        result->moves[result->move_count++] =
            (timed_move){PRESS_JUMP, w->tick, w->feet, w->early_ticks, w->late_ticks};
        result->hardest = timing_window_ticks(w) < WINDOW_MAX_TICKS ? result->moves : NULL;
    }
    return succeeded;
}
