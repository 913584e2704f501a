#include "editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "editor/editor_state.h"
#include "game/input/labels.h"

static void destroy(void *self)
{
    editor *e = self;
    editable_level_free(&e->gesture.stroke);
    editable_level_free(&e->editing.clipboard);
    document_close(e->editing.doc);
    map_roles_reset(&e->roles);
    panels_close(&e->panels);
    free(e);
}

editor *editor_create(const tool_context *context)
{
    editor *e = calloc(1, sizeof *e);
    if (e != NULL && !panels_open(&e->panels, context)) {
        destroy(e);
        e = NULL;
    }
    if (e == NULL) {
        fputs("coyote: error: out of memory\n", stderr);
        return NULL;
    }
    e->with = e->camera.with = e->playtest.with = context;
    e->editing = (editing){context, .turns_to_fit = true, .selected = NO_SELECTION};
    map_roles_init(&e->roles, context);
    return e;
}

static void add_status(const void *self, tool_status *status)
{
    const editor *e = self;
    status->conditions |= WHEN_EDITOR;
    if (e->level_opening != session_level_opening(e->with->session)) {
        return;
    }
    if ((e->is_open || e->test.has_start) && !e->lab_is_open) {
        status->conditions |= WHEN_CAN_EDIT;
    }
    if (e->is_open) {
        status->conditions |= WHEN_DESIGN_VIEW;
        status->is_open = true;
        status->own_view = e->camera.clear;
    }
    if (editor_is_editing(e)) {
        status->conditions |= WHEN_EDITING;
        status->speed = 0;
    }
    playtest_view_add_status(&e->playtest, status);
    if (e->is_open) {
        status->covered_height += editor_current_layout(e).status_bar.h;
    }
}

static bool handle_event(void *self, const SDL_Event *event)
{
    editor_follow_game(self);
    return editor_input_event(self, event);
}

static void run_command(void *self, command_event command)
{
    editor_follow_game(self);
    editor_run_command(self, command);
}

static void offer_draft(editor *e)
{
    if (e->must_offer_draft && e->editing.doc == NULL && document_has_unsaved_work(e->with)) {
        notice_say(e->with->notices, NOTICE_TOP,
                   "You have unsaved edits to this level. {1} brings them back.",
                   label_of_key(COMMAND_DESIGN_VIEW).text);
    }
    e->must_offer_draft = false;
}

static bool update(void *self, double seconds)
{
    editor *e = self;
    const uint32_t revision = session_level_revision(e->with->session);
    editor_follow_game(e);
    offer_draft(e);
    editor_input_update(e, seconds);
    bool changed = false;
    if (editor_is_editing(e)) {
        gesture_preview(&e->gesture, &e->editing);
        changed = e->gesture.kind != GESTURE_NONE ||
                  inspector_update(&e->panels.inspector, &e->editing, seconds);
    } else {
        test_run_update(&e->test, e->with->session);
    }
    if (e->is_open && !editor_is_editing(e) && e->drag.button == 0) {
        design_camera_follow(&e->camera);
    }
    if (e->editing.doc != NULL) {
        document_update(e->editing.doc, seconds);
    }
    playtest_view_update(&e->playtest);
    return changed || revision != session_level_revision(e->with->session);
}

static void draw_overlay(void *self, viewport *view)
{
    editor_follow_game(self);
    editor_draw_level(self, view);
}

static void draw_interface(void *self)
{
    editor_draw_panels(self);
}

const tool_type editor_tool = {destroy, add_status,   handle_event,  run_command,
                               update,  draw_overlay, draw_interface};
