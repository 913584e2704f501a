#include "base/array.h"

#include <stdint.h>
#include <string.h>

enum {
    LEAST_GROWTH = 8 /* items */
};

bool array_grow(void *items_address, size_t *capacity, size_t needed, size_t item_size)
{
    const size_t usual = *capacity + *capacity / 2 + LEAST_GROWTH;
    const size_t grown = needed > usual ? needed : usual;
    /* Copied, since the caller's pointer has another type than void *. */
    void *items = NULL;
    memcpy(&items, items_address, sizeof items);
    items = grown <= SIZE_MAX / item_size ? realloc(items, grown * item_size) : NULL;
    if (items == NULL) {
        return false;
    }
    memcpy(items_address, &items, sizeof items);
    *capacity = grown;
    return true;
}
