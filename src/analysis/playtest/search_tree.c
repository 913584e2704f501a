#include "analysis/playtest/search_tree.h"

#include "base/array.h"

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

bool search_tree_add(search_tree *tree, tree_node node, const cy_state *state)
{
    if (!ARRAY_RESERVE(tree->nodes, tree->capacity, tree->count + 1) ||
        !ARRAY_RESERVE(tree->words, tree->word_capacity,
                       tree->word_count + STATE_PACKED_MAX_WORDS)) {
        return false;
    }
    if (tree->count == 0) {
        tree->root = *state;
    }
    const cy_body body = cy_state_body(state);
    node.packed = (uint32_t)tree->word_count;
    node.feet = body.position;
    node.grounded = body.grounded;
    tree->nodes[tree->count++] = node;
    tree->word_count += state_pack(state, &tree->root, tree->words + node.packed);
    return true;
}

void search_tree_restore(const search_tree *tree, uint32_t node, cy_state *state)
{
    state_unpack(state, &tree->root, tree->words + tree->nodes[node].packed);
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
