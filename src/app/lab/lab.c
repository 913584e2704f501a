#include <stdlib.h>

#include "app/lab/state.h"

#define WATCH_SECONDS 0.1
#define DRAFT_SECONDS 0.25
#define DRAFT_SECONDS_IN_DRAG 2.0 /* a write waits for the disk, which a drag would feel */

static bool open_pane(pane *p, const font *f)
{
    *p = (pane){draw_list_create(f), paint_cache_create()};
    return p->list != NULL && p->cache != NULL;
}

static void close_pane(pane *p)
{
    draw_list_destroy(p->list);
    paint_cache_destroy(p->cache);
}

static bool open_parts(lab *l, const lab_config *config, const source *first)
{
    l->desk = desk_create(first, config->forced);
    l->live = draw_list_create(config->font);
    l->scratch = draw_list_create(config->font);
    if (l->desk == NULL || l->live == NULL || l->scratch == NULL ||
        !open_pane(&l->panel_pane, config->font) || !open_pane(&l->dock_pane, config->font)) {
        return false;
    }
    text_copy(l->given, sizeof l->given, first->name);
    l->shelf =
        (shelf){l->desk, &l->notice, config->user_folder, config->tuning != NULL ? l->given : NULL};
    l->arcs_shown[true] = l->marks_shown[true] = true;
    draft_open(&l->draft, &l->shelf);
    panel_open(&l->panel, &l->shelf);
    return true;
}

lab *lab_create(const lab_config *config)
{
    diagnostics report = {0};
    source first;
    lab *l = NULL;
    if (source_load(&first, config->tuning, &report)) {
        l = calloc(1, sizeof *l);
        if (l == NULL || !open_parts(l, config, &first)) {
            diagnostics_fail(&report, first.name, "out of memory");
            lab_destroy(l);
            l = NULL;
        }
    }
    if (l == NULL) {
        diagnostics_print(&report, stderr);
        diagnostics_free(&report);
    } else {
        notice_report(&l->notice, "Loaded, with a warning.", &report);
    }
    return l;
}

void lab_destroy(lab *l)
{
    if (l == NULL) {
        return;
    }
    draft_keep(&l->draft, &l->shelf);
    draft_close(&l->draft);
    panel_close(&l->panel);
    close_pane(&l->panel_pane);
    close_pane(&l->dock_pane);
    draw_list_destroy(l->live);
    draw_list_destroy(l->scratch);
    desk_destroy(l->desk);
    free(l);
}

void lab_set_level(lab *l, const tuning_overrides *overrides)
{
    l->desk->level = overrides != NULL ? *overrides : (tuning_overrides){0};
    desk_refresh(l->desk);
}

const cy_tuning *lab_tuning(const lab *l)
{
    return &l->desk->in_use;
}

static void swap_slots(lab *l, const timeline *run)
{
    desk *d = l->desk;
    d->active = !d->active;
    desk_refresh(d);
    panel_begin_gesture(&l->panel);
    l->ghost_shown = true;
    twin_join(&l->stage.twin, run);
    notice_say(&l->notice, "Playing %s: %s. The ghost is %s: %s.", slot_letter(d->active),
               source_label_of(desk_slot(d)->origin.name).text, slot_letter(!d->active),
               source_label_of(d->slots[!d->active].origin.name).text);
}

static void toggle(bool *flag)
{
    *flag = !*flag;
}

static void perform(lab *l, timeline *run, lab_action action, bool repeat)
{
    switch (action) {
    case LAB_NOTHING:
        break;
    case LAB_PANEL:
        lab_show_panel(l, !l->panel_shown);
        break;
    case LAB_OVERLAY:
        toggle(&l->overlay_shown);
        break;
    case LAB_REWIND:
        l->transport.rewind_key = true;
        break;
    case LAB_HOLD:
        toggle(&l->transport.frozen);
        break;
    case LAB_STEP_BACK:
    case LAB_STEP_FORWARD:
        transport_step(&l->transport, run, action == LAB_STEP_BACK ? -1 : 1);
        break;
    case LAB_SLOW:
        transport_change_speed(&l->transport);
        break;
    case LAB_ASSISTS:
        toggle(&l->desk->assists_off);
        desk_refresh(l->desk);
        break;
    case LAB_SWAP:
        swap_slots(l, run);
        break;
    case LAB_GHOST:
        toggle(&l->ghost_shown);
        twin_join(&l->stage.twin, run);
        break;
    case LAB_ARCS:
        toggle(&l->arcs_shown[l->panel_shown]);
        break;
    case LAB_MARKS:
        toggle(&l->marks_shown[l->panel_shown]);
        break;
    case LAB_FORK:
        toggle(&l->forked);
        break;
    default:
        panel_perform(&l->panel, action, l->widgets.fine_key, repeat);
        break;
    }
}

static bool is_over_lab(const lab *l, SDL_Point pointer)
{
    const lab_layout layout = surface_arrange(l, l->size);
    return SDL_PointInRect(&pointer, &layout.panel) || SDL_PointInRect(&pointer, &layout.dock);
}

static lab_action action_of(const lab *l, const SDL_Event *event)
{
    const key_context context = {.panel_open = l->panel_shown,
                                 .arrows = l->panel.arrows,
                                 .chords = l->panel.arrows ||
                                           (l->panel_shown && is_over_lab(l, l->widgets.pointer))};
    return keys_action(event, context);
}

/* Function keys keep their meaning, and the arrows go on moving the player unless they step. */
static bool is_typed(const lab *l, const SDL_Event *event)
{
    if (l->panel.typing == TYPING_NOTHING || event->type != SDL_KEYDOWN) {
        return l->panel.typing != TYPING_NOTHING && event->type == SDL_TEXTINPUT;
    }
    const SDL_Scancode key = event->key.keysym.scancode;
    if (key == SDL_SCANCODE_UP || key == SDL_SCANCODE_DOWN) {
        return l->panel.typing == TYPING_VALUE;
    }
    return key != SDL_SCANCODE_LEFT && key != SDL_SCANCODE_RIGHT &&
           (key < SDL_SCANCODE_F1 || key > SDL_SCANCODE_F12);
}

static bool closes_picker(const lab *l, const SDL_Event *event)
{
    return l->panel.picking && event->type == SDL_KEYDOWN &&
           event->key.keysym.scancode == SDL_SCANCODE_ESCAPE;
}

/* False if the key or button means nothing to the lab. */
static bool take_press(lab *l, timeline *run, const SDL_Event *event)
{
    const bool repeat = event->type == SDL_KEYDOWN && event->key.repeat != 0;
    const lab_action action = action_of(l, event);
    if (action == LAB_NOTHING || (repeat && !keys_repeats(action))) {
        return action != LAB_NOTHING;
    }
    perform(l, run, action, repeat);
    l->skip_text = true;
    if (action >= LAB_UP) {
        l->widgets.pointing = false;
    }
    if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        panel_end_typing(&l->panel); /* a gamepad could never finish it */
    }
    return true;
}

static bool ends_rewind(const lab *l, const SDL_Event *event)
{
    if (event->type == SDL_KEYUP || event->type == SDL_CONTROLLERBUTTONUP) {
        return action_of(l, event) == LAB_REWIND;
    }
    return event->type == SDL_CONTROLLERDEVICEREMOVED ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

static void take_stick(lab *l, timeline *run, double seconds)
{
    bool repeat = false;
    const lab_action action = stick_repeater_take(&l->stick, seconds, &repeat);
    if (action != LAB_NOTHING && l->panel_shown) {
        l->widgets.pointing = false;
        perform(l, run, action, repeat);
    }
}

/* SDL sends text only while it is asked to. Leaves that as it was found. */
static void ask_for_text(lab *l)
{
    const bool typing = l->panel.typing != TYPING_NOTHING;
    if (typing && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
        l->started_text = true;
    } else if (!typing && l->started_text) {
        SDL_StopTextInput();
        l->started_text = false;
    }
}

/* A mouse may report a thousand times a second, so its motion waits for the next pass. */
static bool take_pointer(lab *l, timeline *run, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        return l->widgets.dragged != WIDGET_NONE;
    }
    const bool used = event->type != SDL_MOUSEBUTTONUP && is_over_lab(l, l->widgets.pointer);
    if (l->widgets.pressed) {
        panel_end_typing(&l->panel);
    }
    perform(l, run, surface_pass(l, run), false);
    return used;
}

static bool take_event(lab *l, timeline *run, const SDL_Event *event)
{
    if (is_typed(l, event)) {
        if (!l->skip_text) {
            panel_type(&l->panel, event);
        }
        return true;
    }
    if (closes_picker(l, event)) {
        l->panel.picking = false;
        return true;
    }
    if (event->type == SDL_KEYDOWN || event->type == SDL_CONTROLLERBUTTONDOWN) {
        return take_press(l, run, event);
    }
    if (ends_rewind(l, event)) {
        l->transport.rewind_key = false;
    }
    return event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL &&
           take_pointer(l, run, event);
}

/* Lets a drag catch up with the pointer, before the figures are drawn or Shift changes its rate. */
static void follow_drag(lab *l, timeline *run)
{
    if (l->widgets.dragged != WIDGET_NONE) {
        surface_pass(l, run);
    }
}

bool lab_handle_event(lab *l, timeline *run, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        follow_drag(l, run);
        l->skip_text = false;
    }
    l->stirred = true;
    widgets_feed(&l->widgets, event);
    stick_repeater_feed(&l->stick, event);
    take_stick(l, run, 0);
    const bool used = take_event(l, run, event);
    ask_for_text(l);
    return used;
}

static void tend_files(lab *l, double seconds)
{
    l->watch_wait -= seconds;
    if (l->watch_wait <= 0) {
        l->watch_wait = WATCH_SECONDS;
        shelf_watch(&l->shelf);
    }
    l->draft_wait += seconds;
    const double interval =
        l->widgets.dragged != WIDGET_NONE ? DRAFT_SECONDS_IN_DRAG : DRAFT_SECONDS;
    if (l->draft_wait >= interval && draft_keep(&l->draft, &l->shelf)) {
        l->draft_wait = 0;
    }
}

void lab_update(lab *l, timeline *run, SDL_Point size, double seconds)
{
    l->size = size;
    const double notice_seconds = l->notice.seconds_left - seconds;
    const bool notice_ends = l->notice.seconds_left > 0 && notice_seconds <= 0;
    l->notice.seconds_left = notice_seconds;
    follow_drag(l, run);
    take_stick(l, run, seconds);
    transport_update(&l->transport, run, seconds);
    tend_files(l, seconds);
    l->stirred = notice_ends || l->notice.seconds_left != notice_seconds;
    surface_pass(l, run);
    ask_for_text(l);
}

double lab_time_scale(const lab *l)
{
    return transport_speed(&l->transport);
}

bool lab_take_step(lab *l)
{
    const bool due = l->transport.steps_due > 0;
    l->transport.steps_due -= due;
    l->stirred = l->stirred || due; /* the timeline has yet to show the new tick */
    return due;
}

void lab_resume(lab *l)
{
    l->transport = (transport){.slowness = l->transport.slowness, .zoom = l->transport.zoom};
}

bool lab_is_idle(const lab *l)
{
    return !l->stirred && !transport_is_rewinding(&l->transport) && l->transport.steps_due == 0 &&
           l->stick.held == LAB_NOTHING && l->widgets.dragged == WIDGET_NONE;
}

SDL_Rect lab_game_area(const lab *l, SDL_Point size)
{
    return surface_arrange(l, size).game;
}

int lab_dock_top(const lab *l, SDL_Point size)
{
    return surface_arrange(l, size).dock.y;
}

void lab_draw(lab *l, graphics *g, const timeline *run, const viewport *view, double alpha)
{
    const lab_layout layout = surface_arrange(l, l->size);
    const stage_layers layers = {.arcs = l->arcs_shown[l->panel_shown],
                                 .marks = l->marks_shown[l->panel_shown] || l->overlay_shown ||
                                          l->transport.frozen,
                                 .ghost = l->ghost_shown,
                                 .overlay = l->overlay_shown,
                                 .trails = l->transport.frozen,
                                 .fork = l->forked};
    const stage_frame frame = {
        {l->scratch, view, layout.scale}, g->painter, g->scene, &g->canvas, alpha, run, l->desk};
    stage_draw(&l->stage, &frame, layers);
    if (!SDL_RectEmpty(&layout.dock)) {
        painter_paint_cached(g->painter, l->dock_pane.cache, l->dock_pane.list, layout.dock);
    }
    if (!SDL_RectEmpty(&layout.panel)) {
        painter_paint_cached(g->painter, l->panel_pane.cache, l->panel_pane.list, layout.panel);
    }
    painter_paint(g->painter, l->live);
}

void lab_show_panel(lab *l, bool shown)
{
    l->panel_shown = shown;
    panel_rest(&l->panel);
}

void lab_show_overlay(lab *l, bool shown)
{
    l->overlay_shown = shown;
}

bool lab_panel_is_shown(const lab *l)
{
    return l->panel_shown;
}
