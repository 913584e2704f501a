#include "analysis/tuning_ghost.h"

enum {
    REJOIN_TICKS = 2 * CY_TICK_RATE,
    LONGEST_REPLAY = 60 * CY_TICK_RATE /* after a seek; it bounds the work of one frame */
};

static void join_at(tuning_ghost *other, const timeline *t, uint32_t tick)
{
    timeline_recall(t, tick, &other->state, NULL);
    other->previous_feet = state_feet(&other->state);
    other->joined = other->tick = cy_state_tick(&other->state);
    other->revision = timeline_revision(t);
}

void tuning_ghost_join(tuning_ghost *other, const timeline *t)
{
    other->idle_ticks = 0;
    join_at(other, t, cy_state_tick(timeline_state(t)));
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

void tuning_ghost_follow(tuning_ghost *other, const timeline *t, const cy_tuning *tuning)
{
    const uint32_t present = cy_state_tick(timeline_state(t));
    if (other->revision != timeline_revision(t) || other->tick > present) {
        const bool in_reach = other->joined <= present && present - other->joined <= LONGEST_REPLAY;
        other->idle_ticks = 0;
        join_at(other, t, in_reach ? other->joined : present);
    }
    while (other->tick < present) {
        other->idle_ticks = timeline_is_idle(t, other->tick) ? other->idle_ticks + 1 : 0;
        const cy_frame_input input = timeline_input(t, other->tick++);
        other->previous_feet = state_feet(&other->state);
        if (state_phase(&other->state) == PHASE_ALIVE) {
            cy_step(timeline_world(t), tuning, &other->state, input, NULL);
        }
        if (other->idle_ticks == REJOIN_TICKS || respawned_at(t, other->tick)) {
            join_at(other, t, other->tick);
        }
    }
}
