/* The panel's scrolling middle: the rows of values. */
#include <math.h>

#include "lab/panel.h"

/* Before scaling. */
enum {
    ROW_HEIGHT = 17,
    TALLEST_ROW = 24,
    ADVISED_ROW_HEIGHT = ROW_HEIGHT + FONT_LINE_HEIGHT,
    TALLEST_ADVISED_ROW = 40,
    HEADING_HEIGHT = 18,
    TABS_HEIGHT = 21,
    LABEL_WIDTH = 112,
    NUMBER_WIDTH = 44,
    UNIT_GAP = 3,
    CHOICE_WIDTH = 62
};

static void choice_pass(panel *p, widgets *w, SDL_Rect area, const row *r)
{
    const int count = (int)row_range(r, p->units->shown).max + 1;
    const int width = SDL_min(CHOICE_WIDTH, area.w / w->scale / count);
    for (int i = 0; i < count; i++) {
        const number_text name = row_choice_text(r, i);
        const button look = {.label = name.text, .lit = row_value(r, panel_row_context(p)) == i};
        if (widget_button(w, padded(w, cut_left(w, &area, width), 2, 1), look)) {
            panel_set_selected(p, i);
        }
    }
}

/* Before scaling. An acceleration's is the longest name. */
static int unit_width(const panel *p, const widgets *w)
{
    const char *name = tr(units_name(p->units->shown, UNIT_ACCELERATION));
    return UNIT_GAP + font_width(w->list->font, (font_face){.scale = 1}, name) + 2;
}

static SDL_Color number_colour(const panel *p, int index)
{
    const row *r = &p->rows[index];
    if (panel_is_unmet(p, index)) {
        return THEME_RED;
    }
    if (row_is_overridden(r, p->slots)) {
        return THEME_VIOLET;
    }
    return row_is_changed(r, p->slots) ? THEME_YELLOW : THEME_TEXT;
}

static void number_pass(panel *p, widgets *w, SDL_Rect area, int index, SDL_Color colour)
{
    const row *r = &p->rows[index];
    const units shown = p->units->shown;
    SDL_Rect unit = cut_right(w, &area, unit_width(p, w));
    const SDL_Rect number = cut_right(w, &area, NUMBER_WIDTH);
    slider look = {ID_FIRST_ROW + index, row_range(r, shown), NAN, .colour = colour};
    if (row_is_changed(r, p->slots)) {
        look.origin = fixed_to_double(slots_active(p->slots)->origin.values.value[r->key]) *
                      units_factor(shown, row_unit(r));
    }
    double value = row_value(r, panel_row_context(p));
    if (widget_slider(w, area, &look, &value)) {
        p->selected = index;
        panel_set_selected(p, value);
    }

    const SDL_Rect field =
        padded(w, (SDL_Rect){number.x, number.y, number.w + unit.w, number.h}, 2, 0);
    if (widget_clicked(w, field)) {
        panel_begin_typing(p, TYPING_VALUE);
    }
    if (p->typing == TYPING_VALUE && p->selected == index) {
        widget_text_field(w, field, &p->entry, true, "");
        return;
    }
    if (widget_hovered(w, field)) {
        draw_rounded(w->list, field, w->scale, THEME_SHADE);
    }
    const SDL_Color ink = number_colour(p, index);
    if (row_is_instant(r, p->slots)) {
        draw_label(w->list, field, widgets_style(w, ink, ALIGN_CENTRE), tr("one tick"));
        return;
    }
    draw_label(w->list, number, widgets_style(w, ink, ALIGN_RIGHT),
               row_text(r, panel_row_context(p)).text);
    cut_left(w, &unit, UNIT_GAP);
    draw_label(w->list, unit, widgets_style(w, THEME_FAINT, ALIGN_LEFT), row_unit_name(r, shown));
}

static void value_pass(panel *p, widgets *w, SDL_Rect area, int index)
{
    const row *r = &p->rows[index];
    if (widget_hovered(w, area)) {
        p->hovered = index;
    }
    if (widget_clicked(w, area)) {
        p->selected = index;
        panel_begin_gesture(p);
    }
    if (p->selected == index || p->hovered == index) {
        draw_fill(w->list, area, THEME_RAISED);
    }
    const SDL_Color accent = slot_colour(p->slots->active);
    if (p->selected == index) {
        draw_fill(w->list, (SDL_Rect){area.x, area.y, 2 * w->scale, area.h}, accent);
    }
    if (area.h >= ADVISED_ROW_HEIGHT * w->scale) {
        area = padded(w, area, 0, (area.h / w->scale - ADVISED_ROW_HEIGHT) / 2);
        SDL_Rect advice = cut_bottom(w, &area, FONT_LINE_HEIGHT);
        cut_left(w, &advice, PANEL_MARK_WIDTH);
        draw_label(w->list, advice, widgets_style(w, THEME_FAINT, ALIGN_LEFT), tr(r->advice));
    }

    const SDL_Rect mark = cut_left(w, &area, PANEL_MARK_WIDTH);
    if (row_is_overridden(r, p->slots)) {
        panel_draw_mark(w, mark, THEME_VIOLET, true);
    } else if (row_is_changed(r, p->slots)) {
        panel_draw_mark(w, mark, THEME_YELLOW, false);
        if (widget_clicked(w, mark)) {
            row_reset(r, panel_row_context(p));
        }
    }
    draw_label(w->list, cut_left(w, &area, LABEL_WIDTH),
               widgets_style(w, p->selected == index ? THEME_TEXT : THEME_DIM, ALIGN_LEFT),
               row_label(r));

    const SDL_Color colour = row_is_overridden(r, p->slots) ? THEME_VIOLET : accent;
    if (row_unit(r) == UNIT_SWITCH) {
        const bool on = row_value(r, panel_row_context(p)) > 0;
        cut_left(w, &area, 4);
        if (widget_switch(w, area, on, colour)) {
            panel_set_selected(p, !on);
        }
        cut_right(w, &area, unit_width(p, w));
        draw_label(w->list, area, widgets_style(w, THEME_TEXT, ALIGN_RIGHT),
                   row_text(r, panel_row_context(p)).text);
    } else if (row_unit(r) == UNIT_CHOICE) {
        choice_pass(p, w, area, r);
    } else {
        number_pass(p, w, area, index, colour);
    }
}

static void no_match_pass(panel *p, widgets *w, SDL_Rect area)
{
    draw_label(w->list, cut_top(w, &area, 2 * ROW_HEIGHT),
               widgets_style(w, THEME_DIM, ALIGN_CENTRE), tr("No value matches."));
    const char *suggested = panel_suggest_search(p);
    if (suggested != NULL) {
        const tr_text question = tr_format("Did you mean {1}?", suggested);
        if (widget_button(w, padded(w, cut_top(w, &area, HEADING_HEIGHT), PANEL_MARK_WIDTH, 0),
                          (button){.label = question.text, .key = "Enter"})) {
            panel_select_best_match(p);
        }
    }
}

/* The main values and the units take any spare room, and where there is enough each gets a line of
 * advice. */
static int value_height(const panel *p, const widgets *w, SDL_Rect view)
{
    if (p->tab == TAB_ALL || panel_is_searching(p)) {
        return ROW_HEIGHT;
    }
    const int share =
        view.h / w->scale / (p->tab == TAB_MAIN ? rows_count_main(p->rows) : SETTING_COUNT);
    return share >= ADVISED_ROW_HEIGHT ? SDL_min(share, TALLEST_ADVISED_ROW)
                                       : SDL_clamp(share, ROW_HEIGHT, TALLEST_ROW);
}

void panel_list_pass(panel *p, widgets *w, SDL_Rect area)
{
    if (panel_shows_row(p, TABS_ROW)) {
        panel_tabs_pass(p, w, cut_top(w, &area, TABS_HEIGHT));
    }
    const int height = value_height(p, w, area);
    int heights[ROW_COUNT] = {0};
    int content = 0;
    for (int i = TABS_ROW + 1; i < ROW_COUNT; i++) {
        if (panel_shows_row(p, i)) {
            heights[i] = p->rows[i].kind == ROW_HEADING ? HEADING_HEIGHT : height;
        }
        content += heights[i] * w->scale;
        if (i == p->selected) {
            panel_reveal(p, &p->scroll, content - (heights[i] + HEADING_HEIGHT) * w->scale, content,
                         area.h);
        }
    }
    SDL_Rect rest = panel_begin_scrolling(p, w, &area, content, &p->scroll);
    for (int i = 0; i < ROW_COUNT; i++) {
        const SDL_Rect line = cut_top(w, &rest, heights[i]);
        if (!SDL_HasIntersection(&line, &area)) {
            continue;
        }
        if (p->rows[i].kind == ROW_HEADING) {
            panel_heading_pass(p, w, line, i);
        } else {
            value_pass(p, w, line, i);
        }
    }
    if (content == 0) {
        no_match_pass(p, w, area);
    }
    draw_unclip(w->list);
}
