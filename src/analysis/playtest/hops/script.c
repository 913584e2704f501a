#include "analysis/playtest/hops/script.h"

#include <string.h>

bool script_has_timed_action(const script *s)
{
    bool found = false;
    for (int32_t i = 0; i < s->count; i++) {
        found |= action_is_timed(s->list[i]);
    }
    return found;
}

bool script_add(script *s, action added)
{
    if (s->count == SCRIPT_MAX_ACTIONS) {
        return false;
    }
    s->list[s->count++] = added;
    return true;
}

bool script_append(script *s, const script *tail, int32_t tick)
{
    if (s->count + tail->count > SCRIPT_MAX_ACTIONS) {
        return false;
    }
    const int32_t first = s->count;
    memcpy(&s->list[first], tail->list, (size_t)tail->count * sizeof *tail->list);
    s->count += tail->count;
    s->end = tail->end;
    script_shift(s, first, tick);
    return true;
}

bool script_from_route(script *s, const route *rt, const cy_state *start)
{
    s->count = s->end = 0;
    bool holds_jump = (state_buttons(start) & CY_BUTTON_JUMP) != 0;
    controls steering = 0;
    bool has_room = true;
    for (size_t i = 0; has_room && i < rt->count; s->end += (int32_t)rt->legs[i++].ticks) {
        const route_leg leg = rt->legs[i];
        const controls directions = leg.held & (controls) ~(CONTROL_JUMP | CONTROL_DASH);
        if (holds_jump != ((leg.held & CONTROL_JUMP) != 0)) {
            holds_jump = !holds_jump;
            has_room =
                script_add(s, (action){s->end, holds_jump ? ACTION_JUMP : ACTION_RELEASE, 0, 0});
        }
        if ((leg.held & CONTROL_DASH) != 0) {
            const int16_t ticks = (int16_t)int_min((int32_t)leg.ticks, INT16_MAX);
            has_room = has_room && script_add(s, (action){s->end, ACTION_DASH, directions, ticks});
        } else if (directions != steering) {
            steering = directions;
            has_room = has_room && script_add(s, (action){s->end, ACTION_STEER, directions, 0});
        }
    }
    return has_room;
}

void script_remove(script *s, int32_t index)
{
    s->count--;
    memmove(&s->list[index], &s->list[index + 1], (size_t)(s->count - index) * sizeof *s->list);
}

void script_shift(script *s, int32_t index, int32_t ticks)
{
    for (int32_t i = index; i < s->count; i++) {
        s->list[i].tick += ticks;
    }
    s->end += s->end > 0 ? ticks : 0;
}

void script_sort(script *s)
{
    for (int32_t i = 1; i < s->count; i++) {
        const action moved = s->list[i];
        int32_t at = i;
        for (; at > 0 && s->list[at - 1].tick > moved.tick; at--) {
            s->list[at] = s->list[at - 1];
        }
        s->list[at] = moved;
    }
}
