/*
 * The pass that comes before cJSON. It checks the syntax, with messages that cJSON cannot give;
 * enforces the limits before a tree is built; and notes where each value is written.
 */
#ifndef BASE_JSON_SCAN_H
#define BASE_JSON_SCAN_H

#include "base/json.h"

typedef struct json_scan {
    char *plain;       /* the source with comments and trailing commas turned to spaces */
    uint32_t *offsets; /* of each value in order, or of its key if it has one */
    size_t count, capacity;
} json_scan;

/* Fills a zeroed scan, which must be freed in either case. The limits may be NULL. */
bool json_scan_source(json_scan *scan, json_document *document, const json_list_limit *limits);
void json_scan_free(json_scan *scan);

/* These walk a source that has passed the scan. */
const char *json_scan_past_key(const char *key);
const char *json_scan_into_string(const char *string, size_t index);

#endif
