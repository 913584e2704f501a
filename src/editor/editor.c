#include "editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "editor/design_view.h"
#include "editor/playtest_view.h"

struct editor {
    design_view design;
    playtest_view playtest;
};

editor *editor_create(const tool_context *context)
{
    editor *e = calloc(1, sizeof *e);
    if (e == NULL) {
        fputs("coyote: error: out of memory\n", stderr);
        return NULL;
    }
    e->design.with = e->playtest.with = context;
    return e;
}

static void destroy(void *self)
{
    free(self);
}

static void add_status(const void *self, tool_status *status)
{
    const editor *e = self;
    status->conditions |= WHEN_EDITOR | (e->design.open ? WHEN_DESIGN_VIEW : 0U);
    status->is_open |= e->design.open;
    status->covers_game |= e->design.open;
    playtest_view_add_status(&e->playtest, status);
}

/* In the design view a press may begin a drag, so there the release is the click. */
static bool is_click(const editor *e, const SDL_Event *event)
{
    return e->design.open
               ? design_view_is_click(&e->design, event)
               : event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT;
}

static bool handle_event(void *self, const SDL_Event *event)
{
    editor *e = self;
    playtest_view_point(&e->playtest, event);
    if (is_click(e, event) && playtest_view_click(&e->playtest)) {
        design_view_drop_press(&e->design);
        return true;
    }
    return design_view_event(&e->design, event);
}

static void run_command(void *self, command_event command)
{
    editor *e = self;
    if (command.id == COMMAND_PLAYTEST) {
        e->playtest.shown = !e->playtest.shown;
    } else {
        design_view_command(&e->design, command.id);
    }
}

static bool update(void *self, double seconds)
{
    (void)seconds;
    editor *e = self;
    design_view_update(&e->design);
    playtest_view_update(&e->playtest, e->design.open ? design_view_bar_height(&e->design) : 0);
    return false;
}

static void draw_overlay(void *self, viewport *view)
{
    editor *e = self;
    if (e->design.open) {
        *view = design_view_viewport(&e->design);
        design_view_draw_level(&e->design);
    }
    const viewport clear = e->design.open ? design_view_within_rulers(&e->design) : *view;
    playtest_view_draw_overlay(&e->playtest, &clear);
}

static void draw_interface(void *self)
{
    const editor *e = self;
    if (e->design.open) {
        design_view_draw_status(&e->design, playtest_view_has_target(&e->playtest));
    }
    playtest_view_draw_panel(&e->playtest);
}

const tool_type editor_tool = {destroy, add_status,   handle_event,  run_command,
                               update,  draw_overlay, draw_interface};
