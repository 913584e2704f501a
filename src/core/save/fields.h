/* The fields of a saved state, in the order in which they are stored, and the range of each. */
#ifndef CORE_SAVE_FIELDS_H
#define CORE_SAVE_FIELDS_H

#include "core/state.h"

enum {
    SAVE_VERSION = 1,

    /* A host's boxes can take the feet nearly this far above or below the largest grid. */
    SAVE_HIGHEST_FEET = -4400 * CY_ONE,
    SAVE_LOWEST_FEET = (WORLD_MAX_SIDE + 4400) * CY_ONE
};

/* A whole number in a cy_state, or one in each item of an array. */
typedef struct saved_field {
    size_t offset;        /* of the first */
    size_t size;          /* 1, 2 or 4 bytes, in the state and when stored */
    size_t count, stride; /* of the array */
    int64_t min, max;     /* it is signed if min is negative */
    const char *problem;  /* for a value outside that range */
} saved_field;

/* NULL past the last. */
CORE_INTERNAL const saved_field *saved_field_at(size_t index);

#endif
