#include "game/play.h"

#include "game/feedback.h"
#include "game/game.h"

enum {
    CELEBRATION_TICKS = 4 * CY_TICK_RATE /* after which a finished level stands still */
};

static const cy_tuning *tuning_in_use(const app *a)
{
    return lab_tuning(a->workbench.lab);
}

bool play_is_watching(const app *a)
{
    return a->session.autopilot.script != NULL;
}

bool play_is_finished(const app *a)
{
    return timeline_state(a->session.run)->phase == PHASE_FINISHED;
}

static void find_rival(app *a)
{
    session *s = &a->session;
    const time_key key = session_time_key(s);
    replay recording;
    if (play_is_watching(a) || !time_key_equals(s->rival.time_key, key)) {
        session_drop_rival(s);
    }
    if (!play_is_watching(a) && !s->rival.present &&
        profile_load_ghost(&a->profile, key, &recording)) {
        session_set_rival(s, &recording);
    }
}

/* For a present that did not follow from the last by a tick. */
static void take_up_present(app *a)
{
    const session *s = &a->session;
    a->play.revision = timeline_revision(s->run);
    a->play.ticks_past_goal = 0;
    a->play.sign = reading_follow((reading){0}, &s->level, timeline_state(s->run));
    a->changed = true;
}

static void cut_scene(app *a)
{
    scene_cut(a->graphics.scene, timeline_tuning(a->session.run), timeline_state(a->session.run));
}

/* All that follows once the session is at tick 0. */
static void begin_attempt(app *a)
{
    const session *s = &a->session;
    a->play.waiting = WAITING_FOR_NOTHING;
    take_up_present(a);
    frame_clock_hold(&a->play.clock);
    lab_resume(a->workbench.lab);
    scene_start(a->graphics.scene, &s->level, timeline_tuning(s->run), timeline_state(s->run));
    find_rival(a);
    app_show(a, &play_screen);
}

bool play_level(app *a, level *opened)
{
    app_keep_recording(a);
    const cy_tuning tuning = workbench_tuning_for(a, opened);
    if (!session_open(&a->session, opened, &tuning)) {
        notices_add(&a->notices, "There is not enough memory to play the level.");
        return false;
    }
    a->play = (play_state){0};
    a->play.catalogue_index = catalogue_visit(&a->catalogue, session_path(&a->session));
    workbench_level_opened(a);
    begin_attempt(a);
    return true;
}

bool play_file(app *a, const char *path)
{
    level opened = {0};
    diagnostics report = {0};
    if (!level_load(&opened, path, &(level_options){.room = app_room_of(a, path)}, &report)) {
        level_free(&opened);
        notices_add_report(&a->notices, "The level cannot be played", &report);
        return false;
    }
    diagnostics_free(&report);
    return play_level(a, &opened);
}

void play_swap_level(app *a, level *edited)
{
    session *s = &a->session;
    app_keep_recording(a);
    session_swap_level(s, edited);
    workbench_level_changed(a);
    scene_replace_level(a->graphics.scene, &s->level, tuning_in_use(a), timeline_state(s->run));
    take_up_present(a);
    if (a->play.waiting == WAITING_AFTER_REPLAY) {
        a->play.waiting = WAITING_FOR_FOCUS;
    }
    /* The goal may have moved, and the results would hide the edit. */
    if (play_is_finished(a) && !timeline_is_whole(s->run)) {
        play_place(a, timeline_state(s->run)->player.position);
        play_wait_for(a, WAITING_FOR_FOCUS);
        if (app_screen(a) == &results_screen) {
            app_pop(a);
        }
    }
}

void play_place(app *a, cy_vec feet)
{
    app_keep_recording(a);
    a->session.autopilot.script = NULL;
    timeline_place(a->session.run, feet);
}

void play_watch(app *a, const replay *script, const char *path)
{
    a->play.replay_path = path;
    session_watch(&a->session, script, tuning_in_use(a));
    begin_attempt(a);
}

void play_restart(app *a)
{
    session_restart(&a->session, tuning_in_use(a));
    begin_attempt(a);
}

void play_wait_for(app *a, play_wait cause)
{
    a->play.waiting = cause;
    a->changed = true;
}

void play_resume(app *a)
{
    if (a->play.waiting == WAITING_AFTER_REPLAY) {
        a->session.autopilot.script = NULL;
    }
    a->play.waiting = WAITING_FOR_NOTHING;
    devices_drop_presses(&a->devices);
}

/* Judges the run that has just reached the goal, and keeps what it earned. */
static void finish(app *a)
{
    session *s = &a->session;
    const cy_state *state = timeline_state(s->run);
    const best_time run = {session_time_key(s), (int32_t)state->tick, state->deaths, state->coins};
    const best_time *before = progress_find_time(&a->profile.progress, run.time_key);
    run_outcome *outcome = &a->play.outcome;
    *outcome = (run_outcome){run, play_is_watching(a) ? RUN_WATCHED : RUN_UNRANKED,
                             before != NULL ? before->ticks : 0, assists_summarise(s->run)};
    if (play_is_watching(a) || !timeline_is_whole(s->run)) {
        return;
    }
    replay recording = {0};
    const bool ranked =
        timeline_is_fair(s->run) && timeline_record(s->run, s->level.name, &recording);
    if (ranked) {
        outcome->standing = before == NULL || run.ticks < before->ticks ? RUN_BEST : RUN_SLOWER;
    }
    char id[LEVEL_ID_SIZE];
    catalogue_level_id(&a->catalogue, session_path(s), id);
    profile_add_finish(&a->profile, id, run, ranked ? &recording : NULL);
    if (outcome->standing == RUN_BEST) {
        session_set_rival(s, &recording);
    }
    replay_free(&recording);
}

static void verify_replay(app *a)
{
    diagnostics report = {0};
    if (!replay_verify_end(a->session.autopilot.script, timeline_state(a->session.run),
                           a->play.replay_path, &report)) {
        notices_add_report(&a->notices, "The recording did not verify", &report);
        a->failed = true;
    }
    diagnostics_free(&report);
}

void play_tick(app *a, cy_frame_input input)
{
    session *s = &a->session;
    play_state *play = &a->play;
    const bool was_finished = play_is_finished(a);
    session_tick(s, tuning_in_use(a), input);

    const cy_state *state = timeline_state(s->run);
    const cy_events *events = timeline_last_events(s->run);
    scene_tick(a->graphics.scene, timeline_tuning(s->run), state, events);
    feedback_tick(a, state, events);

    play->sign = reading_follow(play->sign, &s->level, state);
    play->ticks_in_level++;
    play->ticks_steered += play->ticks_steered > 0 || input.x != 0 || input.buttons != 0 ? 1 : 0;
    play->ticks_past_goal = was_finished ? play->ticks_past_goal + 1 : 0;
    a->changed = true;
    if (was_finished) {
        return;
    }
    if (play_is_finished(a)) {
        finish(a);
    }
    if (play_is_watching(a) &&
        (play_is_finished(a) || state->tick == replay_ticks(s->autopilot.script))) {
        verify_replay(a);
    }
}

void play_skip(app *a, uint32_t ticks)
{
    cut_scene(a);
    for (uint32_t tick = 0; tick < ticks && a->play.ticks_past_goal < PLAY_RESULTS_DELAY; tick++) {
        play_tick(a, (cy_frame_input){0});
    }
}

/* After a rewind or a placing, the scene jumps to the new present and the race is off. */
static void follow_timeline(app *a)
{
    session *s = &a->session;
    if (a->play.revision == timeline_revision(s->run)) {
        return;
    }
    take_up_present(a);
    cut_scene(a);
    session_drop_rival(s);
    if (a->play.waiting == WAITING_AFTER_REPLAY) {
        a->play.waiting = WAITING_FOR_NOTHING;
    }
}

static int ticks_due(app *a, double seconds)
{
    const double speed = workbench_time_scale(a) * app_option(a, OPTION_GAME_SPEED) / 100;
    if (speed > 0 && a->play.waiting == WAITING_FOR_NOTHING &&
        a->play.ticks_past_goal < CELEBRATION_TICKS) {
        return frame_clock_advance(&a->play.clock, seconds, speed);
    }
    frame_clock_hold(&a->play.clock);
    /* A transition would hide the level for as long as time stands. */
    scene_end_transition(a->graphics.scene);
    latch_flush(&a->devices.latch);
    return lab_take_step(a->workbench.lab) ? 1 : 0;
}

void play_update(app *a, double seconds)
{
    const double blend = a->play.clock.owed;
    follow_timeline(a);
    for (int ticks = ticks_due(a, seconds); ticks > 0; ticks--) {
        if (session_replay_is_over(&a->session)) {
            play_wait_for(a, WAITING_AFTER_REPLAY);
            break;
        }
        play_tick(a, devices_take_tick(&a->devices));
    }
    a->changed = a->changed || a->play.clock.owed != blend;
}
