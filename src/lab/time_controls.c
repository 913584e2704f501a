#include "lab/time_controls.h"

#include <math.h>

#include "analysis/trajectory.h"
#include "base/translate.h"
#include "view/overlay/marks.h"

#define REWIND_GAIN 1.5 /* each second of rewinding adds this much to its speed */
#define REWIND_TOP_SPEED 8.0
#define ZOOM_FACTOR 1.4

enum {
    USUAL_SPAN = 10 * CY_TICK_RATE,
    MIN_ZOOM = -6,
    MAX_ZOOM = 8,
    CLOCK_WIDTH = 54 /* before scaling */
};

static const char *const speed_names[] = {"1×", "½×", "¼×", "1/8×"};

bool time_is_rewinding(const time_controls *t)
{
    return t->rewind_key || t->rewind_button;
}

double time_speed(const time_controls *t)
{
    return t->frozen || time_is_rewinding(t) ? 0 : 1.0 / (1 << t->slow_level);
}

const char *time_speed_text(const time_controls *t)
{
    return speed_names[t->slow_level];
}

void time_change_speed(time_controls *t)
{
    t->slow_level = (t->slow_level + 1) % (int)SDL_arraysize(speed_names);
}

void time_run_normally(time_controls *t)
{
    *t = (time_controls){.zoom = t->zoom};
}

static void seek(timeline *run, int64_t tick)
{
    timeline_seek(run, (uint32_t)SDL_max(tick, 0));
}

void time_toggle_freeze(time_controls *t, timeline *run)
{
    t->frozen = !t->frozen;
    if (!t->frozen) {
        return;
    }
    const tick_span attempt = trajectory_find_attempt(run);
    const timeline_events events = timeline_events_between(run, attempt.from, attempt.until);
    for (int32_t i = 0; i < events.count; i++) {
        const timeline_event *e = &events.list[i];
        if (e->event.kind == CY_EVENT_DEATH && e->tick <= cy_state_tick(timeline_state(run))) {
            seek(run, (int64_t)e->tick - 1);
            return;
        }
    }
}

void time_step(time_controls *t, session *s, int direction)
{
    timeline *run = session_timeline(s);
    const uint32_t present = cy_state_tick(timeline_state(run));
    t->frozen = true;
    if (direction > 0 && present == timeline_last_tick(run)) {
        session_queue_step(s);
    } else {
        seek(run, (int64_t)present + direction);
    }
}

void time_update(time_controls *t, timeline *run, double seconds)
{
    if (time_speed(t) < 1 && cy_state_tick(timeline_state(run)) > 0) {
        timeline_disqualify(run);
    }
    if (!time_is_rewinding(t)) {
        t->rewound_seconds = t->rewind_ticks = 0;
        return;
    }
    const double speed = fmin(1 + t->rewound_seconds * REWIND_GAIN, REWIND_TOP_SPEED);
    t->rewound_seconds += seconds;
    t->rewind_ticks += seconds * CY_TICK_RATE * speed / (1 << t->slow_level);
    const double whole = floor(t->rewind_ticks);
    t->rewind_ticks -= whole;
    seek(run, (int64_t)cy_state_tick(timeline_state(run)) - (int64_t)whole);
}

/* The ticks that the bar shows. */
typedef struct ruler {
    SDL_Rect area;
    int64_t first, span;
} ruler;

static int x_of(const ruler *r, int64_t tick)
{
    return r->area.x + (int)((tick - r->first) * r->area.w / r->span);
}

/* Follows the end of the history while playing, and otherwise moves only to keep the present. */
static ruler place_ruler(time_controls *t, SDL_Rect area, const timeline *run)
{
    const int64_t span = llround(USUAL_SPAN * pow(ZOOM_FACTOR, t->zoom));
    const int64_t present = cy_state_tick(timeline_state(run));
    const int64_t earliest = (int64_t)timeline_first_tick(run) + span;
    const int64_t latest = SDL_max((int64_t)timeline_last_tick(run), earliest);
    t->last_shown = SDL_clamp(t->last_shown, present, present + span);
    t->last_shown = SDL_clamp(t->last_shown, earliest, latest);
    return (ruler){area, t->last_shown - span, span};
}

enum {
    LANE_STEER,
    LANE_RUN,
    LANE_JUMP,
    LANE_OTHER,
    LANE_COUNT
};

/* Which of a lane's two colours an input lights, from 1; or 0. */
static int lane_shade(int lane, cy_frame_input input)
{
    if (lane == LANE_STEER) {
        return (input.x != 0) + (input.x < 0);
    }
    if (lane == LANE_RUN || lane == LANE_JUMP) {
        return (input.buttons & (lane == LANE_RUN ? CY_BUTTON_RUN : CY_BUTTON_JUMP)) != 0;
    }
    if ((input.buttons & CY_BUTTON_DASH) != 0) {
        return 1;
    }
    return (input.buttons & CY_BUTTON_GRAB) != 0 || input.y != 0 ? 2 : 0;
}

static void draw_inputs(const widgets *w, const ruler *r, const timeline *run)
{
    const SDL_Color colours[LANE_COUNT][2] = {[LANE_STEER] = {THEME_DIM, THEME_FAINT},
                                              [LANE_RUN] = {THEME_BLUE},
                                              [LANE_JUMP] = {THEME_ORANGE},
                                              [LANE_OTHER] = {THEME_VIOLET, THEME_GREEN}};
    const int u = w->scale;
    const int64_t end = r->first + r->span;
    int64_t since[LANE_COUNT] = {0};
    int shades[LANE_COUNT] = {0};
    for (int64_t tick = r->first; tick <= end; tick++) {
        const cy_frame_input input =
            tick < end ? timeline_input(run, (uint32_t)tick) : (cy_frame_input){0};
        for (int lane = 0; lane < LANE_COUNT; lane++) {
            const int shade = lane_shade(lane, input);
            if (shade == shades[lane]) {
                continue;
            }
            if (shades[lane] != 0) {
                const int x = x_of(r, since[lane]);
                draw_fill(w->list,
                          (SDL_Rect){x, r->area.y + (9 + 4 * lane) * u,
                                     SDL_max(u, x_of(r, tick) - x), 3 * u},
                          colours[lane][shades[lane] - 1]);
            }
            since[lane] = tick;
            shades[lane] = shade;
        }
    }
}

static void draw_events(const widgets *w, const ruler *r, const timeline *run)
{
    const int u = w->scale;
    const timeline_events events =
        timeline_events_between(run, (uint32_t)r->first, (uint32_t)(r->first + r->span));
    for (int32_t i = 0; i < events.count; i++) {
        const cy_event_kind kind = events.list[i].event.kind;
        const int height = kind == CY_EVENT_DEATH ? r->area.h - 4 * u : 6 * u;
        draw_fill(w->list,
                  (SDL_Rect){x_of(r, events.list[i].tick) - u, r->area.y + 2 * u, 2 * u, height},
                  marks_colour(kind));
    }
}

void time_timeline_pass(time_controls *t, widgets *w, int id, SDL_Rect area, timeline *run)
{
    const SDL_Rect clock = cut_right(w, &area, CLOCK_WIDTH);
    if (area.w <= 0) {
        return;
    }
    if (widget_hovered(w, area)) {
        t->zoom = SDL_clamp(t->zoom - w->wheel, MIN_ZOOM, MAX_ZOOM);
        w->hint = tr("Drag to any moment, and play on from there; the wheel zooms. From the top: "
                     "events, steering, run, jump, and dash or grab.");
    }
    ruler r = place_ruler(t, area, run);
    if (widget_held(w, id, area)) {
        t->frozen = true;
        const int64_t along = (int64_t)(w->pointer.x - area.x) * r.span / area.w;
        const int64_t overshoot = r.span / 100 + 1; /* past an end, the bar scrolls gently */
        seek(run, r.first + SDL_clamp(along, -overshoot, r.span + overshoot));
        r = place_ruler(t, area, run);
    }

    const int played = SDL_min(x_of(&r, timeline_last_tick(run)) - area.x, area.w);
    draw_fill(w->list, area, THEME_SHADE);
    draw_fill(w->list, (SDL_Rect){area.x, area.y, played, area.h}, THEME_RAISED);
    draw_inputs(w, &r, run);
    draw_events(w, &r, run);
    const uint32_t present = cy_state_tick(timeline_state(run));
    draw_fill(w->list,
              (SDL_Rect){x_of(&r, present) - w->scale, area.y - w->scale, 2 * w->scale,
                         area.h + 2 * w->scale},
              THEME_TEXT);

    const uint64_t hundredths = (uint64_t)present * 100 / CY_TICK_RATE; /* cut, like the timer */
    const number_text seconds = number_with_decimals((double)hundredths / 100, 2);
    draw_text(w->list, clock.x + clock.w, clock.y - w->scale,
              widgets_style(w, THEME_TEXT, ALIGN_RIGHT), tr_format("{1} s", seconds.text).text);
    draw_text(w->list, clock.x + clock.w, clock.y + 12 * w->scale,
              widgets_style(w, THEME_FAINT, ALIGN_RIGHT),
              tr_fill("#{1}", number_of_integer(present).text).text);
}
