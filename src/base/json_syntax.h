/*
 * Checks a document's syntax and limits, with messages that cJSON cannot give, and makes a node for
 * each value on the way. cJSON_Parse would allocate every node and key by itself, which takes too
 * long and too much memory for the refusal that the limits promise.
 */
#ifndef BASE_JSON_SYNTAX_H
#define BASE_JSON_SYNTAX_H

#include "base/json_document.h"

/* The most items that a list directly in the root may hold. An array of these ends in a NULL key.
 */
typedef struct json_list_limit {
    const char *key;
    int32_t most;
    const char *unit; /* as in "more than the limit of 1024 entities" */
    /* What an item counts for, from its source text. If this is NULL, each counts for 1. */
    int32_t (*count_item)(const char *item);
} json_list_limit;

/* Sets the document's root, unless there is an error. The limits may be NULL. */
bool json_read_syntax(json_document *document, const json_list_limit *limits);

/* The length of a comment, or of an invisible character such as pasting leaves behind; or 0. */
size_t json_filler_length(const char *at);

#endif
