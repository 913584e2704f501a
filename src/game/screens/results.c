/* After the goal: the run's figures, what the assists did for it, and where to go next. */
#include "game/game.h"
#include "game/hud/key_caps.h"
#include "ui/menu_style.h"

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

/* The index of the level that follows in the campaign, or -1. */
static int32_t following_level(const app *a)
{
    const int32_t index = a->play.catalogue_index;
    return index >= 0 && index + 1 < a->catalogue.shipped_count ? index + 1 : -1;
}

/* Without a next level the menu starts at the second choice. */
static choice choice_of_row(const menu *m, int row)
{
    return (choice)(row + CHOICE_COUNT - m->count);
}

static void enter(app *a, menu *m)
{
    const int count = CHOICE_COUNT - (following_level(a) < 0 ? 1 : 0);
    const int top = dialog.y + dialog.h - 10 - (CHOICE_COUNT + count) * LOOK_ROW / 2;
    *m = menu_of((SDL_Rect){(CANVAS_WIDTH - MENU_WIDTH) / 2, top, MENU_WIDTH, LOOK_ROW}, count);
}

static void choose(app *a, choice chosen)
{
    if (chosen == CHOICE_NEXT && following_level(a) >= 0) {
        play_file(a, a->catalogue.files.paths[following_level(a)]);
    } else if (chosen == CHOICE_LEVELS) {
        app_push(a, &levels_screen);
    } else if (chosen == CHOICE_TUNE) {
        lab_show_panel(a->workbench.lab, true);
        app_pop(a);
    } else {
        play_restart(a);
    }
}

static void act(app *a, menu *m, menu_input input)
{
    if (menu_chooses(input.command)) {
        choose(a, choice_of_row(m, m->selected));
    } else if (input.command == MENU_RESTART) {
        choose(a, CHOICE_AGAIN);
    } else if (input.command == MENU_BACK) {
        app_show(a, &title_screen);
    }
}

static void draw_standing(draw_list *list, int y, const run_outcome *outcome)
{
    char text[128];
    const int32_t margin = int_abs(outcome->run.ticks - outcome->best_before);
    if (outcome->standing == RUN_WATCHED) {
        text_copy(text, sizeof text, "A replay sets no best time");
    } else if (outcome->standing == RUN_UNRANKED) {
        text_copy(text, sizeof text, "A run with the lab's help sets no best time");
    } else if (outcome->standing == RUN_SLOWER) {
        snprintf(text, sizeof text, "Your best is %s",
                 text_of_ticks((uint32_t)outcome->best_before).text);
    } else if (outcome->best_before > 0) {
        snprintf(text, sizeof text, "★ A new best, by %s", text_of_ticks((uint32_t)margin).text);
    } else {
        text_copy(text, sizeof text, "★ Your time to beat: go again to race its ghost");
    }
    draw_text(list, CANVAS_WIDTH / 2, y,
              look_text(outcome->standing == RUN_BEST ? LOOK_GOOD : LOOK_DIM, ALIGN_CENTRE), text);
}

/* Returns the first line inside it. */
static SDL_Rect draw_column(draw_list *list, int x, int y, const char *heading)
{
    const SDL_Rect well = {x, y, COLUMN_WIDTH, 4 * LINE + 10};
    SDL_Rect line = {x + 8, y + 5, well.w - 16, LINE};
    draw_rounded(list, well, 2, LOOK_WELL);
    draw_label(list, line, look_bold(LOOK_ACCENT, ALIGN_LEFT), heading);
    line.y += LINE;
    return line;
}

static void draw_figure(draw_list *list, SDL_Rect *line, const char *name, short_text value,
                        bool notable)
{
    draw_label(list, *line, look_text(LOOK_TEXT, ALIGN_LEFT), name);
    draw_label(list, *line, look_bold(notable ? LOOK_GOLD : LOOK_DIM, ALIGN_RIGHT), value.text);
    line->y += LINE;
}

static void draw_figures(graphics *g, int y, const run_outcome *outcome, int32_t coin_count)
{
    static const scene_icon icons[] = {ICON_COIN, ICON_SKULL, ICON_PAW};
    const best_time *run = &outcome->run;
    const assist_summary *saved = &outcome->assists;

    SDL_Rect line = draw_column(g->list, dialog.x + LOOK_PADDING, y, "This run");
    for (int i = 0; i < (int)SDL_arraysize(icons); i++) {
        graphics_icon(g, icons[i], line.x, line.y + i * LINE + 2);
    }
    line.x += ICON_PIXELS + 5;
    line.w -= ICON_PIXELS + 5;
    draw_figure(g->list, &line, "Coins", text_of_share(run->coins, coin_count),
                coin_count > 0 && run->coins == coin_count);
    draw_figure(g->list, &line, "Deaths", text_of_count(run->deaths), run->deaths == 0);
    draw_figure(g->list, &line, "Jumps just missed",
                text_of_count(saved->coyote_missed + saved->buffer_missed), false);

    line = draw_column(g->list, CANVAS_WIDTH / 2 + 4, y, "Saved by the assists");
    draw_figure(g->list, &line, "Late jumps (coyote)", text_of_count(saved->coyote),
                saved->coyote > 0);
    draw_figure(g->list, &line, "Early jumps (buffer)", text_of_count(saved->buffer),
                saved->buffer > 0);
    draw_figure(g->list, &line, "Corners (nudge)", text_of_count(saved->nudge), saved->nudge > 0);
}

static void draw(app *a, const menu *m)
{
    graphics *g = &a->graphics;
    const run_outcome *outcome = &a->play.outcome;
    const bool campaign_over = following_level(a) == a->catalogue.campaign_count;
    const char *const labels[CHOICE_COUNT] = {campaign_over ? "On to the playground" : "Next level",
                                              "Go again", "Tune the feel", "Levels"};
    const key_hint hints[] = {{caps_of_menu(&a->devices, MENU_ACCEPT), "Choose"},
                              {caps_of_action(&a->devices, ACTION_RESTART), "Go again"},
                              {caps_of_menu(&a->devices, MENU_BACK), "Title screen"}};
    text_style large = look_bold(LOOK_TEXT, ALIGN_CENTRE);
    large.face.scale = 3;
    large.shadow = true;

    look_dialog(g->list, dialog, a->session.level.name);
    draw_text(g->list, CANVAS_WIDTH / 2, dialog.y + LOOK_HEADING - 2, large,
              text_of_ticks((uint32_t)outcome->run.ticks).text);
    draw_standing(g->list, dialog.y + 88, outcome);
    draw_figures(g, dialog.y + 116, outcome, a->session.level.world->coin_count);
    look_rows(g->list, m, labels + choice_of_row(m, 0));
    hints_draw(g->list, hints, SDL_arraysize(hints));
}

const screen results_screen = {.enter = enter, .act = act, .draw = draw};
