/* After the goal: the run's figures, what the assists did for it, and where to go next. */
#include "game/hud/key_caps.h"
#include "game/hud/numbers.h"
#include "game/screens/screen.h"

typedef enum choice {
    CHOICE_NEXT,
    CHOICE_AGAIN,
    CHOICE_TUNE,
    CHOICE_LEVELS,
    CHOICE_COUNT
} choice;

enum {
    LINE = 17,
    COLUMN_WIDTH = 184,
    MENU_WIDTH = 176
};

static const SDL_Rect dialog = {120, 20, 400, 296};

/* The screen's state: the index of the level that follows in the campaign, or -1. */
static int32_t following_level(const screen *self)
{
    return *(const int32_t *)self->state;
}

/* Without a next level the menu starts at the second choice. */
static choice choice_of_row(const menu *m, int row)
{
    return (choice)(row + CHOICE_COUNT - m->count);
}

static void enter(screen *self)
{

    const level_list *levels = self->with->levels;
    const int32_t index = level_list_find(levels, session_path(self->with->session));
    *(int32_t *)self->state = index >= 0 && index + 1 < levels->shipped_count ? index + 1 : -1;
    const int count = CHOICE_COUNT - (following_level(self) < 0 ? 1 : 0);
    const int top = dialog.y + dialog.h - 10 - (CHOICE_COUNT + count) * MENU_ROW_HEIGHT / 2;
    self->menu = menu_of(
        (SDL_Rect){(CANVAS_WIDTH - MENU_WIDTH) / 2, top, MENU_WIDTH, MENU_ROW_HEIGHT}, count);
}

static screen_request choose(screen *self, choice chosen)
{
    switch (chosen) {
    case CHOICE_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case CHOICE_TUNE:
        return (screen_request){SCREEN_POP, .command = COMMAND_OPEN_PANEL};
    case CHOICE_NEXT:
        if (following_level(self) < self->with->levels->files.count) {
            session_open_file(self->with->session,
                              self->with->levels->files.paths[following_level(self)]);
        }

        return screen_do(SCREEN_STAY);
    default:
        session_restart(self->with->session);
        return screen_do(SCREEN_STAY);
    }
}

static screen_request handle_input(screen *self, screen_input input)
{
    if (nav_chooses(input.nav)) {
        return choose(self, choice_of_row(&self->menu, self->menu.selected));
    }
    if (input.nav == NAV_RESTART) {
        return choose(self, CHOICE_AGAIN);
    }
    return input.nav == NAV_BACK ? screen_go(SCREEN_REPLACE, SCREEN_TITLE) : screen_do(SCREEN_STAY);
}

/* An edit to the level can undo the finish. */
static screen_request update(screen *self, double seconds)
{
    (void)seconds;
    return screen_do(session_is_finished(self->with->session) ? SCREEN_STAY : SCREEN_POP);
}

static void draw_rank(draw_list *list, int y, const run_result *result)
{
    char text[128];
    const int32_t margin = int_abs(result->run.ticks - result->best_before);
    if (result->rank == RUN_WATCHED) {
        text_copy(text, sizeof text, "A replay sets no best time");
    } else if (result->rank == RUN_UNRANKED) {
        text_copy(text, sizeof text, "A run with the lab's help sets no best time");
    } else if (result->rank == RUN_SLOWER) {
        snprintf(text, sizeof text, "Your best is %s",
                 format_time((uint32_t)result->best_before).text);
    } else if (result->best_before > 0) {
        snprintf(text, sizeof text, "★ A new best, by %s", format_time((uint32_t)margin).text);
    } else {
        text_copy(text, sizeof text, "★ Your time to beat: go again to race its ghost");
    }
    draw_text(list, CANVAS_WIDTH / 2, y,
              menu_text(result->rank == RUN_BEST ? MENU_GOOD : MENU_DIM, ALIGN_CENTRE), text);
}

/* Returns the first line inside it. */
static SDL_Rect draw_column(draw_list *list, int x, int y, const char *heading)
{
    const SDL_Rect well = {x, y, COLUMN_WIDTH, 4 * LINE + 10};
    SDL_Rect line = {x + 8, y + 5, well.w - 16, LINE};
    draw_rounded(list, well, 2, MENU_WELL);
    draw_label(list, line, menu_bold(MENU_ACCENT, ALIGN_LEFT), heading);
    line.y += LINE;
    return line;
}

static void draw_figure(draw_list *list, SDL_Rect *line, const char *name, short_text value,
                        bool notable)
{
    draw_label(list, *line, menu_text(MENU_TEXT, ALIGN_LEFT), name);
    draw_label(list, *line, menu_bold(notable ? MENU_GOLD : MENU_DIM, ALIGN_RIGHT), value.text);
    line->y += LINE;
}

static void draw_figures(graphics *g, int y, const run_result *result, int32_t coin_count)
{
    static const scene_icon icons[] = {ICON_COIN, ICON_SKULL, ICON_PAW};
    const best_time *run = &result->run;
    const assist_summary *saved = &result->assists;

    SDL_Rect line = draw_column(g->list, dialog.x + DIALOG_PADDING, y, "This run");
    for (int i = 0; i < (int)SDL_arraysize(icons); i++) {
        graphics_icon(g, icons[i], line.x, line.y + i * LINE + 2);
    }
    line.x += ICON_PIXELS + 5;
    line.w -= ICON_PIXELS + 5;
    draw_figure(g->list, &line, "Coins", format_fraction(run->coins, coin_count),
                coin_count > 0 && run->coins == coin_count);
    draw_figure(g->list, &line, "Deaths", format_count(run->deaths), run->deaths == 0);
    draw_figure(g->list, &line, "Jumps just missed",
                format_count(saved->coyote_missed + saved->buffer_missed), false);

    line = draw_column(g->list, CANVAS_WIDTH / 2 + 4, y, "Saved by the assists");
    draw_figure(g->list, &line, "Late jumps (coyote)", format_count(saved->coyote),
                saved->coyote > 0);
    draw_figure(g->list, &line, "Early jumps (buffer)", format_count(saved->buffer),
                saved->buffer > 0);
    draw_figure(g->list, &line, "Corners (nudge)", format_count(saved->nudge), saved->nudge > 0);
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const run_result *result = &session_get_status(self->with->session)->result;
    const bool campaign_over = following_level(self) == self->with->levels->campaign_count;
    const char *const labels[CHOICE_COUNT] = {
        campaign_over ? "On to the playground" : "Next level", "Go again",
        command_describe(COMMAND_OPEN_PANEL)->label, "Levels"};
    const key_hint hints[] = {
        {caps_of_command(self->with->devices, COMMAND_MENU_ACCEPT), "Choose"},
        {caps_of_action(self->with->devices, ACTION_RESTART), "Go again"},
        {caps_of_command(self->with->devices, COMMAND_MENU_BACK), "Title screen"}};
    text_style large = menu_bold(MENU_TEXT, ALIGN_CENTRE);
    large.face.scale = 3;
    large.shadow = true;

    draw_dialog(g->list, dialog, session_level(self->with->session)->name);
    draw_text(g->list, CANVAS_WIDTH / 2, dialog.y + DIALOG_HEADING_HEIGHT - 2, large,
              format_time((uint32_t)result->run.ticks).text);
    draw_rank(g->list, dialog.y + 88, result);
    draw_figures(g, dialog.y + 116, result, session_level(self->with->session)->world->coin_count);
    menu_draw_rows(g->list, m, labels + choice_of_row(m, 0));
    hints_draw(g->list, hints, SDL_arraysize(hints));
}

const screen_type results_screen = {sizeof(int32_t), enter, .input = handle_input, .update = update,
                                    .draw = draw};
