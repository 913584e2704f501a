#include "game/session/replay_feed.h"

void replay_feed_restart(replay_feed *feed, timeline *run, const cy_world *world,
                         const cy_tuning *tuning)
{
    const replay *script = feed->script;
    feed->tuning = script != NULL ? replay_start_tuning(script, tuning) : *tuning;
    timeline_restart(run, world, &feed->tuning);
    feed->revision = timeline_revision(run);
    if (script != NULL) {
        timeline_disqualify(run);
    }
}

void replay_feed_step(replay_feed *feed, timeline *run, const cy_tuning *tuning)
{
    const uint32_t tick = cy_state_tick(timeline_state(run));
    if (!feed->script->has_tuning) {
        feed->tuning = *tuning;
    } else if (feed->revision != timeline_revision(run)) {
        feed->tuning = *timeline_tuning(run);
        feed->revision = timeline_revision(run);
    }
    replay_apply_changes(feed->script, tick, &feed->tuning);
    timeline_advance(run, &feed->tuning, replay_input(feed->script, tick));
}

bool replay_feed_is_over(const replay_feed *feed, const timeline *run)
{
    return feed->script != NULL && cy_state_tick(timeline_state(run)) >= replay_ticks(feed->script);
}

bool replay_feed_verify(const replay_feed *feed, const timeline *run, notices *queue)
{
    const cy_state *state = timeline_state(run);
    if (feed->script == NULL || (state_phase(state) != PHASE_FINISHED &&
                                 cy_state_tick(state) != replay_ticks(feed->script))) {
        return true;
    }
    diagnostics report = {0};
    const bool verified = replay_verify_end(feed->script, state, feed->path, &report);
    notice_report(queue, NOTICE_TOP, "The recording did not verify", &report);
    return verified;
}
