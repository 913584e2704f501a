/* A hash table from the keys of situations to one small number each. Zeroed, it is empty. */
#ifndef ANALYSIS_PLAYTEST_LEDGER_H
#define ANALYSIS_PLAYTEST_LEDGER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LEDGER_VALUE_BITS = 24, /* the other 40 bits of a slot are the top of its key */
    LEDGER_MAX_VALUE = (1 << LEDGER_VALUE_BITS) - 2
};

typedef struct ledger {
    uint64_t *slots;
    size_t capacity, count;
} ledger;

void ledger_free(ledger *book);

/* Makes room for this many more keys, which the two calls below rely on. False without memory. */
bool ledger_reserve(ledger *book, size_t more);

/* Notes a price, and returns true, if the key is new or its price was more than margin higher. */
bool ledger_underbid(ledger *book, uint64_t key, uint32_t price, uint32_t margin);

/* Returns how often the key was counted before. */
uint32_t ledger_count(ledger *book, uint64_t key);

#endif
