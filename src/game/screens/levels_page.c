#include "game/screens/levels_page.h"

#include "game/hud/numbers.h"
#include "game/screens/medal_display.h"

enum {
    VISIBLE_ROWS = 13,
    LIST_WIDTH = 240,
    NUMBER_WIDTH = 22,
    WELL_HEIGHT = 182,
    WELL_BORDER = 2,
    FACTS_GAP = 6, /* below the well */
    FACT_HEIGHT = 18
};

_Static_assert((int)VISIBLE_ROWS < (int)LEVEL_BATCH_MAX, "a batch holds a page and the selection");

/* A file that is read sooner than this shows no sign of the wait, and so no flicker. */
static const double unshown_wait = 0.2; /* seconds */

static const listed_pack *shown_pack(const levels_page *page, const screen *self)
{
    return &self->with->levels->packs[page->pack];
}

static const level_row *row_at(const levels_page *page, level_rows *rows, int row)
{
    return level_rows_get(rows, (level_position){page->pack, row});
}

/* The last row, after the levels, goes back. */
static bool is_level_row(const menu *m, int row)
{
    return row < m->count - 1;
}

static int first_unfinished(const levels_page *page, level_rows *rows, int count)
{
    for (int row = 0; row < count; row++) {
        if (!row_at(page, rows, row)->is_finished && row_at(page, rows, row)->problem[0] == '\0') {
            return row;
        }
    }
    return 0;
}

void levels_page_open(levels_page *page, screen *self, level_rows *rows, int32_t pack_index)
{
    levels_page_close(page);
    *page = (levels_page){.pack = pack_index, .preview_row = -1};
    listed_pack_read(&self->with->levels->packs[pack_index]);
    const int count = shown_pack(page, self)->contents.level_count;
    const level_position playing = session_position(self->with->session);
    self->menu = menu_in_dialog(LIST_DIALOG, count + 1);
    self->menu.top_row.w = LIST_WIDTH;
    self->menu.visible = VISIBLE_ROWS;
    menu_select(&self->menu, playing.pack == pack_index && playing.level >= 0
                                 ? playing.level
                                 : first_unfinished(page, rows, count));
}

void levels_page_close(levels_page *page)
{
    texture_free(&page->preview);
}

row_button levels_page_button(const levels_page *page, const screen *self, level_rows *rows)
{
    const menu *m = &self->menu;
    if ((self->with->tools->conditions & WHEN_EDITOR) == 0 || !is_level_row(m, m->selected) ||
        row_at(page, rows, m->selected)->problem[0] != '\0') {
        return (row_button){0};
    }
    const SDL_Rect inside = menu_row_inside(m, m->selected);
    return row_button_at(self, inside.x + inside.w - MEDAL_ICONS_WIDTH - 4, tr("Edit"));
}

static SDL_Rect details_area(const menu *m)
{
    const int left = m->top_row.x + LIST_WIDTH + 14;
    return (SDL_Rect){left, m->top_row.y, LIST_DIALOG.x + LIST_DIALOG.w - DIALOG_PADDING - left,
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

void levels_page_take(levels_page *page, const screen *self, const level_summary *summary)
{
    const level_position selected = {page->pack, self->menu.selected};
    if (summary->is_previewed && level_position_equals(summary->at, selected)) {
        texture_free(&page->preview);
        page->preview = texture_of(self->with->graphics->renderer, summary->preview);
        page->preview_row = selected.level;
        if (summary->preview != NULL) {
            self->with->theme = summary->theme;
        }
    }
}

void levels_page_request(levels_page *page, const screen *self, level_rows *rows,
                         level_batch *batch, double seconds)
{
    const menu *m = &self->menu;
    if (page->preview_resets != self->with->graphics->resets) {
        page->preview_resets = self->with->graphics->resets;
        page->preview_row = -1;
        texture_free(&page->preview);
    }
    if (is_level_row(m, m->selected) && page->preview_row != m->selected &&
        row_at(page, rows, m->selected)->problem[0] == '\0') {
        const SDL_Rect area = preview_area(m);
        level_rows_request_preview(rows, batch, (level_position){page->pack, m->selected},
                                   (SDL_Point){area.w, area.h});
    }
    page->preview_wait = batch->count > 0 ? page->preview_wait + seconds : 0;
    for (int row = m->first; row < m->first + m->visible && is_level_row(m, row); row++) {
        level_rows_request(rows, batch, (level_position){page->pack, row});
    }
    page->rows_wait = batch->count > 0 ? page->rows_wait + seconds : 0;
    level_rows_request_total(rows, batch, page->pack);
}

static void draw_entry(const levels_page *page, const screen *self, level_rows *rows, int row)
{
    const menu *m = &self->menu;
    graphics *g = self->with->graphics;
    const listed_pack *entry = shown_pack(page, self);
    const level_row *shown = row_at(page, rows, row);
    const bool is_selected = row == m->selected;
    const SDL_Color colour = menu_draw_row(g->list, m, row, ALIGN_LEFT, "");
    const SDL_Rect inside = menu_row_inside(m, row);
    const int icon_top = inside.y + (inside.h - ICON_PIXELS) / 2;
    const int medals_left = inside.x + inside.w - MEDAL_ICONS_WIDTH;

    if (listed_pack_is_loose(entry)) {
        graphics_icon(g, entry->is_shipped ? ICON_FLAG : ICON_PAW, inside.x + 3, icon_top);
    } else {
        draw_text(g->list, inside.x + NUMBER_WIDTH - 7, inside.y + 2,
                  menu_text(is_selected ? colour : MENU_DIM, ALIGN_RIGHT),
                  format_count(row + 1).text);
    }
    const row_button edit = is_selected ? levels_page_button(page, self, rows) : (row_button){0};
    SDL_Rect name = {inside.x + NUMBER_WIDTH, inside.y, 0, inside.h};
    name.w = (edit.label != NULL ? edit.area.x : medals_left) - 3 - name.x;
    const SDL_Color resting = !shown->is_known || shown->problem[0] != '\0' ? MENU_DIM : colour;
    /* A file's name stands in for a level's that is slow to come. */
    if (shown->is_known || page->rows_wait >= unshown_wait) {
        draw_label(g->list, name,
                   is_selected ? menu_bold(colour, ALIGN_LEFT) : menu_text(resting, ALIGN_LEFT),
                   tr_in("level", shown->name));
    }
    if (shown->problem[0] != '\0') {
        graphics_icon(g, ICON_SKULL, inside.x + inside.w - ICON_PIXELS, icon_top);
    } else if (shown->is_finished) {
        medal_icons_draw(g, shown->medals_offered, shown->medals, medals_left, icon_top);
    }
}

/* Returns where the next one goes. */
static SDL_Point draw_fact(graphics *g, SDL_Point at, scene_icon icon, const char *name,
                           const char *value)
{
    int x = at.x + ICON_PIXELS + 5;
    graphics_icon(g, icon, at.x, at.y + 1);
    x += draw_text(g->list, x, at.y, menu_text(MENU_DIM, ALIGN_LEFT), name) + 6;
    x += draw_text(g->list, x, at.y, menu_bold(MENU_TEXT, ALIGN_LEFT), value);
    return (SDL_Point){x + 20, at.y};
}

static void draw_medals(graphics *g, SDL_Point at, const level_row *shown)
{
    for (medal_kind kind = 0; kind < MEDAL_COUNT; kind++) {
        if (medals_have(shown->medals_offered, kind)) {
            const bool is_held = medals_have(shown->medals, kind);
            graphics_medal(g, kind, is_held, at.x, at.y + 1);
            at.x += ICON_PIXELS + 5;
            at.x += draw_text(g->list, at.x, at.y,
                              menu_text(is_held ? MENU_TEXT : MENU_DIM, ALIGN_LEFT),
                              medal_describe(kind, shown->par_ticks).text) +
                    16;
        }
    }
}

static void draw_message(draw_list *list, SDL_Rect well, const char *heading, const char *text)
{
    const SDL_Rect inside = rect_inset(well, DIALOG_PADDING, DIALOG_PADDING);
    draw_label(list, (SDL_Rect){inside.x, inside.y, inside.w, FONT_LINE_HEIGHT},
               menu_bold(MENU_ACCENT, ALIGN_LEFT), heading);
    draw_paragraph(list, inside.x, inside.y + MENU_ROW_HEIGHT, inside.w,
                   menu_text(MENU_TEXT, ALIGN_LEFT), text);
}

static void draw_empty_pack(draw_list *list, SDL_Rect well, const listed_pack *entry)
{
    if (entry->problem[0] != '\0') {
        draw_message(list, well, tr("This pack cannot be played"), entry->problem);
    } else {
        draw_message(list, well, tr("No levels yet"),
                     entry->kind == LISTED_OWN_LEVELS
                         ? tr("Make one with “New level” on the title screen.")
                         : tr("Go back and edit the pack to add some."));
    }
}

/* The last level's details stay for a moment while the selected one is read. */
static void draw_level(const levels_page *page, const screen *self, level_rows *rows)
{
    graphics *g = self->with->graphics;
    const SDL_Rect well = well_area(&self->menu);
    const level_row *selected = row_at(page, rows, self->menu.selected);
    if (selected->problem[0] != '\0') {
        draw_message(g->list, well, tr("This level cannot be played"), selected->problem);
    } else if (page->preview_wait >= unshown_wait) {
        draw_label(g->list, well, menu_text(MENU_DIM, ALIGN_CENTRE), tr("Loading…"));
    } else if (page->preview != NULL) {
        const level_row *shown = row_at(page, rows, page->preview_row);
        const short_text best = format_time((uint32_t)shown->best_ticks);
        SDL_Point at = {well.x + 2, well.y + well.h + FACTS_GAP};
        draw_medals(g, (SDL_Point){at.x, at.y + FACT_HEIGHT}, shown);
        at = draw_fact(g, at, ICON_COIN, tr("Coins"),
                       format_fraction(shown->coins, shown->coin_count).text);
        draw_fact(g, at, ICON_CLOCK, tr("Best with this tuning"),
                  shown->best_ticks > 0 ? best.text : tr("none"));
        graphics_flush(g);
        const SDL_Rect area = preview_area(&self->menu);
        SDL_RenderCopy(g->renderer, page->preview, NULL, &area);
    }
}

static void draw_totals(draw_list *list, SDL_Rect details, const pack *p, pack_totals totals)
{
    SDL_Rect line = {details.x + 2, details.y + details.h - 2 * FONT_LINE_HEIGHT - 1, details.w - 2,
                     FONT_LINE_HEIGHT};
    const bool has_time = totals.ticks > 0 && totals.unread == 0;
    const tr_text text = tr_format("{1} of {2} finished", number_of_integer(totals.finished).text,
                                   number_of_integer(totals.levels).text);
    draw_fill(list, (SDL_Rect){details.x, line.y - 4, details.w, 1}, MENU_EDGE);
    const text_style style =
        menu_text(pack_totals_are_complete(totals) ? MENU_GOLD : MENU_DIM, ALIGN_LEFT);
    const int below = line.y + FONT_LINE_HEIGHT + 1;
    if (has_time) {
        const tr_text time = tr_format("Total time {1}", format_time(totals.ticks).text);
        draw_text(list, line.x, below, style, pack_totals_add_par(totals, time.text).text);
    } else if (totals.par_ticks > 0) {
        draw_text(list, line.x, below, style,
                  tr_format("Total par {1}", format_time(totals.par_ticks).text).text);
    }
    const int used = draw_text(list, line.x, line.y, style, text.text) + 16;
    if (p->author[0] != '\0') {
        line.x += used;
        line.w -= used;
        draw_label(list, line, menu_text(MENU_DIM, ALIGN_RIGHT),
                   tr_format("by {1}", p->author).text);
    }
}

void levels_page_draw(const levels_page *page, const screen *self, level_rows *rows)
{
    const menu *m = &self->menu;
    draw_list *list = self->with->graphics->list;
    const listed_pack *entry = shown_pack(page, self);
    draw_dialog(list, LIST_DIALOG, listed_pack_shown_name(entry));
    for (int row = m->first; row < int_min(m->first + m->visible, m->count); row++) {
        if (is_level_row(m, row)) {
            draw_entry(page, self, rows, row);
        } else {
            menu_draw_row(list, m, row, ALIGN_LEFT, tr("Back"));
        }
    }
    menu_draw_scrollbar(&self->with->widgets, m);
    draw_rounded(list, well_area(m), 1, MENU_INK);
    if (entry->contents.level_count == 0) {
        draw_empty_pack(list, well_area(m), entry);
        return;
    }
    draw_totals(list, details_area(m), &entry->contents, level_rows_add_up(rows, page->pack));
    if (is_level_row(m, m->selected)) {
        draw_level(page, self, rows);
    }
}
