/* Memory for many things that share one lifetime, and are freed together. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include <stddef.h>

/* Starts zeroed. */
typedef struct arena {
    union arena_unit *newest; /* block; its first unit points to the previous block */
    union arena_unit *unused; /* the rest of the block that small allocations share */
    size_t unused_units;
} arena;

/* Zeroed, and aligned for any pointer, integer or double. NULL without memory. */
void *arena_allocate(arena *memory, size_t size);

/* A copy with a zero byte after it, so that a part of a text is terminated. NULL without memory. */
void *arena_copy(arena *memory, const void *bytes, size_t size);

void arena_free(arena *memory);

#endif
