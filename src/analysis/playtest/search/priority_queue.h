/* A priority queue of numbers. The lowest rank comes first, then the lowest number. */
#ifndef ANALYSIS_PLAYTEST_PRIORITY_QUEUE_H
#define ANALYSIS_PLAYTEST_PRIORITY_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct queue_entry {
    uint32_t rank, item;
} queue_entry;

/* Zeroed, it is empty. */
typedef struct priority_queue {
    queue_entry *entries;
    size_t count, capacity;
} priority_queue;

void priority_queue_free(priority_queue *queue);
bool priority_queue_push(priority_queue *queue, queue_entry entry); /* false without memory */
queue_entry priority_queue_pop(priority_queue *queue);              /* it must not be empty */

/* Restores the order after ranks were changed in place. */
void priority_queue_reorder(priority_queue *queue);

#endif
