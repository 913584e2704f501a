/* Carries out the lab's commands, and gives the pointer and typed text to its widgets. */
#include "lab/lab_state.h"

#include "game/input/labels.h"

static void swap_slots(lab *l, const timeline *run)
{
    tuning_slots *slots = l->slots;
    slots->active = !slots->active;
    slots_refresh(slots);
    panel_begin_gesture(&l->panel);
    l->ghost_shown = true;
    tuning_ghost_join(&l->level_overlay.ghost, run);
    notice_say(l->with->notices, NOTICE_STATUS, "Playing {1}: {2}. The ghost is {3}: {4}.",
               slot_letter(slots->active), tuning_label_of(slots_active(slots)->origin.name).text,
               slot_letter(!slots->active),
               tuning_label_of(slots->slot[!slots->active].origin.name).text);
}

/* What only the open panel's keys could end must end with it. */
static void show_panel(lab *l, bool shown)
{
    l->panel_shown = shown;
    panel_release_input(&l->panel);
    if (!shown) {
        time_run_normally(&l->time);
        l->shifted = false;
    }
}

static void toggle(bool *flag)
{
    *flag = !*flag;
}

static void toggle_assists(lab *l)
{
    toggle(&l->slots->assists_off);
    slots_refresh(l->slots);
    if (l->slots->assists_off) {
        notice_say(l->with->notices, NOTICE_STATUS, "Assists are off. {1} brings them back.",
                   label_of_key(COMMAND_ASSISTS).text);
    } else {
        notice_say(l->with->notices, NOTICE_STATUS, "Assists are on.");
    }
}

/* Replaces slot A only if that is needed, and then the store keeps its unsaved changes. */
static void reset_feel(lab *l)
{
    notices_clear(l->with->notices, NOTICE_STATUS);
    l->slots->assists_off = false;
    l->slots->active = 0;
    slots_refresh(l->slots);
    if (!session_is_intended_feel(l->with->session, &l->slots->in_use)) {
        store_load(&l->work->store, session_intended_source(l->with->session));
    }
    time_run_normally(&l->time);
}

static void run_command(lab *l, command_event command)
{
    timeline *run = session_timeline(l->with->session);
    l->changed = true;
    switch (command.id) {
    case COMMAND_PANEL:
    case COMMAND_OPEN_PANEL:
        show_panel(l, command.id == COMMAND_OPEN_PANEL || !l->panel_shown);
        break;
    case COMMAND_OVERLAY:
        toggle(&l->overlay_shown);
        break;
    case COMMAND_REWIND:
        l->time.rewind_key = command.phase != COMMAND_RELEASED;
        break;
    case COMMAND_FREEZE:
        time_toggle_freeze(&l->time, run);
        break;
    case COMMAND_STEP_BACK:
    case COMMAND_STEP_FORWARD:
        time_step(&l->time, l->with->session, command.id == COMMAND_STEP_BACK ? -1 : 1);
        break;
    case COMMAND_PREVIOUS_TRY:
    case COMMAND_NEXT_TRY:
        l->time.frozen = l->overlay_shown = true;
        tick_inspector_walk(&l->inspector, run, command.id == COMMAND_NEXT_TRY ? 1 : -1);
        break;
    case COMMAND_LEGEND:
        l->legend_hidden = l->overlay_shown && !l->legend_hidden;
        l->overlay_shown = true;
        break;
    case COMMAND_SLOW:
        time_change_speed(&l->time);
        break;
    case COMMAND_ASSISTS:
        toggle_assists(l);
        break;
    case COMMAND_RESET_FEEL:
        reset_feel(l);
        break;
    case COMMAND_SWAP:
        swap_slots(l, run);
        break;
    case COMMAND_GHOST:
        toggle(&l->ghost_shown);
        tuning_ghost_join(&l->level_overlay.ghost, run);
        break;
    case COMMAND_ARCS:
        toggle(&l->arcs_shown);
        break;
    case COMMAND_MARKS:
        toggle(&l->marks_shown);
        break;
    case COMMAND_FORK:
        toggle(&l->forked);
        break;
    case COMMAND_CAMPAIGN:
        toggle(&l->campaign.shown);
        playtester_forget_campaign(l->with->playtester);
        break;
    case COMMAND_PAD_SHIFT:
        l->shifted = command.phase != COMMAND_RELEASED;
        break;
    default:
        panel_run_command(&l->panel, command.id, l->widgets.fine_key || l->shifted,
                          command.phase == COMMAND_REPEATED);
        break;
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

void lab_input_command(lab *l, command_event command)
{
    const command_conditions owner = command_describe(command.id)->when;
    if ((owner & (WHEN_LAB | WHEN_PANEL_OPEN)) == 0) {
        return;
    }
    run_command(l, command);
    l->skip_text = command.phase != COMMAND_RELEASED;
    if ((owner & WHEN_PANEL_OPEN) != 0) {
        l->widgets.pointing = false;
    }
    if (l->by_pad) {
        panel_end_typing(&l->panel); /* a gamepad could never finish it */
    }
    ask_for_text(l);
}

bool lab_has_pointer(const lab *l)
{
    const lab_layout layout = layout_of(l);
    return SDL_PointInRect(&l->widgets.pointer, &layout.panel) ||
           SDL_PointInRect(&l->widgets.pointer, &layout.bar);
}

/* Function keys keep their meaning, and the arrows go on moving the player unless they step. */
static bool is_typed(const lab *l, const SDL_Event *event)
{
    if (l->panel.typing == TYPING_NOTHING || event->type != SDL_KEYDOWN) {
        return l->panel.typing != TYPING_NOTHING &&
               (event->type == SDL_TEXTINPUT || event->type == SDL_TEXTEDITING);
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
    return l->panel.picking != PICKING_NOTHING && event->type == SDL_KEYDOWN &&
           event->key.keysym.scancode == SDL_SCANCODE_ESCAPE;
}

/* A mouse may report a thousand times a second, so its motion waits for the next pass. */
static bool use_pointer(lab *l, const SDL_Event *event)
{
    if (event->type == SDL_MOUSEMOTION) {
        return l->widgets.dragged != WIDGET_NONE;
    }
    const bool used = event->type != SDL_MOUSEBUTTONUP && lab_has_pointer(l);
    if (l->widgets.pressed) {
        panel_end_typing(&l->panel);
    }
    const command_id clicked = layout_pass(l);
    if (clicked != COMMAND_NONE) {
        run_command(l, (command_event){clicked, COMMAND_PRESSED});
    } else if (l->clicked_level != NULL) {
        session_open_file(l->with->session, l->clicked_level);
    }
    l->clicked_level = NULL;
    return used;
}

static bool use_event(lab *l, const SDL_Event *event)
{
    if (is_typed(l, event)) {
        l->widgets.pointing = false; /* so that the help is of the row that is typed in */
        if (!l->skip_text) {
            panel_type(&l->panel, event);
        }
        return true;
    }
    if (closes_picker(l, event)) {
        l->panel.picking = PICKING_NOTHING;
        return true;
    }
    /* No release will come for what is held. */
    if (event->type == SDL_CONTROLLERDEVICEREMOVED ||
        (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)) {
        l->time.rewind_key = l->shifted = false;
    }
    return event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL && use_pointer(l, event);
}

static void follow_stick(lab *l, double seconds)
{
    bool repeat = false;
    const command_id id = stick_repeat_take(&l->stick, seconds, &repeat);
    if (id != COMMAND_NONE && l->panel_shown) {
        l->widgets.pointing = false;
        run_command(l, (command_event){id, repeat ? COMMAND_REPEATED : COMMAND_PRESSED});
    }
}

/* Lets a drag catch up with the pointer, before the figures are drawn or Shift changes its rate. */
static void follow_drag(lab *l)
{
    if (l->widgets.dragged != WIDGET_NONE) {
        layout_pass(l);
    }
}

bool lab_input_event(lab *l, const SDL_Event *event)
{
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        follow_drag(l);
        l->skip_text = false;
    }
    l->by_pad = event->type == SDL_CONTROLLERBUTTONDOWN;
    widgets_feed(&l->widgets, event);
    stick_repeat_feed(&l->stick, event);
    follow_stick(l, 0);
    const bool used = use_event(l, event);
    ask_for_text(l);
    return used;
}

void lab_input_update(lab *l, double seconds)
{
    follow_drag(l);
    follow_stick(l, seconds);
    ask_for_text(l);
}
