/* Going between the game, editing and playing, and the commands that do so or move the camera. */
#include "editor/editing/edit_commands.h"
#include "editor/editor_state.h"
#include "editor/roles/role_input.h"
#include "editor/roles/role_overlay.h"
#include "editor/view/selection_draw.h"

enum {
    KEY_PAN_PIXELS = 48 /* before scaling */
};

level_pointer editor_pointer(const editor *e)
{
    const widgets *w = &e->panels.widgets;
    const viewport view = design_camera_view(&e->camera, (SDL_Rect){0});
    return (level_pointer){viewport_to_level(&view, w->pointer.x + 0.5, w->pointer.y + 0.5),
                           HANDLE_REACH * graphics_tool_scale(e->with->graphics) / view.scale,
                           w->fine_key};
}

bool editor_points_at_view(const editor *e)
{
    const widgets *w = &e->panels.widgets;
    const SDL_Rect view = editor_current_layout(e).view;
    return w->pointing && SDL_PointInRect(&w->pointer, &view) &&
           !playtest_view_points_at_panel(&e->playtest);
}

void editor_end_gestures(editor *e)
{
    gesture_cancel(&e->gesture, &e->editing);
    e->panels.inspector.rows.typing_row = 0;
    e->gesture_button = e->drag.button = 0;
    e->drag_key_is_down = false;
}

/* Tells the camera and the playtester's view which part of the window is theirs. */
static void lay_out(editor *e)
{
    const SDL_Rect view = editor_current_layout(e).view;
    e->playtest.shown = e->is_open ? e->panels.shows_playtest : e->playtest_in_game;
    e->playtest.space = e->is_open ? view : e->with->status->game_area;
    e->playtest.is_thin = e->is_open;
    e->playtest.is_editing = editor_is_editing(e);
    e->camera.clear = view;
    e->camera.clear.h = int_max(view.h - playtest_view_covered_height(&e->playtest), 1);
}

/* A map's parts are listed only while they are on show, since that takes a load of its own. */
static void follow_roles(editor *e)
{
    const bool is_map =
        e->editing.doc != NULL && document_get_status(e->editing.doc).origin == ORIGIN_IMPORTED;
    if (!is_map && e->editing.roles != NULL) {
        map_roles_reset(&e->roles);
        e->panels.role_list = (role_list){0};
    }
    e->editing.roles = is_map ? &e->roles : NULL;
    if (is_map && editor_is_editing(e)) {
        map_roles_follow(&e->roles);
    }
    if (e->roles.must_show_place) {
        e->roles.must_show_place = false;
        role_overlay_show_selection(&e->roles, &e->camera);
    }
}

static void close_document(editor *e)
{
    editable_level_free(&e->gesture.stroke);
    e->gesture = (gesture){0};
    editor_end_gestures(e);
    document_close(e->editing.doc);
    e->editing.doc = NULL;
    e->editing.selected = NO_SELECTION;
    e->editing.channel = 0;
    e->is_open = false;
    e->test = (test_run){0};
    inspector_reset(&e->panels.inspector);
}

static void start_editing(editor *e)
{
    const bool was_open = e->is_open;
    test_run_keep_trail(&e->test, e->with->session);
    if (e->editing.doc == NULL) {
        e->editing.doc = document_open(e->with);
    }
    e->is_open = e->editing.doc != NULL;
    e->is_playing = false;
    e->drag.button = 0;
    follow_roles(e);
    lay_out(e);
    if (!was_open) {
        e->run_is_unplayed = test_run_is_unplayed(e->with->session);
        design_camera_show_player(&e->camera);
    }
}

static void follow_document(editor *e)
{
    const document_status status = document_get_status(e->editing.doc);
    if (status.reloads != e->reloads) {
        e->reloads = status.reloads;
        e->editing.selected = NO_SELECTION;
        editor_end_gestures(e);
    }
    if (status.has_conflict && (!e->is_open || e->is_playing)) {
        start_editing(e);
    }
    const SDL_Point shift = e->editing.unseen_shift;
    if (shift.x != 0 || shift.y != 0) {
        e->test = (test_run){0};
        e->editing.unseen_shift = (SDL_Point){0, 0};
    }
    if (e->is_open) {
        design_camera_move(&e->camera, (vec2){shift.x, shift.y}); /* the level may have shrunk */
    }
}

void editor_follow_game(editor *e)
{
    if (e->level_opening != session_level_opening(e->with->session)) {
        e->level_opening = session_level_opening(e->with->session);
        e->must_offer_draft = true;
        close_document(e);
    }
    const bool lab_is_open = (e->with->status->conditions & WHEN_PANEL_OPEN) != 0;
    const bool lab_has_opened = lab_is_open && !e->lab_is_open;
    e->lab_is_open = lab_is_open;
    e->run_is_unplayed &= editor_is_editing(e);
    follow_roles(e);
    lay_out(e);
    if (lab_has_opened && e->is_open) {
        editor_end_gestures(e);
        design_camera_find_player(&e->camera);
    }
    if (e->editing.doc != NULL) {
        follow_document(e);
    }
}

/* Away from the level, as on its button, the pointer stands for the last place played from. */
static void start_playing(editor *e, bool from_spawn)
{
    session *s = e->with->session;
    editor_end_gestures(e);
    if (!from_spawn && editor_points_at_view(e)) {
        test_run_start(&e->test, s, hit_cell(editor_pointer(e).at));
    } else if (!from_spawn && e->test.has_start) {
        test_run_start(&e->test, s, e->test.start);
    } else {
        session_restart(s);
    }
    e->is_playing = true;
    e->playtest.is_pointing = false; /* or its hint could hide the player */
}

static void toggle_editor(editor *e)
{
    if (e->is_open) {
        editor_end_gestures(e);
        e->is_open = false;
        if (e->run_is_unplayed && !timeline_is_whole(session_timeline(e->with->session))) {
            session_restart(e->with->session);
        }
    } else {
        start_editing(e);
        e->is_playing = session_is_watching(e->with->session);
    }
}

/* The arrows move the selection if there is one, and otherwise the view. */
static void run_arrow(editor *e, command_id id)
{
    const SDL_Point step = {(id == COMMAND_EDIT_RIGHT) - (id == COMMAND_EDIT_LEFT),
                            (id == COMMAND_EDIT_DOWN) - (id == COMMAND_EDIT_UP)};
    if (e->editing.mode == MOUSE_SELECT && e->gesture.kind == GESTURE_NONE &&
        editing_has_selection(&e->editing)) {
        editing_nudge(&e->editing, step);
    } else {
        const double tiles =
            KEY_PAN_PIXELS * graphics_tool_scale(e->with->graphics) / e->camera.scale;
        design_camera_move(&e->camera, (vec2){step.x * tiles, step.y * tiles});
    }
}

static void run_view_command(editor *e, command_id id)
{
    const SDL_Rect clear = e->camera.clear;
    const SDL_Point middle = {clear.x + clear.w / 2, clear.y + clear.h / 2};
    if (id == COMMAND_VIEW_PLAYER) {
        design_camera_show_player(&e->camera);
    } else if (id == COMMAND_VIEW_LEVEL) {
        design_camera_show_level(&e->camera);
    } else {
        design_camera_zoom(&e->camera,
                           editor_points_at_view(e) ? e->panels.widgets.pointer : middle,
                           id == COMMAND_ZOOM_IN ? 1 : -1);
    }
}

static void run_editing_command(editor *e, command_event command)
{
    if (command.id == COMMAND_PLAY_HERE || command.id == COMMAND_PLAY_FROM_SPAWN) {
        start_playing(e, command.id == COMMAND_PLAY_FROM_SPAWN);
    } else if (command.id == COMMAND_GUIDES) {
        e->panels.shows_guides = !e->panels.shows_guides;
    } else if (command.id == COMMAND_DRAG_VIEW) {
        e->drag_key_is_down = command.phase != COMMAND_RELEASED;
    } else if (command.id >= COMMAND_EDIT_LEFT && command.id <= COMMAND_EDIT_DOWN) {
        run_arrow(e, command.id);
    } else if (e->editing.roles != NULL) {
        role_input_command(e->editing.roles, e->editing.doc, command.id);
    } else {
        edit_command_run(&e->editing, &e->gesture, command.id, editor_pointer(e));
    }
}

void editor_run_command(editor *e, command_event command)
{
    const command_conditions when = command_describe(command.id)->when;
    if (command.id == COMMAND_DESIGN_VIEW) {
        toggle_editor(e);
    } else if (command.id == COMMAND_PLAYTEST) {
        bool *shown = e->is_open ? &e->panels.shows_playtest : &e->playtest_in_game;
        *shown = !*shown;
    } else if (when == WHEN_DESIGN_VIEW && e->is_open) {
        run_view_command(e, command.id);
    } else if (editor_is_editing(e) && (when & (WHEN_CAN_EDIT | WHEN_EDITING)) != 0) {
        run_editing_command(e, command);
    } else if (command.id == COMMAND_OPEN_EDITOR || command.id == COMMAND_PLAY_HERE) {
        start_editing(e);
    }
    lay_out(e);
}
