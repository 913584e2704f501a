/* Level select: a list of the campaign, the playground and the user's own, and one's details. */
#include <stdlib.h>

#include "game/hud/key_caps.h"
#include "game/hud/numbers.h"
#include "game/screens/screen.h"

enum {
    VISIBLE_ROWS = 13,
    LIST_WIDTH = 200,
    NUMBER_WIDTH = 22,
    WELL_HEIGHT = 214,
    WELL_BORDER = 2,
    FACTS_HEIGHT = 26
};

_Static_assert((int)VISIBLE_ROWS < (int)LEVEL_BATCH_MAX, "a batch holds a page and the selection");

/* A file that is read sooner than this shows no sign of the wait, and so no flicker. */
static const double unshown_wait = 0.2; /* seconds */

/* What the list shows of one file. */
typedef struct level_row {
    bool known;
    char name[SUMMARY_NAME_SIZE];
    char problem[SUMMARY_PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool finished;
    int32_t coins, coin_count;
    int32_t best_ticks; /* with the tuning in use, or 0 */
} level_row;

typedef struct levels_state {
    level_row *rows; /* parallel to the list; each is read when it comes into view */
    int32_t count;
    int batch_first, batch_selected; /* the menu's, when the reader's batch was chosen */
    double rows_wait, preview_wait;  /* seconds for which each has been wanted and not there */
    int32_t preview_row;             /* or -1 */
    SDL_Texture *preview;            /* may be NULL */
    uint32_t preview_resets;         /* the graphics', when the preview was made */
} levels_state;

static const SDL_Rect dialog = {16, 12, 608, 314};

static level_row row_of(const screen_context *with, const level_summary *summary)
{
    const progress *achieved = &with->profile->progress;
    const cy_tuning tuning = session_tuning_for(with->session, &(level){.tuning = summary->tuning});
    const best_time *best =
        progress_find_time(achieved, (time_key){summary->world_hash, tuning_hash(&tuning)});
    char id[LEVEL_ID_SIZE];
    level_list_level_id(with->levels, with->levels->files.paths[summary->row], id);
    const finished_level *finished = progress_find_level(achieved, id);

    level_row row = {.known = true, .coin_count = summary->coin_count};
    text_copy(row.name, sizeof row.name, summary->name);
    text_copy(row.problem, sizeof row.problem, summary->problem);
    row.finished = finished != NULL && row.problem[0] == '\0';
    row.coins = finished != NULL ? int_min(finished->coins, row.coin_count) : 0;
    row.best_ticks = best != NULL ? best->ticks : 0;
    return row;
}

/* The last row, after the levels, goes back. */
static void enter(screen *self)
{
    levels_state *state = self->state;
    level_list *levels = self->with->levels;
    const session *s = self->with->session;
    level_list_scan(levels);
    state->rows = calloc((size_t)levels->files.count + 1, sizeof *state->rows);
    state->count = state->rows != NULL ? levels->files.count : 0;
    state->preview_row = -1;

    self->menu = menu_in_dialog(dialog, state->count + 1);
    self->menu.top_row.w = LIST_WIDTH;
    self->menu.visible = VISIBLE_ROWS;
    const int32_t playing =
        session_level(s) != NULL ? level_list_find(levels, session_path(s)) : -1;
    menu_select(&self->menu,
                playing >= 0 ? playing
                             : level_list_next_unfinished(levels, &self->with->profile->progress));
}

static void leave(screen *self)
{
    levels_state *state = self->state;
    level_reader_abandon(&self->with->reader);
    texture_free(&state->preview);
    free(state->rows);
}

static bool is_level_row(const screen *self, int row)
{
    return row < self->menu.count - 1;
}

static SDL_Rect details_area(const menu *m)
{
    const int left = m->top_row.x + LIST_WIDTH + 14;
    return (SDL_Rect){left, m->top_row.y, dialog.x + dialog.w - DIALOG_PADDING - left,
                      VISIBLE_ROWS * MENU_ROW_HEIGHT};
}

static SDL_Rect well_area(const menu *m)
{
    const SDL_Rect details = details_area(m);
    return (SDL_Rect){details.x, details.y, details.w, WELL_HEIGHT};
}

static SDL_Rect preview_area(const menu *m)
{
    return rect_inset(well_area(m), WELL_BORDER, WELL_BORDER);
}

static screen_request handle_input(screen *self, screen_input input)
{
    menu *m = &self->menu;
    if (nav_leaves(input.nav) || (nav_chooses(input.nav) && !is_level_row(self, m->selected))) {
        return screen_do(SCREEN_POP);
    }
    if (nav_chooses(input.nav)) {
        session_open_file(self->with->session, self->with->levels->files.paths[m->selected]);
    } else if (input.nav == NAV_LEFT || input.nav == NAV_RIGHT) {
        menu_select(m, m->selected + (input.nav == NAV_LEFT ? -m->visible : m->visible));
    }
    return screen_do(SCREEN_STAY);
}

static void show_preview(screen *self, const level_summary *summary)
{
    levels_state *state = self->state;
    texture_free(&state->preview);
    state->preview = texture_of(self->with->graphics->renderer, summary->preview);
    state->preview_row = summary->row;
    if (summary->preview != NULL) {
        self->with->theme = summary->theme;
    }
}

/* Returns whether there were any. */
static bool take_summaries(screen *self)
{
    levels_state *state = self->state;
    bool any = false;
    for (level_summary summary; level_reader_take(&self->with->reader, &summary); any = true) {
        state->rows[summary.row] = row_of(self->with, &summary);
        if (summary.is_previewed && summary.row == self->menu.selected) {
            show_preview(self, &summary);
        }
        SDL_FreeSurface(summary.preview);
    }
    return any;
}

static bool lacks_preview(const screen *self)
{
    const levels_state *state = self->state;
    return is_level_row(self, self->menu.selected) && state->preview_row != self->menu.selected;
}

static void add_request(level_batch *batch, const level_list *levels, int row, SDL_Point preview)
{
    const char *path = levels->files.paths[row];
    batch->requests[batch->count++] =
        (level_request){row, path, level_list_room(levels, path), preview};
}

/* What is in view and not yet read, with the selected level first. */
static level_batch missing_levels(const screen *self)
{
    const levels_state *state = self->state;
    const menu *m = &self->menu;
    level_batch batch = {.tuning = session_tuning_for(self->with->session, &(level){0})};
    if (lacks_preview(self)) {
        const SDL_Rect area = preview_area(m);
        add_request(&batch, self->with->levels, m->selected, (SDL_Point){area.w, area.h});
    }
    for (int row = m->first; row < int_min(m->first + m->visible, state->count); row++) {
        if (!state->rows[row].known && row != m->selected) {
            add_request(&batch, self->with->levels, row, (SDL_Point){0, 0});
        }
    }
    return batch;
}

/* Keeps the reader on what is in view. */
static screen_request update(screen *self, double seconds)
{
    levels_state *state = self->state;
    level_reader *reader = &self->with->reader;
    const menu *m = &self->menu;
    if (state->preview_resets != self->with->graphics->resets) {
        state->preview_resets = self->with->graphics->resets;
        state->preview_row = -1;
        texture_free(&state->preview);
    }
    const bool has_news = take_summaries(self);
    const level_batch missing = missing_levels(self);
    state->rows_wait = missing.count > 0 ? state->rows_wait + seconds : 0;
    state->preview_wait = lacks_preview(self) ? state->preview_wait + seconds : 0;
    if (missing.count > 0 && !level_reader_is_busy(reader)) {
        level_reader_start(reader, &missing);
        state->batch_first = m->first;
        state->batch_selected = m->selected;
    } else if (state->batch_first != m->first || state->batch_selected != m->selected) {
        level_reader_stop(reader);
    }
    return screen_do(has_news || missing.count > 0 ? SCREEN_REDRAW : SCREEN_STAY);
}

/* A file's name stands in for a level's that is slow to come. */
static const char *name_of(const screen *self, int row)
{
    const levels_state *state = self->state;
    return state->rows[row].known || state->rows_wait < unshown_wait
               ? state->rows[row].name
               : path_name(self->with->levels->files.paths[row]);
}

static void draw_entry(screen *self, int row)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const levels_state *state = self->state;
    const level_row *summary = &state->rows[row];
    const level_source source = level_list_source(self->with->levels, row);
    const bool selected = row == m->selected;
    const SDL_Color colour = menu_draw_row(g->list, m, row, ALIGN_LEFT, "");
    const SDL_Rect inside = menu_row_inside(m, row);
    const int icon_top = inside.y + (inside.h - ICON_PIXELS) / 2;

    if (source == SOURCE_CAMPAIGN) {
        draw_text(g->list, inside.x + NUMBER_WIDTH - 7, inside.y + 2,
                  menu_text(selected ? colour : MENU_DIM, ALIGN_RIGHT), format_count(row + 1).text);
    } else {
        graphics_icon(g, source == SOURCE_USER ? ICON_PAW : ICON_FLAG, inside.x + 3, icon_top);
    }
    const SDL_Rect name = {inside.x + NUMBER_WIDTH, inside.y,
                           inside.w - NUMBER_WIDTH - ICON_PIXELS - 3, inside.h};
    const SDL_Color resting = !summary->known || summary->problem[0] != '\0' ? MENU_DIM : colour;
    draw_label(g->list, name,
               selected ? menu_bold(colour, ALIGN_LEFT) : menu_text(resting, ALIGN_LEFT),
               name_of(self, row));
    if (summary->finished) {
        const bool every_coin = summary->coin_count > 0 && summary->coins == summary->coin_count;
        graphics_icon(g, every_coin ? ICON_STAR : ICON_TICK, inside.x + inside.w - ICON_PIXELS,
                      icon_top);
    }
}

static void draw_entries(screen *self)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    for (int row = m->first; row < int_min(m->first + m->visible, m->count); row++) {
        if (is_level_row(self, row)) {
            draw_entry(self, row);
        } else {
            menu_draw_row(list, m, row, ALIGN_LEFT, "Back");
        }
    }
    menu_draw_scrollbar(&self->with->widgets, m);
}

/* Returns its width. */
static int draw_fact(graphics *g, SDL_Point at, scene_icon icon, const char *name,
                     const char *value)
{
    int x = at.x + ICON_PIXELS + 5;
    graphics_icon(g, icon, at.x, at.y + 1);
    x += draw_text(g->list, x, at.y, menu_text(MENU_DIM, ALIGN_LEFT), name) + 6;
    x += draw_text(g->list, x, at.y, menu_bold(MENU_TEXT, ALIGN_LEFT), value);
    return x - at.x;
}

/* The last level's details stay for a moment while the selected one is read. */
static void draw_details(screen *self)
{
    const levels_state *state = self->state;
    graphics *g = self->with->graphics;
    const SDL_Rect well = well_area(&self->menu);
    draw_rounded(g->list, well, 1, MENU_INK);
    if (state->preview_wait >= unshown_wait) {
        draw_label(g->list, well, menu_text(MENU_DIM, ALIGN_CENTRE), "Loading…");
        return;
    }
    if (state->preview_row < 0) {
        return;
    }
    const level_row *summary = &state->rows[state->preview_row];
    if (summary->problem[0] != '\0') {
        const SDL_Rect inside = rect_inset(well, DIALOG_PADDING, DIALOG_PADDING);
        draw_text(g->list, inside.x, inside.y, menu_bold(MENU_ACCENT, ALIGN_LEFT),
                  "This file cannot be played");
        draw_paragraph(g->list, inside.x, inside.y + MENU_ROW_HEIGHT, inside.w,
                       menu_text(MENU_TEXT, ALIGN_LEFT), summary->problem);
        return;
    }
    const short_text best = format_time((uint32_t)summary->best_ticks);
    SDL_Point at = {well.x + 2, well.y + well.h + (FACTS_HEIGHT - FONT_LINE_HEIGHT) / 2};
    at.x += 24 + draw_fact(g, at, ICON_COIN, "Coins",
                           format_fraction(summary->coins, summary->coin_count).text);
    draw_fact(g, at, ICON_CLOCK, "Best with this tuning",
              summary->best_ticks > 0 ? best.text : "none");
    graphics_flush(g);
    if (state->preview != NULL) {
        const SDL_Rect area = preview_area(&self->menu);
        SDL_RenderCopy(g->renderer, state->preview, NULL, &area);
    }
}

/* Of a long path it keeps the end, which says the most. */
static void draw_own_folder(draw_list *list, SDL_Rect details, const char *folder)
{
    const text_style style = menu_text(MENU_DIM, ALIGN_LEFT);
    const int y = details.y + details.h - FONT_LINE_HEIGHT;
    const int used = draw_text(list, details.x + 2, y, style, "Add your own to") + 6;
    const int room = details.w - used - font_width(list->font, style.face, "…levels");
    const char *tail = folder;
    while (font_width(list->font, style.face, tail) > room || utf8_is_continuation(*tail)) {
        tail++;
    }
    char path[2 * CANVAS_WIDTH];
    snprintf(path, sizeof path, "%s%slevels", tail > folder ? "…" : "", tail);
    draw_fill(list, (SDL_Rect){details.x, y - 4, details.w, 1}, MENU_EDGE);
    draw_text(list, details.x + used, y, style, path);
}

static void draw(screen *self)
{
    const menu *m = &self->menu;
    const bool on_level = is_level_row(self, m->selected);
    draw_dialog(self->with->graphics->list, dialog, "Levels");
    draw_entries(self);
    if (self->with->levels->user_folder != NULL) {
        draw_own_folder(self->with->graphics->list, details_area(m),
                        self->with->levels->user_folder);
    }
    hints_draw_for_menu(self->with->graphics->list, self->with->devices,
                        on_level ? "Play" : "Choose");
    if (on_level) {
        draw_details(self);
    }
}

const screen_type levels_screen = {sizeof(levels_state), enter, leave, handle_input, update, draw};
