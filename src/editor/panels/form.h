/*
 * Rows of a label and a value, laid out downwards. Each says whether the user changed its value.
 * Labels, help and notes come translated.
 */
#ifndef EDITOR_PANELS_FORM_H
#define EDITOR_PANELS_FORM_H

#include "core/fixed.h"
#include "game/input/command_button.h"
#include "ui/notices.h"
#include "ui/text_field.h"

/* Starts zeroed, but for the first two. */
typedef struct form {
    widgets *w;
    notices *notices;
    SDL_Rect
        rest; /* below the last row; it may run out, and a scrolled form starts above its panel */
    int row;  /* counts those that can be typed in, from 1 */

    int typing_row;  /* or 0 */
    bool is_entered; /* the next pass gives the typed text to its row */
    text_field typed;
} form;

void form_begin_pass(form *f, SDL_Rect area);
void form_end_pass(form *f);

void form_heading(form *f, const char *text);
void form_note(form *f, const char *text, SDL_Color colour);

typedef struct form_label {
    const char *text;
    const char *help; /* may be NULL */
} form_label;

bool form_number(form *f, form_label label, cy_fixed *value, cy_fixed min, cy_fixed max);
bool form_switch(form *f, form_label label, bool *on);

/* The names are as files have them, and end in NULL. */
bool form_choice(form *f, form_label label, const char *const *names, int32_t *choice);

/* The new text is the form's, until it is next typed in. */
bool form_text(form *f, form_label label, const char **text, int lines);

/* These return a new row, or the part of one that is right of its label. */
SDL_Rect form_wide_row(form *f, const char *help);
SDL_Rect form_row(form *f, form_label label);

/* Buttons at the two ends of an area, which they are cut from. Returns -1, 1 or 0. */
int form_step_buttons(form *f, SDL_Rect *area, const char *less, const char *more);

/* A row of buttons of one width. Returns the command of the one that was clicked. */
command_id form_buttons(form *f, const command_button *buttons, int count);

#endif
