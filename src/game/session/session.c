#include "game/session/session.h"

#include <stdlib.h>

#include "base/file_watch.h"
#include "game/session/best_ghost.h"
#include "game/session/frame_clock.h"
#include "game/session/hot_reload.h"
#include "game/session/replay_feed.h"

enum {
    CELEBRATION_TICKS = 4 * CY_TICK_RATE /* past the goal, after which time stands still */
};

struct session {
    session_config with;

    level level;
    file_watch files;
    uint32_t level_revision, level_opening;
    shared_world *shared; /* NULL until it is asked for; it then owns the level's world */

    tuning_layers layers;
    cy_tuning tuning;
    uint64_t intended_hash; /* of the default tuning with the level's values */

    timeline *run; /* NULL until a level is open */
    session_status status;
    uint32_t shown_revision; /* of the timeline, as the scene last saw it */
    replay_feed replay;
    replay demonstration; /* the last one; the feed may have finished with it */
    best_ghost ghost;

    frame_clock clock;
    pause_cause pause;
    int ticks_due, queued_steps;
};

session *session_create(const session_config *config)
{
    session *s = calloc(1, sizeof *s);
    if (s != NULL) {
        s->with = *config;
        tuning_load_preset(&s->layers.base, "default");
        s->tuning = s->layers.base;
    }
    return s;
}

/* Frees the level that is being closed, but leaves its world to whoever still reads it. */
static void close_level(session *s, level *closed)
{
    if (s->shared != NULL) {
        closed->world = NULL;
        shared_world_release(s->shared);
        s->shared = NULL;
    }
    level_free(closed);
}

void session_destroy(session *s)
{
    if (s == NULL) {
        return;
    }
    best_ghost_clear(&s->ghost);
    timeline_destroy(s->run);
    file_watch_clear(&s->files);
    replay_free(&s->demonstration);
    close_level(s, &s->level);
    free(s);
}

void session_set_tuning(session *s, const cy_tuning *base, const tuning_overrides *forced)
{
    s->layers = (tuning_layers){*base, *forced};
    s->tuning = session_tuning_for(s, &s->level);
}

cy_tuning session_tuning_for(const session *s, const level *lvl)
{
    return tuning_layers_apply(&s->layers, &lvl->tuning);
}

const tuning_layers *session_tuning_layers(const session *s)
{
    return &s->layers;
}

bool session_is_intended_feel(const session *s, const cy_tuning *tuning)
{
    return tuning_hash(tuning) == s->intended_hash;
}

void session_record(const session *s)
{
    if (s->with.recorder != NULL && s->run != NULL) {
        recorder_update(s->with.recorder, s->run, s->level.name, session_path(s));
    }
}

static uint64_t hash_intended_tuning(const level *lvl)
{
    cy_tuning intended;
    tuning_load_preset(&intended, "default");
    tuning_apply_overrides(&intended, &lvl->tuning);
    return tuning_hash(&intended);
}

/* Returns the old level, which the timeline reads once more before it can be freed. */
static level replace_level(session *s, level *next)
{
    session_record(s);
    const level old = s->level;
    s->level = *next;
    *next = (level){0};
    s->level_revision++;
    s->tuning = session_tuning_for(s, &s->level);
    s->intended_hash = hash_intended_tuning(&s->level);
    s->replay.script = NULL;
    best_ghost_clear(&s->ghost);
    return old;
}

/* For a state that did not follow from the last one by a tick. */
static void reset_after_jump(session *s)
{
    s->shown_revision = timeline_revision(s->run);
    s->status.timers.past_goal = 0;
    s->status.sign = sign_bubble_tick((sign_bubble){0}, &s->level, session_state(s));
    s->status.unlock = (unlock_banner){0};
}

static void start_run(session *s)
{
    replay_feed_restart(&s->replay, s->run, s->level.world, &s->tuning);
    s->status.attempt++;
    s->pause = PAUSE_NONE;
    s->ticks_due = s->queued_steps = 0;
    frame_clock_hold(&s->clock);
    reset_after_jump(s);
    scene_start(s->with.scene, &s->level, timeline_tuning(s->run), session_state(s));
    if (session_is_watching(s)) {
        best_ghost_clear(&s->ghost);
    } else {
        best_ghost_start(&s->ghost, s->with.profile, s->run);
    }
}

void session_restart(session *s)
{
    if (session_is_demonstrating(s)) {
        s->replay.script = NULL;
    }
    start_run(s);
}

bool session_open(session *s, level *opened)
{
    timeline *run = s->run != NULL ? s->run : timeline_create(opened->world, &s->tuning);
    if (run == NULL) {
        level_free(opened);
        notice_warn(s->with.notices, NOTICE_TOP, "There is not enough memory to play the level.");
        return false;
    }
    level old = replace_level(s, opened);
    s->run = run;
    s->level_opening++;
    s->status.timers = (session_timers){0};
    session_restart(s);
    close_level(s, &old);

    level_list_visit(s->with.levels, session_path(s));
    notices_clear(s->with.notices, NOTICE_BANNER);
    file_watch_clear(&s->files);
    file_watch_add(&s->files, &s->level.files);
    return true;
}

bool session_open_file(session *s, const char *path)
{
    level opened = {0};
    diagnostics report = {0};
    const level_options how = {.room = level_list_room(s->with.levels, path)};
    if (!level_load(&opened, path, &how, &report)) {
        level_free(&opened);
        notice_report(s->with.notices, NOTICE_TOP, "The level cannot be played", &report);
        return false;
    }
    diagnostics_free(&report);
    return session_open(s, &opened);
}

void session_reload(session *s)
{
    level edited;
    const char *path = session_path(s);
    if (!hot_reload_read(&edited, path, level_list_room(s->with.levels, path), &s->tuning,
                         &s->files, s->with.notices)) {
        return;
    }
    level old = replace_level(s, &edited);
    timeline_swap_world(s->run, s->level.world);
    close_level(s, &old);
    scene_replace_level(s->with.scene, &s->level, &s->tuning, session_state(s));
    reset_after_jump(s);
    if (s->pause == PAUSE_REPLAY_ENDED) {
        s->pause = PAUSE_UNTIL_INPUT;
    }
    /* The goal may have moved, and the results would hide the edit. */
    if (session_is_finished(s) && !timeline_is_whole(s->run)) {
        session_place(s, cy_state_body(session_state(s)).position);
        s->pause = PAUSE_UNTIL_INPUT;
    }
}

void session_poll_files(session *s, double seconds)
{
    if (file_watch_poll(&s->files, seconds)) {
        session_reload(s);
    }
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
    reset_after_jump(s);
    session_skip(s, 0);
}

void session_place(session *s, cy_vec feet)
{
    session_record(s);
    s->replay.script = NULL;
    timeline_place(s->run, feet);
}

void session_pause(session *s, pause_cause cause)
{
    s->pause = cause;
}

void session_resume(session *s)
{
    if (s->pause == PAUSE_REPLAY_ENDED) {
        s->replay.script = NULL;
    }
    s->pause = PAUSE_NONE;
}

/* After a rewind or a placing, the scene cuts to the new state, and the ghost goes. */
static void follow_timeline(session *s)
{
    if (s->shown_revision == timeline_revision(s->run)) {
        return;
    }
    reset_after_jump(s);
    scene_cut(s->with.scene, timeline_tuning(s->run), session_state(s));
    best_ghost_clear(&s->ghost);
    if (s->pause == PAUSE_REPLAY_ENDED) {
        s->pause = PAUSE_NONE;
    }
}

bool session_begin_frame(session *s, double seconds, double speed)
{
    follow_timeline(s);
    if (speed > 0 && s->pause == PAUSE_NONE && s->status.timers.past_goal < CELEBRATION_TICKS) {
        s->ticks_due = frame_clock_advance(&s->clock, seconds, speed);
        return true;
    }
    frame_clock_hold(&s->clock);
    scene_end_transition(s->with.scene); /* or it would hide the level while time stands */
    s->ticks_due = int_min(s->queued_steps, 1);
    s->queued_steps -= s->ticks_due;
    return false;
}

void session_queue_step(session *s)
{
    s->queued_steps++;
}

bool session_take_tick(session *s)
{
    if (s->ticks_due > 0 && !session_is_finished(s) && replay_feed_is_over(&s->replay, s->run)) {
        s->pause = PAUSE_REPLAY_ENDED;
        s->ticks_due = 0;
    }
    const bool due = s->ticks_due > 0;
    s->ticks_due -= due;
    return due;
}

static void finish_run(session *s)
{
    char id[LEVEL_ID_SIZE];
    level_list_level_id(s->with.levels, session_path(s), id);
    replay best = {0};
    s->status.result = run_result_of(s->run, s->with.profile, session_is_watching(s));
    if (run_result_save(&s->status.result, s->run, s->with.profile, id, s->level.name, &best)) {
        best_ghost_set(&s->ghost, &best, s->run);
    }
}

/* Grab does not count, as an option keeps it held. */
static bool takes_over(cy_frame_input input)
{
    return input.x != 0 || input.y != 0 || (input.buttons & ~(uint32_t)CY_BUTTON_GRAB) != 0;
}

void session_step(session *s, cy_frame_input input)
{
    const bool was_finished = session_is_finished(s);
    if (session_is_demonstrating(s) && !was_finished && takes_over(input)) {
        s->replay.script = NULL;
    }
    if (session_is_watching(s)) {
        replay_feed_step(&s->replay, s->run, &s->tuning);
    } else {
        timeline_advance(s->run, &s->tuning, input);
    }

    const cy_state *state = session_state(s);
    best_ghost_step(&s->ghost);
    scene_tick(s->with.scene, timeline_tuning(s->run), state,
               timeline_input(s->run, cy_state_tick(state) - 1), timeline_last_events(s->run));
    s->status.sign = sign_bubble_tick(s->status.sign, &s->level, state);
    const viewport view = scene_viewport(s->with.scene, 1);
    s->status.unlock =
        unlock_banner_tick(s->status.unlock, s->level.world, timeline_last_events(s->run), &view);
    s->status.timers.in_level++;
    s->status.timers.since_input +=
        s->status.timers.since_input > 0 || input.x != 0 || input.buttons != 0;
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

viewport session_draw(const session *s)
{
    const viewport view = scene_draw(s->with.scene, session_alpha(s));
    if (s->with.profile->options.value[OPTION_GHOST] != 0 && !session_is_finished(s)) {
        best_ghost_draw(&s->ghost, s->with.scene, &view, session_alpha(s));
    }
    return view;
}

const level *session_level(const session *s)
{
    return s->run != NULL ? &s->level : NULL;
}

uint32_t session_level_revision(const session *s)
{
    return s->level_revision;
}

uint32_t session_level_opening(const session *s)
{
    return s->level_opening;
}

shared_world *session_share_world(session *s)
{
    if (s->shared == NULL) {
        s->shared = shared_world_create(s->level.world);
    }
    return s->shared != NULL ? shared_world_retain(s->shared) : NULL;
}

const char *session_path(const session *s)
{
    return s->level.files.count > 0 ? s->level.files.paths[0] : s->level.name;
}

const cy_tuning *session_tuning(const session *s)
{
    return &s->tuning;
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

pause_cause session_pause_cause(const session *s)
{
    return s->pause;
}

double session_alpha(const session *s)
{
    return s->clock.alpha;
}
