#include "base/json.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/file.h"
#include "base/json_scan.h"

size_t json_key_offset(const cJSON *member)
{
    return (size_t)member->valueint;
}

size_t json_offset(const json_document *document, const cJSON *value)
{
    if (value == NULL) {
        return JSON_WHOLE_FILE;
    }
    const char *source = document->source.data;
    const size_t start = json_key_offset(value);
    /* In a tree that was made from XML, a member's place is a tag. */
    const bool has_key = value->string != NULL && source[start] == '"';
    return has_key ? (size_t)(json_scan_past_key(source + start) - source) : start;
}

size_t json_string_offset(const json_document *document, const cJSON *string, size_t index)
{
    const char *source = document->source.data;
    return (size_t)(json_scan_into_string(source + json_offset(document, string), index) - source);
}

file_place json_place(json_document *document, size_t offset)
{
    if (offset == JSON_WHOLE_FILE) {
        return (file_place){.file = document->path};
    }
    const char *source = document->source.data;
    const char *target = source + offset;
    file_place place = document->cursor;
    if (place.at == NULL || place.at > target) {
        place = (file_place){document->path, 1, 1, source, source};
    }
    const char *line_end = NULL;
    while ((line_end = memchr(place.at, '\n', (size_t)(target - place.at))) != NULL) {
        place = (file_place){document->path, place.line + 1, 1, line_end + 1, line_end + 1};
    }
    for (; place.at < target; place.at++) {
        place.column += !utf8_is_continuation(*place.at);
    }
    document->cursor = place;
    return place;
}

void json_report_list(json_document *document, severity kind, size_t offset, const char *format,
                      va_list arguments)
{
    document->failed = document->failed || kind == SEVERITY_ERROR;
    const bool listed = diagnostics_has_room(document->report, kind);
    diagnostics_add_list(document->report, kind,
                         json_place(document, listed ? offset : JSON_WHOLE_FILE), format,
                         arguments);
}

void json_report(json_document *document, severity kind, size_t offset, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, kind, offset, format, arguments);
    va_end(arguments);
}

bool json_error(json_document *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, SEVERITY_ERROR, json_offset(document, value), format, arguments);
    va_end(arguments);
    return false;
}

void json_warning(json_document *document, const cJSON *value, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    json_report_list(document, SEVERITY_WARNING, json_offset(document, value), format, arguments);
    va_end(arguments);
}

typedef struct placed_key {
    const char *key;
    size_t offset;
} placed_key;

static int compare_keys(const void *first, const void *second)
{
    const placed_key *a = first;
    const placed_key *b = second;
    const int order = strcmp(a->key, b->key);
    return order != 0 ? order : (a->offset > b->offset) - (a->offset < b->offset);
}

static void refuse_duplicate_keys(json_document *document, const cJSON *object, size_t count)
{
    placed_key *keys = malloc(count * sizeof *keys);
    if (keys == NULL) {
        json_error(document, NULL, "out of memory");
        return;
    }
    const cJSON *member = object->child;
    for (size_t i = 0; i < count && member != NULL; i++, member = member->next) {
        keys[i] = (placed_key){member->string, json_key_offset(member)};
    }
    qsort(keys, count, sizeof *keys, compare_keys);
    for (size_t i = 1; i < count; i++) {
        if (strcmp(keys[i - 1].key, keys[i].key) == 0) {
            const bool listed = diagnostics_has_room(document->report, SEVERITY_ERROR);
            const int32_t line = listed ? json_place(document, keys[i - 1].offset).line : 0;
            json_report(document, SEVERITY_ERROR, keys[i].offset,
                        "duplicate key \"%.80s\", already given on line %d", keys[i].key,
                        (int)line);
        }
    }
    free(keys);
}

/* Gives each node its place from the scan, and refuses what cJSON lets through. */
static void finish_tree(json_document *document, cJSON *value, const uint32_t **offsets)
{
    value->valueint = (int)*(*offsets)++;
    if (!isfinite(value->valuedouble)) {
        json_error(document, value, "this number is too large");
    }
    size_t count = 0;
    for (cJSON *child = value->child; child != NULL; child = child->next) {
        finish_tree(document, child, offsets);
        count++;
    }
    if (count > 1 && cJSON_IsObject(value)) {
        refuse_duplicate_keys(document, value, count);
    }
}

static arena *tree_in_hand; /* cJSON's hooks take no context */

static void *allocate_in_tree(size_t size)
{
    return arena_allocate(tree_in_hand, size);
}

static void leave_in_tree(void *memory)
{
    (void)memory;
}

void json_build_in(json_document *document)
{
    tree_in_hand = document != NULL ? &document->tree : NULL;
    cJSON_InitHooks(document != NULL ? &(cJSON_Hooks){allocate_in_tree, leave_in_tree} : NULL);
}

static bool parse(json_document *document, const json_list_limit *limits)
{
    if (document->source.failed) {
        return json_error(document, NULL, "out of memory");
    }
    json_scan scan = {0};
    if (json_scan_source(&scan, document, limits)) {
        json_build_in(document);
        document->root = cJSON_ParseWithLength(scan.plain, document->source.length + 1);
        json_build_in(NULL);
        if (document->root != NULL) {
            const uint32_t *offsets = scan.offsets;
            finish_tree(document, document->root, &offsets);
        } else {
            json_error(document, NULL, "out of memory");
        }
    }
    json_scan_free(&scan);
    return !document->failed;
}

bool json_open_bytes(json_document *document, const char *name, const char *bytes, size_t size,
                     diagnostics *report)
{
    *document = (json_document){.path = name, .report = report};
    if (size > FILE_MAX_SIZE) {
        return json_error(document, NULL, "the text is larger than the limit of %d MiB",
                          FILE_MAX_SIZE >> 20);
    }
    encoding_to_utf8(&document->source, bytes, size);
    return parse(document, NULL);
}

bool json_open_limited(json_document *document, const char *path, const json_list_limit *limits,
                       diagnostics *report)
{
    *document = (json_document){.path = path, .report = report};
    text_buffer bytes = {0};
    if (!file_read(path, &bytes, report)) {
        document->failed = true;
        return false;
    }
    encoding_to_utf8(&document->source, bytes.data, bytes.length);
    text_buffer_free(&bytes);
    return parse(document, limits);
}

bool json_open(json_document *document, const char *path, diagnostics *report)
{
    return json_open_limited(document, path, NULL, report);
}

bool json_close(json_document *document)
{
    arena_free(&document->tree);
    document->root = NULL;
    text_buffer_free(&document->source);
    return !document->failed;
}
