#include "analysis/playtest/hops/retime.h"

#include <string.h>

#include "analysis/playtest/moves.h"

enum {
    REPAIRED_ACTIONS = 3,
    SLIDE_STRIDE = 6, /* ticks; a gap in a window that is narrower than this can go unseen */
    SIMPLIFY_PASSES = 2
};

static const int32_t repair_shifts[] = {3, -3, 7, -7, 15, -15};

static int32_t earliest_tick_from(const script *s, int32_t index)
{
    int32_t earliest = INT32_MAX;
    for (int32_t i = index; i < s->count; i++) {
        earliest = int_min(earliest, s->list[i].tick);
    }
    return earliest;
}

static bool try_shifts(const hop_task *t, const script_player *from, script *s, int32_t index)
{
    for (size_t i = 0; i < sizeof repair_shifts / sizeof repair_shifts[0]; i++) {
        for (int32_t moved = index; moved < int_min(index + REPAIRED_ACTIONS, s->count); moved++) {
            const int32_t lead = from->tick > 0 ? t->task->hold_ticks : 0; /* to let go of jump */
            if (earliest_tick_from(s, moved) + repair_shifts[i] < from->tick + lead) {
                continue;
            }
            script changed = *s;
            script_shift(&changed, moved, repair_shifts[i]);
            if (script_arrives(t, from, &changed)) {
                *s = changed;
                return true;
            }
        }
    }
    return false;
}

bool script_repair(const hop_task *t, const script_player *from, script *s, int32_t index)
{
    return script_arrives(t, from, s) || try_shifts(t, from, s, index);
}

bool hop_play_to_action(const hop_task *t, const hop *h, int32_t index, script_player *before)
{
    script_player_start(before, &h->start);
    const int32_t tick = earliest_tick_from(&h->script, index) - WINDOW_MAX_TICKS - 2;
    return script_play_until(t, before, &h->script, tick) == PLAY_GOES_ON;
}

static bool try_delay(const hop_task *t, const script_player *before, script *s, int32_t index,
                      int32_t ticks)
{
    script changed = *s;
    changed.list[index].ticks = (int16_t)(changed.list[index].ticks + ticks);
    if (!script_arrives(t, before, &changed)) {
        return false;
    }
    *s = changed;
    return true;
}

/* Presses in another order would be another hop. */
static bool passes_last_press(const script *s, int32_t index, int32_t ticks)
{
    for (int32_t i = index - 1; i >= 0 && ticks < 0 && action_is_timed(s->list[index]); i--) {
        if (s->list[i].kind == ACTION_JUMP || s->list[i].kind == ACTION_DASH) {
            return s->list[index].tick + ticks <= s->list[i].tick;
        }
    }
    return false;
}

/* The followers first move with the action, then stay where they are, and are then repaired. */
static bool try_move(const hop_task *t, const script_player *before, script *s, int32_t index,
                     int32_t ticks)
{
    if (s->list[index].kind == ACTION_WALL_JUMPS) {
        return try_delay(t, before, s, index, ticks);
    }
    const int32_t first_change = earliest_tick_from(s, index) + int_min(ticks, 0);
    if (first_change < before->tick + (before->tick > 0) || passes_last_press(s, index, ticks)) {
        return false;
    }
    script together = *s;
    script_shift(&together, index, ticks);
    script alone = *s;
    alone.list[index].tick += ticks;
    script_player from = *before;
    const play_result so_far = script_play_until(t, &from, &together, first_change - 1);
    if (so_far == PLAY_FAILED) {
        return false;
    }
    const bool moves_together = so_far == PLAY_ARRIVED || script_arrives(t, &from, &together);
    if (!moves_together && index + 1 < s->count && script_arrives(t, &from, &alone)) {
        *s = alone;
        return true;
    }
    if (moves_together || try_shifts(t, &from, &together, index + 1)) {
        *s = together;
        return true;
    }
    return false;
}

int32_t script_slide(const hop_task *t, const script_player *before, script *s, int32_t index,
                     int32_t ticks)
{
    const int32_t direction = int_sign(ticks);
    int32_t moved = 0;
    int32_t limit = int_abs(ticks);
    for (int32_t stride = SLIDE_STRIDE; moved < limit;) {
        const int32_t step = int_min(stride, limit - moved);
        if (try_move(t, before, s, index, direction * step)) {
            moved += step;
        } else {
            limit = moved + step - 1;
            stride = int_max(step / 2, 1);
        }
    }
    return direction * moved;
}

/* Tries to aim from an action on: with no further action, or with the timed ones kept. */
static bool try_aiming(const hop_task *t, const script_player *from, script *s, int32_t index,
                       bool keeps_timed)
{
    const action first = s->list[index];
    if (first.kind == ACTION_STEER && (first.held & CONTROL_AIM) != 0 &&
        (keeps_timed || index + 1 == s->count)) {
        return false;
    }
    const controls kept = first.kind == ACTION_STEER
                              ? first.held & (CONTROL_VERTICAL | CONTROL_GRAB | CONTROL_PACE)
                              : 0;
    script changed = *s;
    changed.list[index] = (action){first.tick, ACTION_STEER, CONTROL_AIM | kept, 0};
    changed.count = index + 1;
    changed.end = keeps_timed ? s->end : 0;
    for (int32_t i = index + 1; keeps_timed && i < s->count; i++) {
        if (action_is_timed(s->list[i])) {
            script_add(&changed, s->list[i]);
        }
    }
    if (!script_arrives(t, from, &changed)) {
        return false;
    }
    *s = changed;
    return true;
}

static bool try_removing(const hop_task *t, const script_player *from, script *s, int32_t index)
{
    const bool is_timed = action_is_timed(s->list[index]);
    script changed = *s;
    script_remove(&changed, index);
    if (!(is_timed ? script_repair(t, from, &changed, index) : script_arrives(t, from, &changed))) {
        return false;
    }
    *s = changed;
    script_sort(s);
    return true;
}

/* Returns whether it changed anything. */
static bool simplify_once(const hop_task *t, hop *h)
{
    script *s = &h->script;
    bool has_changed = false;
    script_player from;
    script_player_start(&from, &h->start);
    for (int32_t i = 0; i < s->count;) {
        if (script_play_until(t, &from, s, s->list[i].tick - 1) != PLAY_GOES_ON) {
            s->count = i;
            break;
        }
        const bool is_steer = !action_is_timed(s->list[i]);
        if (try_aiming(t, &from, s, i, false)) {
            return true;
        }
        const bool is_removed = try_removing(t, &from, s, i);
        has_changed |= is_removed || (is_steer && try_aiming(t, &from, s, i, true));
        i += !is_removed;
    }
    return has_changed;
}

void hop_simplify(const hop_task *t, hop *h)
{
    script_sort(&h->script);
    hop simple = *h;
    for (int32_t pass = 0; pass < SIMPLIFY_PASSES && simplify_once(t, &simple); pass++) {
    }
    /* Each change was tried from part of the way, and can alter what is held just before that. */
    if (hop_arrives(t, &simple)) {
        h->script = simple.script;
    }
}

/* The press comes in the middle of a pause that is as long as the widest window. */
static bool try_pause(const hop_task *t, const script_player *before, script *s, int32_t index)
{
    const int32_t tick = s->list[index].tick;
    script changed = *s;
    changed.count = index;
    script rest = {s->count - index, s->end, {{0}}};
    memcpy(rest.list, &s->list[index], (size_t)rest.count * sizeof *rest.list);
    const bool steers_anew =
        rest.count > 1 && rest.list[1].kind == ACTION_STEER && rest.list[1].tick == tick;
    if (!steers_anew && !script_add(&rest, (action){tick, ACTION_STEER, before->steering, 0})) {
        return false;
    }
    script_sort(&rest);
    if (!script_add(&changed, (action){tick, ACTION_STEER, before->steering & CONTROL_GRAB, 0}) ||
        !script_append(&changed, &rest, WINDOW_MAX_TICKS / 2 + 1) ||
        !script_repair(t, before, &changed, index + 2)) {
        return false;
    }
    *s = changed;
    script_sort(s);
    return true;
}

void hop_add_pauses(const hop_task *t, hop *h)
{
    script *s = &h->script;
    script_sort(s);
    script_player p;
    script_player_start(&p, &h->start);
    bool has_left = false;
    for (int32_t i = 0; i < s->count; i++) {
        while (p.tick < s->list[i].tick) {
            if (script_play_until(t, &p, s, p.tick + 1) != PLAY_GOES_ON) {
                return;
            }
            has_left |= !player_is_standing(state_player(&p.state));
        }
        const player *body = state_player(&p.state);
        const bool is_press = s->list[i].kind == ACTION_JUMP || s->list[i].kind == ACTION_DASH;
        if (is_press && has_left && (player_holds_on(body) || player_is_standing(body)) &&
            try_pause(t, &p, s, i)) {
            i++;
        }
    }
}
