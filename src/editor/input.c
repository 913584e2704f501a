/* Gives the mouse and typed text to the panels, the gesture or the camera. */
#include "editor/editor_state.h"
#include "editor/roles/role_input.h"
#include "game/input/devices.h"

enum {
    DRAG_PIXELS = 4, /* a press that moves less is a click */
    MOST_ZOOM_STEPS = 4
};

static const double scroll_rate = 6; /* of the pointer's distance outside the view, a second */
static const double longest_frame = 0.05;

/* A pass that is not shown. */
static void work_panels(editor *e)
{
    const editor_layout layout = editor_current_layout(e);
    const command_id clicked = panels_pass(&e->panels, &e->editing, &layout);
    widgets_end_pass(&e->panels.widgets);
    draw_list_clear(e->with->graphics->list);
    if (clicked != COMMAND_NONE) {
        editor_run_command(e, (command_event){clicked, COMMAND_PRESSED});
    }
}

static bool is_typing(const editor *e)
{
    return e->panels.inspector.rows.typing_row != 0;
}

static void enter_typed_text(editor *e)
{
    if (is_typing(e)) {
        e->panels.inspector.rows.is_entered = true;
        work_panels(e);
    }
}

/* A function key, or saving, enters the text and then does as it always does. */
static bool type(editor *e, const SDL_Event *event)
{
    form *rows = &e->panels.inspector.rows;
    if (control_is_reserved(control_of_event(event)) ||
        command_of_event(event, WHEN_EDITING).id == COMMAND_SAVE_LEVEL) {
        enter_typed_text(e);
        return false;
    }
    const text_field_result result = text_field_feed(&rows->typed, event);
    if (result == FIELD_ENTERED) {
        enter_typed_text(e);
    } else if (result == FIELD_CANCELLED) {
        rows->typing_row = 0;
    }
    return true;
}

/* Backs out of one thing. False if there is none, and the key is then the pause menu's. */
static bool escape(editor *e)
{
    editing *ed = &e->editing;
    if (!editor_is_editing(e)) {
        editor_run_command(e, (command_event){COMMAND_PLAY_HERE, COMMAND_PRESSED});
    } else if (ed->roles != NULL) {
        return role_input_escape(ed->roles);
    } else if (e->gesture.kind != GESTURE_NONE) {
        gesture_cancel(&e->gesture, ed);
    } else if (editing_has_selection(ed)) {
        ed->selected = NO_SELECTION;
    } else {
        return false;
    }
    return true;
}

static bool use_key(editor *e, const SDL_Event *event)
{
    if (is_typing(e)) {
        return type(e, event);
    }
    if (event->type != SDL_KEYDOWN || !e->is_open || e->lab_is_open) {
        return false;
    }
    if (event->key.keysym.scancode == SDL_SCANCODE_ESCAPE) {
        return event->key.repeat != 0 || escape(e);
    }
    /* What is no command must not reach the player: Ctrl, say, may toggle their grab. */
    return editor_is_editing(e) &&
           command_of_event(event, e->with->status->conditions).id == COMMAND_NONE;
}

static void drag_view(editor *e, SDL_Point from, SDL_Point to)
{
    view_drag *drag = &e->drag;
    if (!drag->has_moved &&
        int_abs(to.x - drag->pressed_at.x) + int_abs(to.y - drag->pressed_at.y) > DRAG_PIXELS) {
        drag->has_moved = true;
        from = drag->pressed_at;
    }
    if (drag->has_moved) {
        design_camera_move(&e->camera, (vec2){(from.x - to.x) / e->camera.scale,
                                              (from.y - to.y) / e->camera.scale});
    }
}

static void press(editor *e, Uint8 pressed)
{
    const bool edits = editor_is_editing(e);
    if (edits && (!editor_points_at_view(e) || document_get_status(e->editing.doc).has_conflict)) {
        gesture_cancel(&e->gesture, &e->editing);
        if (playtest_view_click(&e->playtest)) {
            e->is_playing = session_is_demonstrating(e->with->session);
        } else if (pressed == SDL_BUTTON_LEFT) {
            work_panels(e);
        }
    } else if (edits && e->editing.roles == NULL && !e->drag_key_is_down &&
               (pressed == SDL_BUTTON_LEFT || pressed == SDL_BUTTON_RIGHT)) {
        gesture_press(&e->gesture, &e->editing, editor_pointer(e), pressed == SDL_BUTTON_LEFT);
        e->gesture_button = pressed;
    } else {
        e->drag = (view_drag){pressed, e->panels.widgets.pointer, false};
    }
}

/* A click while playing plays what the playtester shows there, or else moves the player there. */
static void click_while_playing(editor *e, Uint8 clicked)
{
    const SDL_Rect bar = editor_current_layout(e).status_bar;
    if (SDL_PointInRect(&e->panels.widgets.pointer, &bar)) {
        editor_run_command(e, (command_event){COMMAND_PLAY_HERE, COMMAND_PRESSED});
    } else if (clicked == SDL_BUTTON_RIGHT ||
               (clicked == SDL_BUTTON_LEFT && !playtest_view_click(&e->playtest))) {
        test_run_start(&e->test, e->with->session, hit_cell(editor_pointer(e).at));
        e->camera.feet = vec2_of(state_feet(session_state(e->with->session)));
    }
}

static void release(editor *e, Uint8 released)
{
    if (released == e->drag.button) {
        e->drag.button = 0;
        if (!e->drag.has_moved && !editor_is_editing(e)) {
            click_while_playing(e, released);
        } else if (!e->drag.has_moved && e->editing.roles != NULL && released == SDL_BUTTON_LEFT) {
            role_input_click(e->editing.roles, editor_pointer(e).at);
        }
    } else if (released == e->gesture_button) {
        e->gesture_button = 0;
        gesture_release(&e->gesture, &e->editing);
    }
}

static bool use_mouse(editor *e, const SDL_Event *event, SDL_Point was)
{
    widgets *w = &e->panels.widgets;
    if (!e->is_open) {
        return event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT &&
               playtest_view_click(&e->playtest);
    }
    if (e->drag.button != 0) {
        drag_view(e, was, w->pointer);
    }
    gesture_move(&e->gesture, editor_pointer(e));
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        press(e, event->button.button);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        release(e, event->button.button);
    } else if (event->type == SDL_MOUSEWHEEL && editor_is_editing(e) && !editor_points_at_view(e)) {
        work_panels(e);
    } else if (event->type == SDL_MOUSEWHEEL) {
        design_camera_zoom(&e->camera, w->pointer,
                           int_clamp(event->wheel.y, -MOST_ZOOM_STEPS, MOST_ZOOM_STEPS));
    }
    return event->type != SDL_MOUSEMOTION;
}

/* SDL sends text only while it is asked to. */
static void ask_for_text(editor *e)
{
    if (is_typing(e) != e->started_text) {
        e->started_text = is_typing(e);
        (e->started_text ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

bool editor_input_event(editor *e, const SDL_Event *event)
{
    widgets *w = &e->panels.widgets;
    const SDL_Point was = w->pointer;
    if (event->type == SDL_MOUSEBUTTONDOWN) {
        enter_typed_text(e);
    }
    widgets_feed(w, event);
    playtest_view_point(&e->playtest, event);
    bool used = false;
    if (event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL) {
        used = use_mouse(e, event, was);
    } else if (event->type == SDL_KEYDOWN || event->type == SDL_TEXTINPUT ||
               event->type == SDL_TEXTEDITING) {
        used = use_key(e, event);
    } else if (event_leaves_window(event)) {
        /* No release will come for what is held. */
        e->drag_key_is_down = false;
        e->drag.button = 0;
        if (e->gesture_button != 0) {
            release(e, e->gesture_button);
        }
    }
    widgets_end_pass(w);
    ask_for_text(e);
    return used;
}

static double distance_outside(int at, int start, int size)
{
    return at - int_clamp(at, start, start + size);
}

/* A drag past the view's edge scrolls it, but for a stroke. The gesture follows any move of the
 * camera. */
void editor_input_update(editor *e, double seconds)
{
    ask_for_text(e);
    if (e->gesture.kind == GESTURE_NONE) {
        return;
    }
    if (e->gesture.kind != GESTURE_STROKE && e->gesture_button != 0) {
        const SDL_Point at = e->panels.widgets.pointer;
        const SDL_Rect view = editor_current_layout(e).view;
        const double rate = SDL_min(seconds, longest_frame) * scroll_rate / e->camera.scale;
        design_camera_move(&e->camera, (vec2){distance_outside(at.x, view.x, view.w) * rate,
                                              distance_outside(at.y, view.y, view.h) * rate});
    }
    gesture_move(&e->gesture, editor_pointer(e));
}
