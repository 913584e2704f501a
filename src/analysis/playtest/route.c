#include "analysis/playtest/route.h"

#include "base/array.h"

enum {
    CHANGE_EFFORT = 12,
    JUMP_EFFORT = 30,
    DASH_EFFORT = 200,
    DOWN_EFFORT = 30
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

void route_truncate(route *rt, uint32_t ticks)
{
    size_t count = 0;
    for (; count < rt->count && ticks > 0; count++) {
        rt->legs[count].ticks = SDL_min(rt->legs[count].ticks, ticks);
        ticks -= rt->legs[count].ticks;
    }
    rt->count = count;
}

void route_skip(route *rt, uint32_t ticks)
{
    size_t count = 0;
    for (size_t i = 0; i < rt->count; i++) {
        const uint32_t skipped = SDL_min(rt->legs[i].ticks, ticks);
        ticks -= skipped;
        if (skipped < rt->legs[i].ticks) {
            rt->legs[count++] = (route_leg){rt->legs[i].ticks - skipped, rt->legs[i].held};
        }
    }
    rt->count = count;
}

bool route_arrives(const route *rt, playtest_task *task)
{
    cy_state state;
    state_start(&state, task->world, task->tuning);
    for (size_t i = 0; i < rt->count; i++) {
        for (uint32_t tick = 0; tick < rt->legs[i].ticks; tick++) {
            task_step(task, &state, rt->legs[i].held, NULL);
            const outcome now = task_outcome(task, &state);
            if (now == OUTCOME_ARRIVED || now == OUTCOME_BARRED) {
                return now == OUTCOME_ARRIVED;
            }
        }
    }
    return false;
}

void route_play(const route *rt, playtest_task *task, cy_state *state)
{
    for (size_t i = 0; i < rt->count; i++) {
        for (uint32_t tick = 0; tick < rt->legs[i].ticks; tick++) {
            task_step(task, state, rt->legs[i].held, NULL);
        }
    }
}

bool route_record(const route *rt, const char *level_name, const cy_world *world,
                  const cy_tuning *tuning, replay *recording)
{
    if (!replay_begin(recording, level_name, world, tuning)) {
        return false;
    }
    for (size_t i = 0; i < rt->count; i++) {
        if (!replay_append(recording, controls_input(tuning, rt->legs[i].held),
                           rt->legs[i].ticks)) {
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
