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

#include "base/json_syntax.h"
#include "core/fixed.h"

/* Whether they succeed or not, end these with json_close. The name stands for a path. */
bool json_open(json_document *document, const char *path, diagnostics *report);
bool json_open_bytes(json_document *document, const char *name, const char *bytes, size_t size,
                     diagnostics *report);

/*
 * Refuses an overlong list without reading the rest of it. The limits end in one with a NULL key.
 */
bool json_open_limited(json_document *document, const char *path, const json_list_limit *limits,
                       diagnostics *report);

/* Frees the document, and returns whether it was read without an error. */
bool json_close(json_document *document);

#endif
