/* The steps of undo and redo for one text. A step holds only the span in which two texts differ. */
#ifndef EDITOR_DOCUMENT_HISTORY_H
#define EDITOR_DOCUMENT_HISTORY_H

#include "base/text.h"

enum {
    HISTORY_MAX_BYTES = 128 * 1024 * 1024 /* beyond this the oldest steps go, but never the last */
};

typedef struct history_step {
    size_t offset;
    size_t old_length, new_length;
    char *spans; /* the old one, and then the new */
} history_step;

/* Starts zeroed. */
typedef struct history {
    history_step *steps;
    size_t count, capacity;
    size_t done; /* the steps from here on have been undone */
    size_t bytes;
} history;

typedef enum history_direction {
    HISTORY_UNDO,
    HISTORY_REDO
} history_direction;

/* The step takes the place of those that were undone. False, with no change, without memory. */
bool history_add(history *h, const text_buffer *before, const text_buffer *after);

bool history_can_move(const history *h, history_direction direction);

/*
 * If it can move: what the present text would become, for the caller to free. That has failed
 * without memory. Call history_move once it is the present text.
 */
text_buffer history_peek(const history *h, history_direction direction, const text_buffer *text);
void history_move(history *h, history_direction direction);

void history_free(history *h);

#endif
