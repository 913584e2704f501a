/*
 * Packs, compares and hashes states. Packing and comparing work on ranges of a state's bytes, so a
 * field that is added anywhere in it is covered with no change here.
 */
#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"

/*
 * A packed state is a mask; the words before the tick that differ from the base's; those from the
 * tick to the list of crumbling blocks; the blocks in use; and the progress, if it differs.
 */
enum {
    WORD = sizeof(uint32_t),
    SPARSE_WORDS = offsetof(cy_state, tick) / WORD,
    PROGRESS_BIT = SPARSE_WORDS, /* in the mask, after one bit for each of those words */
    MASK_WORDS = sizeof(uint64_t) / WORD,
    PROGRESS_START = offsetof(cy_state, crumbling) + STATE_MAX_CRUMBLING * sizeof(crumbling_block),
    PROGRESS_SIZE = sizeof(cy_state) - PROGRESS_START
};

_Static_assert(PROGRESS_BIT < 64, "the mask has one bit for each word before the tick");
_Static_assert(sizeof(crumbling_block) % WORD == 0, "blocks are packed as whole words");

/* The bytes of a state that come before the unused end of its list of crumbling blocks. */
static size_t size_in_use(const cy_state *state)
{
    return offsetof(cy_state, crumbling) + state->crumbling_count * sizeof(crumbling_block);
}

static bool progress_equals(const cy_state *a, const cy_state *b)
{
    return memcmp((const char *)a + PROGRESS_START, (const char *)b + PROGRESS_START,
                  PROGRESS_SIZE) == 0;
}

bool state_equals(const cy_state *a, const cy_state *b)
{
    return memcmp(a, b, size_in_use(a)) == 0 && progress_equals(a, b);
}

size_t state_pack(const cy_state *state, const cy_state *base, uint32_t *packed)
{
    uint32_t words[SPARSE_WORDS];
    uint32_t base_words[SPARSE_WORDS];
    memcpy(words, state, sizeof words);
    memcpy(base_words, base, sizeof base_words);
    uint64_t mask = 0;
    size_t count = MASK_WORDS;
    for (size_t i = 0; i < SPARSE_WORDS; i++) {
        const bool differs = words[i] != base_words[i]; /* a branch would be mispredicted */
        packed[count] = words[i];
        count += differs;
        mask |= (uint64_t)differs << i;
    }

    const size_t dense_size = size_in_use(state) - sizeof words;
    memcpy(&packed[count], (const char *)state + sizeof words, dense_size);
    count += dense_size / WORD;

    if (!progress_equals(state, base)) {
        mask |= UINT64_C(1) << PROGRESS_BIT;
        memcpy(&packed[count], (const char *)state + PROGRESS_START, PROGRESS_SIZE);
        count += PROGRESS_SIZE / WORD;
    }
    memcpy(packed, &mask, sizeof mask);
    return count;
}

void state_unpack(cy_state *state, const cy_state *base, const uint32_t *packed)
{
    uint64_t mask;
    memcpy(&mask, packed, sizeof mask);
    const uint32_t *next = packed + MASK_WORDS;
    uint32_t words[SPARSE_WORDS];
    memcpy(words, base, sizeof words);
    for (size_t i = 0; i < SPARSE_WORDS; i++) {
        if ((mask >> i & 1) != 0) {
            words[i] = *next++;
        }
    }
    memcpy(state, words, sizeof words);

    /* The first copy brings the count of blocks, which gives the length of the second. */
    char *dense = (char *)state + sizeof words;
    memcpy(dense, next, offsetof(cy_state, crumbling) - sizeof words);
    const size_t dense_size = size_in_use(state) - sizeof words;
    memcpy(dense, next, dense_size);
    next += dense_size / WORD;

    const bool has_progress = (mask >> PROGRESS_BIT & 1) != 0;
    const char *progress = has_progress ? (const char *)next : (const char *)base + PROGRESS_START;
    memmove((char *)state + PROGRESS_START, progress, PROGRESS_SIZE);
}

void state_clear_progress(cy_state *state)
{
    memset((char *)state + PROGRESS_START, 0, PROGRESS_SIZE);
}

uint64_t state_hash(const cy_state *state)
{
    const player *p = &state->player;
    uint64_t hash = hash_int(HASH_START, state->tick);
    hash = hash_vec(hash_vec(hash, p->position), p->velocity);
    hash = hash_vec(hash, (cy_vec){2 * p->half_width, p->height});
    hash = hash_int(hash_int(hash, p->facing), p->grounded);
    hash = hash_int(hash_int(hash, state->phase), state->deaths);
    hash = hash_vec(hash, state->checkpoint);
    for (int32_t i = 0; i < STATE_HOOKS_COUNT; i++) {
        const state_hooks hooks = state_hooks_at(i);
        hash = hooks.hash != NULL ? hooks.hash(hash, state) : hash;
    }
    return hash;
}
