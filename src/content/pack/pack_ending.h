/* What a pack says after its last level: the manifest's "ending" and "credits". */
#ifndef CONTENT_PACK_PACK_ENDING_H
#define CONTENT_PACK_PACK_ENDING_H

#include "base/arena.h"
#include "base/json.h"

enum {
    PACK_MAX_ENDING = 600, /* characters; the rest is cut */
    PACK_MAX_CREDITS = 100,
    PACK_MAX_CREDIT = 120, /* characters of one line */
    PACK_ENDING_SIZE = 4 * PACK_MAX_ENDING + 1
};

/* Zeroed, the pack says nothing. All is printable, but for the newlines that the words may have. */
typedef struct pack_ending {
    const char *words; /* NULL if there are none */
    const char **credits;
    int32_t credit_count;
} pack_ending;

/* The result lives in the arena. False without memory; an error fails the document. */
bool pack_ending_read(pack_ending *result, arena *memory, json_document *document);

#endif
