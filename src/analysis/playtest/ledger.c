#include "analysis/playtest/ledger.h"

#include <stdlib.h>

/* A slot holds its value plus one, so that an empty slot is 0. */
#define VALUE_MASK ((UINT64_C(1) << LEDGER_VALUE_BITS) - 1)

enum {
    FIRST_CAPACITY = 4096
};

void ledger_free(ledger *book)
{
    free(book->slots);
    *book = (ledger){0};
}

static uint64_t *slot_of(const ledger *book, uint64_t key)
{
    const uint64_t name = key >> LEDGER_VALUE_BITS;
    size_t at = (size_t)name & (book->capacity - 1);
    while (book->slots[at] != 0 && book->slots[at] >> LEDGER_VALUE_BITS != name) {
        at = (at + 1) & (book->capacity - 1);
    }
    return &book->slots[at];
}

bool ledger_reserve(ledger *book, size_t more)
{
    size_t capacity = book->capacity > 0 ? book->capacity : FIRST_CAPACITY;
    while (book->count + more > capacity / 4 * 3) {
        capacity *= 2;
    }
    if (capacity == book->capacity) {
        return true;
    }
    const ledger grown = {calloc(capacity, sizeof *grown.slots), capacity, book->count};
    if (grown.slots == NULL) {
        return false;
    }
    for (size_t i = 0; i < book->capacity; i++) {
        if (book->slots[i] != 0) {
            *slot_of(&grown, book->slots[i]) = book->slots[i];
        }
    }
    free(book->slots);
    *book = grown;
    return true;
}

static void slot_set(ledger *book, uint64_t *slot, uint64_t key, uint32_t value)
{
    book->count += *slot == 0;
    *slot = (key & ~VALUE_MASK) | ((value < LEDGER_MAX_VALUE ? value : LEDGER_MAX_VALUE) + 1);
}

bool ledger_underbid(ledger *book, uint64_t key, uint32_t price, uint32_t margin)
{
    uint64_t *slot = slot_of(book, key);
    if (*slot != 0 && (uint64_t)price + margin + 1 >= (*slot & VALUE_MASK)) {
        return false;
    }
    slot_set(book, slot, key, price);
    return true;
}

uint32_t ledger_count(ledger *book, uint64_t key)
{
    uint64_t *slot = slot_of(book, key);
    const uint32_t before = (uint32_t)(*slot & VALUE_MASK);
    slot_set(book, slot, key, before);
    return before;
}
