#include "editor/panels/form.h"

#include <string.h>

#include "base/number.h"
#include "editor/editing/display_name.h"

/* Before scaling. */
enum {
    ROW_HEIGHT = 19,
    ROW_GAP = 2,
    HEADING_GAP = 4,
    LABEL_WIDTH = 62,
    STEP_WIDTH = 17,
    SWITCH_WIDTH = 24
};

void form_begin_pass(form *f, SDL_Rect area)
{
    f->rest = area;
    f->row = 0;
}

void form_end_pass(form *f)
{
    if (f->is_entered) {
        f->is_entered = false;
        f->typing_row = 0;
    }
}

static SDL_Rect take_row(form *f, int height, const char *help)
{
    const SDL_Rect area = cut_top(f->w, &f->rest, height);
    cut_top(f->w, &f->rest, ROW_GAP);
    if (help != NULL && widget_hovered(f->w, area)) {
        f->w->hint = help;
    }
    return area;
}

void form_heading(form *f, const char *text)
{
    cut_top(f->w, &f->rest, HEADING_GAP);
    draw_label(f->w->list, take_row(f, FONT_LINE_HEIGHT, NULL),
               widgets_bold(f->w, THEME_ORANGE, ALIGN_LEFT), text);
}

void form_note(form *f, const char *text, SDL_Color colour)
{
    const int height = draw_paragraph(f->w->list, f->rest.x, f->rest.y, f->rest.w,
                                      widgets_style(f->w, colour, ALIGN_LEFT), text);
    take_row(f, height / f->w->scale, NULL);
}

SDL_Rect form_wide_row(form *f, const char *help)
{
    return take_row(f, ROW_HEIGHT, help);
}

SDL_Rect form_row(form *f, form_label label)
{
    SDL_Rect area = form_wide_row(f, label.help);
    draw_label(f->w->list, cut_left(f->w, &area, LABEL_WIDTH),
               widgets_style(f->w, THEME_DIM, ALIGN_LEFT), label.text);
    return area;
}

int form_step_buttons(form *f, SDL_Rect *area, const char *less, const char *more)
{
    const char *hint = f->w->hint;
    const bool down = widget_button(f->w, cut_left(f->w, area, STEP_WIDTH),
                                    (button){.label = less, .hint = hint});
    const bool up = widget_button(f->w, cut_right(f->w, area, STEP_WIDTH),
                                  (button){.label = more, .hint = hint});
    *area = padded(f->w, *area, 1, 0);
    return (int)up - (int)down;
}

/* The text that was typed in it, once that is entered; or else NULL. */
static const char *type_in(form *f, SDL_Rect area, const char *text, int lines)
{
    const bool is_typing = f->typing_row == ++f->row;
    text_field resting;
    text_field_begin_long(&resting, text, lines > 1);
    resting.after_caret = strlen(resting.text); /* so that it is shown from its start */
    const text_field *shown = is_typing ? &f->typed : &resting;
    const bool clicked = lines > 1 ? widget_text_area(f->w, area, shown, is_typing)
                                   : widget_text_field(f->w, area, shown, is_typing, "");
    if (clicked && strcmp(resting.text, text) != 0) {
        notice_warn(f->notices, NOTICE_STATUS,
                    "This text is over {1} bytes long, so it can be edited only in the file.",
                    number_of_integer(TEXT_FIELD_LONG_SIZE - 1).text);
    } else if (clicked) {
        f->typing_row = f->row;
        text_field_begin_long(&f->typed, text, lines > 1);
    }
    return is_typing && f->is_entered && strcmp(f->typed.text, text) != 0 ? f->typed.text : NULL;
}

bool form_number(form *f, form_label label, cy_fixed *value, cy_fixed min, cy_fixed max)
{
    SDL_Rect area = form_row(f, label);
    const int step = form_step_buttons(f, &area, "−", "+");
    const char *typed = type_in(f, area, number_of_fixed(*value).text, 1);
    const cy_fixed was = *value;
    double number = 0;
    if (step != 0) {
        *value = int_clamp(was + step * (f->w->fine_key ? CY_ONE / 4 : CY_ONE), min, max);
    } else if (typed != NULL && number_parse(typed, &number) && number >= fixed_to_double(min) &&
               number <= fixed_to_double(max)) {
        *value = fixed_from_double(number);
    } else if (typed != NULL) {
        notice_warn(f->notices, NOTICE_STATUS, "{1} must be a number from {2} to {3}.", label.text,
                    number_of_fixed(min).text, number_of_fixed(max).text);
    }
    return *value != was;
}

bool form_switch(form *f, form_label label, bool *on)
{
    const SDL_Rect row = take_row(f, ROW_HEIGHT - ROW_GAP, label.help);
    SDL_Rect rest = row;
    widget_switch(f->w, cut_right(f->w, &rest, SWITCH_WIDTH), *on, THEME_GREEN);
    draw_label(f->w->list, rest,
               widgets_style(f->w, widget_hovered(f->w, row) ? THEME_TEXT : THEME_DIM, ALIGN_LEFT),
               label.text);
    const bool clicked = widget_clicked(f->w, row);
    *on = *on != clicked;
    return clicked;
}

bool form_choice(form *f, form_label label, const char *const *names, int32_t *choice)
{
    int32_t count = 1;
    while (names[count] != NULL) {
        count++;
    }
    SDL_Rect area = form_row(f, label);
    const int step = form_step_buttons(f, &area, "◀", "▶");
    draw_label(f->w->list, area, widgets_style(f->w, THEME_TEXT, ALIGN_CENTRE),
               display_name_of_choice(names[*choice]).text);
    *choice = (*choice + count + step) % count;
    return step != 0;
}

bool form_text(form *f, form_label label, const char **text, int lines)
{
    const SDL_Rect area =
        lines > 1 ? take_row(f, lines * FONT_LINE_HEIGHT + 6, label.help) : form_row(f, label);
    const char *typed = type_in(f, area, *text, lines);
    *text = typed != NULL ? typed : *text;
    return typed != NULL;
}

command_id form_buttons(form *f, const command_button *buttons, int count)
{
    SDL_Rect area = form_wide_row(f, NULL);
    const int width = (area.w / f->w->scale - (count - 1) * ROW_GAP) / count;
    command_id clicked = COMMAND_NONE;
    for (int i = 0; i < count; i++) {
        clicked = command_either(
            command_button_pass(f->w, cut_left(f->w, &area, width), &buttons[i]), clicked);
        cut_left(f->w, &area, ROW_GAP);
    }
    return clicked;
}
