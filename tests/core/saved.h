/* A saved state, for tests that alter its bytes. */
#ifndef TESTS_CORE_SAVED_H
#define TESTS_CORE_SAVED_H

#include "coyote.h"

enum {
    SAVED_VERSION_AT = 4,
    SAVED_CHECKSUM_SIZE = 8
};

typedef struct saved {
    uint8_t bytes[CY_MAX_SAVE_SIZE];
    size_t size;
} saved;

saved saved_of(const cy_state *state);

/* Writes a little-endian number, and makes the checksum right again. */
void saved_forge(saved *s, size_t at, size_t size, uint64_t value);

/* NULL, or the reason for a refusal, which must have left the state as it was. */
const char *saved_load(const saved *s, const cy_world *world, cy_state *state);

/* Fails unless the state's bytes load, and give an equal state and the same bytes again. */
void saved_assert_round_trip(const cy_state *state, const cy_world *world);

#endif
