/*
 * A state as bytes: the magic, the version, the rows of fields.c, and a checksum of all before it.
 * Numbers are little-endian. Every version keeps this frame.
 */
#include <string.h>

#include "core/hash.h"
#include "core/save/consistency.h"
#include "core/save/fields.h"

static const uint8_t save_magic[] = {'C', 'Y', 'S', 'T'};

enum {
    SAVE_VERSION_SIZE = 4,
    SAVE_HEADER_SIZE = sizeof save_magic + SAVE_VERSION_SIZE,
    SAVE_CHECKSUM_SIZE = 8,
    SAVE_SIZE = SAVE_HEADER_SIZE + sizeof(cy_state) + SAVE_CHECKSUM_SIZE
};

_Static_assert(SAVE_SIZE <= CY_MAX_SAVE_SIZE, "hosts size their buffers by CY_MAX_SAVE_SIZE");

static void little_endian_write(uint8_t *bytes, size_t size, uint64_t value)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}

static uint64_t little_endian_read(const uint8_t *bytes, size_t size)
{
    uint64_t value = 0;
    for (size_t i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}

static uint64_t save_checksum(const uint8_t *bytes, size_t size)
{
    uint64_t hash = HASH_START;
    for (size_t i = 0; i < size; i++) {
        hash = hash_byte(hash, bytes[i]);
    }
    return hash;
}

/* A member's bits, in the CPU's own order. */
typedef union member_bits {
    uint8_t of_1;
    uint16_t of_2;
    uint32_t of_4;
} member_bits;

static uint32_t member_get(const cy_state *state, const saved_field *field, size_t item)
{
    member_bits bits = {.of_4 = 0};
    memcpy(&bits, (const char *)state + field->offset + item * field->stride, field->size);
    if (field->size == sizeof bits.of_1) {
        return bits.of_1;
    }
    return field->size == sizeof bits.of_2 ? bits.of_2 : bits.of_4;
}

static void member_set(cy_state *state, const saved_field *field, size_t item, uint32_t value)
{
    member_bits bits = {.of_4 = value};
    if (field->size == sizeof bits.of_1) {
        bits.of_1 = (uint8_t)value;
    } else if (field->size == sizeof bits.of_2) {
        bits.of_2 = (uint16_t)value;
    }
    memcpy((char *)state + field->offset + item * field->stride, &bits, field->size);
}

static bool saved_field_accepts(const saved_field *field, uint32_t bits)
{
    const int64_t span = INT64_C(1) << 8 * field->size;
    const int64_t value = field->min < 0 && bits >= span / 2 ? bits - span : bits;
    return value >= field->min && value <= field->max;
}

static void saved_fields_write(const cy_state *state, uint8_t *next)
{
    for (size_t i = 0; saved_field_at(i) != NULL; i++) {
        const saved_field *field = saved_field_at(i);
        for (size_t item = 0; item < field->count; item++, next += field->size) {
            little_endian_write(next, field->size, member_get(state, field, item));
        }
    }
}

static const char *saved_fields_read(cy_state *state, const uint8_t *next)
{
    for (size_t i = 0; saved_field_at(i) != NULL; i++) {
        const saved_field *field = saved_field_at(i);
        for (size_t item = 0; item < field->count; item++, next += field->size) {
            const uint32_t bits = (uint32_t)little_endian_read(next, field->size);
            if (!saved_field_accepts(field, bits)) {
                return field->problem;
            }
            member_set(state, field, item, bits);
        }
    }
    return NULL;
}

size_t cy_state_save(const cy_state *state, void *bytes, size_t capacity)
{
    if (bytes == NULL || capacity < SAVE_SIZE) {
        return 0;
    }
    /* Equal states may differ in what is left past the end of this list. */
    cy_state tidy = *state;
    for (int32_t i = tidy.crumbling_count; i < STATE_MAX_CRUMBLING; i++) {
        tidy.crumbling[i] = (crumbling_block){0};
    }
    uint8_t *start = bytes;
    const size_t checked = SAVE_SIZE - SAVE_CHECKSUM_SIZE;
    memcpy(start, save_magic, sizeof save_magic);
    little_endian_write(start + sizeof save_magic, SAVE_VERSION_SIZE, SAVE_VERSION);
    saved_fields_write(&tidy, start + SAVE_HEADER_SIZE);
    little_endian_write(start + checked, SAVE_CHECKSUM_SIZE, save_checksum(start, checked));
    return SAVE_SIZE;
}

static const char *save_check_frame(const uint8_t *bytes, size_t size)
{
    if (bytes == NULL || size < SAVE_HEADER_SIZE + SAVE_CHECKSUM_SIZE ||
        memcmp(bytes, save_magic, sizeof save_magic) != 0) {
        return "the bytes are not a saved state";
    }
    const size_t checked = size - SAVE_CHECKSUM_SIZE;
    if (little_endian_read(bytes + checked, SAVE_CHECKSUM_SIZE) != save_checksum(bytes, checked)) {
        return "the saved state is damaged or cut short";
    }
    const uint64_t version = little_endian_read(bytes + sizeof save_magic, SAVE_VERSION_SIZE);
    if (version > SAVE_VERSION) {
        return "the state was saved by a newer release";
    }
    return version == SAVE_VERSION && size == SAVE_SIZE
               ? NULL
               : "the saved state's size does not match its version";
}

bool cy_state_load(cy_state *state, const cy_world *world, const void *bytes, size_t size,
                   const char **error)
{
    cy_state loaded = {0};
    const char *problem = save_check_frame(bytes, size);
    if (problem == NULL) {
        problem = saved_fields_read(&loaded, (const uint8_t *)bytes + SAVE_HEADER_SIZE);
    }
    if (problem == NULL) {
        problem = consistency_check(&loaded, world);
    }
    if (problem == NULL) {
        *state = loaded;
    }
    if (error != NULL) {
        *error = problem;
    }
    return problem == NULL;
}
