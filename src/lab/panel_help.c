/* The foot of the panel, which explains the row or button that is pointed at or selected. */
#include "content/tuning/original_names.h"
#include "lab/button_row.h"
#include "lab/panel.h"

/* Before scaling. */
enum {
    MARGIN_X = 8,
    MARGIN_Y = 3,
    BUTTON_HEIGHT = 18,
    BUTTONS_WIDTH = 92
};

static tr_text describe_range(const row *r, const tuning_slots *slots, units shown)
{
    const tuning_unit unit = row_unit(r);
    if (r->kind == ROW_OUTCOME) {
        return tr_format("measured");
    }
    if (unit == UNIT_SECONDS) {
        return tr_plural(fixed_to_ticks(slots->in_use.value[r->key]), "{1} tick", "{1} ticks");
    }
    if (unit == UNIT_SWITCH || unit == UNIT_CHOICE) {
        return (tr_text){""};
    }
    return row_range_text(r, shown);
}

static tr_text describe_original_name(const original_name *original)
{
    if (original->note != NULL) {
        return tr_format("{1} ({2})", original->name, tr(original->note));
    }
    tr_text name;
    text_copy(name.text, sizeof name.text, original->name);
    return name;
}

static tr_text describe_original_names(const row *r)
{
    if (r->kind != ROW_VALUE) {
        return r->kind == ROW_OUTCOME && r->outcome == OUTCOME_JUMP_HEIGHT
                   ? tr_format("Not Tarodev's _jumpHeight, which is jump.speed.")
                   : (tr_text){""};
    }
    const original_name *first = original_name_of(r->key, ORIGINAL_FIRST);
    const original_name *second = original_name_of(r->key, ORIGINAL_SECOND);
    if (first != NULL && second != NULL) {
        return tr_format("Tarodev: {1}, later {2}", describe_original_name(first).text,
                         describe_original_name(second).text);
    }
    const original_name *only = first != NULL ? first : second;
    return only != NULL ? tr_format("Tarodev: {1}", describe_original_name(only).text)
                        : (tr_text){""};
}

static tr_text describe_layer(const row *r, const tuning_slots *slots, units shown)
{
    static const char *const causes[] = {[LAYER_LEVEL] = TR_MARK("Set by this level; yours is {1}"),
                                         [LAYER_FORCED] = TR_MARK("Set by --set; yours is {1}"),
                                         [LAYER_ASSISTS_OFF] =
                                             TR_MARK("All assists are off; yours is {1}")};
    const slot *s = slots_active(slots);
    if (row_is_overridden(r, slots)) {
        return tr_format(causes[slots_layer(slots, r->key)],
                         row_value_text(r->key, s->own.value[r->key], shown).text);
    }
    if (row_is_changed(r, slots)) {
        return tr_format("Was {1} in {2}",
                         row_value_text(r->key, s->origin.values.value[r->key], shown).text,
                         tuning_label_of(s->origin.name).text);
    }
    return (tr_text){""};
}

static void write_paragraph(const widgets *w, SDL_Rect *area, SDL_Color colour, const char *text)
{
    if (text[0] != '\0') {
        const int height = draw_paragraph(w->list, area->x, area->y, area->w,
                                          widgets_style(w, colour, ALIGN_LEFT), text);
        cut_top(w, area, height / w->scale);
    }
}

static void write_help(const widgets *w, SDL_Rect area, const row *r)
{
    write_paragraph(w, &area, THEME_DIM, row_help(r));
    write_paragraph(w, &area, THEME_BLUE, describe_original_names(r).text);
    if (row_is_main(r) && area.h >= FONT_LINE_HEIGHT * w->scale) {
        write_paragraph(w, &area, THEME_FAINT, tr(r->advice)); /* a short list has no room for it */
    }
}

static command_id row_help_pass(const panel *p, widgets *w, SDL_Rect area, int index)
{
    const row *r = &p->rows[index];
    const units shown = p->units->shown;
    const SDL_Rect title = cut_top(w, &area, FONT_LINE_HEIGHT);
    SDL_Rect last = cut_bottom(w, &area, BUTTON_HEIGHT);
    draw_label(w->list, title, widgets_bold(w, THEME_TEXT, ALIGN_LEFT),
               r->kind == ROW_VALUE ? tuning_describe(r->key)->key : row_label(r));
    draw_label(w->list, title, widgets_style(w, THEME_FAINT, ALIGN_RIGHT),
               describe_range(r, p->slots, shown).text);
    if (panel_is_unmet(p, index)) {
        write_paragraph(w, &area, THEME_RED, p->unmet.reason.text);
    } else {
        write_help(w, area, r);
    }

    static const command_button buttons[] = {{COMMAND_ROW_LESS, .width = 1},
                                             {COMMAND_ROW_MORE, .width = 1},
                                             {COMMAND_ROW_RESET, .width = 2}};
    command_id command = COMMAND_NONE;
    if (index == p->selected) {
        command = button_row_pass(w, cut_right(w, &last, BUTTONS_WIDTH), buttons,
                                  (int)SDL_arraysize(buttons));
    }
    const SDL_Color colour = row_is_overridden(r, p->slots) ? THEME_VIOLET : THEME_YELLOW;
    draw_label(w->list, last, widgets_style(w, colour, ALIGN_LEFT),
               describe_layer(r, p->slots, shown).text);
    return command;
}

command_id panel_help_pass(const panel *p, widgets *w, SDL_Rect area)
{
    draw_fill(w->list, area, THEME_SHADE);
    area = padded(w, area, MARGIN_X, MARGIN_Y);
    const int index = p->hovered != NO_ROW ? p->hovered : p->selected;
    if (w->hint == NULL && row_is_editable(&p->rows[index]) && panel_shows_row(p, index)) {
        return row_help_pass(p, w, area, index);
    }
    draw_clip(w->list, area);
    write_paragraph(
        w, &area, THEME_DIM,
        w->hint != NULL
            ? w->hint
            : tr("Drag a slider while you play; use the right button, or hold Alt, for a "
                 "fine drag. Click a number to type it. Freeze time with T to see your "
                 "last attempt change with each slider."));
    draw_unclip(w->list);
    return COMMAND_NONE;
}
