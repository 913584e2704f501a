/* What the two versions of Tarodev's Ultimate 2D Controller call the tuning values. */
#ifndef CONTENT_TUNING_ORIGINAL_NAMES_H
#define CONTENT_TUNING_ORIGINAL_NAMES_H

#include "core/tuning.h"

typedef enum original_version {
    ORIGINAL_FIRST,
    ORIGINAL_SECOND,
    ORIGINAL_VERSION_COUNT
} original_version;

/* How a number given by the original's name becomes ours. */
typedef enum original_meaning {
    ORIGINAL_SAME,
    ORIGINAL_NEGATED,
    ORIGINAL_BOTH_GRAVITIES,  /* it is gravity.apex as well */
    ORIGINAL_AIR_DECELERATION /* ours is a share of walk.deceleration */
} original_meaning;

typedef struct original_name {
    const char *name;
    original_version version;
    tuning_key key;
    original_meaning meaning;
    const char *note; /* a few words in English where the name misleads, or NULL */
} original_name;

enum {
    ORIGINAL_NAME_COUNT = 26
};

const original_name *original_name_at(int32_t index);

/* These two return NULL if there is none. */
const original_name *original_name_find(const char *name);
const original_name *original_name_of(tuning_key key, original_version version);

/* The first version's name, such as "_jumpHeight", or NULL. */
const char *tuning_original_name(tuning_key key);

#endif
