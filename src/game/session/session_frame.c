/* A session's frames: pauses, the ticks that real time makes due, and the picture. */
#include "game/session/session_state.h"

enum {
    CELEBRATION_TICKS = 4 * CY_TICK_RATE /* past the goal, after which time stands still */
};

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
    session_reset_after_jump(s);
    scene_cut(s->with.scene, timeline_tuning(s->run), session_state(s));
    race_stop(&s->race);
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

race_status session_race(const session *s)
{
    const ghost_choice chosen = options_ghost(&s->with.profile->options);
    return (race_status){race_find_ghost(&s->race, chosen, s->run, s->with.scene, session_alpha(s)),
                         s->race.split, s->race.par_ticks};
}

viewport session_draw(const session *s)
{
    const viewport view = scene_draw(s->with.scene, session_alpha(s));
    race_draw_ghost(&s->race, session_race(s).ghost, s->with.scene, &view);
    return view;
}

pause_cause session_pause_cause(const session *s)
{
    return s->pause;
}

double session_alpha(const session *s)
{
    return s->clock.alpha;
}
