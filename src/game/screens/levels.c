/* Level select: a list of the campaign, the playground and the user's own, and one's details. */
#include <stdlib.h>

#include "game/hud/key_caps.h"
#include "game/hud/numbers.h"
#include "game/screens/level_preview.h"
#include "game/screens/screen.h"
#include "view/schematic/minimap.h"

enum {
    VISIBLE_ROWS = 13,
    LIST_WIDTH = 200,
    NUMBER_WIDTH = 22,
    PICTURE_HEIGHT = 138,
    MAP_HEIGHT = 76,
    FACTS_HEIGHT = 26,
    NAME_SIZE = 96,
    PROBLEM_SIZE = 240
};

/* What the list shows of one file. */
typedef struct level_summary {
    bool known;
    char name[NAME_SIZE];
    char problem[PROBLEM_SIZE]; /* why it cannot be played, or "" */
    bool finished;
    int32_t coins, coin_count;
    int32_t best_ticks; /* with the tuning in use, or 0 */
} level_summary;

typedef struct levels_state {
    level_summary *summaries; /* parallel to the list; each is read when it comes into view */
    int32_t count;
    level previewed; /* its world is NULL if the file cannot be read */
    int32_t preview_index;
    uint32_t preview_resets; /* the graphics', when the preview was drawn */
    level_preview preview;
} levels_state;

static const SDL_Rect dialog = {16, 12, 608, 314};

static void describe_problem(level_summary *summary, const diagnostic *worst)
{
    char text[DIAGNOSTIC_CAUSE_SIZE + 32];
    if (worst != NULL && worst->line > 0) {
        snprintf(text, sizeof text, "Line %d: %s", (int)worst->line, worst->cause);
    } else {
        text_copy(text, sizeof text, worst != NULL ? worst->cause : "It cannot be read.");
    }
    text_copy(summary->problem, sizeof summary->problem, text);
}

static void describe_level(const screen_context *with, level_summary *summary, const level *lvl,
                           const char *path)
{
    const progress *achieved = &with->profile->progress;
    const cy_tuning tuning = session_tuning_for(with->session, lvl);
    const best_time *best =
        progress_find_time(achieved, (time_key){world_hash(lvl->world), tuning_hash(&tuning)});
    char id[LEVEL_ID_SIZE];
    level_list_level_id(with->levels, path, id);
    const finished_level *finished = progress_find_level(achieved, id);

    summary->finished = finished != NULL;
    summary->coin_count = lvl->world->coin_count;
    summary->coins = finished != NULL ? int_min(finished->coins, summary->coin_count) : 0;
    summary->best_ticks = best != NULL ? best->ticks : 0;
}

/* Also gives the level, for the caller to free. Its world is NULL if it cannot be read. */
static level_summary level_summary_read(const screen_context *with, const char *path, level *lvl)
{
    level_summary summary = {.known = true};
    diagnostics report = {0};
    const level_options how = {.room = level_list_room(with->levels, path)};
    const bool loaded = level_load(lvl, path, &how, &report);
    text_copy(summary.name, sizeof summary.name, loaded ? lvl->name : path_name(path));
    if (loaded) {
        describe_level(with, &summary, lvl, path);
    } else {
        describe_problem(&summary, diagnostics_worst(&report));
    }
    diagnostics_free(&report);
    return summary;
}

/* The last row, after the levels, goes back. */
static void enter(screen *self)
{
    levels_state *state = self->state;
    level_list *levels = self->with->levels;
    const session *s = self->with->session;
    level_list_scan(levels);
    state->summaries = calloc((size_t)levels->files.count + 1, sizeof *state->summaries);
    state->count = state->summaries != NULL ? levels->files.count : 0;
    state->preview_index = -1;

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
    level_preview_close(&state->preview);
    level_free(&state->previewed);
    free(state->summaries);
}

static bool is_level_row(const screen *self, int row)
{
    return row < self->menu.count - 1;
}

static const level_summary *summary_of(screen *self, int row)
{
    levels_state *state = self->state;
    if (!state->summaries[row].known) {
        level lvl;
        state->summaries[row] =
            level_summary_read(self->with, self->with->levels->files.paths[row], &lvl);
        level_free(&lvl);
    }
    return &state->summaries[row];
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

/* Keeps the preview on the selected level. */
static screen_request update(screen *self, double seconds)
{
    (void)seconds;
    levels_state *state = self->state;
    screen_context *with = self->with;
    const int row = self->menu.selected;
    if (state->preview_resets != with->graphics->resets) {
        state->preview_resets = with->graphics->resets;
        state->preview_index = -1;
        level_preview_close(&state->preview);
    }
    if (row == state->preview_index || !is_level_row(self, row)) {
        return screen_do(SCREEN_STAY);
    }
    level_free(&state->previewed);
    state->preview_index = row;
    state->summaries[row] =
        level_summary_read(with, with->levels->files.paths[row], &state->previewed);
    if (state->previewed.world != NULL) {
        const cy_tuning tuning = session_tuning_for(with->session, &state->previewed);
        level_preview_render(&state->preview, with->graphics->renderer, &state->previewed, &tuning);
        with->theme = state->previewed.theme;
    }
    return screen_do(SCREEN_REDRAW);
}

static void draw_entry(screen *self, int row)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const level_summary *summary = summary_of(self, row);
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
    const SDL_Color resting = summary->problem[0] != '\0' ? MENU_DIM : colour;
    draw_label(g->list, name,
               selected ? menu_bold(colour, ALIGN_LEFT) : menu_text(resting, ALIGN_LEFT),
               summary->name);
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

static void draw_details(screen *self, SDL_Rect details, int row)
{
    graphics *g = self->with->graphics;
    const level_summary *summary = summary_of(self, row);
    const SDL_Rect well = {details.x, details.y, details.w, PICTURE_HEIGHT + MAP_HEIGHT};
    draw_rounded(g->list, well, 1, MENU_INK);
    if (summary->problem[0] != '\0') {
        const SDL_Rect inside = rect_inset(well, DIALOG_PADDING, DIALOG_PADDING);
        draw_text(g->list, inside.x, inside.y, menu_bold(MENU_ACCENT, ALIGN_LEFT),
                  "This file cannot be played");
        draw_paragraph(g->list, inside.x, inside.y + MENU_ROW_HEIGHT, inside.w,
                       menu_text(MENU_TEXT, ALIGN_LEFT), summary->problem);
        return;
    }
    const short_text best = format_time((uint32_t)summary->best_ticks);
    SDL_Point at = {details.x + 2, well.y + well.h + (FACTS_HEIGHT - FONT_LINE_HEIGHT) / 2};
    at.x += 24 + draw_fact(g, at, ICON_COIN, "Coins",
                           format_fraction(summary->coins, summary->coin_count).text);
    draw_fact(g, at, ICON_CLOCK, "Best with this tuning",
              summary->best_ticks > 0 ? best.text : "none");
    graphics_flush(g);
    const levels_state *state = self->state;
    if (state->preview_index == row && state->previewed.world != NULL) {
        const SDL_Rect picture = {details.x, details.y, details.w, PICTURE_HEIGHT};
        const SDL_Rect map = {details.x, details.y + PICTURE_HEIGHT, details.w, MAP_HEIGHT};
        level_preview_draw(&state->preview, rect_inset(picture, 2, 2));
        minimap_draw(g->list, rect_inset(map, 2, 2), &state->previewed);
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
    const int left = m->top_row.x + LIST_WIDTH + 14;
    const SDL_Rect details = {left, m->top_row.y, dialog.x + dialog.w - DIALOG_PADDING - left,
                              VISIBLE_ROWS * MENU_ROW_HEIGHT};
    const bool on_level = is_level_row(self, m->selected);
    draw_dialog(self->with->graphics->list, dialog, "Levels");
    draw_entries(self);
    if (self->with->levels->user_folder != NULL) {
        draw_own_folder(self->with->graphics->list, details, self->with->levels->user_folder);
    }
    hints_draw_for_menu(self->with->graphics->list, self->with->devices,
                        on_level ? "Play" : "Choose");
    if (on_level) {
        draw_details(self, details, m->selected);
    }
}

const screen_type levels_screen = {sizeof(levels_state), enter, leave, handle_input, update, draw};
