/* A hash table from bucket keys to one small number each. Zeroed, it is empty. */
#ifndef ANALYSIS_PLAYTEST_VISITED_SET_H
#define ANALYSIS_PLAYTEST_VISITED_SET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    VISITED_VALUE_BITS = 24, /* the other 40 bits of a slot are the top of its key */
    VISITED_MAX_VALUE = (1 << VISITED_VALUE_BITS) - 2,
    VISITED_NONE
};

typedef struct visited_set {
    uint64_t *slots;
    size_t capacity, count;
} visited_set;

/* Hashes a value into a key. */
static inline uint64_t key_with(uint64_t key, int64_t value)
{
    key = (key ^ (uint64_t)value) * UINT64_C(0x9e3779b97f4a7c15);
    return key ^ key >> 29;
}

void visited_set_free(visited_set *set);

/* Makes room for this many more keys, which the two calls below rely on. False without memory. */
bool visited_set_reserve(visited_set *set, size_t more);

/* Stores a cost, and returns true, if the key is new or its cost was more than margin higher. */
bool visited_set_improve(visited_set *set, uint64_t key, uint32_t cost, uint32_t margin);

/* The value of a key, or VISITED_NONE. Give a key its value with visited_set_improve. */
uint32_t visited_set_find(const visited_set *set, uint64_t key);

/* Counts a visit to a key, and returns how many there were before. */
uint32_t visited_set_count_visit(visited_set *set, uint64_t key);

#endif
