/* The tabs above the list and the headings in it, which both sum up their values' changes. */
#include "lab/panel.h"

/* Before scaling. */
enum {
    TAB_MARGIN = 6,
    TAB_PADDING = 9
};

void panel_draw_mark(const widgets *w, SDL_Rect area, SDL_Color colour, bool hollow)
{
    const int u = w->scale;
    const SDL_Rect mark = {area.x + area.w / 2 - 3 * u, area.y + area.h / 2 - 3 * u, 6 * u, 6 * u};
    if (hollow) {
        draw_frame(w->list, padded(w, mark, -1, -1), u, colour);
    } else {
        draw_rounded(w->list, mark, u, colour);
    }
}

/* Of some rows' values. */
typedef struct row_changes {
    int count;
    int first; /* the first row that is changed, or else overridden, or else NO_ROW */
    bool has_override;
} row_changes;

static void add_change(row_changes *changes, const panel *p, int index)
{
    const bool changed = row_is_changed(&p->rows[index], p->slots);
    const bool overridden = row_is_overridden(&p->rows[index], p->slots);
    if ((changed && changes->count == 0) || (overridden && changes->first == NO_ROW)) {
        changes->first = index;
    }
    changes->count += changed;
    changes->has_override = changes->has_override || overridden;
}

static void draw_changes(const widgets *w, SDL_Rect area, row_changes changes)
{
    if (changes.has_override) {
        panel_draw_mark(w, cut_right(w, &area, PANEL_MARK_WIDTH), THEME_VIOLET, true);
    }
    if (changes.count > 0) {
        draw_label(w->list, padded(w, area, 6, 0), widgets_style(w, THEME_YELLOW, ALIGN_RIGHT),
                   tr_format("{1} changed", number_of_integer(changes.count).text).text);
    }
}

static void tab_pass(panel *p, widgets *w, SDL_Rect *strip, panel_tab tab, const char *label,
                     const char *hint)
{
    const int width = font_width(w->list->font, (font_face){1, true}, label);
    SDL_Rect area = cut_left(w, strip, width + 2 * TAB_PADDING);
    const bool hovered = widget_hovered(w, area);
    w->hint = hovered ? hint : w->hint;
    if (widget_clicked(w, area)) {
        panel_show_tab(p, tab);
    }
    const bool open = p->tab == tab;
    if (hovered || (open && p->selected == TABS_ROW)) {
        draw_fill(w->list, area, THEME_RAISED);
    }
    draw_label(w->list, area,
               open ? widgets_bold(w, THEME_TEXT, ALIGN_CENTRE)
                    : widgets_style(w, THEME_DIM, ALIGN_CENTRE),
               label);
    if (open) {
        draw_fill(w->list, cut_bottom(w, &area, 2), slot_colour(p->slots->active));
    }
}

/* Beside the main values' tab, a sign stands for changes to the values that it leaves out. */
void panel_tabs_pass(panel *p, widgets *w, SDL_Rect area)
{
    draw_fill(w->list, cut_bottom(w, &area, 1), THEME_EDGE);
    cut_left(w, &area, TAB_MARGIN);
    tab_pass(p, w, &area, TAB_MAIN,
             tr_format("Main {1}", number_of_integer(rows_count_main(p->rows)).text).text,
             tr("The values that shape the feel most."));
    tab_pass(p, w, &area, TAB_ALL,
             tr_format("All {1} values", number_of_integer(OUTCOME_COUNT + TUNE_COUNT).text).text,
             tr("Every value, in groups. Page Down comes here too."));
    tab_pass(p, w, &area, TAB_UNITS, tr("Units"),
             tr("Read and type in tiles or pixels, and in seconds or frames."));

    row_changes hidden = {.first = NO_ROW};
    for (int i = 0; i < ROW_COUNT && p->tab == TAB_MAIN; i++) {
        if (!row_is_main(&p->rows[i])) {
            add_change(&hidden, p, i);
        }
    }
    draw_changes(w, area, hidden);
    if (hidden.first != NO_ROW && widget_hovered(w, area)) {
        w->hint = tr("Values outside this list are changed, or set by something else. Click to "
                     "go to the first.");
        if (w->pressed) {
            panel_show_tab(p, TAB_ALL);
            p->collapsed[p->rows[hidden.first].heading] = false;
            p->selected = hidden.first;
            p->reveal = true;
        }
    }
}

void panel_heading_pass(panel *p, widgets *w, SDL_Rect area, int index)
{
    cut_top(w, &area, 1);
    const bool searching = panel_is_searching(p);
    const bool lit = p->selected == index || widget_hovered(w, area);
    if (widget_clicked(w, area) && !searching) {
        p->collapsed[index] = !p->collapsed[index];
        p->selected = index;
    }
    draw_fill(w->list, area, lit ? THEME_EDGE : THEME_RAISED);
    draw_label(w->list, cut_left(w, &area, PANEL_MARK_WIDTH),
               widgets_style(w, THEME_DIM, ALIGN_CENTRE),
               p->collapsed[index] && !searching ? "▶" : "▼");
    draw_label(w->list, area, widgets_bold(w, THEME_TEXT, ALIGN_LEFT), row_label(&p->rows[index]));

    row_changes changes = {.first = NO_ROW};
    for (int i = index + 1; i < ROW_COUNT && p->rows[i].heading == index; i++) {
        add_change(&changes, p, i);
    }
    draw_changes(w, area, changes);
}
