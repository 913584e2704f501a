/*
 * Packs, compares and hashes states. Packing and comparing work on ranges of a state's bytes, so a
 * field that is added anywhere in it is covered with no change here.
 */
#include <string.h>

#include "core/hash.h"
#include "core/objects/behaviour.h"

/*
 * A packed state is a mask; the words before the tick that differ from the base's; those from the
 * tick to the list of crumbling blocks; and the blocks in use. If the tail, which is all after that
 * list, differs from the base's, a second mask and the chunks that differ follow.
 */
enum {
    WORD = sizeof(uint32_t),
    SPARSE_WORDS = offsetof(cy_state, tick) / WORD,
    TAIL_BIT = SPARSE_WORDS, /* in the mask, after one bit for each of those words */
    MASK_WORDS = sizeof(uint64_t) / WORD,
    TAIL_START = offsetof(cy_state, crumbling) + STATE_MAX_CRUMBLING * sizeof(crumbling_block),
    TAIL_SIZE = sizeof(cy_state) - TAIL_START,
    CHUNK_SIZE = 12 * WORD,
    CHUNK_COUNT = (TAIL_SIZE + CHUNK_SIZE - 1) / CHUNK_SIZE,
    SCORE_START = offsetof(cy_state, deaths)
};

_Static_assert(TAIL_BIT < 64, "the mask has one bit for each word before the tick");
_Static_assert(CHUNK_COUNT <= 32, "the second mask has one bit for each chunk");
_Static_assert(sizeof(crumbling_block) % WORD == 0, "blocks are packed as whole words");

/* The bytes of a state that come before the unused end of its list of crumbling blocks. */
static size_t size_in_use(const cy_state *state)
{
    return offsetof(cy_state, crumbling) + state->crumbling_count * sizeof(crumbling_block);
}

static const char *tail_of(const cy_state *state)
{
    return (const char *)state + TAIL_START;
}

static bool tail_equals(const cy_state *a, const cy_state *b)
{
    return memcmp(tail_of(a), tail_of(b), TAIL_SIZE) == 0;
}

bool state_equals(const cy_state *a, const cy_state *b)
{
    return memcmp(a, b, size_in_use(a)) == 0 && tail_equals(a, b);
}

static size_t chunk_size(size_t start)
{
    return TAIL_SIZE - start < CHUNK_SIZE ? TAIL_SIZE - start : CHUNK_SIZE;
}

static size_t tail_pack(const char *tail, const char *base, uint32_t *packed)
{
    size_t count = 1;
    packed[0] = 0;
    for (size_t i = 0, start = 0; i < CHUNK_COUNT; i++, start += CHUNK_SIZE) {
        if (memcmp(tail + start, base + start, chunk_size(start)) != 0) {
            packed[0] |= 1U << i;
            memcpy(&packed[count], tail + start, chunk_size(start));
            count += chunk_size(start) / WORD;
        }
    }
    return count;
}

static void tail_unpack(char *tail, const uint32_t *packed)
{
    const uint32_t mask = *packed++;
    for (size_t i = 0, start = 0; i < CHUNK_COUNT; i++, start += CHUNK_SIZE) {
        if ((mask >> i & 1) != 0) {
            memcpy(tail + start, packed, chunk_size(start));
            packed += chunk_size(start) / WORD;
        }
    }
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

    if (!tail_equals(state, base)) {
        mask |= UINT64_C(1) << TAIL_BIT;
        count += tail_pack(tail_of(state), tail_of(base), &packed[count]);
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

    memmove((char *)state + TAIL_START, tail_of(base), TAIL_SIZE);
    if ((mask >> TAIL_BIT & 1) != 0) {
        tail_unpack((char *)state + TAIL_START, next);
    }
}

void state_clear_score(cy_state *state)
{
    memset((char *)state + SCORE_START, 0, sizeof *state - SCORE_START);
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
