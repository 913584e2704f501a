#include "editor/editor.h"

#include <stdio.h>
#include <stdlib.h>

#include "editor/design_view.h"
#include "editor/reach_view.h"

struct editor {
    design_view design;
    reach_view reach;
};

editor *editor_create(const tool_context *context)
{
    editor *e = calloc(1, sizeof *e);
    if (e == NULL) {
        fputs("coyote: error: out of memory\n", stderr);
        return NULL;
    }
    e->design.with = e->reach.with = context;
    return e;
}

static void destroy(void *self)
{
    editor *e = self;
    reach_view_close(&e->reach);
    free(e);
}

static void add_status(const void *self, tool_status *status)
{
    const editor *e = self;
    status->conditions |= WHEN_EDITOR | (e->design.open ? WHEN_DESIGN_VIEW : 0U);
    status->is_open |= e->design.open;
    status->covers_game |= e->design.open;
}

static bool handle_event(void *self, const SDL_Event *event)
{
    editor *e = self;
    return design_view_event(&e->design, event);
}

static void run_command(void *self, command_event command)
{
    editor *e = self;
    if (command.id == COMMAND_REACH) {
        reach_view_toggle(&e->reach);
    } else {
        design_view_command(&e->design, command.id);
    }
}

static bool update(void *self, double seconds)
{
    (void)seconds;
    editor *e = self;
    design_view_update(&e->design);
    return reach_view_update(&e->reach);
}

static void draw_overlay(void *self, viewport *view)
{
    const editor *e = self;
    if (e->design.open) {
        *view = design_view_viewport(&e->design);
        design_view_draw_level(&e->design);
    }
    reach_view_draw(&e->reach, view);
}

static void draw_interface(void *self)
{
    const editor *e = self;
    if (e->design.open) {
        design_view_draw_status(&e->design);
    }
}

const tool_type editor_tool = {destroy, add_status,   handle_event,  run_command,
                               update,  draw_overlay, draw_interface};
