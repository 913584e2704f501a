/* Typed text with a caret: one short line, or a longer text of several. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "ui/widgets.h"

enum {
    TEXT_FIELD_SIZE = 64, /* bytes, with the terminator */
    TEXT_FIELD_LONG_SIZE = 1024
};

typedef struct text_field {
    char text[TEXT_FIELD_LONG_SIZE];
    size_t after_caret;                             /* bytes */
    bool is_long, has_lines;                        /* set by text_field_begin_long */
    bool selected;                                  /* the next thing typed replaces it all */
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; /* by an IME; shown, but not yet in the text */
} text_field;

typedef enum text_field_result {
    FIELD_UNCHANGED,
    FIELD_EDITED,
    FIELD_ENTERED,
    FIELD_CANCELLED
} text_field_result;

/* Starts with a text, selected. It may be the field's own. */
void text_field_begin(text_field *field, const char *text);
/* The same with more room. Where it may have lines, Shift+Enter breaks one. */
void text_field_begin_long(text_field *field, const char *text, bool has_lines);

text_field_result text_field_feed(text_field *field, const SDL_Event *event);

/* True if it was clicked. The placeholder shows while it is empty. */
bool widget_text_field(widgets *w, SDL_Rect area, const text_field *field, bool typing,
                       const char *placeholder);

/* The same, wrapped over the area's height. */
bool widget_text_area(widgets *w, SDL_Rect area, const text_field *field, bool typing);

#endif
