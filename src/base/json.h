/*
 * The one JSON reader. It takes what editors and people write (a BOM, UTF-16, CRLF, comments,
 * trailing commas), refuses what is ambiguous (duplicate keys, bad UTF-8, infinite numbers), and
 * knows the line and column of every value.
 *
 * A reader opens a document, takes what it needs with the functions of json_fields.h, carrying on
 * after a bad value so that one run lists several, and asks json_close whether all was well.
 */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <cjson/cJSON.h>

#include "base/arena.h"
#include "base/diagnostics.h"
#include "core/fixed.h"

enum {
    JSON_MAX_DEPTH = 64,
    JSON_MAX_MEMBERS = 100000, /* of one object */
    JSON_MAX_VALUES = 5000000  /* a value costs about 80 bytes, so any tree fits in 1 GiB */
};

/* The most items that a list directly in the root may hold. */
typedef struct json_list_limit {
    const char *key;
    int32_t most;
    const char *unit;                   /* as in "more than the limit of 1024 entities" */
    int32_t (*weigh)(const char *item); /* what an item counts for, from its source; NULL for 1 */
} json_list_limit;

typedef struct json_document {
    const char *path;    /* borrowed */
    diagnostics *report; /* borrowed; may be NULL */
    cJSON *root;         /* an object. Read numbers from valuedouble: valueint holds the place */
    arena tree;          /* holds the root and all below it */
    text_buffer source;  /* as UTF-8 */
    file_place cursor;   /* the last place looked up, from which the next search goes on */
    bool failed;         /* an error has been reported */
} json_document;

/* Whether they succeed or not, end these with json_close. The name stands for a path. */
bool json_open(json_document *document, const char *path, diagnostics *report);
bool json_open_bytes(json_document *document, const char *name, const char *bytes, size_t size,
                     diagnostics *report);

/* Refuses an overlong list before any tree is built. The limits end in one with a NULL key. */
bool json_open_limited(json_document *document, const char *path, const json_list_limit *limits,
                       diagnostics *report);

/*
 * Until it is called with NULL, cJSON takes its memory from this document's pool: allocating and
 * freeing each node would be half the cost of a large file. So only one thread may read JSON.
 */
void json_build_in(json_document *document);

/* Frees the document, and returns whether it was read without an error. */
bool json_close(json_document *document);

#define JSON_WHOLE_FILE SIZE_MAX /* the offset of no place in particular, and of a NULL value */

/* Bytes into the source at which a value, a member's key, or one byte of a string is written. */
size_t json_offset(const json_document *document, const cJSON *value);
size_t json_key_offset(const cJSON *member);
size_t json_string_offset(const json_document *document, const cJSON *string, size_t index);

/* Quickest when asked in the order of the file. Valid until the document is closed. */
file_place json_place(json_document *document, size_t offset);

/* Reports at a value, or on the whole file for NULL. An error returns false to be passed on. */
bool json_error(json_document *document, const cJSON *value, const char *format, ...)
    PRINTF_LIKE(3, 4);
void json_warning(json_document *document, const cJSON *value, const char *format, ...)
    PRINTF_LIKE(3, 4);
void json_report(json_document *document, severity kind, size_t offset, const char *format, ...)
    PRINTF_LIKE(4, 5);
void json_report_list(json_document *document, severity kind, size_t offset, const char *format,
                      va_list arguments) PRINTF_LIKE(4, 0);

#endif
