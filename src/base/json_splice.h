/* Writes out a JSON text with the changes that json_edit.h has listed. */
#ifndef BASE_JSON_SPLICE_H
#define BASE_JSON_SPLICE_H

#include "base/json_edit.h"

/* Changes at one offset are made in this order. */
typedef enum json_change_kind {
    JSON_INSERT_AFTER,
    JSON_INSERT_BEFORE,
    JSON_REMOVE,
    JSON_REPLACE
} json_change_kind;

typedef struct json_change {
    json_change_kind kind;
    uint32_t offset;             /* in the source: of the item, or of the place for a new one */
    const cJSON *container;      /* of an insertion */
    const cJSON *neighbour;      /* whose layout an insertion follows; NULL in an empty container */
    size_t text_start, text_end; /* in the edit's values */
} json_change;

/* The changes must be sorted. The caller frees the result. */
text_buffer json_splice(const json_edit *edit);

#endif
