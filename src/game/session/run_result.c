#include "game/session/run_result.h"

time_key run_time_key(const timeline *run)
{
    return (time_key){world_hash(timeline_world(run)), tuning_hash(timeline_tuning(run))};
}

static void judge_medals(run_result *result, const profile *user, const run_setting *setting)
{
    const bool is_intended = time_key_equals(result->run.time_key, setting->intended);
    result->shown_par_ticks = is_intended ? setting->par_ticks : 0;
    result->may_earn_medals =
        is_intended && (result->rank == RUN_BEST || result->rank == RUN_SLOWER);
    result->held =
        progress_medals(&user->progress, setting->level_id, setting->intended, result->targets);
    if (result->may_earn_medals) {
        result->earned = medals_earned(result->targets, best_time_figures(result->run));
    }
}

run_result run_result_of(const timeline *run, const profile *user, const run_setting *setting)
{
    const cy_state *state = timeline_state(run);
    run_result result = {
        .run = {run_time_key(run), (int32_t)cy_state_tick(state), state_status(state).deaths,
                state_status(state).coins},
        .rank = setting->is_watched ? RUN_WATCHED : RUN_UNRANKED,
        .assists = assists_summarise(run),
        .targets = {setting->par_ticks, timeline_world(run)->coin_count},
    };
    const best_time *before = progress_find_time(&user->progress, result.run.time_key);
    result.best_before = before != NULL ? before->ticks : 0;
    if (!setting->is_watched && !setting->is_unsaved && timeline_is_fair(run)) {
        result.rank = before == NULL || result.run.ticks < before->ticks ? RUN_BEST : RUN_SLOWER;
    }
    judge_medals(&result, user, setting);
    return result;
}

bool run_result_save(const run_result *result, const timeline *run, profile *user,
                     const char *level_id, const char *level_name, replay *best)
{
    if (result->rank == RUN_WATCHED || !timeline_is_whole(run)) {
        return false;
    }
    const bool is_best = result->rank == RUN_BEST && timeline_record(run, level_name, best);
    /* Some may be held only through the best time that this run replaces. */
    profile_add_finish(user, level_id, result->run, result->held | result->earned,
                       is_best ? best : NULL);
    return is_best;
}
