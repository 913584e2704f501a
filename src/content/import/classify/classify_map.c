#include "content/import/classify/classify_map.h"

#include <math.h>

#include "content/import/classify/classify.h"
#include "content/import/classify/ledges.h"
#include "content/import/classify/solids.h"

const char *rule_description(solid_rule rule)
{
    static const char *const descriptions[RULE_NONE + 1] = {
        [RULE_EXPLICIT] = "only what a Coyote class or the sidecar asks for",
        [RULE_LAYER_PROPERTY] = "layers with a true solid or collides property",
        [RULE_COLLISION_LAYER] = "layers named for collision or solids",
        [RULE_TILE_PROPERTY] = "tiles marked solid or colliding, outside scenery layers",
        [RULE_COLLISION_VALUES] = "the values of IntGrid layers named for collision or ground",
        [RULE_VALUES] = "the values of IntGrid layers",
        [RULE_GROUND_LAYER] = "tile layers named for ground, platforms, terrain or walls",
        [RULE_STATIC_BODY] = "objects with a static body",
        [RULE_ANY_TILE] = "tiles marked solid, or classed as ground or wall, in any layer",
        [RULE_GROUND_OBJECTS] = "objects named for ground, platforms or walls, or in such a layer",
        [RULE_FULLEST_LAYER] = "the fullest tile layer",
        [RULE_NONE] = "none, as no rule found anything",
    };
    return descriptions[rule];
}

classification classify_lone_object(const imported_map *map, const map_layer *layer,
                                    const metadata *object)
{
    return classify_special(
        map, &(map_element){layer, object, &map->tiles[0], &(map_object){.shape = SHAPE_POINT}});
}

/*
 * Fills the layer's uses. Counts and order are scratch, one for each tile; counts is left zeroed.
 */
static bool count_uses(imported_map *map, map_layer *layer, int32_t *counts, uint32_t *order)
{
    enum {
        WORK_PER_USE = 128
    };
    int32_t different = 0;
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        const uint32_t tile = layer->tiles[i];
        if (tile != 0 && counts[tile]++ == 0) {
            order[different++] = tile;
        }
    }
    importer_spend(map->imp, BUDGET_WORK, (int64_t)different * WORK_PER_USE);
    layer->uses = importer_allocate(map->imp, &map->imp->scratch, different, sizeof *layer->uses);
    for (int32_t i = 0; layer->uses != NULL && i < different; i++) {
        layer->uses[layer->use_count++] = (tile_usage){
            .tile = order[i], .count = counts[order[i]], .classification = UNCLASSIFIED};
        layer->tile_count += counts[order[i]];
        counts[order[i]] = 0;
    }
    return layer->uses != NULL;
}

static bool classify_layers(imported_map *map)
{
    importer *imp = map->imp;
    int32_t *counts = importer_allocate(imp, &imp->scratch, map->tile_count, sizeof *counts);
    uint32_t *order = importer_allocate(imp, &imp->scratch, map->tile_count, sizeof *order);
    for (int32_t i = 0; i < map->layer_count; i++) {
        map_layer *layer = map->layers[i];
        if (counts == NULL || order == NULL || !count_uses(map, layer, counts, order)) {
            return false;
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            layer->objects[j].classification = UNCLASSIFIED;
        }
        for (int32_t j = 0; j < element_count(layer); j++) {
            const map_element element = element_at(map, layer, j);
            const bool is_path = element.object != NULL && element.object->is_path;
            *element_classification(layer, j) =
                is_path ? (classification){.role = ROLE_IGNORE} : classify_special(map, &element);
        }
    }
    return !imp->exhausted;
}

/* A spawn that is one only by its layer's name is dropped if another is one by its own name. */
static void drop_weak_spawns(imported_map *map)
{
    bool has_strong = false;
    for (int round = 0; round < 2; round++) {
        for (int32_t i = 0; i < map->layer_count; i++) {
            for (int32_t j = 0; j < element_count(map->layers[i]); j++) {
                classification *found = element_classification(map->layers[i], j);
                const bool is_weak = found->precedence >= HINT_COUNT;
                has_strong = has_strong || (found->role == ROLE_SPAWN && !is_weak);
                if (found->role == ROLE_SPAWN && is_weak && has_strong) {
                    *found = UNCLASSIFIED;
                }
            }
        }
    }
}

static art_point feet_of(const map_layer *layer, int32_t element_index)
{
    if (layer->kind == LAYER_OBJECTS) {
        const art_box area = layer->objects[element_index].bounds;
        return (art_point){(area.left + area.right) / 2, area.bottom};
    }
    int32_t i = 0;
    while (layer->tiles[i] != layer->uses[element_index].tile) {
        i++;
    }
    const art_point corner = layer_tile_corner(layer, i % layer->columns, i / layer->columns);
    return (art_point){corner.x + layer->step.x / 2, corner.y + layer->step.y};
}

/* Returns whether the map has a spawn. */
static bool find_spawn(imported_map *map, art_point *feet)
{
    const map_layer *holder = NULL;
    int32_t index = 0;
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < element_count(map->layers[i]); j++) {
            const classification *found = element_classification(map->layers[i], j);
            if (found->role == ROLE_SPAWN && found->precedence < best) {
                best = found->precedence;
                holder = map->layers[i];
                index = j;
            }
        }
    }
    *feet = holder != NULL ? feet_of(holder, index) : (art_point){0, 0};
    return holder != NULL;
}

static bool has_goal(imported_map *map)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < element_count(map->layers[i]); j++) {
            if (element_classification(map->layers[i], j)->role == CY_CELL_GOAL) {
                return true;
            }
        }
    }
    for (int32_t i = 0; i < map->overrides->patch_count; i++) {
        if (map->overrides->patches[i].assigned == CY_CELL_GOAL) {
            return true;
        }
    }
    return false;
}

/* Flags and portals also stand at the start and along the way, so only the farthest is taken. */
static void take_weak_goal(imported_map *map, art_point spawn)
{
    map_object *taken = NULL;
    classification why = UNCLASSIFIED;
    double farthest = map->cell_size.x;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const map_layer *layer = map->layers[i];
        for (int32_t j = 0; j < layer->object_count && layer->kind == LAYER_OBJECTS; j++) {
            const map_element element = element_at(map, layer, j);
            const classification found = classify_weak_goal(map, &element);
            const art_box at = element.object->bounds;
            const double distance = fmax(fmax(at.left - spawn.x, spawn.x - at.right), 0) +
                                    fmax(fmax(at.top - spawn.y, spawn.y - at.bottom), 0);
            if (found.role != ROLE_NONE && element.object->classification.role == ROLE_NONE &&
                distance > farthest) {
                farthest = distance;
                taken = &layer->objects[j];
                why = found;
            }
        }
    }
    if (taken != NULL) {
        taken->classification = why;
    }
}

bool classify_map(imported_map *map)
{
    if (!classify_layers(map)) {
        return false;
    }
    drop_weak_spawns(map);
    art_point spawn;
    const bool has_spawn = find_spawn(map, &spawn);
    if (!has_goal(map)) {
        take_weak_goal(map, spawn);
    }
    solids_choose(map, has_spawn ? &spawn : NULL);
    ledges_choose(map);
    return true;
}
