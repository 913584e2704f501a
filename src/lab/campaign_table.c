#include "lab/campaign_table.h"

#include <stdio.h>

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

static summary_line describe_totals(const campaign *c, campaign_totals totals)
{
    const bool is_done = totals.current == c->count;
    summary_line line = {.colour = THEME_TEXT};
    if (totals.failing > 0) {
        line.colour = GROUND_TRAP_COLOUR;
        summary_append(&line, "▲ %d of %d levels fail%s", (int)totals.failing, (int)c->count,
                       totals.failing == 1 ? "s" : "");
        for (int32_t i = 0, named = 0; i < c->count; i++) {
            if (fails(&c->rows[i])) {
                summary_append(&line, "%s %s", named++ > 0 ? "," : ":",
                               campaign_row_name(&c->rows[i]));
            }
        }
    } else if (!is_done || c->count == 0) {
        summary_append(&line, "All levels");
    } else if (totals.unknown > 0) {
        line.colour = THEME_YELLOW;
        summary_append(&line, "%d of %d levels unknown", (int)totals.unknown, (int)c->count);
    } else {
        line.colour = GROUND_SAFE_COLOUR;
        summary_append(&line, "✓ A route, and no trap found, in %d of %d levels", (int)totals.sound,
                       (int)c->count);
    }
    line.colour = colour_if_stale(line.colour, totals.has_stale);
    return line;
}

static void heading_pass(widgets *w, SDL_Rect area, const campaign *c)
{
    const campaign_totals totals = add_up(c);
    if (widget_hovered(w, area)) {
        w->hint = "Every level with this tuning. One fails if no route was found, or a trap was. "
                  "The time is the narrowest window on its easiest route.";
    }
    char note[64] = "";
    if (totals.current < c->count) {
        snprintf(note, sizeof note, "%s… %d of %d", totals.has_stale ? "Updating" : "Playtesting",
                 (int)totals.current, (int)c->count);
    } else if (totals.missed_coins > 0) {
        snprintf(note, sizeof note, "%zu coin%s missed", totals.missed_coins,
                 totals.missed_coins == 1 ? "" : "s");
    }
    if (note[0] != '\0') {
        draw_label(w->list, cut_right(w, &area, PROGRESS_WIDTH + 2 * COLUMN_GAP),
                   widgets_style(w, THEME_YELLOW, ALIGN_RIGHT), note);
    }
    const summary_line line = describe_totals(c, totals);
    draw_label(w->list, area, widgets_bold(w, line.colour, ALIGN_LEFT), line.text);
}

static void describe_row(campaign_table *t, const campaign_row *row)
{
    const playtest_summary *summary = &row->answer.summary;
    const char *name = campaign_row_name(row);
    if (!row->has_answer || !row->answer.is_loaded) {
        snprintf(t->hint, sizeof t->hint, "%s\n%s%s", name,
                 row->has_answer ? "The file cannot be read." : "It has yet to be playtested.",
                 row->path != NULL ? "\nClick to open it." : "");
    } else {
        snprintf(t->hint, sizeof t->hint, "%s\n%s\n%s\n%sClick to open it.", name,
                 summary_headline(summary, !row->is_current).text,
                 summary_details(summary, !row->is_current).text,
                 row->is_current ? "" : "This is being updated. ");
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
        w->hint = t->hint;
    }
    summary_line brief = {"…", THEME_FAINT};
    if (row->has_answer) {
        brief = row->answer.is_loaded
                    ? summary_brief(&row->answer.summary, is_stale)
                    : (summary_line){"▲ unreadable", colour_if_stale(GROUND_TRAP_COLOUR, is_stale)};
    }
    write_at_right(w, &area, brief.text, brief.colour);
    const size_t missed = summary_missed_coins(&row->answer.summary);
    if (missed > 0 && !fails(row)) {
        char coins[40];
        snprintf(coins, sizeof coins, "−%zu coin%s", missed, missed == 1 ? "" : "s");
        write_at_right(w, &area, coins, colour_if_stale(THEME_YELLOW, is_stale));
    }
    const SDL_Color colour = colour_if_stale(fails(row) ? GROUND_TRAP_COLOUR : THEME_DIM, is_stale);
    draw_label(w->list, area, widgets_style(w, colour, ALIGN_LEFT), campaign_row_name(row));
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
