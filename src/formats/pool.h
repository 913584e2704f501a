/* Memory for many things that share one lifetime, and are freed together. */
#ifndef FORMATS_POOL_H
#define FORMATS_POOL_H

#include <stddef.h>

/* Starts zeroed. */
typedef struct pool {
    union pool_block *newest;
} pool;

/* Zeroed, and aligned for any type. NULL without memory. */
void *pool_allocate(pool *memory, size_t size);
void pool_free(pool *memory);

#endif
