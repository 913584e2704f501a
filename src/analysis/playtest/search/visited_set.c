#include "analysis/playtest/search/visited_set.h"

#include <stdlib.h>

/* A slot holds its value plus one, so that an empty slot is 0. */
#define VALUE_MASK ((UINT64_C(1) << VISITED_VALUE_BITS) - 1)

enum {
    FIRST_CAPACITY = 4096
};

void visited_set_free(visited_set *set)
{
    free(set->slots);
    *set = (visited_set){0};
}

static uint64_t *slot_of(const visited_set *set, uint64_t key)
{
    const uint64_t key_top = key >> VISITED_VALUE_BITS;
    size_t at = (size_t)key_top & (set->capacity - 1);
    while (set->slots[at] != 0 && set->slots[at] >> VISITED_VALUE_BITS != key_top) {
        at = (at + 1) & (set->capacity - 1);
    }
    return &set->slots[at];
}

bool visited_set_reserve(visited_set *set, size_t more)
{
    size_t capacity = set->capacity > 0 ? set->capacity : FIRST_CAPACITY;
    while (set->count + more > capacity / 4 * 3) {
        capacity *= 2;
    }
    if (capacity == set->capacity) {
        return true;
    }
    const visited_set grown = {calloc(capacity, sizeof *grown.slots), capacity, set->count};
    if (grown.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < set->capacity; i++) {
        if (set->slots[i] != 0) {
            *slot_of(&grown, set->slots[i]) = set->slots[i];
        }
    }
    free(set->slots);
    *set = grown;
    return true;
}

static void slot_set(visited_set *set, uint64_t *slot, uint64_t key, uint32_t value)
{
    set->count += *slot == 0;
    *slot = (key & ~VALUE_MASK) | ((value < VISITED_MAX_VALUE ? value : VISITED_MAX_VALUE) + 1);
}

bool visited_set_improve(visited_set *set, uint64_t key, uint32_t cost, uint32_t margin)
{
    uint64_t *slot = slot_of(set, key);
    if (*slot != 0 && (uint64_t)cost + margin + 1 >= (*slot & VALUE_MASK)) {
        return false;
    }
    slot_set(set, slot, key, cost);
    return true;
}

uint32_t visited_set_find(const visited_set *set, uint64_t key)
{
    const uint64_t slot = set->capacity > 0 ? *slot_of(set, key) : 0;
    return slot != 0 ? (uint32_t)(slot & VALUE_MASK) - 1 : VISITED_NONE;
}

uint32_t visited_set_count_visit(visited_set *set, uint64_t key)
{
    uint64_t *slot = slot_of(set, key);
    const uint32_t before = (uint32_t)(*slot & VALUE_MASK);
    slot_set(set, slot, key, before);
    return before;
}
