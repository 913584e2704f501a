#include "content/replay/replay.h"

#include <inttypes.h>

void replay_player_start(replay_player *playback, const replay *run, const cy_world *world,
                         const cy_tuning *tuning)
{
    playback->run = run;
    playback->world = world;
    playback->tuning = replay_start_tuning(run, tuning);
    playback->span = 0;
    playback->next_change = 0;
    playback->steady_ticks = 0;
    state_start(&playback->state, world, &playback->tuning);
}

/* Takes up the input and the changes that are now due. False once the inputs have ended. */
static bool read_on(replay_player *playback)
{
    const replay *run = playback->run;
    const uint32_t tick = cy_state_tick(&playback->state);
    while (playback->span < run->span_count && run->spans[playback->span].end <= tick) {
        playback->span++;
    }
    if (playback->span == run->span_count) {
        return false;
    }
    uint32_t until = run->spans[playback->span].end;
    for (; playback->next_change < run->change_count; playback->next_change++) {
        const replay_change *change = &run->changes[playback->next_change];
        if (change->tick > tick) {
            until = change->tick < until ? change->tick : until;
            break;
        }
        tuning_set(&playback->tuning, change->key, change->value);
    }
    playback->input = run->spans[playback->span].input;
    playback->steady_ticks = until - tick;
    return true;
}

/* Whether there is another tick to play. If so, its input and tuning are ready. */
static inline bool take_tick(replay_player *playback)
{
    if (state_phase(&playback->state) == PHASE_FINISHED ||
        (playback->steady_ticks == 0 && !read_on(playback))) {
        return false;
    }
    playback->steady_ticks--;
    return true;
}

bool replay_player_step(replay_player *playback, cy_events *events, cy_probes *seen)
{
    if (!take_tick(playback)) {
        return false;
    }
    cy_step_with(playback->world, &playback->tuning, &playback->state, playback->input,
                 &(cy_step_options){.events = events, .probes = seen});
    return true;
}

void replay_player_finish(replay_player *playback)
{
    while (take_tick(playback)) {
        cy_step(playback->world, &playback->tuning, &playback->state, playback->input, NULL);
    }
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
