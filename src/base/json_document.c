#include "base/json_document.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"

/*
 * Every value of a document is one of these, since cJSON's own nodes do not say where they were.
 * The end is kept in valueint, which has no other use: a larger node would slow the refusal of a
 * file that has millions of them.
 */
typedef struct json_node {
    cJSON value; /* first, so that a pointer to it is a pointer to the node */
    uint32_t key_offset, value_offset;
} json_node;

json_offsets json_offsets_of(const cJSON *value)
{
    const json_node *node = (const json_node *)value;
    return (json_offsets){node->key_offset, node->value_offset, (uint32_t)value->valueint};
}

void json_set_end(cJSON *value, uint32_t end)
{
    value->valueint = (int)end;
}

void *json_allocate(json_document *document, size_t size)
{
    void *memory = arena_allocate(&document->tree, size);
    if (memory == NULL) {
        json_error(document, NULL, "out of memory");
    }
    return memory;
}

cJSON *json_add_node(json_document *document, cJSON *parent, int type, json_offsets offsets)
{
    json_node *node = json_allocate(document, sizeof *node);
    if (node == NULL) {
        return NULL;
    }
    node->value.type = type;
    node->key_offset = offsets.key;
    node->value_offset = offsets.value;
    json_set_end(&node->value, offsets.end);
    if (parent != NULL) {
        cJSON_AddItemToArray(parent, &node->value); /* only links it, so it serves objects too */
    }
    return &node->value;
}

char *json_add_text(json_document *document, const char *bytes, size_t length)
{
    char *text = json_allocate(document, length + 1);
    return text != NULL ? memcpy(text, bytes, length) : NULL;
}

/* Where one byte of a decoded string is written. The string's escapes are known to be valid. */
static const char *find_in_string(const char *opening_quote, size_t index)
{
    const char *at = opening_quote + 1;
    for (size_t decoded = 0; decoded < index && *at != '"';) {
        if (at[0] != '\\' || at[1] != 'u') {
            at += *at == '\\' ? 2 : 1;
            decoded++;
            continue;
        }
        const char digits[] = {at[2], at[3], at[4], at[5], '\0'};
        const uint32_t unit = (uint32_t)strtoul(digits, NULL, 16);
        /* Each half of a surrogate pair gives two of its character's four bytes. */
        const bool half = utf16_is_high(unit) || utf16_is_low(unit);
        at += strlen("\\u0000");
        decoded += 1U + (unit >= 0x80) + (unit >= 0x800 && !half);
    }
    return at;
}

/* The same for the text of an XML element. Text that is not written plainly gives its tag. */
static const char *find_in_element(const char *tag, const char *text, size_t index)
{
    const char *at = strchr(tag, '>');
    for (size_t i = 0; at != NULL && i <= index; i++) {
        at += at[1] == '\r' ? 2 : 1;
        at = *at == text[i] && *at != '\0' ? at : NULL;
    }
    return at != NULL ? at : tag;
}

/* The byte of the source that an anchor points at, or NULL for the whole file. */
static const char *find_anchor(const json_document *document, json_anchor anchor)
{
    const char *source = document->source.data;
    if (anchor.kind == JSON_AT_OFFSET) {
        return source + anchor.bytes;
    }
    if (anchor.value == NULL) {
        return NULL;
    }
    const json_offsets offsets = json_offsets_of(anchor.value);
    const char *at = source + (anchor.kind == JSON_AT_KEY ? offsets.key : offsets.value);
    if (anchor.kind != JSON_IN_STRING) {
        return at;
    }
    return document->is_xml ? find_in_element(at, anchor.value->valuestring, anchor.bytes)
                            : find_in_string(at, anchor.bytes);
}

file_place json_place(json_document *document, json_anchor anchor)
{
    const char *target = find_anchor(document, anchor);
    if (target == NULL) {
        return (file_place){.file = document->path};
    }
    file_place place = document->last_place;
    if (place.at == NULL || place.at > target) {
        place = (file_place){document->path, 1, 1, document->source.data, document->source.data};
    }
    const char *line_end = NULL;
    while ((line_end = memchr(place.at, '\n', (size_t)(target - place.at))) != NULL) {
        place = (file_place){document->path, place.line + 1, 1, line_end + 1, line_end + 1};
    }
    for (; place.at < target; place.at++) {
        place.column += !utf8_is_continuation(*place.at);
    }
    document->last_place = place;
    return place;
}

void json_report_list(json_document *document, severity kind, json_anchor anchor,
                      const char *format, va_list arguments)
{
    document->failed = document->failed || kind == SEVERITY_ERROR;
    const bool listed = diagnostics_has_room(document->report, kind);
    diagnostics_add_list(document->report, kind,
                         json_place(document, listed ? anchor : json_at(NULL)), format, arguments);
}

void json_report(json_document *document, severity kind, json_anchor anchor, const char *format,
                 ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, kind, anchor, format, arguments);
    va_end(arguments);
}

bool json_error(json_document *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, SEVERITY_ERROR, json_at(value), format, arguments);
    va_end(arguments);
    return false;
}

void json_warning(json_document *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, SEVERITY_WARNING, json_at(value), format, arguments);
    va_end(arguments);
}
