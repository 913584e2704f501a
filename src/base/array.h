/* Growth for the solver's arrays. */
#ifndef BASE_ARRAY_H
#define BASE_ARRAY_H

#include <stdlib.h>

/* Returns the array with room for so many items, or NULL, leaving it as it was, without memory. */
static inline void *array_with_room(void *items, size_t *capacity, size_t needed, size_t item_size)
{
    if (needed <= *capacity) {
        return items;
    }
    const size_t grown_capacity = needed + needed / 2 + 64;
    void *grown = realloc(items, grown_capacity * item_size);
    if (grown != NULL) {
        *capacity = grown_capacity;
    }
    return grown;
}

#endif
