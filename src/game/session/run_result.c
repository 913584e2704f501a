#include "game/session/run_result.h"

time_key run_time_key(const timeline *run)
{
    return (time_key){world_hash(timeline_world(run)), tuning_hash(timeline_tuning(run))};
}

run_result run_result_of(const timeline *run, const profile *user, bool watched)
{
    const cy_state *state = timeline_state(run);
    run_result result = {
        .run = {run_time_key(run), (int32_t)cy_state_tick(state), state_status(state).deaths,
                state_status(state).coins},
        .rank = watched ? RUN_WATCHED : RUN_UNRANKED,
        .assists = assists_summarise(run),
    };
    const best_time *before = progress_find_time(&user->progress, result.run.time_key);
    result.best_before = before != NULL ? before->ticks : 0;
    if (!watched && timeline_is_fair(run)) {
        result.rank = before == NULL || result.run.ticks < before->ticks ? RUN_BEST : RUN_SLOWER;
    }
    return result;
}

bool run_result_save(const run_result *result, const timeline *run, profile *user,
                     const char *level_id, const char *level_name, replay *best)
{
    if (result->rank == RUN_WATCHED || !timeline_is_whole(run)) {
        return false;
    }
    const bool is_best = result->rank == RUN_BEST && timeline_record(run, level_name, best);
    profile_add_finish(user, level_id, result->run, result->earned, is_best ? best : NULL);
    return is_best;
}
