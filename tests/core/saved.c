#include "saved.h"

#include <stdlib.h>
#include <string.h>

#include "core/hash.h"
#include "core/state.h"
#include "support/check.h"

saved saved_of(const cy_state *state)
{
    saved s = {0};
    s.size = cy_state_save(state, s.bytes, sizeof s.bytes);
    assert_true(s.size > SAVED_CHECKSUM_SIZE);
    return s;
}

static void write_number(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

void saved_forge(saved *s, size_t at, size_t size, uint64_t value)
{
    write_number(&s->bytes[at], size, value);
    const size_t checked = s->size - SAVED_CHECKSUM_SIZE;
    uint64_t checksum = HASH_START;
    for (size_t i = 0; i < checked; i++) {
        checksum = hash_byte(checksum, s->bytes[i]);
    }
    write_number(&s->bytes[checked], SAVED_CHECKSUM_SIZE, checksum);
}

const char *saved_load(const saved *s, const cy_world *world, cy_state *state)
{
    /* The bytes end where their block does, so that the sanitizer sees a read past them. */
    uint8_t *block = malloc(1 + s->size);
    assert_non_null(block);
    memcpy(block + 1, s->bytes, s->size);
    const cy_state before = *state;
    const char *error = "not set";
    const bool is_loaded = cy_state_load(state, world, block + 1, s->size, &error);
    free(block);
    assert_true(is_loaded == (error == NULL));
    assert_true(is_loaded || state_equals(state, &before));
    return error;
}

void saved_assert_round_trip(const cy_state *state, const cy_world *world)
{
    const saved s = saved_of(state);
    cy_state loaded;
    memset(&loaded, 0, sizeof loaded);
    const char *error = saved_load(&s, world, &loaded);
    if (error != NULL) {
        fail_msg("at tick %u: %s", (unsigned)cy_state_tick(state), error);
    }
    assert_true(state_equals(&loaded, state));
    assert_true(memcmp(saved_of(&loaded).bytes, s.bytes, s.size) == 0);
}
