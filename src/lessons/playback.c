#include "lessons/playback.h"

static const double demonstration_speed = 0.5;
static const double hold_seconds = 2;

bool playback_open(playback *p, const screen_context *with)
{
    p->with = with;
    p->graphics_resets = with->graphics->resets;
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        p->scenes[which] = scene_create(with->graphics->renderer);
        if (p->scenes[which] == NULL) {
            return false;
        }
        scene_set_reduced_motion(p->scenes[which],
                                 with->profile->options.value[OPTION_REDUCED_MOTION] != 0);
    }
    return true;
}

void playback_close(playback *p)
{
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        scene_destroy(p->scenes[which]);
        p->scenes[which] = NULL;
    }
}

static void restart(playback *p)
{
    p->tick = 0;
    p->hold = 0;
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        lesson_run *run = &p->runs[which];
        lesson_run_start(run, p->lesson, &p->settings, which);
        scene_start(p->scenes[which], &p->lesson->level, &run->settings.tuning, &run->state);
    }
}

static void step_both(playback *p, cy_frame_input held)
{
    p->tick++;
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        lesson_run *run = &p->runs[which];
        const bool stepped = lesson_run_step(run, held);
        scene_tick(p->scenes[which], &run->settings.tuning, &run->state, run->report.input,
                   stepped ? &run->events : NULL);
    }
}

static void step_demonstration(playback *p)
{
    step_both(p, replay_input(&p->lesson->demonstration, (uint32_t)p->tick));
}

void playback_seek(playback *p, int32_t tick)
{
    p->mode = PLAYBACK_PAUSED;
    restart(p);
    while (p->tick < int_min(tick, lesson_demonstration_ticks(p->lesson))) {
        step_demonstration(p);
    }
    frame_clock_hold(&p->clock);
}

void playback_rerun(playback *p)
{
    for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
        lesson_run_start(&p->previews[which], p->lesson, &p->settings, which);
        lesson_run_demonstrate(&p->previews[which]);
    }
    if (p->mode == PLAYBACK_PAUSED) {
        playback_seek(p, p->tick);
    } else {
        restart(p);
    }
}

void playback_show(playback *p, const lesson *l)
{
    p->lesson = l;
    p->settings = lesson_start_settings(l);
    p->mode = PLAYBACK_DEMONSTRATION;
    playback_rerun(p);
}

void playback_set_mode(playback *p, playback_mode mode)
{
    if (mode == PLAYBACK_TRYING || p->mode == PLAYBACK_TRYING) {
        restart(p);
        devices_drop_presses(p->with->devices, 0);
        p->clock = (frame_clock){0};
    } else {
        frame_clock_hold(&p->clock);
    }
    p->mode = mode;
}

static void demonstrate(playback *p, double seconds)
{
    if (p->hold > 0) {
        p->hold -= seconds;
        return;
    }
    for (int due = frame_clock_advance(&p->clock, seconds, demonstration_speed); due > 0; due--) {
        if (p->tick >= lesson_demonstration_ticks(p->lesson)) {
            restart(p);
        }
        step_demonstration(p);
        if (p->tick == p->lesson->pause_at) {
            p->hold = hold_seconds;
            frame_clock_hold(&p->clock);
            return;
        }
    }
}

/* The run with the rule on is the player's: it is the one that is heard, and that counts. */
static void step_attempt(playback *p)
{
    const screen_context *with = p->with;
    const lesson_run *run = &p->runs[RULE_ON];
    const cy_state before = run->state;
    cy_frame_input held = devices_take_tick(with->devices);
    held.buttons &= ~(uint32_t)CY_BUTTON_RETRY; /* the page starts both runs again instead */
    step_both(p, held);
    if (run->tick == p->tick) {
        const bool rumbles = with->profile->options.value[OPTION_RUMBLE] != 0;
        feedback_tick(with->feedback, rumbles ? devices_pad_in_use(with->devices) : NULL,
                      &(played_tick){p->lesson->level.world, &before, &run->state, &run->events});
    }
}

static run_outcome attempt(playback *p, double seconds)
{
    const double speed = p->with->profile->options.value[OPTION_GAME_SPEED] / 100.0;
    const lesson_run *run = &p->runs[RULE_ON];
    run_outcome ended = RUN_UNDECIDED;
    for (int due = frame_clock_advance(&p->clock, seconds, speed); due > 0; due--) {
        if (p->tick - run->tick >= LESSON_SETTLE_TICKS && run->outcome != RUN_SUCCEEDED) {
            restart(p);
        }
        step_attempt(p);
        ended = run->tick == p->tick && run->outcome != RUN_UNDECIDED ? run->outcome : ended;
    }
    return ended;
}

static void follow_renderer(playback *p)
{
    if (p->graphics_resets != p->with->graphics->resets) {
        p->graphics_resets = p->with->graphics->resets;
        for (rule_side which = 0; which < RULE_SIDE_COUNT; which++) {
            if (!scene_reload(p->scenes[which])) {
                notice_warn(p->with->notices, NOTICE_TOP, "The lesson cannot be drawn: {1}",
                            SDL_GetError());
            }
        }
    }
}

run_outcome playback_update(playback *p, double seconds)
{
    follow_renderer(p);
    if (p->mode == PLAYBACK_DEMONSTRATION) {
        demonstrate(p, seconds);
    }
    return p->mode == PLAYBACK_TRYING ? attempt(p, seconds) : RUN_UNDECIDED;
}
