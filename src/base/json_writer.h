/*
 * Writes JSON for people to read. Start from a zeroed writer.
 * The key is NULL for the outermost value and for the items of an array.
 */
#ifndef BASE_JSON_WRITER_H
#define BASE_JSON_WRITER_H

#include "base/json.h"

typedef enum json_layout {
    JSON_LINES,   /* a line for each item */
    JSON_ONE_LINE /* with all that it holds */
} json_layout;

typedef struct json_writer {
    text_buffer text;
    int32_t depth;
    int32_t one_line_depth; /* of the outermost open JSON_ONE_LINE, or 0 */
    int32_t values;
    bool needs_comma;
} json_writer;

void json_begin_object(json_writer *writer, const char *key, json_layout layout);
void json_end_object(json_writer *writer);
void json_begin_array(json_writer *writer, const char *key, json_layout layout);
void json_end_array(json_writer *writer);

void json_put_null(json_writer *writer, const char *key);
void json_put_bool(json_writer *writer, const char *key, bool value);
void json_put_integer(json_writer *writer, const char *key, int64_t value);
void json_put_number(json_writer *writer, const char *key, double value); /* null if not finite */
void json_put_fixed(json_writer *writer, const char *key, cy_fixed value);
void json_put_vector(json_writer *writer, const char *key, cy_vec value);
void json_put_hash(json_writer *writer, const char *key, uint64_t value);

/* A member's key alone, with nothing before it, for an outermost value to follow. */
void json_put_key(json_writer *writer, const char *key);

/* A byte that is not valid UTF-8, as a file's name may hold, becomes U+FFFD. */
void json_put_string(json_writer *writer, const char *key, const char *value);

/* Each of these ends the text with a line break and frees the writer. */
char *json_finish(json_writer *writer); /* for the caller to free; NULL without memory */
bool json_print(json_writer *writer, FILE *stream);

/* Writes atomically, and refuses a text that would be too large to read back. */
bool json_save(json_writer *writer, const char *path, diagnostics *report);

#endif
