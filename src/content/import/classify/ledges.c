#include "content/import/classify/ledges.h"

#include <math.h>

#include "content/import/classify/classify.h"

static double cells_of(const foreign_map *map, const foreign_layer *layer, int32_t i)
{
    if (layer->kind != LAYER_OBJECTS) {
        return layer->uses[i].count;
    }
    const art_box area = layer->objects[i].bounds;
    return fmax((area.right - area.left) / map->cell_size.x, 1) *
           fmax((area.bottom - area.top) / map->cell_size.y, 1);
}

/*
 * Some maps call all their ground platforms. In those with more of another kind, they are ledges.
 */
static bool platforms_are_ledges(foreign_map *map)
{
    double excess = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(map, layer, j);
            const verdict given = *verdict_at(layer, j);
            if ((role_traits(given.role) & TRAIT_BLOCK) != 0) {
                const bool is_platform = judge_ledge(map, &s, given).role != ROLE_NONE;
                excess += (is_platform ? -1 : 1) * cells_of(map, layer, j);
            }
        }
    }
    return excess > 0;
}

/*
 * Where platforms are the ground, those that no rule took are still better as ledges than as air.
 */
void ledges_choose(foreign_map *map)
{
    const bool takes_solids = platforms_are_ledges(map);
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(map, layer, j);
            verdict *given = verdict_at(layer, j);
            const verdict ledge = judge_ledge(map, &s, *given);
            if (ledge.role != ROLE_NONE && (takes_solids || given->role == ROLE_NONE)) {
                *given = ledge;
            }
        }
    }
}
