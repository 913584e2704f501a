#include "analysis/playtest/search_tree.h"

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

void search_tree_free(search_tree *tree)
{
    free(tree->nodes);
    free(tree->words);
    *tree = (search_tree){0};
}

size_t search_tree_bytes(const search_tree *tree)
{
    return tree->count * sizeof *tree->nodes + tree->word_count * sizeof *tree->words;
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

bool search_tree_add(search_tree *tree, tree_node node, const cy_state *state)
{
    tree_node *nodes = array_with_room(tree->nodes, &tree->capacity, tree->count + 1, sizeof node);
    if (nodes == NULL) {
        return false;
    }
    tree->nodes = nodes;
    uint32_t *words = array_with_room(tree->words, &tree->word_capacity,
                                      tree->word_count + words_for(sizeof *state), sizeof *words);
    if (words == NULL) {
        return false;
    }
    tree->words = words;
    if (tree->count == 0) {
        memcpy(&tree->first, &state->player, sizeof tree->first);
    }
    node.packed = (uint32_t)tree->word_count;
    node.feet = state->player.position;
    node.grounded = state->player.grounded;
    nodes[tree->count++] = node;
    tree->word_count += pack(&tree->first, state, words + node.packed);
    return true;
}

void search_tree_restore(const search_tree *tree, uint32_t node, cy_state *state)
{
    const uint32_t *in = tree->words + tree->nodes[node].packed;
    packed_head head;
    memcpy(&head, in, sizeof head);
    in += words_for(sizeof head);
    uint32_t words[PLAYER_WORDS];
    memcpy(words, &tree->first, sizeof words);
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

bool search_tree_route(const search_tree *tree, uint32_t node, route *rt)
{
    for (; node != 0; node = tree->nodes[node].parent) {
        if (!route_append(rt, (route_leg){tree->nodes[node].ticks, tree->nodes[node].held})) {
            return false;
        }
    }
    for (size_t i = 0; i < rt->count / 2; i++) {
        const route_leg later = rt->legs[rt->count - 1 - i];
        rt->legs[rt->count - 1 - i] = rt->legs[i];
        rt->legs[i] = later;
    }
    return true;
}
