#include "game/session/session.h"

void session_drop_rival(session *s)
{
    replay_free(&s->rival.recording);
    s->rival = (rival){0};
}

/* The old level goes last, since the timeline reads its world once more when it is swapped. */
static level take_level(session *s, level *next)
{
    const level old = s->level;
    s->level = *next;
    *next = (level){0};
    s->autopilot.script = NULL;
    session_drop_rival(s);
    return old;
}

bool session_open(session *s, level *opened, const cy_tuning *tuning)
{
    if (s->run == NULL) {
        s->run = timeline_create(opened->world, tuning);
    }
    if (s->run == NULL) {
        level_free(opened);
        return false;
    }
    level old = take_level(s, opened);
    session_restart(s, tuning);
    level_free(&old);
    return true;
}

void session_close(session *s)
{
    session_drop_rival(s);
    if (s->run != NULL) {
        timeline_destroy(s->run);
    }
    level_free(&s->level);
    *s = (session){0};
}

void session_swap_level(session *s, level *edited)
{
    level old = take_level(s, edited);
    timeline_swap_world(s->run, s->level.world);
    level_free(&old);
}

static void rival_start(rival *best, const cy_world *world)
{
    replay_player_start(&best->playback, &best->recording, world, &best->recording.tuning);
    best->previous = best->playback.state.player.position;
}

void session_restart(session *s, const cy_tuning *tuning)
{
    const replay *script = s->autopilot.script;
    s->autopilot.tuning = script != NULL && script->has_tuning ? script->tuning : *tuning;
    timeline_restart(s->run, s->level.world, &s->autopilot.tuning);
    s->autopilot.revision = timeline_revision(s->run);
    if (script != NULL) {
        timeline_disqualify(s->run);
    }
    if (s->rival.present) {
        rival_start(&s->rival, s->level.world);
    }
}

void session_watch(session *s, const replay *script, const cy_tuning *tuning)
{
    s->autopilot.script = script;
    session_restart(s, tuning);
}

bool session_replay_is_over(const session *s)
{
    const cy_state *state = timeline_state(s->run);
    return s->autopilot.script != NULL && state->phase != PHASE_FINISHED &&
           state->tick >= replay_ticks(s->autopilot.script);
}

static void advance_by_replay(session *s, const cy_tuning *tuning)
{
    autopilot *pilot = &s->autopilot;
    const uint32_t tick = timeline_state(s->run)->tick;
    if (!pilot->script->has_tuning) {
        pilot->tuning = *tuning;
    } else if (pilot->revision != timeline_revision(s->run)) {
        pilot->tuning = *timeline_tuning(s->run);
        pilot->revision = timeline_revision(s->run);
    }
    replay_apply_changes(pilot->script, tick, &pilot->tuning);
    timeline_advance(s->run, &pilot->tuning, replay_input(pilot->script, tick));
}

void session_tick(session *s, const cy_tuning *tuning, cy_frame_input input)
{
    if (s->autopilot.script != NULL) {
        advance_by_replay(s, tuning);
    } else {
        timeline_advance(s->run, tuning, input);
    }
    if (s->rival.present) {
        rival *best = &s->rival;
        const cy_state *state = &best->playback.state;
        const cy_vec before = state->player.position;
        const bool was_alive = state->phase == PHASE_ALIVE;
        replay_player_step(&best->playback, NULL, NULL);
        best->previous = was_alive ? before : state->player.position;
    }
}

time_key session_time_key(const session *s)
{
    return (time_key){world_hash(s->level.world), tuning_hash(timeline_tuning(s->run))};
}

void session_set_rival(session *s, replay *recording)
{
    session_drop_rival(s);
    s->rival.present = true;
    s->rival.time_key = session_time_key(s);
    s->rival.recording = *recording;
    *recording = (replay){0};
    rival_start(&s->rival, s->level.world);
}

const char *session_path(const session *s)
{
    return s->level.files.count > 0 ? s->level.files.paths[0] : s->level.name;
}
