/* Growth for an array on the heap, kept as a pointer and a size_t capacity that both start at 0. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdbool.h>
#include <stdlib.h>

/*
 * Makes room for at least this many items, updating the pointer and the capacity. False without
 * memory, and the array is then as it was. The owner frees the pointer with free.
 *
 *     if (ARRAY_RESERVE(list->items, list->capacity, list->count + 1)) {
 *         list->items[list->count++] = item;
 *     }
 */
#define ARRAY_RESERVE(items, capacity, needed)                                                     \
    ((size_t)(needed) <= (capacity) ||                                                             \
     array_grow(&(items), &(capacity), (size_t)(needed), sizeof *(items)))

bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size);

#endif
