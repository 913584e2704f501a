#include "game/screens/packs_page.h"

#include "game/hud/numbers.h"
#include "game/screens/medal_display.h"

enum {
    VISIBLE_ROWS = 7,
    ROW_HEIGHT = 34,
    ICON_WIDTH = 22,
    BUTTON_WIDTH = 72, /* kept clear in the selected row */
    MEDAL_WIDTH = 18,
    MEDALS_WIDTH = MEDAL_COUNT * MEDAL_WIDTH + 8,
    PROGRESS_WIDTH = 44,
    TIME_WIDTH = 88,
    BAR_HEIGHT = 4
};

void packs_page_open(screen *self, int32_t selected)
{
    self->menu = menu_in_dialog(LIST_DIALOG, self->with->levels->count + 2);
    self->menu.top_row.h = ROW_HEIGHT;
    self->menu.visible = VISIBLE_ROWS;
    menu_select(&self->menu, selected);
}

const listed_pack *packs_page_selection(const screen *self)
{
    const level_list *levels = self->with->levels;
    return self->menu.selected < levels->count ? &levels->packs[self->menu.selected] : NULL;
}

static int figures_left(const menu *m)
{
    const SDL_Rect inside = menu_row_inside(m, 0);
    return inside.x + inside.w - TIME_WIDTH - PROGRESS_WIDTH - MEDALS_WIDTH;
}

row_button packs_page_button(const screen *self)
{
    const listed_pack *entry = packs_page_selection(self);
    return entry != NULL && entry->kind == LISTED_PACK && !entry->is_shipped
               ? row_button_at(self, figures_left(&self->menu) - 10, tr("Edit pack"))
               : (row_button){0};
}

bool packs_page_request(const screen *self, level_rows *rows, level_batch *batch)
{
    const menu *m = &self->menu;
    level_list *levels = self->with->levels;
    bool has_read = false;
    for (int row = m->first; row < int_min(m->first + m->visible, levels->count); row++) {
        if (!levels->packs[row].is_read && !has_read) {
            listed_pack_read(&levels->packs[row]);
            has_read = true;
        }
        if (levels->packs[row].is_read) {
            level_rows_request_total(rows, batch, row);
        }
    }
    return has_read;
}

static void describe_pack(text_buffer *text, const listed_pack *entry, pack_totals totals)
{
    const pack *p = &entry->contents;
    if (entry->problem[0] != '\0') {
        text_append(text, entry->problem);
        return;
    }
    const tr_text count = p->level_count == 0
                              ? tr_format("No levels yet")
                              : tr_plural(p->level_count, "{1} level", "{1} levels");
    text_append(text, pack_totals_add_broken(totals, count.text).text);
    if (p->tuning_name != NULL) {
        text_append_format(text, " · %s", tr("its own tuning"));
    }
    if (p->author[0] != '\0') {
        text_append_format(text, " · %s", tr_format("by {1}", p->author).text);
    }
}

static scene_icon icon_of(const listed_pack *entry, pack_totals totals)
{
    if (entry->problem[0] != '\0') {
        return ICON_SKULL;
    }
    if (pack_totals_are_complete(totals)) {
        return ICON_STAR;
    }
    return entry->is_shipped ? ICON_FLAG : ICON_PAW;
}

/* Each over how many of it are held. One that no level offers is left out. */
static void draw_medals(graphics *g, SDL_Point at, pack_totals totals, bool is_selected)
{
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++, at.x += MEDAL_WIDTH) {
        const int32_t held = totals.medals[kind];
        if (totals.medals_offered[kind] > 0) {
            const SDL_Color some = held == totals.medals_offered[kind] ? MENU_GOLD : MENU_TEXT;
            const SDL_Color resting = held > 0 ? some : MENU_DIM;
            graphics_medal(g, kind, held > 0, at.x + (MEDAL_WIDTH - ICON_PIXELS) / 2, at.y + 3);
            draw_text(g->list, at.x + MEDAL_WIDTH / 2, at.y + 2 + FONT_LINE_HEIGHT,
                      menu_text(is_selected ? MENU_INK : resting, ALIGN_CENTRE),
                      format_count(held).text);
        }
    }
}

static void draw_totals(graphics *g, SDL_Rect area, pack_totals totals, bool is_selected)
{
    const SDL_Color colour = is_selected ? MENU_INK : MENU_TEXT;
    const SDL_Rect count = {area.x, area.y + 3, PROGRESS_WIDTH, FONT_LINE_HEIGHT};
    SDL_Rect bar = {area.x, count.y + count.h + 3, PROGRESS_WIDTH, BAR_HEIGHT};
    draw_label(g->list, count, menu_bold(colour, ALIGN_CENTRE),
               format_fraction(totals.finished, totals.levels).text);
    draw_fill(g->list, bar, colour_with_alpha(MENU_INK, is_selected ? 50 : 255));
    bar.w = bar.w * totals.finished / totals.levels;
    draw_fill(g->list, bar, is_selected ? MENU_INK : MENU_GOOD);
    const uint32_t par_ticks = totals.ticks > 0 ? totals.timed_par_ticks : totals.par_ticks;
    if (par_ticks > 0 && totals.unread == 0) {
        area = (SDL_Rect){area.x, area.y + 2, area.w, FONT_LINE_HEIGHT};
        draw_text(g->list, area.x + area.w, area.y + area.h,
                  menu_text(is_selected ? MENU_INK : MENU_DIM, ALIGN_RIGHT),
                  medal_describe(MEDAL_TIME, (int32_t)par_ticks).text);
    }
    if (totals.ticks > 0 && totals.unread == 0) {
        const bool is_whole = pack_totals_are_complete(totals) && totals.untimed == 0;
        const SDL_Color resting = is_whole ? MENU_GOLD : MENU_DIM;
        const int left = area.x + PROGRESS_WIDTH + 12;
        graphics_icon(g, ICON_CLOCK, left, area.y + (area.h - ICON_PIXELS) / 2);
        draw_label(g->list, (SDL_Rect){left, area.y, area.x + area.w - left, area.h},
                   menu_bold(is_selected ? MENU_INK : resting, ALIGN_RIGHT),
                   format_time(totals.ticks).text);
    } else if (totals.unread == 0) {
        draw_label(g->list, area, menu_text(is_selected ? MENU_INK : MENU_DIM, ALIGN_RIGHT),
                   tr("No time yet"));
    }
}

static void draw_pack(const screen *self, level_rows *rows, int row)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const listed_pack *entry = &self->with->levels->packs[row];
    const pack_totals totals = entry->is_read ? level_rows_add_up(rows, row) : (pack_totals){0};
    const bool is_selected = row == m->selected;
    const SDL_Color colour = menu_draw_row(g->list, m, row, ALIGN_LEFT, "");
    const SDL_Rect inside = menu_row_inside(m, row);
    const int figures = figures_left(m);
    const bool has_button = is_selected && packs_page_button(self).label != NULL;

    graphics_icon(g, icon_of(entry, totals), inside.x + 1, inside.y + (inside.h - ICON_PIXELS) / 2);
    SDL_Rect line = {inside.x + ICON_WIDTH, inside.y + 2, 0, FONT_LINE_HEIGHT};
    line.w = totals.levels > 0 || has_button ? figures - 10 - line.x : inside.w - ICON_WIDTH;
    line.w -= has_button ? BUTTON_WIDTH : 0;
    draw_label(g->list, line, menu_bold(colour, ALIGN_LEFT), listed_pack_shown_name(entry));
    if (entry->is_read) {
        const SDL_Color resting = entry->problem[0] != '\0' ? MENU_ACCENT : MENU_DIM;
        text_buffer details = {0};
        describe_pack(&details, entry, totals);
        line.y += FONT_LINE_HEIGHT;
        draw_label(g->list, line, menu_text(is_selected ? MENU_INK : resting, ALIGN_LEFT),
                   details.data != NULL ? details.data : "");
        text_buffer_free(&details);
    }
    if (totals.levels > 0) {
        draw_medals(g, (SDL_Point){figures, inside.y}, totals, is_selected);
        draw_totals(
            g, (SDL_Rect){figures + MEDALS_WIDTH, inside.y, PROGRESS_WIDTH + TIME_WIDTH, inside.h},
            totals, is_selected);
    }
}

static void draw_action(const screen *self, int row, const char *label)
{
    draw_list *list = self->with->graphics->list;
    const SDL_Color colour = menu_draw_row(list, &self->menu, row, ALIGN_LEFT, "");
    SDL_Rect inside = menu_row_inside(&self->menu, row);
    inside.x += ICON_WIDTH;
    draw_label(list, inside,
               row == self->menu.selected ? menu_bold(colour, ALIGN_LEFT)
                                          : menu_text(colour, ALIGN_LEFT),
               label);
}

static tr_text describe_own_folder(const char *shortening, const char *folder)
{
    return tr_format("Drop a pack on the window, or put it in {1}",
                     tr_fill("{1}{2}levels", shortening, folder).text);
}

/* Of a long path it keeps the end, which says the most. */
static void draw_own_folder(draw_list *list, const char *folder)
{
    const font_face face = menu_text(MENU_DIM, ALIGN_LEFT).face;
    const int room = LIST_DIALOG.w - 3 * DIALOG_PADDING -
                     font_width(list->font, face, describe_own_folder("…", "").text);
    const char *tail = folder;
    while (*tail != '\0' && font_width(list->font, face, tail) > room) {
        utf8_next(&tail);
    }
    draw_dialog_help(list, LIST_DIALOG, describe_own_folder(tail > folder ? "…" : "", tail).text);
}

void packs_page_draw(const screen *self, level_rows *rows)
{
    const menu *m = &self->menu;
    const level_list *levels = self->with->levels;
    draw_dialog(self->with->graphics->list, LIST_DIALOG, tr("Levels"));
    for (int row = m->first; row < int_min(m->first + m->visible, m->count); row++) {
        if (row < levels->count) {
            draw_pack(self, rows, row);
        } else {
            draw_action(self, row, tr(row == levels->count ? "New pack" : "Back"));
        }
    }
    menu_draw_scrollbar(&self->with->widgets, m);
    if (levels->user_folder != NULL) {
        draw_own_folder(self->with->graphics->list, levels->user_folder);
    }
}
