/* The menu over a paused level. */
#include "game/game.h"
#include "game/hud/hud.h"
#include "ui/menu_style.h"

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

static void enter(app *a, menu *m)
{
    (void)a;
    *m = look_dialog_menu(dialog, ROW_COUNT);
}

static void choose(app *a, int row)
{
    switch (row) {
    case ROW_RESTART:
        play_restart(a);
        break;
    case ROW_TUNE:
        lab_show_panel(a->workbench.lab, true);
        app_pop(a);
        break;
    case ROW_LEVELS:
        app_push(a, &levels_screen);
        break;
    case ROW_OPTIONS:
        app_push(a, &options_screen);
        break;
    case ROW_TITLE:
        app_show(a, &title_screen);
        break;
    case ROW_QUIT:
        a->quitting = true;
        break;
    default:
        app_pop(a);
    }
}

static void act(app *a, menu *m, menu_input input)
{
    if (menu_chooses(input.command)) {
        choose(a, m->selected);
    } else if (menu_leaves(input.command)) {
        choose(a, ROW_RESUME);
    } else if (input.command == MENU_RESTART) {
        choose(a, ROW_RESTART);
    }
}

static void draw(app *a, const menu *m)
{
    static const char *const labels[ROW_COUNT] = {
        "Resume", "Restart", "Tune the feel", "Levels", "Options", "Title screen", "Quit",
    };
    graphics *g = &a->graphics;
    hud_draw_counters(g, a->session.level.world, timeline_state(a->session.run));
    hud_draw_caption(g->list, a->session.level.name);
    look_dialog(g->list, dialog, "Paused");
    look_rows(g->list, m, labels);
    hints_draw_for_play(g->list, &a->devices, timeline_tuning(a->session.run));
}

const screen pause_screen = {.enter = enter, .act = act, .draw = draw};
