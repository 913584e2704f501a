/* The menu over a paused level. */
#include "game/hud/hud.h"
#include "game/screens/screen.h"

enum {
    ROW_RESUME,
    ROW_RESTART,
    ROW_TUNE,
    ROW_LEVELS,
    ROW_OPTIONS,
    ROW_TITLE,
    ROW_QUIT,
    ROW_COUNT
};

static const SDL_Rect dialog = {220, 74, 200, 194};

static void enter(screen *self)
{
    self->menu = menu_in_dialog(dialog, ROW_COUNT);
}

static screen_request choose(screen *self, int row)
{
    switch (row) {
    case ROW_RESTART:
        session_restart(self->with->session);
        return screen_do(SCREEN_STAY);
    case ROW_TUNE:
        return (screen_request){SCREEN_POP, .command = COMMAND_OPEN_PANEL};
    case ROW_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case ROW_OPTIONS:
        return screen_go(SCREEN_PUSH, SCREEN_OPTIONS);
    case ROW_TITLE:
        return screen_go(SCREEN_REPLACE, SCREEN_TITLE);
    case ROW_QUIT:
        return screen_do(SCREEN_QUIT);
    default:
        return screen_do(SCREEN_POP);
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    if (nav_chooses(input.nav)) {
        return choose(self, self->menu.selected);
    }
    if (input.nav == NAV_RESTART) {
        return choose(self, ROW_RESTART);
    }
    return screen_do(nav_leaves(input.nav) ? SCREEN_POP : SCREEN_STAY);
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    const char *const labels[ROW_COUNT] = {
        "Resume",       "Restart", command_describe(COMMAND_OPEN_PANEL)->label, "Levels", "Options",
        "Title screen", "Quit",
    };
    graphics *g = self->with->graphics;
    hud_draw_counters(g, session_level(self->with->session)->world,
                      session_state(self->with->session));
    hud_draw_caption(g->list, session_level(self->with->session)->name);
    draw_dialog(g->list, dialog, "Paused");
    menu_draw_rows(g->list, m, labels);
    hints_draw_for_play(g->list, self->with->devices,
                        timeline_tuning(session_timeline(self->with->session)));
}

const screen_type pause_screen = {.enter = enter, .input = handle_input, .draw = draw};
