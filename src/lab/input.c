/* Turns keys, buttons and the pointer into what the lab does. */
#include "lab/lab_state.h"

static void swap_slots(lab *l, const timeline *run)
{
    desk *d = l->desk;
    d->active = !d->active;
    desk_refresh(d);
    panel_begin_gesture(&l->panel);
    l->ghost_shown = true;
    tuning_ghost_join(&l->level_overlay.tuning_ghost, run);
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
        transport_toggle_freeze(&l->transport, run);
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
        tuning_ghost_join(&l->level_overlay.tuning_ghost, run);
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
    case LAB_SHIFT:
        l->shifted = true;
        break;
    default:
        panel_perform(&l->panel, action, l->widgets.fine_key || l->shifted, repeat);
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
                                           (l->panel_shown && is_over_lab(l, l->widgets.pointer)),
                                 .shifted = l->shifted};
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

static bool lets_go_of(const lab *l, const SDL_Event *event, lab_action held)
{
    if (event->type == SDL_KEYUP || event->type == SDL_CONTROLLERBUTTONUP) {
        return action_of(l, event) == held;
    }
    return event->type == SDL_CONTROLLERDEVICEREMOVED ||
           (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST);
}

void lab_take_stick(lab *l, timeline *run, double seconds)
{
    bool repeat = false;
    const lab_action action = stick_repeater_take(&l->stick, seconds, &repeat);
    if (action != LAB_NOTHING && l->panel_shown) {
        l->widgets.pointing = false;
        perform(l, run, action, repeat);
    }
}

/* SDL sends text only while it is asked to. Leaves that as it was found. */
void lab_ask_for_text(lab *l)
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
    l->transport.rewind_key = l->transport.rewind_key && !lets_go_of(l, event, LAB_REWIND);
    l->shifted = l->shifted && !lets_go_of(l, event, LAB_SHIFT);
    return event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL &&
           take_pointer(l, run, event);
}

/* Lets a drag catch up with the pointer, before the figures are drawn or Shift changes its rate. */
void lab_follow_drag(lab *l, timeline *run)
{
    if (l->widgets.dragged != WIDGET_NONE) {
        surface_pass(l, run);
    }
}

bool lab_handle_event(lab *l, timeline *run, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        lab_follow_drag(l, run);
        l->skip_text = false;
    }
    l->stirred = true;
    widgets_feed(&l->widgets, event);
    stick_repeater_feed(&l->stick, event);
    lab_take_stick(l, run, 0);
    const bool used = take_event(l, run, event);
    lab_ask_for_text(l);
    return used;
}
