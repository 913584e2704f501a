/* A line of typed text. It grows and shrinks at its end only, which leaves the arrow keys free. */
#ifndef UI_TEXT_FIELD_H
#define UI_TEXT_FIELD_H

#include "ui/widgets.h"

enum {
    TEXT_FIELD_SIZE = 64
};

typedef struct text_field {
    char text[TEXT_FIELD_SIZE];
    bool selected; /* the next thing typed replaces it all */
} text_field;

typedef enum text_field_result {
    FIELD_UNCHANGED,
    FIELD_EDITED,
    FIELD_ENTERED,
    FIELD_CANCELLED
} text_field_result;

/* Starts with a text, selected. It may be the field's own. */
void text_field_begin(text_field *field, const char *text);
text_field_result text_field_feed(text_field *field, const SDL_Event *event);

/* True if it was clicked. The placeholder shows while it is empty. */
bool widget_text_field(widgets *w, SDL_Rect area, const text_field *field, bool typing,
                       const char *placeholder);

#endif
