#include "content/import/parts/part_tally.h"

#include <string.h>

#include "content/import/classify/classify.h"
#include "content/import/parts/part_keys.h"
#include "content/import/parts/suggestions.h"

enum {
    MOST_PROPERTIES = 32, /* that a part remembers */
    LONGEST_NAME = 96     /* bytes, of a property or a reason */
};

static int32_t count_of(const map_element *element)
{
    return element->use != NULL ? element->use->count : 1;
}

/* A guess ignores only what cannot be seen, which is as good as no role and needs none. */
static role role_of(const map_element *element)
{
    const classification *given = element->given;
    return given->role == ROLE_IGNORE && !given->is_explicit ? ROLE_NONE : given->role;
}

static bool is_distant(const map_layer *layer)
{
    return layer->is_derived || layer_has_parallax(layer) ||
           (metadata_hints(&layer->meta) & HINT(BACKGROUND)) != 0;
}

static void add_without_role(part_tally *tally, const map_element *element)
{
    const map_layer *layer = element->layer;
    const bool is_value = layer->kind == LAYER_VALUES;
    if (element_is_named(element) || is_value) {
        tally->has_likely_role = tally->has_likely_role || !is_distant(layer);
    } else {
        tally->has_picture_only = true;
        tally->has_bare_shape = tally->has_bare_shape ||
                                (element->object != NULL && element->object->picture.piece == 0);
    }
}

void part_tally_add(part_tally *tally, map_part *part, const map_element *element)
{
    const classification *given = element->given;
    tally->first = tally->first != NULL ? tally->first : element;
    part->count += count_of(element);
    part->is_mixed = part->is_mixed || role_of(element) != role_of(tally->first);
    part->is_choice_used =
        part->is_choice_used || (tally->entry != NULL && given->entry == tally->entry);
    if (given->role == ROLE_NONE) {
        add_without_role(tally, element);
    }
    if (role_of(element) == ROLE_NONE) {
        return;
    }
    part->has_guessed_ground = part->has_guessed_ground ||
                               (!given->is_explicit && given->entry == NULL &&
                                (role_traits(given->role) & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0);
    tally->role_counts[given->role] += count_of(element);
    if (tally->commonest == NULL ||
        tally->role_counts[given->role] > tally->role_counts[tally->commonest->given->role]) {
        tally->commonest = element;
    }
}

static const char *copy_name(arena *memory, const char *name)
{
    char shown[LONGEST_NAME];
    text_copy_printable(shown, sizeof shown, name != NULL ? name : "");
    return arena_copy(memory, shown, strlen(shown));
}

static const char *const *copy_property_names(arena *memory, const map_element *element)
{
    const char *names[MOST_PROPERTIES + 1] = {NULL};
    size_t count = 0;
    if (element->object != NULL && element->object->text != NULL) {
        names[count++] = SIGN_TEXT_KEY;
    }
    for (const metadata *meta = element->own; meta != NULL; meta = meta->parent) {
        for (const property *p = meta->properties; p != NULL && count < MOST_PROPERTIES;
             p = p->next) {
            names[count] = copy_name(memory, p->name);
            if (names[count++] == NULL) {
                return NULL;
            }
        }
    }
    return arena_copy(memory, names, (count + 1) * sizeof *names);
}

/* A layer of named things needs no role of its own, since each of them is listed. */
static void judge_layer(const part_tally *tally, map_part *part)
{
    const map_layer *layer = tally->first->layer;
    const bool has_role = part->role != ROLE_NONE;
    const bool is_picture = is_distant(layer) || layer_is_scenery(layer);
    part->is_scenery = is_picture && !has_role;
    part->needs_role =
        !is_picture && (tally->has_bare_shape || (tally->has_picture_only && !has_role));
    part->suggestion =
        part->needs_role && !has_role ? suggest_role_for_name(part->name) : ROLE_NONE;
}

static void judge_without_role(const part_tally *tally, map_part *part)
{
    const map_element *first = tally->first;
    const bool may_act =
        !is_distant(first->layer) && (first->object != NULL || tally->has_likely_role);
    part->suggestion = may_act ? suggest_role(first) : ROLE_NONE;
    part->needs_role =
        tally->has_likely_role || tally->has_bare_shape || part->suggestion != ROLE_NONE;
    part->is_scenery = !part->needs_role;
}

static role_origin origin_of(const classification *given)
{
    if (given->entry != NULL) {
        return ROLE_BY_SIDECAR;
    }
    return given->source != NULL && strcmp(given->source, "class") == 0 ? ROLE_BY_CLASS
                                                                        : ROLE_BY_GUESS;
}

bool part_tally_finish(const part_tally *tally, map_part *part, arena *memory)
{
    const map_element *shown = tally->commonest != NULL ? tally->commonest : tally->first;
    const classification *given = shown->given;
    part->role = role_of(shown);
    part->is_varied = part->role != ROLE_NONE && tally->role_counts[part->role] <= part->count / 2;
    part->is_named = element_is_named(tally->first) || tally->first->layer->kind == LAYER_VALUES;
    part->origin = origin_of(given);
    part->chosen = tally->entry != NULL ? tally->entry->assigned : ROLE_NONE;
    part->suggestion = ROLE_NONE;
    part->piece = shown->object != NULL ? shown->object->picture.piece : shown->use->tile;
    if (part->section == SIDECAR_LAYERS) {
        judge_layer(tally, part);
    } else if (part->role == ROLE_NONE) {
        judge_without_role(tally, part);
    }
    part->source = copy_name(memory, given->source);
    part->source_name = copy_name(memory, given->name);
    part->properties = copy_property_names(memory, tally->first);
    return part->source != NULL && part->source_name != NULL && part->properties != NULL;
}
