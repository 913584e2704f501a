/* Chooses among the rules for what is solid, by what each would give the player to stand on. */
#include <math.h>

#include "content/import/classify/classify.h"

/* Bits: an element is in the column below the spawn, or on the spawn itself. */
enum {
    CONTACT_BELOW_SPAWN = 1,
    CONTACT_AROUND_SPAWN = 2
};

typedef struct rule_search {
    imported_map *map;
    const art_point *spawn; /* NULL if the map has none */
    const map_layer *fullest;
    bool allows_backdrops;
} rule_search;

/* What a rule makes solid. */
typedef struct rule_result {
    int64_t count;
    unsigned spawn_contact; /* CONTACT_ bits */
} rule_result;

static const double half_width = 0.375; /* of the body, in cells */

/* Measured from half a cell above the feet, as a spawn is often sunk a little in its floor. */
static uint8_t spawn_contact_of(const rule_search *search, art_box area)
{
    const art_point cell = search->map->cell_size;
    const art_point knee = {search->spawn->x, search->spawn->y - cell.y / 2};
    if (area.bottom <= knee.y || area.left >= knee.x + half_width * cell.x ||
        area.right <= knee.x - half_width * cell.x) {
        return 0;
    }
    if (area.top > knee.y) {
        return CONTACT_BELOW_SPAWN;
    }
    return area.left <= knee.x && knee.x < area.right ? CONTACT_AROUND_SPAWN : 0;
}

/* Contacts is scratch, one for each of the map's tiles, and is left zeroed. */
static void find_contacts(const rule_search *search, map_layer *layer, uint8_t *contacts)
{
    for (int32_t column = 0; column < layer->columns; column++) {
        const double left = layer_tile_corner(layer, column, 0).x;
        const bool is_near =
            spawn_contact_of(search, (art_box){left, INFINITY, left + layer->step.x, INFINITY}) !=
            0;
        for (int32_t row = 0; row < layer->rows && is_near; row++) {
            const double top = layer_tile_corner(layer, column, row).y;
            contacts[layer->tiles[row * layer->columns + column]] |= spawn_contact_of(
                search, (art_box){left, top, left + layer->step.x, top + layer->step.y});
        }
    }
    for (int32_t i = 0; i < layer->element_count; i++) {
        map_element *element = &layer->elements[i];
        if (element->object == NULL) {
            element->spawn_contact = contacts[element->use->tile];
            contacts[element->use->tile] = 0;
        } else if (spawn_contact_of(search, element->object->bounds) != 0) {
            /* Its bounds may hold the spawn while its outline is the ground beneath. */
            element->spawn_contact = CONTACT_BELOW_SPAWN;
        }
    }
}

/* Tiles that leave no gap, or only a few and none for the spawn, are a wall behind the level. */
static bool is_backdrop(const map_layer *layer, rule_result solids)
{
    return layer->kind == LAYER_TILES && layer_is_nearly_full(layer, solids.count) &&
           (solids.count == (int64_t)layer->columns * layer->rows ||
            (solids.spawn_contact & CONTACT_AROUND_SPAWN) != 0);
}

static bool keeps_guess(const sidecar_entry *entry)
{
    return entry != NULL && entry->keeps_guess;
}

/* A layer that the sidecar makes solid beside the guess, and so has no say in the rule. */
static bool adds_to_guess(const map_layer *layer)
{
    return keeps_guess(layer->meta.entry);
}

/* Counts only elements that have no role yet, and none if they would make a backdrop. */
static rule_result try_rule_on_layer(const rule_search *search, map_layer *layer, solid_rule rule)
{
    rule_result solids = {0};
    if (adds_to_guess(layer)) {
        return solids;
    }
    for (int32_t i = 0; i < layer->element_count; i++) {
        const map_element *element = &layer->elements[i];
        if (element->given->role == ROLE_NONE &&
            classify_by_rule(search->map, element, rule, search->fullest).role != ROLE_NONE) {
            solids.count += element->object != NULL ? 1 : element->use->count;
            solids.spawn_contact |= element->spawn_contact;
        }
    }
    const bool is_guess = layer->meta.explicit_role != CY_CELL_SOLID;
    return is_guess && !search->allows_backdrops && is_backdrop(layer, solids) ? (rule_result){0}
                                                                               : solids;
}

static rule_result try_rule_on_map(const rule_search *search, solid_rule rule)
{
    rule_result all = {0};
    for (int32_t i = 0; i < search->map->layer_count; i++) {
        const rule_result solids = try_rule_on_layer(search, search->map->layers[i], rule);
        all = (rule_result){all.count + solids.count, all.spawn_contact | solids.spawn_contact};
    }
    return all;
}

/* A sky is fuller than any ground, so gaps, the spawn and the name count for more than tiles. */
static int ground_score(const map_layer *layer, rule_result solids)
{
    const hint_set hints = metadata_hints(&layer->meta);
    const bool is_under_spawn = (solids.spawn_contact & CONTACT_BELOW_SPAWN) != 0;
    return 8 * !layer_is_nearly_full(layer, solids.count) + 4 * is_under_spawn +
           2 * !layer_is_scenery(layer) + ((hints & HINT(FOREGROUND)) != 0);
}

static const map_layer *find_fullest(rule_search search)
{
    const map_layer *fullest = NULL;
    int64_t most = 0;
    for (int32_t i = 0; i < search.map->layer_count; i++) {
        map_layer *layer = search.map->layers[i];
        search.fullest = layer;
        const rule_result solids = try_rule_on_layer(&search, layer, RULE_FULLEST_LAYER);
        const int64_t score = solids.count + (int64_t)ground_score(layer, solids) * WORLD_MAX_CELLS;
        if (layer->kind != LAYER_OBJECTS && solids.count > 0 && score > most) {
            most = score;
            fullest = layer;
        }
    }
    return fullest;
}

/*
 * Whether explicit solids replace a rule. Tiles of the class coyote_solid replace every rule; a
 * sidecar's entry or an object replaces only the last resort. With "keep_guess" a layer does no
 * more than that, and a tile or object replaces nothing.
 */
static bool explicit_solids_replace(const imported_map *map, solid_rule rule)
{
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        if (rule == RULE_FULLEST_LAYER && adds_to_guess(element->layer)) {
            return true;
        }
        if (element->given->is_explicit && element->given->role == CY_CELL_SOLID &&
            !keeps_guess(element->given->entry) &&
            (rule == RULE_FULLEST_LAYER ||
             (rule == RULE_EXPLICIT && element->object == NULL && !element->own->by_sidecar))) {
            return true;
        }
    }
    return false;
}

static solid_rule first_rule(rule_search *search)
{
    search->fullest = find_fullest(*search);
    for (const solid_rule *rule = search->map->rules; *rule != RULE_NONE; rule++) {
        if (explicit_solids_replace(search->map, *rule)) {
            return RULE_EXPLICIT;
        }
        if (try_rule_on_map(search, *rule).count > 0) {
            return *rule;
        }
    }
    return RULE_NONE;
}

static void apply_rule(const rule_search *search, solid_rule rule)
{
    for (int32_t i = 0; i < search->map->layer_count; i++) {
        map_layer *layer = search->map->layers[i];
        const solid_rule own_rule =
            try_rule_on_layer(search, layer, rule).count > 0 ? rule : RULE_NONE;
        for (int32_t j = 0; j < layer->element_count; j++) {
            const map_element *element = &layer->elements[j];
            if (element->given->role == ROLE_NONE) {
                *element->given = classify_ground(search->map, element, own_rule, search->fullest);
            }
        }
    }
}

static bool can_stand_on(role kind)
{
    return kind == CY_CELL_SPRING || (role_object_traits(kind) & OBJECT_SOLID) != 0 ||
           (role_traits(kind) & (TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_LADDER)) != 0;
}

static bool spawn_has_ground(const imported_map *map)
{
    for (int32_t i = 0; i < map->element_count; i++) {
        if (map->elements[i].spawn_contact != 0 && can_stand_on(map->elements[i].given->role)) {
            return true;
        }
    }
    return false;
}

/* A few solid crates must not leave the player without the floor that a later rule would find. */
static solid_rule rule_for_ground(const rule_search *search)
{
    const solid_rule *rule = search->map->rules;
    while (*rule != RULE_NONE &&
           try_rule_on_map(search, *rule).spawn_contact != CONTACT_BELOW_SPAWN) {
        rule++;
    }
    return *rule;
}

static double cells_of(const imported_map *map, const map_element *element)
{
    if (element->object == NULL) {
        return element->use->count;
    }
    const art_box area = element->object->bounds;
    return fmax((area.right - area.left) / map->cell_size.x, 1) *
           fmax((area.bottom - area.top) / map->cell_size.y, 1);
}

/* A box that is taller than it is wide is a post or a wall, unless it is about one cell. */
static bool is_too_thick_for_ledge(const imported_map *map, const map_object *object)
{
    const double width = (object->bounds.right - object->bounds.left) / map->cell_size.x;
    const double height = (object->bounds.bottom - object->bounds.top) / map->cell_size.y;
    return object->shape == SHAPE_AREA &&
           (height >= THICKEST_LEDGE + 0.5 || (height >= 1.5 && height > width));
}

/* A picture that no rule took, as of a tree or a mushroom, is stood on only at its top. */
static void make_ledge(const imported_map *map, const map_element *element, classification ledge)
{
    const map_object *object = element->object;
    const bool was_solid = element->given->role != ROLE_NONE;
    if (object == NULL || !is_too_thick_for_ledge(map, object) ||
        (!was_solid && object->picture.piece != 0)) {
        ledge.is_solid_if_thick = object == NULL && was_solid;
        *element->given = ledge;
    } else if (!was_solid) {
        ledge.role = CY_CELL_SOLID;
        *element->given = ledge;
    }
}

/*
 * Some maps call all their ground "platforms", so solid platforms become ledges only if most ground
 * is not called that. Those that no rule took are better as ledges than as air in either case.
 */
static void choose_ledges(imported_map *map)
{
    double other_ground_lead = 0;
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        if ((role_traits(element->given->role) & TRAIT_BLOCK) != 0 &&
            !keeps_guess(element->given->entry)) {
            const bool is_platform = classify_ledge(map, element).role != ROLE_NONE;
            other_ground_lead += (is_platform ? -1 : 1) * cells_of(map, element);
        }
    }
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        const classification ledge = classify_ledge(map, element);
        if (ledge.role != ROLE_NONE &&
            (other_ground_lead > 0 || element->given->role == ROLE_NONE)) {
            make_ledge(map, element, ledge);
        }
    }
}

void solids_choose(imported_map *map, const art_point *spawn)
{
    rule_search search = {.map = map, .spawn = spawn};
    uint8_t *contacts = importer_allocate(map->imp, map->tile_count, 1);
    for (int32_t i = 0; i < map->layer_count && spawn != NULL && contacts != NULL; i++) {
        find_contacts(&search, map->layers[i], contacts);
    }
    map->rule = first_rule(&search);
    if (map->rule == RULE_NONE) {
        search.allows_backdrops = true;
        map->rule = first_rule(&search);
    }
    apply_rule(&search, map->rule);
    const bool needs_ground = spawn != NULL && map->rule != RULE_EXPLICIT && !spawn_has_ground(map);
    map->added_rule = needs_ground ? rule_for_ground(&search) : RULE_NONE;
    if (map->added_rule != RULE_NONE) {
        apply_rule(&search, map->added_rule);
    }
    map->fullest = search.fullest;
    choose_ledges(map);
}
