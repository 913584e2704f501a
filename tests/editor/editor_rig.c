#include "editor/editor_rig.h"

#include "lab/lab.h"

static editor *latest;

static void add_tools(rig *r)
{
    latest = editor_create(game_tool_context(r->game));
    lab *l = lab_create(game_tool_context(r->game), NULL, NULL);
    assert_true(latest != NULL && l != NULL);
    game_add_tool(r->game, &editor_tool, latest);
    game_add_tool(r->game, &lab_tool, l);
}

int editor_rig_setup(void **state)
{
    const int status = rig_setup(state);
    rig *r = *state;
    r->add_tools = add_tools;
    add_tools(r);
    return status;
}

int editor_rig_setup_playtests(void **state)
{
    const int status = editor_rig_setup(state);
    rig *r = *state;
    r->runs_playtests = true;
    rig_relaunch(r);
    return status;
}

viewport editor_rig_viewport(void)
{
    viewport view = {0};
    editor_tool.draw_overlay(latest, &view);
    return view;
}
