/*
 * How a JSON text is spaced, so that what is added to it can be spaced alike. A gap is the blanks,
 * line ends and comments between two tokens. The text must be valid, and may have any line ends.
 */
#ifndef BASE_JSON_SPACING_H
#define BASE_JSON_SPACING_H

#include "base/json_document.h"

#define JSON_BLANKS " \t"

/* A part of a text, which is not terminated. */
typedef struct text_span {
    const char *start;
    size_t length;
} text_span;

/* In bytes: 2 for CRLF, and 0 for what is not a line end. */
size_t json_line_end_length(const char *at);

typedef struct json_gap {
    const char *end;
    const char *first_line_end, *last_line_end; /* outside comments; NULL if there is none */
} json_gap;

json_gap json_scan_gap(const char *start);

/* The first comment between the start of a token and an end; empty if there is none. */
text_span json_find_comment(const char *from, const char *end);

/* What comes before an item. */
typedef struct json_spacing {
    text_span line_end; /* empty if items share a line */
    text_span indent;   /* or, if they do, the blanks after a comma */
    int32_t steps;      /* of further indent */
} json_spacing;

/* The source is the text that the tree was read from. */
json_spacing json_spacing_of_item(const char *source, const cJSON *container, const cJSON *item);
bool json_has_trailing_comma(const char *source, const cJSON *container);

/* The habits of a whole file, as its outermost object shows them. */
typedef struct json_style {
    text_span indent_step;
    bool has_trailing_commas;
} json_style;

json_style json_style_of(const char *source, const cJSON *root);

void json_append_spacing(text_buffer *text, json_spacing spacing, json_style style);

/* Appends what a json_writer wrote, as an item that has this spacing. */
void json_append_respaced(text_buffer *text, text_span written, json_spacing spacing,
                          json_style style);

#endif
