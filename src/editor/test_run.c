#include "editor/test_run.h"

enum {
    RETURN_TICKS = CY_TICK_RATE / 4 /* after a death, to see what caused it */
};

static void return_to_start(test_run *t, session *s)
{
    const cy_world *world = session_level(s)->world;
    session_restart(s);
    session_place(s, level_feet_in_cell(int_clamp(t->start.x, 0, world->width - 1),
                                        int_clamp(t->start.y, -1, world->height - 1)));
    t->attempt = session_get_status(s)->attempt;
    t->death_tick = 0;
}

void test_run_start(test_run *t, session *s, SDL_Point cell)
{
    t->has_start = true;
    t->start = cell;
    return_to_start(t, s);
}

static bool has_input(const timeline *run, tick_span span)
{
    for (uint32_t tick = span.from; tick < span.until; tick++) {
        if (!timeline_is_idle(run, tick)) {
            return true;
        }
    }
    return false;
}

void test_run_keep_trail(test_run *t, const session *s)
{
    const timeline *run = session_timeline(s);
    const tick_span span = trajectory_find_attempt(run);
    if (has_input(run, span)) {
        trajectory_replay(&t->trail, run, span, NULL);
    }
}

bool test_run_is_unplayed(const session *s)
{
    const timeline *run = session_timeline(s);
    return timeline_is_whole(run) && !session_is_watching(s) &&
           !has_input(run, (tick_span){0, cy_state_tick(session_state(s))});
}

void test_run_update(test_run *t, session *s)
{
    t->has_start &= t->attempt == session_get_status(s)->attempt;
    const cy_state *state = session_state(s);
    if (!t->has_start || state_status(state).deaths == 0) {
        t->death_tick = 0;
        return;
    }
    if (t->death_tick == 0) {
        t->death_tick = cy_state_tick(state);
        test_run_keep_trail(t, s);
    }
    if (state_phase(state) != PHASE_DEAD || cy_state_tick(state) >= t->death_tick + RETURN_TICKS) {
        return_to_start(t, s);
    }
}
