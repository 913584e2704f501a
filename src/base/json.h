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
 * The two steps of json_open, for a document that has only its path and report set. A caller can
 * look at the file's bytes in between, or give limits that refuse an overlong list part-way.
 */
bool json_read_source(json_document *document);
bool json_parse(json_document *document, const json_list_limit *limits);

/* Frees the document, and returns whether it was read without an error. */
bool json_close(json_document *document);

#endif
