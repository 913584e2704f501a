#include "analysis/playtest/route.h"

#include "base/array.h"

enum {
    CHANGE_EFFORT = 12,
    JUMP_EFFORT = 30,
    DASH_EFFORT = 200,
    DOWN_EFFORT = 30,
    LONGEST_PAUSE = CY_TICK_RATE / 4 /* any longer with nothing held is a wait */
};

void route_free(route *rt)
{
    free(rt->legs);
    *rt = (route){0};
}

bool route_append(route *rt, route_leg leg)
{
    if (leg.ticks == 0) {
        return true;
    }
    if (rt->count > 0 && rt->legs[rt->count - 1].held == leg.held) {
        rt->legs[rt->count - 1].ticks += leg.ticks;
        return true;
    }
    if (!ARRAY_RESERVE(rt->legs, rt->capacity, rt->count + 1)) {
        return false;
    }
    rt->legs[rt->count++] = leg;
    return true;
}

void route_move(route *to, route *from)
{
    route_free(to);
    *to = *from;
    *from = (route){0};
}

uint32_t route_ticks(const route *rt)
{
    uint32_t ticks = 0;
    for (size_t i = 0; i < rt->count; i++) {
        ticks += rt->legs[i].ticks;
    }
    return ticks;
}

bool route_play_leg(route *played, route_leg leg, solver_task *task, cy_state *state)
{
    uint32_t ticks = 0;
    for (; ticks < leg.ticks && state_phase(state) == PHASE_ALIVE; ticks++) {
        task_step(task, state, leg.held, NULL);
    }
    return route_append(played, (route_leg){ticks, leg.held});
}

bool route_record(const route *rt, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning, replay *recording)
{
    if (!replay_begin(recording, level_name, world, tuning)) {
        return false;
    }
    for (size_t i = 0; i < rt->count; i++) {
        if (!replay_append(recording, controls_input(rt->legs[i].held), rt->legs[i].ticks)) {
            return false;
        }
    }
    replay_player playback;
    replay_player_start(&playback, recording, world, tuning);
    while (replay_player_step(&playback, NULL, NULL)) {
    }
    replay_end(recording, &playback.state);
    return true;
}

uint32_t route_change_effort(controls before, controls after)
{
    const uint32_t pressed = after & ~(uint32_t)before;
    return (before != after ? CHANGE_EFFORT : 0U) +
           ((pressed & CONTROL_JUMP) != 0 ? JUMP_EFFORT : 0U) +
           ((pressed & CONTROL_DASH) != 0 ? DASH_EFFORT : 0U) +
           ((pressed & CONTROL_DOWN) != 0 ? DOWN_EFFORT : 0U);
}

uint32_t route_effort(const route *rt)
{
    uint32_t effort = 0;
    for (size_t i = 0; i < rt->count; i++) {
        const route_leg leg = rt->legs[i];
        const uint32_t waited =
            leg.held == 0 && leg.ticks > LONGEST_PAUSE ? leg.ticks - LONGEST_PAUSE : 0;
        effort += leg.ticks - waited + waited / ROUTE_WAIT_TICKS_PER_EFFORT;
        effort += route_change_effort(i > 0 ? rt->legs[i - 1].held : 0, leg.held);
    }
    return effort;
}
