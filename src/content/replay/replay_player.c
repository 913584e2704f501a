#include "content/replay/replay.h"

#include <inttypes.h>

void replay_player_start(replay_player *playback, const replay *run, const cy_world *world,
                         const cy_tuning *tuning)
{
    playback->run = run;
    playback->world = world;
    playback->tuning = replay_start_tuning(run, tuning);
    state_start(&playback->state, world, &playback->tuning);
}

bool replay_player_step(replay_player *playback, cy_events *events, cy_probes *seen)
{
    const uint32_t tick = cy_state_tick(&playback->state);
    if (tick >= replay_ticks(playback->run) || state_phase(&playback->state) == PHASE_FINISHED) {
        return false;
    }
    replay_apply_changes(playback->run, tick, &playback->tuning);
    cy_step_with(playback->world, &playback->tuning, &playback->state,
                 replay_input(playback->run, tick),
                 &(cy_step_options){.events = events, .probes = seen});
    return true;
}

bool replay_verify_level(const replay *run, const cy_world *world, const char *path,
                         diagnostics *report)
{
    if (!run->has_level_hash || run->level_hash == world_hash(world)) {
        return true;
    }
    return diagnostics_fail(report, path,
                            "recorded on another level, or another version of this one: \"%s\" "
                            "had the hash %016" PRIx64 ", and this level has %016" PRIx64,
                            run->level_name, run->level_hash, world_hash(world));
}

bool replay_verify_end(const replay *run, const cy_state *state, const char *path,
                       diagnostics *report)
{
    if (!run->has_final_hash || run->final_hash == state_hash(state)) {
        return true;
    }
    return diagnostics_fail(report, path,
                            "the run diverged from the recording: after tick %" PRIu32
                            " its hash is %016" PRIx64 ", not %016" PRIx64,
                            cy_state_tick(state), state_hash(state), run->final_hash);
}
