#include "editor/editor_rig.h"

#include <string.h>

#include "editor/editor_state.h"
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

SDL_Point editor_rig_pixel(double x, double y)
{
    const viewport view = editor_rig_viewport();
    return viewport_pixel(&view, (vec2){x, y});
}

void editor_rig_play(rig *r)
{
    rig_tap(r, SDL_SCANCODE_F3);
    rig_tap(r, SDL_SCANCODE_RETURN);
}

void editor_rig_edit(rig *r, const char *text)
{
    rig_open(r, rig_write(r, "edit.json", text));
    rig_tap(r, SDL_SCANCODE_F3);
}

const char *editor_rig_save(rig *r)
{
    editor_rig_chord(r, KMOD_LCTRL, SDL_SCANCODE_S);
    return scratch_read(rig_path(r, "edit.json"));
}

void editor_rig_chord(rig *r, SDL_Keymod held, SDL_Scancode key)
{
    SDL_Event press = key_event(key, true);
    press.key.keysym.mod = (Uint16)held;
    rig_send(r, press);
    rig_hold(r, key, false);
    rig_frame(r, 0);
}

SDL_Point editor_rig_palette_button(int32_t index)
{
    const SDL_Rect area = latest->panels.palette.buttons[index];
    return (SDL_Point){area.x + area.w / 2, area.y + area.h / 2};
}

void editor_rig_choose(rig *r, const char *name)
{
    for (int32_t i = 0; strcmp(palette_item_at(latest->editing.item).name, name) != 0; i++) {
        assert_true(i < PALETTE_ITEM_COUNT);
        rig_tap(r, SDL_SCANCODE_RIGHTBRACKET);
    }
}

void editor_rig_drag(rig *r, Uint8 pressed, SDL_Point from, SDL_Point to)
{
    const SDL_Point start = editor_rig_pixel(from.x + 0.5, from.y + 0.5);
    const SDL_Point end = editor_rig_pixel(to.x + 0.5, to.y + 0.5);
    rig_send(r, (SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = pressed, .x = start.x,
                                       .y = start.y}});
    rig_frame(r, 0);
    rig_mouse(r, SDL_MOUSEMOTION, end);
    rig_send(r,
             (SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = pressed, .x = end.x, .y = end.y}});
    rig_frame(r, 0);
}

void editor_rig_click(rig *r, int column, int row)
{
    editor_rig_drag(r, SDL_BUTTON_LEFT, (SDL_Point){column, row}, (SDL_Point){column, row});
}
