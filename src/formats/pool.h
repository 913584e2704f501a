/* Memory for many things that share one lifetime, and are freed together. */
#ifndef FORMATS_POOL_H
#define FORMATS_POOL_H

#include <stddef.h>

/* Starts zeroed. */
typedef struct pool {
    union pool_unit *newest; /* block, whose first unit leads to the one before */
    union pool_unit *spare;  /* the rest of the block that small things are cut from */
    size_t spare_units;
} pool;

/* Zeroed, and aligned for any pointer, integer or double. NULL without memory. */
void *pool_allocate(pool *memory, size_t size);
void pool_free(pool *memory);

#endif
