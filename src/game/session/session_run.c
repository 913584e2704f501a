/* A session's run: its start, its ticks, the replay that may steer it, and its finish. */
#include "game/session/session_state.h"

const char *session_path(const session *s)
{
    return s->level.files.count > 0 ? s->level.files.paths[0] : s->level.name;
}

void session_record(const session *s)
{
    if (s->with.recorder != NULL && s->run != NULL) {
        recorder_update(s->with.recorder, s->run, s->level.name, session_path(s));
    }
}

void session_reset_after_jump(session *s)
{
    s->shown_revision = timeline_revision(s->run);
    s->status.timers.past_goal = 0;
    s->status.sign = sign_bubble_tick((sign_bubble){0}, &s->level, session_state(s));
    s->status.unlock = (unlock_banner){0};
}

static time_key intended_key(const session *s)
{
    return (time_key){world_hash(s->level.world), s->intended_hash};
}

static void start_run(session *s)
{
    replay_feed_restart(&s->replay, s->run, s->level.world, &s->tuning);
    s->status.attempt++;
    s->pause = PAUSE_NONE;
    s->ticks_due = s->queued_steps = 0;
    frame_clock_hold(&s->clock);
    session_reset_after_jump(s);
    scene_start(s->with.scene, &s->level, timeline_tuning(s->run), session_state(s));
    if (session_is_watching(s)) {
        race_stop(&s->race);
    } else {
        race_load_par(&s->race, &s->level, intended_key(s));
        race_start(&s->race, s->with.profile, s->run);
    }
}

void session_restart(session *s)
{
    if (session_is_demonstrating(s)) {
        s->replay.script = NULL;
    }
    start_run(s);
}

void session_watch(session *s, const replay *script, const char *path)
{
    s->replay = (replay_feed){.script = script, .path = path};
    start_run(s);
}

void session_demonstrate(session *s, replay *recording, uint32_t from_tick)
{
    replay_free(&s->demonstration);
    s->demonstration = *recording;
    *recording = (replay){0};
    session_watch(s, &s->demonstration, "the playtester's route");
    /* The scene, which costs several times as much as a step, has no need of the earlier ticks. */
    for (uint32_t tick = 0; tick < from_tick; tick++) {
        replay_feed_step(&s->replay, s->run, &s->tuning);
    }
    session_reset_after_jump(s);
    session_skip(s, 0);
}

void session_place(session *s, cy_vec feet)
{
    session_record(s);
    s->replay.script = NULL;
    timeline_place(s->run, feet);
}

static void finish_run(session *s)
{
    const level_id id = s->pack.key != 0 ? s->pack.id : loose_level_id(session_path(s));
    race_load_par(&s->race, &s->level, intended_key(s)); /* a reload will have dropped it */
    const run_setting setting = {.level_id = id.text,
                                 .intended = intended_key(s),
                                 .par_ticks = s->race.par_ticks,
                                 .is_watched = session_is_watching(s),
                                 .is_unsaved = s->is_unsaved};
    replay best = {0};
    s->status.result = run_result_of(s->run, s->with.profile, &setting);
    if (!s->is_unsaved && run_result_save(&s->status.result, s->run, s->with.profile, id.text,
                                          s->level.name, &best)) {
        race_set_best(&s->race, &best, s->run);
    }
}

/* Grab does not count, as an option keeps it held. */
static bool takes_over(cy_frame_input input, uint32_t acting_buttons)
{
    return input.x != 0 || input.y != 0 || (acting_buttons & ~(uint32_t)CY_BUTTON_GRAB) != 0;
}

void session_step(session *s, cy_frame_input input)
{
    const bool was_finished = session_is_finished(s);
    const uint32_t acting_buttons = input.buttons & timeline_acting_buttons(s->run);
    if (session_is_demonstrating(s) && !was_finished && takes_over(input, acting_buttons)) {
        s->replay.script = NULL;
    }
    if (session_is_watching(s)) {
        replay_feed_step(&s->replay, s->run, &s->tuning);
    } else {
        timeline_advance(s->run, &s->tuning, input);
    }

    const cy_state *state = session_state(s);
    race_step(&s->race, options_ghost(&s->with.profile->options), s->run);
    scene_tick(s->with.scene, timeline_tuning(s->run), state,
               timeline_input(s->run, cy_state_tick(state) - 1), timeline_last_events(s->run));
    s->status.sign = sign_bubble_tick(s->status.sign, &s->level, state);
    const viewport view = scene_viewport(s->with.scene, 1);
    s->status.unlock =
        unlock_banner_tick(s->status.unlock, s->level.world, timeline_last_events(s->run), &view);
    s->status.timers.in_level++;
    s->status.timers.since_input +=
        s->status.timers.since_input > 0 || input.x != 0 || acting_buttons != 0;
    s->status.timers.past_goal = was_finished ? s->status.timers.past_goal + 1 : 0;

    if (!was_finished && session_is_finished(s)) {
        finish_run(s);
    }
    if (!was_finished && !replay_feed_verify(&s->replay, s->run, s->with.notices)) {
        s->status.has_diverged = true;
    }
}

void session_skip(session *s, uint32_t ticks)
{
    scene_cut(s->with.scene, timeline_tuning(s->run), session_state(s));
    for (uint32_t tick = 0; tick < ticks && s->status.timers.past_goal < RESULTS_DELAY_TICKS;
         tick++) {
        session_step(s, (cy_frame_input){0});
    }
}

timeline *session_timeline(const session *s)
{
    return s->run;
}

const cy_state *session_state(const session *s)
{
    return timeline_state(s->run);
}

ability_set session_abilities(const session *s)
{
    return abilities_usable(timeline_tuning(s->run), session_state(s));
}

bool session_is_watching(const session *s)
{
    return s->replay.script != NULL;
}

bool session_is_demonstrating(const session *s)
{
    return s->replay.script == &s->demonstration;
}

bool session_is_finished(const session *s)
{
    return state_phase(session_state(s)) == PHASE_FINISHED;
}

run_warnings session_run_warnings(const session *s)
{
    if (session_is_watching(s)) {
        return (run_warnings){0};
    }
    return (run_warnings){!session_is_intended_feel(s, &s->tuning), !timeline_is_fair(s->run)};
}

uint32_t session_held_buttons(const session *s)
{
    const uint32_t tick = s->run != NULL ? cy_state_tick(session_state(s)) : 0;
    return tick > 0 ? timeline_input(s->run, tick - 1).buttons : 0;
}

const session_status *session_get_status(const session *s)
{
    return &s->status;
}
