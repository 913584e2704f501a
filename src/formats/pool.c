#include "formats/pool.h"

#include <stdint.h>
#include <stdlib.h>

typedef union pool_block {
    union pool_block *older;
    max_align_t alignment;
} pool_block;

void *pool_allocate(pool *memory, size_t size)
{
    pool_block *block = size < SIZE_MAX - sizeof *block ? calloc(1, sizeof *block + size) : NULL;
    if (block == NULL) {
        return NULL;
    }
    block->older = memory->newest;
    memory->newest = block;
    return block + 1;
}

void pool_free(pool *memory)
{
    while (memory->newest != NULL) {
        pool_block *block = memory->newest;
        memory->newest = block->older;
        free(block);
    }
}
