#include "content/import/classify/classify_map.h"

#include "content/import/classify/blank_tiles.h"
#include "content/import/classify/classify.h"

classification classify_lone_object(const imported_map *map, const map_layer *layer,
                                    const metadata *object)
{
    const map_object point = {.shape = SHAPE_POINT};
    return classify_special(map, &(map_element){layer, object, &map->tiles[0], .object = &point});
}

/* Fills the layer's uses. Counts and order are scratch for each tile; counts is left zeroed. */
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
    layer->uses = importer_allocate(map->imp, different, sizeof *layer->uses);
    for (int32_t i = 0; layer->uses != NULL && i < different; i++) {
        layer->uses[layer->use_count++] = (tile_usage){
            .tile = order[i], .count = counts[order[i]], .classification = UNCLASSIFIED};
        layer->tile_count += counts[order[i]];
        counts[order[i]] = 0;
    }
    return layer->uses != NULL;
}

static map_element element_at(const imported_map *map, const map_layer *layer, int32_t i)
{
    if (layer->kind == LAYER_OBJECTS) {
        map_object *object = &layer->objects[i];
        return (map_element){layer, &object->meta, &map->tiles[object->picture.piece],
                             .object = object, .given = &object->classification};
    }
    tile_usage *use = &layer->uses[i];
    const map_tile *tile = &map->tiles[use->tile];
    return (map_element){layer, &tile->meta, tile, .use = use, .given = &use->classification};
}

static bool list_elements(imported_map *map)
{
    int32_t *counts = importer_allocate(map->imp, map->tile_count, sizeof *counts);
    uint32_t *order = importer_allocate(map->imp, map->tile_count, sizeof *order);
    int64_t total = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        map_layer *layer = map->layers[i];
        if (counts == NULL || order == NULL || !count_uses(map, layer, counts, order)) {
            return false;
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            layer->objects[j].classification = UNCLASSIFIED;
        }
        layer->element_count =
            layer->kind == LAYER_OBJECTS ? layer->object_count : layer->use_count;
        total += layer->element_count;
    }
    map->elements = importer_allocate(map->imp, total, sizeof *map->elements);
    for (int32_t i = 0; i < map->layer_count && map->elements != NULL; i++) {
        map_layer *layer = map->layers[i];
        layer->elements = &map->elements[map->element_count];
        for (int32_t j = 0; j < layer->element_count; j++) {
            map->elements[map->element_count++] = element_at(map, layer, j);
        }
    }
    return map->elements != NULL;
}

static art_point feet_of(const map_element *element)
{
    if (element->object != NULL) {
        const art_box area = element->object->bounds;
        return (art_point){(area.left + area.right) / 2, area.bottom};
    }
    const map_layer *layer = element->layer;
    int32_t i = 0;
    while (layer->tiles[i] != element->use->tile) {
        i++;
    }
    const art_point corner = layer_tile_corner(layer, i % layer->columns, i / layer->columns);
    return (art_point){corner.x + layer->step.x / 2, corner.y + layer->step.y};
}

/* The first of the lowest precedence, or NULL. */
static const map_element *find_spawn(const imported_map *map)
{
    const map_element *best = NULL;
    for (int32_t i = 0; i < map->element_count; i++) {
        const classification *given = map->elements[i].given;
        if (given->role == ROLE_SPAWN &&
            (best == NULL || given->precedence < best->given->precedence)) {
            best = &map->elements[i];
        }
    }
    return best;
}

/* A spawn that is one only by its layer's name is dropped if the best is one by its own name. */
static void drop_weak_spawns(imported_map *map, const map_element *best)
{
    for (int32_t i = 0; i < map->element_count && best->given->precedence < HINT_COUNT; i++) {
        classification *given = map->elements[i].given;
        if (given->role == ROLE_SPAWN && given->precedence >= HINT_COUNT) {
            *given = UNCLASSIFIED;
        }
    }
}

bool classify_map(imported_map *map)
{
    if (!list_elements(map)) {
        return false;
    }
    blank_tiles_classify(map);
    for (int32_t i = 0; i < map->element_count; i++) {
        const map_element *element = &map->elements[i];
        if (element->object != NULL && element->object->is_path) {
            *element->given = (classification){.role = ROLE_IGNORE};
        } else if (element->given->role == ROLE_NONE) {
            *element->given = classify_special(map, element);
        }
    }
    const map_element *spawn = find_spawn(map);
    art_point feet = {0, 0};
    if (spawn != NULL) {
        drop_weak_spawns(map, spawn);
        feet = feet_of(spawn);
    }
    goals_choose(map, feet);
    solids_choose(map, spawn != NULL ? &feet : NULL);
    return true;
}
