/* The panel's scrolling middle: the rows of values, or the list of tunings to pick from. */
#include <math.h>
#include <string.h>

#include "lab/panel.h"

/* Before scaling. */
enum {
    ROW_HEIGHT = 20,
    HEADING_HEIGHT = 24,
    SOURCE_HEIGHT = 36,
    SCROLLBAR_WIDTH = 9,
    MARK_WIDTH = 16,
    LABEL_WIDTH = 112,
    NUMBER_WIDTH = 44,
    UNIT_WIDTH = 42
};

static void draw_mark(const widgets *w, SDL_Rect area, SDL_Color colour, bool hollow)
{
    const int u = w->scale;
    const SDL_Rect mark = {area.x + area.w / 2 - 3 * u, area.y + area.h / 2 - 3 * u, 6 * u, 6 * u};
    if (hollow) {
        draw_frame(w->list, padded(w, mark, -1, -1), u, colour);
    } else {
        draw_rounded(w->list, mark, u, colour);
    }
}

static bool is_overridden(const panel *p, const row *r)
{
    return r->kind == ROW_VALUE && slots_layer(p->slots, r->key) != LAYER_OWN;
}

static void heading_pass(panel *p, widgets *w, SDL_Rect area, int index)
{
    cut_top(w, &area, HEADING_HEIGHT - ROW_HEIGHT);
    const bool searching = p->search.text[0] != '\0';
    const bool lit = p->selected == index || widget_hovered(w, area);
    if (widget_clicked(w, area) && !searching) {
        p->collapsed[index] = !p->collapsed[index];
        p->selected = index;
    }
    draw_fill(w->list, area, lit ? THEME_EDGE : THEME_RAISED);
    draw_label(w->list, cut_left(w, &area, MARK_WIDTH), widgets_style(w, THEME_DIM, ALIGN_CENTRE),
               p->collapsed[index] && !searching ? "▶" : "▼");
    draw_label(w->list, area, widgets_bold(w, THEME_TEXT, ALIGN_LEFT), p->rows[index].label);

    int changed = 0;
    bool overridden = false;
    for (int i = index + 1; i < ROW_COUNT && p->rows[i].heading == index; i++) {
        changed += row_is_changed(&p->rows[i], p->slots);
        overridden = overridden || is_overridden(p, &p->rows[i]);
    }
    if (overridden) {
        draw_mark(w, cut_right(w, &area, MARK_WIDTH), THEME_VIOLET, true);
    }
    if (changed > 0) {
        char text[32];
        snprintf(text, sizeof text, "%d changed", changed);
        draw_label(w->list, padded(w, area, 6, 0), widgets_style(w, THEME_YELLOW, ALIGN_RIGHT),
                   text);
    }
}

static void choice_pass(panel *p, widgets *w, SDL_Rect area, const row *r)
{
    const char *const *names = tuning_describe(r->key)->choices;
    for (int i = 0; names[i] != NULL; i++) {
        const button look = {.label = names[i],
                             .lit = p->slots->in_use.value[r->key] == i * CY_ONE};
        if (widget_button(w, padded(w, cut_left(w, &area, 62), 2, 2), look)) {
            panel_set_selected(p, i);
        }
    }
}

static void number_pass(panel *p, widgets *w, SDL_Rect area, int index, SDL_Color colour)
{
    const row *r = &p->rows[index];
    const SDL_Rect unit = cut_right(w, &area, UNIT_WIDTH);
    const SDL_Rect number = cut_right(w, &area, NUMBER_WIDTH);
    slider look = {ID_FIRST_ROW + index, row_range(r), NAN, .colour = colour};
    if (row_is_changed(r, p->slots)) {
        look.origin = fixed_to_double(slots_active(p->slots)->origin.values.value[r->key]);
    }
    double value = row_value(r, p->slots);
    if (widget_slider(w, area, &look, &value)) {
        p->selected = index;
        panel_set_selected(p, value);
    }

    const SDL_Rect field =
        padded(w, (SDL_Rect){number.x, number.y, number.w + unit.w, number.h}, 2, 1);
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
    SDL_Color ink = row_is_changed(r, p->slots) ? THEME_YELLOW : THEME_TEXT;
    ink = is_overridden(p, r) ? THEME_VIOLET : ink;
    draw_label(w->list, number, widgets_style(w, ink, ALIGN_RIGHT), row_text(r, p->slots).text);
    draw_label(w->list, (SDL_Rect){unit.x + 3 * w->scale, unit.y, unit.w, unit.h},
               widgets_style(w, THEME_FAINT, ALIGN_LEFT), tuning_unit_name(row_unit(r)));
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

    const SDL_Rect mark = cut_left(w, &area, MARK_WIDTH);
    if (is_overridden(p, r)) {
        draw_mark(w, mark, THEME_VIOLET, true);
    } else if (row_is_changed(r, p->slots)) {
        draw_mark(w, mark, THEME_YELLOW, false);
        if (widget_clicked(w, mark)) {
            row_reset(r, p->slots, p->store->notices);
        }
    }
    draw_label(w->list, cut_left(w, &area, LABEL_WIDTH),
               widgets_style(w, p->selected == index ? THEME_TEXT : THEME_DIM, ALIGN_LEFT),
               r->label);

    const SDL_Color colour = is_overridden(p, r) ? THEME_VIOLET : accent;
    if (row_unit(r) == UNIT_SWITCH) {
        const bool on = row_value(r, p->slots) > 0;
        cut_left(w, &area, 4);
        if (widget_switch(w, area, on, colour)) {
            panel_set_selected(p, !on);
        }
        cut_right(w, &area, UNIT_WIDTH);
        draw_label(w->list, area, widgets_style(w, THEME_TEXT, ALIGN_RIGHT),
                   row_text(r, p->slots).text);
    } else if (row_unit(r) == UNIT_CHOICE) {
        choice_pass(p, w, area, r);
    } else {
        number_pass(p, w, area, index, colour);
    }
}

/* Scrolls the least that shows a stretch of the content. */
static void reveal(panel *p, int *scroll, int top, int bottom, int view_height)
{
    if (p->reveal) {
        *scroll = SDL_min(SDL_max(*scroll, bottom - view_height), top);
    }
}

/* Runs the scrollbar, and clips drawing and the pointer to the view. Returns the content's area. */
static SDL_Rect begin_scrolling(panel *p, widgets *w, SDL_Rect *view, int content, int *scroll)
{
    p->reveal = false;
    const SDL_Rect bar = cut_right(w, view, SCROLLBAR_WIDTH);
    widget_scrollbar(w, ID_SCROLLBAR, bar, *view, content, scroll);
    widgets_enter(w, w->list, *view);
    draw_clip(w->list, *view);
    return (SDL_Rect){view->x, view->y - *scroll, view->w, content};
}

void panel_list_pass(panel *p, widgets *w, SDL_Rect area)
{
    int heights[ROW_COUNT] = {0};
    int content = 0;
    for (int i = SOURCE_ROW + 1; i < ROW_COUNT; i++) {
        if (panel_shows_row(p, i)) {
            heights[i] = p->rows[i].kind == ROW_HEADING ? HEADING_HEIGHT : ROW_HEIGHT;
        }
        content += heights[i] * w->scale;
        if (i == p->selected) {
            reveal(p, &p->scroll, content - (heights[i] + HEADING_HEIGHT) * w->scale, content,
                   area.h);
        }
    }
    SDL_Rect rest = begin_scrolling(p, w, &area, content, &p->scroll);
    for (int i = 0; i < ROW_COUNT; i++) {
        const SDL_Rect line = cut_top(w, &rest, heights[i]);
        if (!SDL_HasIntersection(&line, &area)) {
            continue;
        }
        if (p->rows[i].kind == ROW_HEADING) {
            heading_pass(p, w, line, i);
        } else {
            value_pass(p, w, line, i);
        }
    }
    if (content == 0) {
        draw_label(w->list, cut_top(w, &area, 2 * ROW_HEIGHT),
                   widgets_style(w, THEME_DIM, ALIGN_CENTRE), "No value matches.");
    }
    draw_unclip(w->list);
}

static const char *describe_source(const panel *p, int index, source_label *label)
{
    if (index == p->sources.count + PICK_OTHER_SLOT) {
        snprintf(label->text, sizeof label->text, "Copy of slot %s",
                 slot_letter(!p->slots->active));
        return "Start from the other slot, to compare one change.";
    }
    if (index == p->sources.count + PICK_CLIPBOARD) {
        *label = (source_label){"Paste"};
        return "Take a tuning in JSON from the clipboard.";
    }
    const char *name = p->sources.paths[index];
    *label = source_label_of(name);
    if (tuning_is_preset(name)) {
        return tuning_preset_help(index);
    }
    if (p->store->given == NULL || strcmp(name, p->store->given) != 0) {
        return "Saved in your folder.";
    }
    return p->store->is_of_pack ? "This pack's own tuning." : "The file given with --tuning.";
}

void panel_picker_pass(panel *p, widgets *w, SDL_Rect area)
{
    const int count = p->sources.count + PICK_EXTRA_COUNT;
    const int height = SOURCE_HEIGHT * w->scale;
    reveal(p, &p->picker_scroll, p->picked * height, (p->picked + 1) * height, area.h);
    SDL_Rect rest = begin_scrolling(p, w, &area, count * height, &p->picker_scroll);
    for (int i = 0; i < count && p->picking; i++) {
        const SDL_Rect line = cut_top(w, &rest, SOURCE_HEIGHT);
        if (!SDL_HasIntersection(&line, &area)) {
            continue;
        }
        source_label label;
        const char *help = describe_source(p, i, &label);
        p->picked = widget_hovered(w, line) ? i : p->picked;
        if (p->picked == i) {
            draw_fill(w->list, line, THEME_RAISED);
            w->hint = i < p->sources.count && !tuning_is_preset(p->sources.paths[i])
                          ? p->sources.paths[i]
                          : help;
        }
        SDL_Rect inside = padded(w, line, 10, 3);
        const SDL_Color colour = p->picked == i ? slot_colour(p->slots->active) : THEME_TEXT;
        draw_label(w->list, cut_top(w, &inside, FONT_LINE_HEIGHT),
                   widgets_bold(w, colour, ALIGN_LEFT), label.text);
        draw_label(w->list, inside, widgets_style(w, THEME_DIM, ALIGN_LEFT), help);
        if (widget_clicked(w, line)) {
            panel_pick(p, i);
        }
    }
    draw_unclip(w->list);
}
