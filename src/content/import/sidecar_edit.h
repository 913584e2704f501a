/*
 * Changes to a sidecar's text, which leave the rest of its bytes alone. The text is UTF-8 and has
 * passed sidecar_check, or is empty for a file that does not exist yet. The caller frees each
 * result, which has failed without memory.
 */
#ifndef CONTENT_IMPORT_SIDECAR_EDIT_H
#define CONTENT_IMPORT_SIDECAR_EDIT_H

#include "content/import/role_properties.h"
#include "content/import/sidecar.h"

typedef enum value_type {
    VALUE_TEXT,
    VALUE_NUMBER,
    VALUE_FLAG
} value_type;

typedef struct sidecar_value {
    const char *key;
    value_type type;
    const char *text;
    cy_fixed number;
    bool flag;
} sidecar_value;

typedef struct sidecar_choice {
    sidecar_section section;
    const char *key;
    role role; /* ROLE_NONE removes the entry */
    sidecar_value values[ROLE_MAX_PROPERTIES];
    int32_t value_count;
} sidecar_choice;

/* An entry keeps its other values for as long as it keeps its role. */
text_buffer sidecar_with_choice(const text_buffer *text, const sidecar_choice *choice);

/* NULL removes it. */
text_buffer sidecar_with_spawn(const text_buffer *text, const cy_vec *feet);

/* Moves the last goal of one cell, or adds one. NULL removes it. The place is a column and row. */
text_buffer sidecar_with_goal(const text_buffer *text, const cy_vec *cell);

#endif
