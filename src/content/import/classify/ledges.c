#include "content/import/classify/ledges.h"

#include <math.h>

#include "content/import/classify/classify.h"

static double cells_of(const imported_map *map, const map_layer *layer, int32_t i)
{
    if (layer->kind != LAYER_OBJECTS) {
        return layer->uses[i].count;
    }
    const art_box area = layer->objects[i].bounds;
    return fmax((area.right - area.left) / map->cell_size.x, 1) *
           fmax((area.bottom - area.top) / map->cell_size.y, 1);
}

/* Some maps call all their ground "platforms". They are ledges only if most ground is not. */
static bool platforms_are_ledges(imported_map *map)
{
    double other_ground_lead = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        map_layer *layer = map->layers[i];
        for (int32_t j = 0; j < element_count(layer); j++) {
            const map_element element = element_at(map, layer, j);
            const classification given = *element_classification(layer, j);
            if ((role_traits(given.role) & TRAIT_BLOCK) != 0) {
                const bool is_platform = classify_ledge(map, &element, given).role != ROLE_NONE;
                other_ground_lead += (is_platform ? -1 : 1) * cells_of(map, layer, j);
            }
        }
    }
    return other_ground_lead > 0;
}

/*
 * Where platforms are the ground, those that no rule took are still better as ledges than as air.
 */
void ledges_choose(imported_map *map)
{
    const bool takes_solids = platforms_are_ledges(map);
    for (int32_t i = 0; i < map->layer_count; i++) {
        map_layer *layer = map->layers[i];
        for (int32_t j = 0; j < element_count(layer); j++) {
            const map_element element = element_at(map, layer, j);
            classification *given = element_classification(layer, j);
            const classification ledge = classify_ledge(map, &element, *given);
            if (ledge.role != ROLE_NONE && (takes_solids || given->role == ROLE_NONE)) {
                *given = ledge;
            }
        }
    }
}
