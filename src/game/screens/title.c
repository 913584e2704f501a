/* The first screen: one press from play, with the controls in view. */
#include "game/hud/key_caps.h"
#include "game/screens/screen.h"

enum {
    ROW_PLAY,
    ROW_LEVELS,
    ROW_TUNE,
    ROW_OPTIONS,
    ROW_QUIT,
    ROW_COUNT
};

enum {
    MENU_WIDTH = 128
};

static void enter(screen *self)
{
    self->menu = menu_of(
        (SDL_Rect){(CANVAS_WIDTH - MENU_WIDTH) / 2, 164, MENU_WIDTH, MENU_ROW_HEIGHT}, ROW_COUNT);
}

static int32_t next_level(const screen *self)
{
    return level_list_next_unfinished(self->with->levels, &self->with->profile->progress);
}

/* A finished campaign starts over. */
static screen_request start_campaign(screen *self)
{
    const level_list *levels = self->with->levels;
    if (levels->campaign_count == 0) {
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    }
    session_open_file(self->with->session,
                      levels->files.paths[next_level(self) % levels->campaign_count]);
    return screen_do(SCREEN_STAY);
}

/* In the first playground, which has the most to tune. */
static screen_request open_lab(screen *self)
{
    const level_list *levels = self->with->levels;
    const int32_t index = int_min(levels->campaign_count, levels->shipped_count - 1);
    const bool opened =
        index >= 0 && session_open_file(self->with->session, levels->files.paths[index]);
    return (screen_request){.command = opened ? COMMAND_OPEN_PANEL : COMMAND_NONE};
}

static screen_request handle_input(screen *self, screen_input input)
{
    if (command_of_control(input.device.pressed, self->with->tools->conditions) == COMMAND_PANEL) {
        return open_lab(self);
    }
    if (input.nav == NAV_BACK) {
        menu_select(&self->menu, ROW_QUIT);
    }
    if (!nav_chooses(input.nav) && input.nav != NAV_PAUSE) {
        return screen_do(SCREEN_STAY);
    }
    switch (self->menu.selected) {
    case ROW_PLAY:
        return start_campaign(self);
    case ROW_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case ROW_TUNE:
        return open_lab(self);
    case ROW_OPTIONS:
        return screen_go(SCREEN_PUSH, SCREEN_OPTIONS);
    default:
        return screen_do(SCREEN_QUIT);
    }
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const bool begun =
        next_level(self) > 0 && next_level(self) < self->with->levels->campaign_count;
    const char *const labels[ROW_COUNT] = {begun ? "Continue" : "Play", "Levels",
                                           command_describe(COMMAND_OPEN_PANEL)->label, "Options",
                                           "Quit"};

    scene_draw_logo(g->scene,
                    (SDL_Rect){(CANVAS_WIDTH - LOGO_WIDTH) / 2, 40, LOGO_WIDTH, LOGO_HEIGHT});
    draw_text(g->list, CANVAS_WIDTH / 2, 118, menu_bold(MENU_PANEL, ALIGN_CENTRE),
              "A platformer about how a jump feels");
    draw_panel(g->list, rect_inset(menu_area(m), -7, -7));
    menu_draw_rows(g->list, m, labels);
    hints_draw_for_play(g->list, self->with->devices, ALL_ABILITIES);
}

const screen_type title_screen = {.enter = enter, .input = handle_input, .draw = draw};
