#include "content/import/classify/solids.h"

#include <math.h>

#include "content/import/classify/classify.h"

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
static void find_tile_contacts(const rule_search *search, map_layer *layer, uint8_t *contacts)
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
    for (int32_t i = 0; i < layer->use_count; i++) {
        layer->uses[i].spawn_contact = contacts[layer->uses[i].tile];
        contacts[layer->uses[i].tile] = 0;
    }
}

/* An object's bounds may hold the spawn while its outline is the ground beneath. */
static unsigned spawn_contact_at(const rule_search *search, const map_layer *layer, int32_t i)
{
    if (layer->kind != LAYER_OBJECTS) {
        return layer->uses[i].spawn_contact;
    }
    return search->spawn != NULL && spawn_contact_of(search, layer->objects[i].bounds) != 0
               ? CONTACT_BELOW_SPAWN
               : 0;
}

static bool is_nearly_full(const map_layer *layer, int64_t tiles)
{
    return layer->positions == NULL && tiles * 10 >= (int64_t)layer->columns * layer->rows * 9;
}

/* Tiles that leave no gap, or only a few and none for the spawn, are a wall behind the level. */
static bool is_backdrop(const map_layer *layer, rule_result solids)
{
    return layer->kind == LAYER_TILES && is_nearly_full(layer, solids.count) &&
           (solids.count == (int64_t)layer->columns * layer->rows ||
            (solids.spawn_contact & CONTACT_AROUND_SPAWN) != 0);
}

/* Counts only elements that have no role yet, and none if they would make a backdrop. */
static rule_result try_rule_on_layer(const rule_search *search, map_layer *layer, solid_rule rule)
{
    rule_result solids = {0};
    for (int32_t i = 0; i < element_count(layer); i++) {
        const map_element element = element_at(search->map, layer, i);
        if (element_classification(layer, i)->role == ROLE_NONE &&
            classify_by_rule(search->map, &element, rule, search->fullest).role != ROLE_NONE) {
            solids.count += element.object != NULL ? 1 : layer->uses[i].count;
            solids.spawn_contact |= spawn_contact_at(search, layer, i);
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
    return 8 * !is_nearly_full(layer, solids.count) + 4 * is_under_spawn +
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
 * sidecar's entry or an object replaces only the last resort.
 */
static bool is_made_needless(imported_map *map, solid_rule rule)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        map_layer *layer = map->layers[i];
        for (int32_t j = 0; j < element_count(layer); j++) {
            const map_element element = element_at(map, layer, j);
            const classification *given = element_classification(layer, j);
            if (given->is_explicit && given->role == CY_CELL_SOLID &&
                (rule == RULE_FULLEST_LAYER ||
                 (rule == RULE_EXPLICIT && element.object == NULL && !element.own->by_sidecar))) {
                return true;
            }
        }
    }
    return false;
}

static solid_rule first_rule(rule_search *search)
{
    search->fullest = find_fullest(*search);
    for (const solid_rule *rule = search->map->rules; *rule != RULE_NONE; rule++) {
        if (is_made_needless(search->map, *rule)) {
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
        for (int32_t j = 0; j < element_count(layer); j++) {
            const map_element element = element_at(search->map, layer, j);
            classification *found = element_classification(layer, j);
            if (found->role == ROLE_NONE) {
                *found = classify_ground(search->map, &element, own_rule, search->fullest);
            }
        }
    }
}

static bool is_solid_entity(role kind)
{
    return role_is_entity(kind) &&
           (object_type_of(role_entity_kind(kind))->traits & OBJECT_SOLID) != 0;
}

static bool spawn_has_ground(const rule_search *search)
{
    const uint32_t supports = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_LADDER;
    for (int32_t i = 0; i < search->map->layer_count; i++) {
        map_layer *layer = search->map->layers[i];
        for (int32_t j = 0; j < element_count(layer); j++) {
            const role kind = element_classification(layer, j)->role;
            if (((role_traits(kind) & supports) != 0 || is_solid_entity(kind) ||
                 kind == CY_CELL_SPRING) &&
                spawn_contact_at(search, layer, j) != 0) {
                return true;
            }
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

void solids_choose(imported_map *map, const art_point *spawn)
{
    rule_search search = {.map = map, .spawn = spawn};
    uint8_t *contacts = importer_allocate(map->imp, &map->imp->scratch, map->tile_count, 1);
    for (int32_t i = 0; i < map->layer_count && spawn != NULL && contacts != NULL; i++) {
        find_tile_contacts(&search, map->layers[i], contacts);
    }
    map->rule = first_rule(&search);
    if (map->rule == RULE_NONE) {
        search.allows_backdrops = true;
        map->rule = first_rule(&search);
    }
    apply_rule(&search, map->rule);
    const bool needs_ground =
        spawn != NULL && map->rule != RULE_EXPLICIT && !spawn_has_ground(&search);
    map->added_rule = needs_ground ? rule_for_ground(&search) : RULE_NONE;
    if (map->added_rule != RULE_NONE) {
        apply_rule(&search, map->added_rule);
    }
    map->fullest = search.fullest;
}
