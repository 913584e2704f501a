/* Sets of small numbers, kept as arrays of words. */
#ifndef CORE_BITS_H
#define CORE_BITS_H

#include "core/hash.h"

static inline bool bits_has(const uint32_t *bits, int32_t number)
{
    return (bits[number / 32] >> (number % 32) & 1U) != 0;
}

static inline void bits_flip(uint32_t *bits, int32_t number)
{
    bits[number / 32] ^= 1U << (number % 32);
}

/* Adds nothing for an empty set. The tag tells sets apart, and must be far from any other's. */
static inline uint64_t bits_hash(uint64_t hash, const uint32_t *bits, int32_t count, int32_t tag)
{
    for (int32_t word = 0; word < count / 32; word++) {
        if (bits[word] != 0) {
            hash = hash_int(hash_int(hash, tag + word), bits[word]);
        }
    }
    return hash;
}

#endif
