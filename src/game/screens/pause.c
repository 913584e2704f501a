/* The menu over a paused level. */
#include "game/hud/hud.h"
#include "game/screens/screen.h"

typedef enum choice {
    CHOICE_RESUME,
    CHOICE_RESET_FEEL,
    CHOICE_RETRY,
    CHOICE_RESTART,
    CHOICE_TUNE,
    CHOICE_EDIT,
    CHOICE_LEVELS,
    CHOICE_OPTIONS,
    CHOICE_TITLE,
    CHOICE_QUIT,
    CHOICE_COUNT
} choice;

enum {
    DIALOG_WIDTH = 220
};

/* The screen's state. */
typedef struct pause_menu {
    choice rows[CHOICE_COUNT];
    SDL_Rect dialog;
} pause_menu;

static bool is_offered(const screen_context *with, choice which)
{
    switch (which) {
    case CHOICE_RESET_FEEL:
        return session_run_warnings(with->session).feel_is_changed;
    case CHOICE_RETRY:
        return !session_is_watching(with->session) && with->tools->speed > 0;
    case CHOICE_EDIT:
        return (with->tools->conditions & WHEN_EDITOR) != 0;
    default:
        return true;
    }
}

static void enter(screen *self)
{
    pause_menu *shown = self->state;
    int count = 0;
    for (choice each = 0; each < CHOICE_COUNT; each++) {
        if (is_offered(self->with, each)) {
            shown->rows[count++] = each;
        }
    }
    const int height = DIALOG_HEADING_HEIGHT + count * MENU_ROW_HEIGHT + 10;
    shown->dialog = (SDL_Rect){(CANVAS_WIDTH - DIALOG_WIDTH) / 2, (CANVAS_HEIGHT - height) / 2 - 9,
                               DIALOG_WIDTH, height};
    self->menu = menu_in_dialog(shown->dialog, count);
}

static screen_request choose(screen *self, choice chosen)
{
    switch (chosen) {
    case CHOICE_RESET_FEEL:
        return (screen_request){SCREEN_POP, .command = COMMAND_RESET_FEEL};
    case CHOICE_RETRY:
        return (screen_request){SCREEN_POP, .command = COMMAND_RETRY};
    case CHOICE_RESTART:
        session_restart(self->with->session);
        return screen_do(SCREEN_STAY);
    case CHOICE_TUNE:
        return (screen_request){SCREEN_POP, .command = COMMAND_OPEN_PANEL};
    case CHOICE_EDIT:
        return (screen_request){SCREEN_POP, .command = COMMAND_OPEN_EDITOR};
    case CHOICE_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case CHOICE_OPTIONS:
        return screen_go(SCREEN_PUSH, SCREEN_OPTIONS);
    case CHOICE_TITLE:
        return screen_go(SCREEN_REPLACE, SCREEN_TITLE);
    case CHOICE_QUIT:
        return screen_do(SCREEN_QUIT);
    default:
        return screen_do(SCREEN_POP);
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    const pause_menu *shown = self->state;
    if (nav_chooses(input.nav)) {
        return choose(self, shown->rows[self->menu.selected]);
    }
    if (input.nav == NAV_RESTART && is_offered(self->with, CHOICE_RETRY)) {
        return choose(self, CHOICE_RETRY);
    }
    return screen_do(nav_leaves(input.nav) ? SCREEN_POP : SCREEN_STAY);
}

static void draw(screen *self)
{
    const pause_menu *shown = self->state;
    const session *s = self->with->session;
    const run_warnings warnings = session_run_warnings(s);
    const bool only_time_is_lost = warnings.sets_no_time && !warnings.feel_is_changed;
    const char *const labels[CHOICE_COUNT] = {
        [CHOICE_RESUME] = tr("Resume"),
        [CHOICE_RESET_FEEL] = tr(command_describe(COMMAND_RESET_FEEL)->label),
        [CHOICE_RETRY] = tr(command_describe(COMMAND_RETRY)->label),
        [CHOICE_RESTART] = tr(only_time_is_lost ? "Restart to set a time" : "Restart"),
        [CHOICE_TUNE] = tr(command_describe(COMMAND_OPEN_PANEL)->label),
        [CHOICE_EDIT] = tr(command_describe(COMMAND_OPEN_EDITOR)->label),
        [CHOICE_LEVELS] = tr("Levels"),
        [CHOICE_OPTIONS] = tr("Options"),
        [CHOICE_TITLE] = tr("Title screen"),
        [CHOICE_QUIT] = tr("Quit"),
    };
    graphics *g = self->with->graphics;
    hud_draw_counters(g, session_level(s)->world, session_state(s));
    hud_draw_caption(g->list, tr_in("level", session_level(s)->name));
    hud_draw_badges(g->list, self->with->devices, (hud_badges){warnings, .below_caption = true});
    draw_dialog(g->list, shown->dialog, tr("Paused"));
    for (int row = 0; row < self->menu.count; row++) {
        menu_draw_row(g->list, &self->menu, row, ALIGN_CENTRE, labels[shown->rows[row]]);
    }
    hints_draw_for_play(g->list, self->with->devices, session_abilities(s));
}

const screen_type pause_screen = {sizeof(pause_menu), enter, .input = handle_input, .draw = draw};
