#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef union arena_unit {
    union arena_unit *previous;
    int64_t integer;
    double real;
} arena_unit;

enum {
    SHARED_BLOCK_UNITS = 8192,
#ifdef COYOTE_SANITIZE
    SMALL_UNITS = 0 /* the sanitizer sees an overrun only between blocks */
#else
    SMALL_UNITS = SHARED_BLOCK_UNITS / 16
#endif
};

static void *add_block(arena *memory, size_t size)
{
    arena_unit *block = size < SIZE_MAX - sizeof *block ? calloc(1, sizeof *block + size) : NULL;
    if (block == NULL) {
        return NULL;
    }
    block->previous = memory->newest;
    memory->newest = block;
    return block + 1;
}

void *arena_allocate(arena *memory, size_t size)
{
    if (size == 0 || size > SMALL_UNITS * sizeof(arena_unit)) {
        return add_block(memory, size);
    }
    const size_t units = (size + sizeof(arena_unit) - 1) / sizeof(arena_unit);
    if (units > memory->unused_units) {
        arena_unit *block = add_block(memory, SHARED_BLOCK_UNITS * sizeof *block);
        if (block == NULL) {
            return NULL;
        }
        memory->unused = block;
        memory->unused_units = SHARED_BLOCK_UNITS;
    }
    memory->unused += units;
    memory->unused_units -= units;
    return memory->unused - units;
}

void *arena_copy(arena *memory, const void *bytes, size_t size)
{
    void *copy = arena_allocate(memory, size + 1);
    return copy != NULL && size > 0 ? memcpy(copy, bytes, size) : copy;
}

void arena_free(arena *memory)
{
    while (memory->newest != NULL) {
        arena_unit *block = memory->newest;
        memory->newest = block->previous;
        free(block);
    }
    *memory = (arena){0};
}
