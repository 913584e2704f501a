/* The first screen: one press from play, with the controls in view. */
#include "game/game.h"
#include "game/hud/key_caps.h"
#include "ui/menu_style.h"

enum {
    ROW_PLAY,
    ROW_LEVELS,
    ROW_OPTIONS,
    ROW_QUIT,
    ROW_COUNT
};

enum {
    MENU_WIDTH = 128
};

static void enter(app *a, menu *m)
{
    (void)a;
    *m = menu_of((SDL_Rect){(CANVAS_WIDTH - MENU_WIDTH) / 2, 164, MENU_WIDTH, LOOK_ROW}, ROW_COUNT);
}

static int32_t next_level(const app *a)
{
    return catalogue_next_unfinished(&a->catalogue, &a->profile.progress);
}

/* A finished campaign starts over. */
static void start(app *a)
{
    const catalogue *levels = &a->catalogue;
    if (levels->campaign_count == 0) {
        app_push(a, &levels_screen);
    } else {
        play_file(a, levels->files.paths[next_level(a) % levels->campaign_count]);
    }
}

/* The lab's key is listed here, so it leads to where there is most to tune. */
static bool intercept(app *a, menu_input input, device_report report)
{
    (void)input;
    const catalogue *levels = &a->catalogue;
    if (!control_equals(report.pressed, control_of_lab(report.pressed.device)) ||
        levels->shipped_count == 0) {
        return false;
    }
    if (play_file(a, levels->files.paths[levels->shipped_count - 1])) {
        lab_show_panel(a->workbench.lab, true);
    }
    return true;
}

static void act(app *a, menu *m, menu_input input)
{
    if (input.command == MENU_BACK) {
        menu_select(m, ROW_QUIT);
    } else if (!menu_chooses(input.command) && input.command != MENU_PAUSE) {
        return;
    } else if (m->selected == ROW_PLAY) {
        start(a);
    } else if (m->selected == ROW_QUIT) {
        a->quitting = true;
    } else {
        app_push(a, m->selected == ROW_LEVELS ? &levels_screen : &options_screen);
    }
}

static void draw(app *a, const menu *m)
{
    graphics *g = &a->graphics;
    const bool begun = next_level(a) > 0 && next_level(a) < a->catalogue.campaign_count;
    const char *const labels[ROW_COUNT] = {begun ? "Continue" : "Play", "Levels", "Options",
                                           "Quit"};

    scene_draw_logo(g->scene,
                    (SDL_Rect){(CANVAS_WIDTH - LOGO_WIDTH) / 2, 40, LOGO_WIDTH, LOGO_HEIGHT});
    draw_text(g->list, CANVAS_WIDTH / 2, 118, look_bold(LOOK_PANEL, ALIGN_CENTRE),
              "A platformer about how a jump feels");
    look_panel(g->list, rect_inset(menu_area(m), -7, -7));
    look_rows(g->list, m, labels);
    hints_draw_for_play(g->list, &a->devices, NULL);
}

const screen title_screen = {.enter = enter, .intercept = intercept, .act = act, .draw = draw};
