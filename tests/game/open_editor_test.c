/* The ways into the editor from the game's menus. */
#include "game/pack_rig.h"

/* A tool that does nothing but note the command. Its state is whether it has come. */
static void add_status(const void *self, tool_status *status)
{
    status->conditions |= WHEN_EDITOR;
    status->is_open = *(const bool *)self;
}

static void run_command(void *self, command_event command)
{
    *(bool *)self |= command.id == COMMAND_OPEN_EDITOR;
}

static bool ignore_event(void *self, const SDL_Event *event)
{
    (void)self;
    (void)event;
    return false;
}

static bool ignore_time(void *self, double seconds)
{
    (void)self;
    (void)seconds;
    return false;
}

static void draw_no_overlay(void *self, viewport *view)
{
    (void)self;
    (void)view;
}

static void draw_nothing(void *self)
{
    (void)self;
}

static void add_editor(const rig *r)
{
    static const tool_type type = {SDL_free,    add_status,      ignore_event, run_command,
                                   ignore_time, draw_no_overlay, draw_nothing};
    game_add_tool(r->game, &type, SDL_calloc(1, sizeof(bool)));
}

static bool is_editing(const rig *r)
{
    return game_tool_context(r->game)->status->is_open;
}

static void the_list_opens_the_selected_level_in_the_editor(void **state)
{
    rig *r = *state;
    add_editor(r);
    rig_click(r, "Levels");
    rig_click(r, "Campaign");
    rig_tap(r, SDL_SCANCODE_RIGHT);
    rig_tap(r, SDL_SCANCODE_DOWN);
    rig_tap(r, SDL_SCANCODE_RETURN);
    pack_rig_assert_playing(r, "Two");
    assert_false(is_editing(r));

    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Levels");
    rig_click(r, "Campaign");
    rig_tap(r, SDL_SCANCODE_UP);
    rig_click(r, "Edit");
    pack_rig_assert_playing(r, "One");
    assert_true(is_editing(r));
}

static void the_pause_menu_opens_the_level_in_the_editor(void **state)
{
    rig *r = *state;
    rig_click(r, "Play");
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    assert_null(rig_shows(r, "Edit this level"));
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    add_editor(r);
    rig_tap(r, SDL_SCANCODE_ESCAPE);
    rig_click(r, "Edit this level");
    pack_rig_assert_playing(r, "One");
    assert_true(is_editing(r));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_list_opens_the_selected_level_in_the_editor),
        RIG_TEST(the_pause_menu_opens_the_level_in_the_editor),
    };
    return cmocka_run_group_tests(tests, pads_setup, pads_teardown);
}
