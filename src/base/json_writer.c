#include "base/json_writer.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/number.h"

static void append_quoted(text_buffer *text, const char *value)
{
    text_append(text, "\"");
    while (*value != '\0') {
        const uint32_t character = utf8_next(&value);
        if (character == '\n') {
            text_append(text, "\\n");
        } else if (character_is_control(character)) {
            text_append_format(text, "\\u%04x", (unsigned)character);
        } else {
            if (character == '"' || character == '\\') {
                text_append(text, "\\");
            }
            text_append_character(text, character);
        }
    }
    text_append(text, "\"");
}

static void start_line(json_writer *writer)
{
    text_append(&writer->text, "\n");
    for (int32_t i = 0; i < writer->depth; i++) {
        text_append(&writer->text, "  ");
    }
}

void json_put_key(json_writer *writer, const char *key)
{
    append_quoted(&writer->text, key);
    text_append(&writer->text, ": ");
}

static void start_value(json_writer *writer, const char *key)
{
    if (writer->needs_comma) {
        text_append(&writer->text, writer->one_line_depth > 0 ? ", " : ",");
    }
    if (writer->depth > 0 && writer->one_line_depth == 0) {
        start_line(writer);
    }
    if (key != NULL) {
        json_put_key(writer, key);
    }
    writer->needs_comma = true;
    writer->values++;
}

static void put_literal(json_writer *writer, const char *key, const char *literal)
{
    start_value(writer, key);
    text_append(&writer->text, literal);
}

static void begin(json_writer *writer, const char *key, json_layout layout, const char *bracket)
{
    put_literal(writer, key, bracket);
    writer->depth++;
    writer->needs_comma = false;
    if (layout == JSON_ONE_LINE && writer->one_line_depth == 0) {
        writer->one_line_depth = writer->depth;
    }
}

static void end(json_writer *writer, const char *bracket)
{
    writer->depth--;
    if (writer->needs_comma && writer->one_line_depth == 0) {
        start_line(writer);
    }
    if (writer->one_line_depth > writer->depth) {
        writer->one_line_depth = 0;
    }
    text_append(&writer->text, bracket);
    writer->needs_comma = true;
}

void json_begin_object(json_writer *writer, const char *key, json_layout layout)
{
    begin(writer, key, layout, "{");
}

void json_end_object(json_writer *writer)
{
    end(writer, "}");
}

void json_begin_array(json_writer *writer, const char *key, json_layout layout)
{
    begin(writer, key, layout, "[");
}

void json_end_array(json_writer *writer)
{
    end(writer, "]");
}

void json_put_null(json_writer *writer, const char *key)
{
    put_literal(writer, key, "null");
}

void json_put_bool(json_writer *writer, const char *key, bool value)
{
    put_literal(writer, key, value ? "true" : "false");
}

void json_put_integer(json_writer *writer, const char *key, int64_t value)
{
    start_value(writer, key);
    text_append_format(&writer->text, "%" PRId64, value);
}

void json_put_number(json_writer *writer, const char *key, double value)
{
    put_literal(writer, key, isfinite(value) ? number_of_double(value).text : "null");
}

void json_put_fixed(json_writer *writer, const char *key, cy_fixed value)
{
    put_literal(writer, key, number_of_fixed(value).text);
}

void json_put_vector(json_writer *writer, const char *key, cy_vec value)
{
    json_begin_array(writer, key, JSON_ONE_LINE);
    json_put_fixed(writer, NULL, value.x);
    json_put_fixed(writer, NULL, value.y);
    json_end_array(writer);
}

void json_put_hash(json_writer *writer, const char *key, uint64_t value)
{
    start_value(writer, key);
    text_append_format(&writer->text, "\"%016" PRIx64 "\"", value);
}

void json_put_string(json_writer *writer, const char *key, const char *value)
{
    start_value(writer, key);
    append_quoted(&writer->text, value);
}

char *json_finish(json_writer *writer)
{
    text_append(&writer->text, "\n");
    if (writer->text.failed) {
        text_buffer_free(&writer->text);
    }
    char *text = writer->text.data;
    *writer = (json_writer){0};
    return text;
}

bool json_print(json_writer *writer, FILE *stream)
{
    char *text = json_finish(writer);
    const bool printed = text != NULL && fputs(text, stream) >= 0;
    free(text);
    return printed;
}

bool json_save(json_writer *writer, const char *path, diagnostics *report)
{
    const size_t size = writer->text.length + 1;
    const bool readable = size <= FILE_MAX_SIZE && writer->values <= JSON_MAX_VALUES;
    char *text = json_finish(writer);
    bool saved = false;
    if (text == NULL) {
        diagnostics_fail(report, path, "cannot write: out of memory");
    } else if (!readable) {
        diagnostics_fail(report, path, "cannot write: past the limit of %d MiB or %d values",
                         FILE_MAX_SIZE >> 20, JSON_MAX_VALUES);
    } else {
        saved = file_write(path, text, size, report);
    }
    free(text);
    return saved;
}
