/* After the goal: the run's medals and figures, what the assists did for it, and where to go next.
 */
#include "game/hud/key_caps.h"
#include "game/hud/numbers.h"
#include "game/screens/ghost_row.h"
#include "game/screens/medal_display.h"
#include "game/screens/pack_standing.h"

typedef enum choice {
    CHOICE_NEXT,
    CHOICE_AGAIN,
    CHOICE_GHOST,
    CHOICE_TUNE,
    CHOICE_LEVELS,
    CHOICE_COUNT
} choice;

enum {
    LINE = 17,
    COLUMN_WIDTH = 184,
    GAP = 6,
    FIGURES_WIDTH = 2 * COLUMN_WIDTH + GAP + 1,
    MENU_WIDTH = 184,
    DIALOG_WIDTH = FIGURES_WIDTH + MENU_WIDTH + 3 * DIALOG_PADDING,
    RANK_TOP = 88, /* these four are from the dialog's top */
    MEDALS_TOP = 116,
    FIGURES_TOP = MEDALS_TOP + MEDAL_CARDS_HEIGHT + GAP,
    FIGURES_BOTTOM = FIGURES_TOP + 4 * LINE + 10
};

typedef struct results_state {
    level_rows rows;
    pack_standing standing;
    SDL_Rect dialog;
    double seconds; /* since it came up */
} results_state;

/* Without a next level or an ending, the menu starts at the second choice. */
static choice choice_of_row(const menu *m, int row)
{
    return (choice)(row + CHOICE_COUNT - m->count);
}

/* The first choice is then the ending, in place of the next level. */
static bool ends_pack(const pack_standing *standing)
{
    return standing->shows_total && !standing->has_next;
}

static void lay_out(screen *self)
{
    results_state *state = self->state;
    const pack_standing *standing = &state->standing;
    const int count = CHOICE_COUNT - (standing->has_next || ends_pack(standing) ? 0 : 1);
    const int menu_top = (MEDALS_TOP + FIGURES_BOTTOM - count * MENU_ROW_HEIGHT) / 2;
    const int height =
        FIGURES_BOTTOM + (standing->shows_total ? GAP + PACK_STANDING_HEIGHT : 0) + DIALOG_PADDING;
    state->dialog = (SDL_Rect){(CANVAS_WIDTH - DIALOG_WIDTH) / 2, (CANVAS_HEIGHT - height) / 2 - 12,
                               DIALOG_WIDTH, height};
    self->menu = menu_of((SDL_Rect){state->dialog.x + FIGURES_WIDTH + 2 * DIALOG_PADDING,
                                    state->dialog.y + menu_top, MENU_WIDTH, MENU_ROW_HEIGHT},
                         count);
}

/* Takes up what the reader has found, and returns whether the picture may change. */
static bool follow_pack(screen *self)
{
    results_state *state = self->state;
    const bool has_news = level_rows_take_all(&state->rows);
    level_batch wanted = {0};
    const pack_standing before = state->standing;
    state->standing = pack_standing_find(&state->rows, &wanted);
    level_reader_follow(&self->with->reader, &wanted);
    if (self->menu.count == 0 || state->standing.has_next != before.has_next ||
        state->standing.shows_total != before.shows_total) {
        lay_out(self);
    }
    return has_news || wanted.count > 0;
}

static void enter(screen *self)
{
    results_state *state = self->state;
    state->rows.with = self->with;
    follow_pack(self);
}

static void leave(screen *self)
{
    results_state *state = self->state;
    level_rows_close(&state->rows);
}

static screen_request choose(screen *self, choice chosen)
{
    const results_state *state = self->state;
    const play_context play = screen_play_context(self);
    switch (chosen) {
    case CHOICE_LEVELS:
        return screen_go(SCREEN_PUSH, SCREEN_LEVELS);
    case CHOICE_TUNE:
        return (screen_request){SCREEN_POP, .command = COMMAND_OPEN_PANEL};
    case CHOICE_NEXT:
        if (ends_pack(&state->standing)) {
            return screen_go(SCREEN_REPLACE, SCREEN_ENDING);
        }
        pack_play_next(&play);
        return screen_do(SCREEN_STAY);
    default:
        session_restart(self->with->session);
        return screen_do(SCREEN_STAY);
    }
}

static const run_result *shown_result(const screen *self)
{
    return &session_get_status(self->with->session)->result;
}

static screen_request handle_input(screen *self, screen_input input)
{
    const choice selected = choice_of_row(&self->menu, self->menu.selected);
    if (selected == CHOICE_GHOST && ghost_row_turn(&self->with->profile->options, input.nav,
                                                   shown_result(self)->shown_par_ticks > 0)) {
        profile_save_options(self->with->profile);
        return screen_do(SCREEN_STAY);
    }
    if (nav_chooses(input.nav)) {
        return choose(self, selected);
    }
    if (input.nav == NAV_RESTART) {
        return choose(self, CHOICE_AGAIN);
    }
    return input.nav == NAV_BACK ? screen_go(SCREEN_REPLACE, SCREEN_TITLE) : screen_do(SCREEN_STAY);
}

/* An edit to the level can undo the finish. */
static screen_request update(screen *self, double seconds)
{
    results_state *state = self->state;
    if (!session_is_finished(self->with->session)) {
        return screen_do(SCREEN_POP);
    }
    const run_result *result = shown_result(self);
    const bool celebrates =
        (result->earned & ~result->held) != 0 && state->seconds < MEDAL_CELEBRATION_SECONDS;
    state->seconds += seconds;
    return screen_do(follow_pack(self) || celebrates ? SCREEN_REDRAW : SCREEN_STAY);
}

static tr_text describe_rank(const run_result *result)
{
    if (result->rank == RUN_WATCHED) {
        return tr_format("A replay sets no best time");
    }
    if (result->rank == RUN_UNRANKED) {
        return tr_format("A run with the lab's help sets no best time");
    }
    if (result->rank == RUN_SLOWER) {
        return tr_format("Your best is {1}", format_time((uint32_t)result->best_before).text);
    }
    const int32_t margin = int_abs(result->run.ticks - result->best_before);
    return result->best_before > 0
               ? tr_format("★ A new best, by {1}", format_time((uint32_t)margin).text)
               : tr_format("★ Your time to beat: go again to race its ghost");
}

static void draw_rank(draw_list *list, int y, const run_result *result)
{
    const tr_text rank = describe_rank(result);
    const bool is_ranked = result->rank == RUN_BEST || result->rank == RUN_SLOWER;
    draw_text(list, CANVAS_WIDTH / 2, y,
              menu_text(result->rank == RUN_BEST ? MENU_GOOD : MENU_DIM, ALIGN_CENTRE),
              is_ranked && !result->may_earn_medals
                  ? tr_format("{1} · Medals need the level's own feel", rank.text).text
                  : rank.text);
}

/* Returns the first line inside it. */
static SDL_Rect draw_column(draw_list *list, int x, int y, const char *heading)
{
    const SDL_Rect well = {x, y, COLUMN_WIDTH, FIGURES_BOTTOM - FIGURES_TOP};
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

static void draw_figures(graphics *g, SDL_Rect dialog, const run_result *result)
{
    const int32_t coin_count = result->targets.coin_count;
    const int y = dialog.y + FIGURES_TOP;
    static const scene_icon icons[] = {ICON_COIN, ICON_SKULL, ICON_PAW};
    const best_time *run = &result->run;
    const assist_summary *saved = &result->assists;

    SDL_Rect line = draw_column(g->list, dialog.x + DIALOG_PADDING, y, tr("This run"));
    for (int i = 0; i < (int)SDL_arraysize(icons); i++) {
        graphics_icon(g, icons[i], line.x, line.y + i * LINE + 2);
    }
    line.x += ICON_PIXELS + 5;
    line.w -= ICON_PIXELS + 5;
    draw_figure(g->list, &line, tr("Coins"), format_fraction(run->coins, coin_count),
                coin_count > 0 && run->coins == coin_count);
    draw_figure(g->list, &line, tr("Deaths"), format_count(run->deaths), run->deaths == 0);
    draw_figure(g->list, &line, tr("Jumps just missed"),
                format_count(saved->coyote_missed + saved->buffer_missed), false);

    line = draw_column(g->list, dialog.x + DIALOG_PADDING + FIGURES_WIDTH - COLUMN_WIDTH, y,
                       tr("Saved by the assists"));
    draw_figure(g->list, &line, tr("Late jumps (coyote)"), format_count(saved->coyote),
                saved->coyote > 0);
    draw_figure(g->list, &line, tr("Early jumps (buffer)"), format_count(saved->buffer),
                saved->buffer > 0);
    draw_figure(g->list, &line, tr("Corners (nudge)"), format_count(saved->nudge),
                saved->nudge > 0);
}

static void draw_menu(const screen *self)
{
    const results_state *state = self->state;
    const menu *m = &self->menu;
    const char *const labels[CHOICE_COUNT] = {
        [CHOICE_NEXT] = tr(ends_pack(&state->standing) ? "See the ending" : "Next level"),
        [CHOICE_AGAIN] = tr("Go again"),
        [CHOICE_TUNE] = tr(command_describe(COMMAND_OPEN_PANEL)->label),
        [CHOICE_LEVELS] = tr("Levels")};
    for (int row = 0; row < m->count; row++) {
        if (choice_of_row(m, row) == CHOICE_GHOST) {
            ghost_row_draw(self, row, shown_result(self)->shown_par_ticks > 0);
        } else {
            menu_draw_row(self->with->graphics->list, m, row, ALIGN_LEFT,
                          labels[choice_of_row(m, row)]);
        }
    }
}

static void draw(screen *self)
{
    follow_pack(self); /* the list may have been scanned since the last update */
    const results_state *state = self->state;
    const SDL_Rect dialog = state->dialog;
    graphics *g = self->with->graphics;
    const run_result *result = shown_result(self);
    const bool is_still = self->with->profile->options.value[OPTION_REDUCED_MOTION] != 0;
    const key_hint hints[] = {
        {caps_of_command(self->with->devices, COMMAND_MENU_ACCEPT), tr("Choose")},
        {caps_of_action(self->with->devices, ACTION_RESTART), tr("Go again")},
        {caps_of_command(self->with->devices, COMMAND_MENU_BACK), tr("Title screen")}};
    text_style large = menu_bold(MENU_TEXT, ALIGN_CENTRE);
    large.face.scale = 3;
    large.shadow = true;

    draw_dialog(g->list, dialog, tr_in("level", session_level(self->with->session)->name));
    draw_text(g->list, CANVAS_WIDTH / 2, dialog.y + DIALOG_HEADING_HEIGHT - 2, large,
              format_time((uint32_t)result->run.ticks).text);
    draw_rank(g->list, dialog.y + RANK_TOP, result);
    draw_figures(g, dialog, result);
    medal_cards_draw(g,
                     (SDL_Rect){dialog.x + DIALOG_PADDING, dialog.y + MEDALS_TOP, FIGURES_WIDTH,
                                MEDAL_CARDS_HEIGHT},
                     result, is_still ? MEDAL_CELEBRATION_SECONDS : state->seconds);
    if (state->standing.shows_total) {
        pack_standing_draw(&state->standing, self->with,
                           (SDL_Rect){dialog.x + DIALOG_PADDING, dialog.y + FIGURES_BOTTOM + GAP,
                                      dialog.w - 2 * DIALOG_PADDING, PACK_STANDING_HEIGHT});
    }
    draw_menu(self);
    hints_draw(g->list, hints, SDL_arraysize(hints));
}

const screen_type results_screen = {sizeof(results_state), enter,  leave,
                                    handle_input,          update, draw};
