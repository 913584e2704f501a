#include "analysis/playtest/hops/hop_windows.h"

#include "analysis/playtest/hops/retime.h"
#include "core/events.h"

enum {
    MOST_GAIN = WINDOW_MAX_TICKS / 2, /* that a better run-up is expected to bring */
    MOST_RUN_UP_STEPS = 4
};

static const int32_t run_up_shifts[] = {10, -10, 3, -3};

typedef struct window {
    int32_t early, late;
} window;

static int32_t width_of(window w)
{
    return w.early + w.late;
}

/* Finds the first waypoint after a press, and cuts the script short there. False if there is none.
 */
static bool cut_at_waypoint(const hop_task *t, script_player p, script *s, hop_waypoint *via)
{
    static const cy_event_kind kinds[] = {CY_EVENT_LADDER, CY_EVENT_SPRING, CY_EVENT_BUMPER,
                                          CY_EVENT_STOMP};
    const cy_event *found = NULL;
    cy_events events;
    while (found == NULL && script_step(t, &p, s, &events) == PLAY_GOES_ON) {
        for (size_t i = 0;
             found == NULL && p.tick > s->list[via->after_action].tick && i < SDL_arraysize(kinds);
             i++) {
            found = events_find(&events, kinds[i]);
        }
    }
    if (found == NULL) {
        return false;
    }
    via->event = *found;
    via->velocity = cy_state_body(&p.state).velocity;
    s->end = p.tick;
    while (s->list[s->count - 1].tick >= p.tick) {
        s->count--;
    }
    return true;
}

static window measure_press(const hop_task *whole, const hop *h, int32_t index)
{
    script_player before;
    if (!hop_play_to_action(whole, h, index, &before)) {
        return (window){WINDOW_MAX_TICKS / 2, WINDOW_MAX_TICKS / 2}; /* it arrives without it */
    }
    script later = h->script;
    hop_waypoint via = {.after_action = index};
    const hop_task *t = &(hop_task){whole->task, whole->end,
                                    cut_at_waypoint(whole, before, &later, &via) ? &via : NULL};
    script earlier = later;
    window w = {0, script_slide(t, &before, &later, index, WINDOW_MAX_TICKS / 2)};
    w.early = -script_slide(t, &before, &earlier, index, w.late - WINDOW_MAX_TICKS);
    if (w.late == WINDOW_MAX_TICKS / 2) {
        w.late += script_slide(t, &before, &later, index, WINDOW_MAX_TICKS - width_of(w));
    }
    return w;
}

static int32_t slide_action(const hop_task *t, hop *h, int32_t index, int32_t ticks)
{
    script_player before;
    return ticks != 0 && hop_play_to_action(t, h, index, &before)
               ? script_slide(t, &before, &h->script, index, ticks)
               : 0;
}

static void window_move_press(window *w, int32_t ticks)
{
    ticks = int_clamp(ticks, -w->early, w->late);
    *w = (window){w->early + ticks, w->late - ticks};
}

/* Moves an earlier action for as long as that widens a press's window. */
static void improve_by(const hop_task *t, hop *h, int32_t earlier, int32_t press, window *windows)
{
    for (size_t i = 0; i < sizeof run_up_shifts / sizeof run_up_shifts[0]; i++) {
        bool has_improved = false;
        for (int32_t step = 0;
             step < MOST_RUN_UP_STEPS && width_of(windows[press]) < WINDOW_MAX_TICKS; step++) {
            hop changed = *h;
            const int32_t moved = slide_action(t, &changed, earlier, run_up_shifts[i]);
            const window w = moved != 0 ? measure_press(t, &changed, press) : (window){0};
            if (width_of(w) <= width_of(windows[press])) {
                break;
            }
            h->script = changed.script;
            windows[press] = w;
            window_move_press(&windows[earlier], moved);
            has_improved = true;
        }
        i += has_improved && run_up_shifts[i] > 0; /* the other way leads back */
    }
}

static void improve_run_up(const hop_task *t, hop *h, int32_t press, bool is_near_mover,
                           window *windows)
{
    const action *list = h->script.list;
    int32_t last_press = press - 1;
    while (last_press >= 0 && !action_is_timed(list[last_press])) {
        last_press--;
    }
    if (last_press >= 0) {
        improve_by(t, h, last_press, press, windows);
    }
    if (press - 1 > last_press && (press > 1 || is_near_mover)) {
        improve_by(t, h, press - 1, press, windows);
    }
}

/* The kind of press that a tick's events show. False if they show none. */
static bool press_kind_of(const cy_events *events, press_kind *kind)
{
    static const struct {
        cy_event_kind event;
        press_kind kind;
    } signs[] = {{CY_EVENT_WALL_JUMP, PRESS_WALL_JUMP}, {CY_EVENT_AIR_JUMP, PRESS_AIR_JUMP},
                 {CY_EVENT_JUMP, PRESS_JUMP},           {CY_EVENT_DASH, PRESS_DASH},
                 {CY_EVENT_DROP, PRESS_DROP},           {CY_EVENT_STOMP, PRESS_STOMP}};
    for (size_t i = 0; events->count > 0 && i < sizeof signs / sizeof signs[0]; i++) {
        if (events_find(events, signs[i].event) != NULL) {
            *kind = signs[i].kind;
            return true;
        }
    }
    return false;
}

static press_kind first_guess_at_kind(action a)
{
    static const press_kind kinds[] = {[ACTION_JUMP] = PRESS_JUMP,
                                       [ACTION_RELEASE] = PRESS_RELEASE,
                                       [ACTION_DASH] = PRESS_DASH,
                                       [ACTION_WALL_JUMPS] = PRESS_WALL_JUMP};
    return kinds[a.kind];
}

/* Plays the hop again, to see where each press is made and what it does. False if it fails. */
static bool list_moves(const hop_task *t, const hop *h, const window *windows, hop_windows *found)
{
    script_player p;
    script_player_start(&p, &h->start);
    timed_move *jump = NULL; /* the last press of jump, until the body lands */
    bool has_acted = false;
    found->count = 0;
    play_result result = PLAY_GOES_ON;
    while (result == PLAY_GOES_ON) {
        const cy_vec feet = state_feet(&p.state);
        for (int32_t i = 0; i < h->script.count; i++) {
            const action a = h->script.list[i];
            if (a.tick == p.tick && action_is_timed(a)) {
                timed_move *move = &found->moves[found->count++];
                *move = (timed_move){first_guess_at_kind(a), (uint32_t)p.tick, feet,
                                     windows[i].early, windows[i].late};
                has_acted &= a.kind == ACTION_RELEASE || a.kind == ACTION_DASH;
                jump = a.kind == ACTION_JUMP || a.kind == ACTION_WALL_JUMPS ? move : jump;
            }
        }
        cy_events events;
        result = script_step(t, &p, &h->script, &events);
        press_kind kind = PRESS_JUMP;
        if (jump != NULL && press_kind_of(&events, &kind) && kind != PRESS_DASH &&
            (!has_acted || kind == PRESS_STOMP)) {
            jump->feet = jump->kind == PRESS_WALL_JUMP && !has_acted ? feet : jump->feet;
            jump->kind = kind;
            has_acted = true;
        }
        jump = has_acted && player_is_standing(state_player(&p.state)) ? NULL : jump;
    }
    return result == PLAY_ARRIVED;
}

bool hop_measure(const hop_task *t, hop *h, measure_options options, hop_windows *windows)
{
    window found[SCRIPT_MAX_ACTIONS] = {{0}};
    windows->narrowest = WINDOW_MAX_TICKS;
    script_sort(&h->script);
    for (int32_t i = 0; i < h->script.count; i++) {
        if (!action_is_timed(h->script.list[i])) {
            continue;
        }
        found[i] = measure_press(t, h, i);
        if (options.improves_run_ups && width_of(found[i]) < windows->narrowest &&
            width_of(found[i]) + MOST_GAIN > options.to_beat) {
            improve_run_up(t, h, i, options.is_near_mover, found);
        }
        windows->narrowest = int_min(windows->narrowest, width_of(found[i]));
        if (windows->narrowest <= options.to_beat || !task_keep_going(t->task)) {
            return false;
        }
        window_move_press(&found[i], slide_action(t, h, i, (found[i].late - found[i].early) / 2));
    }
    return list_moves(t, h, found, windows) && windows->narrowest > options.to_beat;
}
