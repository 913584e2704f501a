#include "analysis/tuning_ghost.h"

enum {
    REJOIN_TICKS = 2 * CY_TICK_RATE,
    LONGEST_REPLAY = 60 * CY_TICK_RATE /* after a seek; it bounds the work of one frame */
};

static void join_at(tuning_ghost *g, const timeline *t, uint32_t tick)
{
    timeline_recall(t, tick, &g->state, NULL);
    g->previous_feet = state_feet(&g->state);
    g->joined = g->tick = cy_state_tick(&g->state);
    g->revision = timeline_revision(t);
}

void tuning_ghost_join(tuning_ghost *g, const timeline *t)
{
    g->idle_ticks = 0;
    join_at(g, t, cy_state_tick(timeline_state(t)));
}

static bool respawned_at(const timeline *t, uint32_t tick)
{
    const timeline_events events = timeline_events_between(t, tick - 1, tick);
    for (int32_t i = 0; i < events.count; i++) {
        if (events.list[i].event.kind == CY_EVENT_RESPAWN) {
            return true;
        }
    }
    return false;
}

void tuning_ghost_follow(tuning_ghost *g, const timeline *t, const cy_tuning *tuning)
{
    const uint32_t present = cy_state_tick(timeline_state(t));
    if (g->revision != timeline_revision(t) || g->tick > present) {
        const bool in_reach = g->joined <= present && present - g->joined <= LONGEST_REPLAY;
        g->idle_ticks = 0;
        join_at(g, t, in_reach ? g->joined : present);
    }
    while (g->tick < present) {
        g->idle_ticks = timeline_is_idle(t, g->tick) ? g->idle_ticks + 1 : 0;
        const cy_frame_input input = timeline_input(t, g->tick++);
        g->previous_feet = state_feet(&g->state);
        if (state_phase(&g->state) == PHASE_ALIVE) {
            cy_step(timeline_world(t), tuning, &g->state, input, NULL);
        }
        if (g->idle_ticks == REJOIN_TICKS || respawned_at(t, g->tick)) {
            join_at(g, t, g->tick);
        }
    }
}
