#include "lab/campaign_table.h"

#include "view/playtest_style.h"

/* Before scaling. */
enum {
    TITLE_HEIGHT = 18,
    ROW_HEIGHT = 16,
    NARROWEST_COLUMN = 200,
    COLUMN_GAP = 10,
    SCROLLBAR_WIDTH = 8,
    PROGRESS_WIDTH = 110,
    TEXT_GAP = 6
};

static bool fails(const campaign_row *row)
{
    return row->has_answer &&
           (!row->answer.is_loaded || verdict_is_failure(summary_verdict(&row->answer.summary)));
}

typedef struct campaign_totals {
    int32_t current, failing, sound, unknown;
    size_t missed_coins;
    bool has_stale;
} campaign_totals;

static campaign_totals add_up(const campaign *c)
{
    campaign_totals totals = {0};
    for (int32_t i = 0; i < c->count; i++) {
        const campaign_row *row = &c->rows[i];
        const playtest_summary *summary = &row->answer.summary;
        totals.current += row->is_current;
        totals.has_stale |= row->has_answer && !row->is_current;
        totals.failing += fails(row);
        if (row->has_answer && row->answer.is_loaded) {
            const playtest_verdict verdict = summary_verdict(summary);
            totals.sound += verdict == VERDICT_SOUND;
            totals.unknown += verdict == VERDICT_UNKNOWN || verdict == VERDICT_ROUTE_ONLY;
            totals.missed_coins += summary_missed_coins(summary);
        }
    }
    return totals;
}

static const char *name_of(const campaign_row *row)
{
    return tr_in("level", campaign_row_name(row));
}

static tr_text list_failing(const campaign *c)
{
    tr_text names = {""};
    for (int32_t i = 0; i < c->count; i++) {
        if (fails(&c->rows[i]) && names.text[0] == '\0') {
            text_copy(names.text, sizeof names.text, name_of(&c->rows[i]));
        } else if (fails(&c->rows[i])) {
            const tr_text longer = tr_format("{1}, {2}", names.text, name_of(&c->rows[i]));
            names = longer;
        }
    }
    return names;
}

static tr_text describe_totals(const campaign *c, campaign_totals totals, SDL_Color *colour)
{
    const number_text count = number_of_integer(c->count);
    if (totals.failing > 0) {
        *colour = GROUND_TRAP_COLOUR;
        return tr_format(totals.failing == 1 ? "▲ {1} of {2} levels fails: {3}"
                                             : "▲ {1} of {2} levels fail: {3}",
                         number_of_integer(totals.failing).text, count.text, list_failing(c).text);
    }
    if (totals.current < c->count || c->count == 0) {
        *colour = THEME_TEXT;
        return tr_format("All levels");
    }
    if (totals.unknown > 0) {
        *colour = THEME_YELLOW;
        return tr_format("{1} of {2} levels unknown", number_of_integer(totals.unknown).text,
                         count.text);
    }
    *colour = GROUND_SAFE_COLOUR;
    return tr_format("✓ A route, and no trap found, in {1} of {2} levels",
                     number_of_integer(totals.sound).text, count.text);
}

static void heading_pass(widgets *w, SDL_Rect area, const campaign *c)
{
    const campaign_totals totals = add_up(c);
    if (widget_hovered(w, area)) {
        w->hint =
            tr("Every level with this tuning. One fails if no route was found, or a trap was. "
               "The time is the narrowest window on its easiest route.");
    }
    tr_text note = {""};
    if (totals.current < c->count) {
        note = tr_format(totals.has_stale ? "Updating… {1} of {2}" : "Playtesting… {1} of {2}",
                         number_of_integer(totals.current).text, number_of_integer(c->count).text);
    } else if (totals.missed_coins > 0) {
        note = tr_plural((int64_t)totals.missed_coins, "{1} coin missed", "{1} coins missed");
    }
    if (note.text[0] != '\0') {
        draw_label(w->list, cut_right(w, &area, PROGRESS_WIDTH + 2 * COLUMN_GAP),
                   widgets_style(w, THEME_YELLOW, ALIGN_RIGHT), note.text);
    }
    SDL_Color colour = THEME_TEXT;
    const tr_text line = describe_totals(c, totals, &colour);
    draw_label(w->list, area,
               widgets_bold(w, colour_if_stale(colour, totals.has_stale), ALIGN_LEFT), line.text);
}

static void describe_row(campaign_table *t, const campaign_row *row)
{
    const playtest_summary *summary = &row->answer.summary;
    if (!row->has_answer || !row->answer.is_loaded) {
        t->hint = tr_fill(
            "{1}\n{2}\n{3}", name_of(row),
            tr(row->has_answer ? "The file cannot be read." : "It has yet to be playtested."),
            row->path != NULL ? tr("Click to open it.") : "");
    } else {
        t->hint = tr_fill(
            "{1}\n{2}\n{3}\n{4}", name_of(row), summary_headline(summary, !row->is_current).text,
            summary_details(summary, !row->is_current).text,
            tr(row->is_current ? "Click to open it." : "This is being updated. Click to open it."));
    }
}

static void write_at_right(widgets *w, SDL_Rect *area, const char *text, SDL_Color colour)
{
    const text_style style = widgets_style(w, colour, ALIGN_RIGHT);
    draw_label(w->list, *area, style, text);
    area->w -= font_width(w->list->font, style.face, text) + TEXT_GAP * w->scale;
}

static bool row_pass(campaign_table *t, widgets *w, SDL_Rect area, const campaign_row *row)
{
    const bool is_clicked = widget_clicked(w, area);
    const bool is_stale = !row->is_current;
    if (widget_hovered(w, area)) {
        draw_fill(w->list, area, THEME_RAISED);
        describe_row(t, row);
        w->hint = t->hint.text;
    }
    if (!row->has_answer) {
        write_at_right(w, &area, "…", THEME_FAINT);
    } else if (!row->answer.is_loaded) {
        write_at_right(w, &area, tr("▲ unreadable"), colour_if_stale(GROUND_TRAP_COLOUR, is_stale));
    } else {
        const summary_line brief = summary_brief(&row->answer.summary, is_stale);
        write_at_right(w, &area, brief.text, brief.colour);
    }
    const size_t missed = summary_missed_coins(&row->answer.summary);
    if (missed > 0 && !fails(row)) {
        write_at_right(w, &area, tr_plural((int64_t)missed, "−{1} coin", "−{1} coins").text,
                       colour_if_stale(THEME_YELLOW, is_stale));
    }
    const SDL_Color colour = colour_if_stale(fails(row) ? GROUND_TRAP_COLOUR : THEME_DIM, is_stale);
    draw_label(w->list, area, widgets_style(w, colour, ALIGN_LEFT), name_of(row));
    return is_clicked;
}

const campaign_row *campaign_table_pass(campaign_table *t, widgets *w, int scrollbar_id,
                                        SDL_Rect area, const campaign *c)
{
    heading_pass(w, cut_top(w, &area, TITLE_HEIGHT), c);
    const int height = ROW_HEIGHT * w->scale;
    if (area.h < height) {
        return NULL;
    }
    const int columns = int_max(area.w / (NARROWEST_COLUMN * w->scale), 1);
    const int lines = int_max((c->count + columns - 1) / columns, 1);
    if (lines * height > area.h) {
        const SDL_Rect bar = cut_right(w, &area, SCROLLBAR_WIDTH);
        widget_scrollbar(w, scrollbar_id, bar, area, lines * height, &t->scroll);
    } else {
        t->scroll = 0;
    }
    const int gap = 2 * COLUMN_GAP * w->scale;
    const int width = (area.w + gap) / columns;
    const campaign_row *clicked = NULL;
    widgets_enter(w, w->list, area);
    draw_clip(w->list, area);
    for (int32_t i = 0; i < c->count; i++) {
        const SDL_Rect cell = {area.x + i / lines * width, area.y + i % lines * height - t->scroll,
                               width - gap, height};
        if (SDL_HasIntersection(&cell, &area) && row_pass(t, w, cell, &c->rows[i])) {
            clicked = &c->rows[i];
        }
    }
    draw_unclip(w->list);
    return clicked;
}
