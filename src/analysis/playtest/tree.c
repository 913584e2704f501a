#include "analysis/playtest/tree.h"

#include <string.h>

#include "base/array.h"

enum {
    PLAYER_WORDS = sizeof(player) / sizeof(uint32_t)
};

typedef struct packed_head {
    uint64_t differing; /* a bit for each word of the player that follows */
    uint32_t tick;
    uint16_t buttons, crumbling_count;
} packed_head;

_Static_assert(PLAYER_WORDS <= 64 && sizeof(player) % sizeof(uint32_t) == 0, "one bit a word");

void tree_free(tree *kept)
{
    free(kept->nodes);
    free(kept->words);
    *kept = (tree){0};
}

size_t tree_bytes(const tree *kept)
{
    return kept->count * sizeof *kept->nodes + kept->word_count * sizeof *kept->words;
}

static size_t words_for(size_t bytes)
{
    return (bytes + sizeof(uint32_t) - 1) / sizeof(uint32_t);
}

/* Returns the number of words written. */
static size_t pack(const player *first, const cy_state *state, uint32_t *out)
{
    uint32_t base[PLAYER_WORDS];
    uint32_t words[PLAYER_WORDS];
    memcpy(base, first, sizeof base);
    memcpy(words, &state->player, sizeof words);
    packed_head head = {0, state->tick, (uint16_t)state->buttons, (uint16_t)state->crumbling_count};
    size_t count = words_for(sizeof head);
    for (size_t i = 0; i < PLAYER_WORDS; i++) {
        const bool differs = words[i] != base[i];
        out[count] = words[i];
        count += differs;
        head.differing |= (uint64_t)differs << i;
    }
    memcpy(out, &head, sizeof head);
    const size_t block_bytes = head.crumbling_count * sizeof state->crumbling[0];
    memcpy(out + count, state->crumbling, block_bytes);
    return count + words_for(block_bytes);
}

bool tree_add(tree *kept, tree_node node, const cy_state *state)
{
    tree_node *nodes = array_with_room(kept->nodes, &kept->capacity, kept->count + 1, sizeof node);
    if (nodes == NULL) {
        return false;
    }
    kept->nodes = nodes;
    uint32_t *words = array_with_room(kept->words, &kept->word_capacity,
                                      kept->word_count + words_for(sizeof *state), sizeof *words);
    if (words == NULL) {
        return false;
    }
    kept->words = words;
    if (kept->count == 0) {
        memcpy(&kept->first, &state->player, sizeof kept->first);
    }
    node.packed = (uint32_t)kept->word_count;
    node.feet = state->player.position;
    node.grounded = state->player.grounded;
    nodes[kept->count++] = node;
    kept->word_count += pack(&kept->first, state, words + node.packed);
    return true;
}

void tree_restore(const tree *kept, uint32_t node, cy_state *state)
{
    const uint32_t *in = kept->words + kept->nodes[node].packed;
    packed_head head;
    memcpy(&head, in, sizeof head);
    in += words_for(sizeof head);
    uint32_t words[PLAYER_WORDS];
    memcpy(words, &kept->first, sizeof words);
    for (size_t i = 0; i < PLAYER_WORDS; i++) {
        if ((head.differing >> i & 1U) != 0) {
            words[i] = *in++;
        }
    }
    memcpy(&state->player, words, sizeof words);
    memcpy(state->crumbling, in, head.crumbling_count * sizeof state->crumbling[0]);
    state->crumbling_count = head.crumbling_count;
    state->tick = head.tick;
    state->buttons = head.buttons;
    state->phase = PHASE_ALIVE;
}

bool tree_route(const tree *kept, uint32_t node, route *way)
{
    for (; node != 0; node = kept->nodes[node].parent) {
        if (!route_append(way, (route_leg){kept->nodes[node].ticks, kept->nodes[node].held})) {
            return false;
        }
    }
    for (size_t i = 0; i < way->count / 2; i++) {
        const route_leg later = way->legs[way->count - 1 - i];
        way->legs[way->count - 1 - i] = way->legs[i];
        way->legs[i] = later;
    }
    return true;
}
