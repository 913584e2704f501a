/* A priority queue of numbers. The lowest rank comes first, then the lowest number. */
#ifndef ANALYSIS_PLAYTEST_QUEUE_H
#define ANALYSIS_PLAYTEST_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct queue_entry {
    uint32_t rank, item;
} queue_entry;

/* Zeroed, it is empty. */
typedef struct queue {
    queue_entry *entries;
    size_t count, capacity;
} queue;

void queue_free(queue *line);
bool queue_push(queue *line, queue_entry entry); /* false without memory */
queue_entry queue_pop(queue *line);              /* it must not be empty */

/* Restores the order after ranks were changed in place. */
void queue_reorder(queue *line);

#endif
