/* FNV-1a over whole numbers, fed by value so that byte order and padding do not matter. */
#ifndef CORE_HASH_H
#define CORE_HASH_H

#include "coyote.h"

#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * HASH_PRIME;
}

static inline uint64_t hash_int(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    }
    return hash;
}

/* With its terminator, so that two texts in a row hash unlike their concatenation. */
static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    do {
        hash = hash_byte(hash, (uint8_t)*text);
    } while (*text++ != '\0');
    return hash;
}

static inline uint64_t hash_vec(uint64_t hash, cy_vec value)
{
    return hash_int(hash_int(hash, value.x), value.y);
}

#endif
