/*
 * A JSON file that has been read: its cJSON tree, its text, and where in the text each value is, so
 * that a message can give a line and column. json.h opens and closes one.
 */
#ifndef BASE_JSON_DOCUMENT_H
#define BASE_JSON_DOCUMENT_H

#include <cjson/cJSON.h>

#include "base/arena.h"
#include "base/diagnostics.h"

enum {
    JSON_MAX_DEPTH = 64,
    JSON_MAX_MEMBERS = 100000, /* of one object */
    JSON_MAX_VALUES = 5000000  /* a value costs about 90 bytes, so any tree fits in 1 GiB */
};

typedef struct json_document {
    const char *path;    /* borrowed */
    diagnostics *report; /* borrowed; may be NULL */
    cJSON *root; /* an object. Read numbers from valuedouble, and never change or delete a node */
    arena tree;  /* holds the root and all below it */
    text_buffer source;    /* as UTF-8 */
    file_place last_place; /* the next search for a line and column goes on from here */
    bool is_xml;           /* the tree was made from XML */
    bool failed;           /* an error has been reported */
} json_document;

/* Bytes into the source. The first two are equal for a value that has no key. */
typedef struct json_offsets {
    uint32_t key, value;
    uint32_t end; /* just past the value; 0 in a tree that was made from XML */
} json_offsets;

json_offsets json_offsets_of(const cJSON *value);
void json_set_end(cJSON *value, uint32_t end);

/* These allocate what lasts until the document is closed. NULL, after an error, without memory. */
void *json_allocate(json_document *document, size_t size); /* zeroed */
char *json_add_text(json_document *document, const char *bytes, size_t length);

/* A node of a cJSON type, which is appended to its parent unless that is NULL. */
cJSON *json_add_node(json_document *document, cJSON *parent, int type, json_offsets offsets);

typedef enum json_anchor_kind {
    JSON_AT_VALUE,
    JSON_AT_KEY,
    JSON_IN_STRING,
    JSON_AT_OFFSET
} json_anchor_kind;

/*
 * What a message points at. Its line and column are found only for a message that will be listed,
 * so a file with millions of mistakes costs no more searches than one with a few.
 */
typedef struct json_anchor {
    json_anchor_kind kind;
    const cJSON *value; /* NULL stands for the whole file, unless the kind is JSON_AT_OFFSET */
    size_t bytes;       /* into the decoded string, or into the source */
} json_anchor;

static inline json_anchor json_at(const cJSON *value)
{
    return (json_anchor){JSON_AT_VALUE, value, 0};
}

static inline json_anchor json_at_key(const cJSON *member)
{
    return (json_anchor){JSON_AT_KEY, member, 0};
}

static inline json_anchor json_in_string(const cJSON *string, size_t index)
{
    return (json_anchor){JSON_IN_STRING, string, index};
}

static inline json_anchor json_at_offset(size_t offset)
{
    return (json_anchor){JSON_AT_OFFSET, NULL, offset};
}

/* Quickest when asked in the order of the text. Valid until the document is closed. */
file_place json_place(json_document *document, json_anchor anchor);

/* Reports at a value, or on the whole file for NULL. An error returns false to be passed on. */
bool json_error(json_document *document, const cJSON *value, const char *format, ...)
    PRINTF_LIKE(3, 4);
void json_warning(json_document *document, const cJSON *value, const char *format, ...)
    PRINTF_LIKE(3, 4);
void json_report(json_document *document, severity kind, json_anchor anchor, const char *format,
                 ...) PRINTF_LIKE(4, 5);
void json_report_list(json_document *document, severity kind, json_anchor anchor,
                      const char *format, va_list arguments) PRINTF_LIKE(4, 0);

#endif
