#include "content/import/classify/classify_map.h"

#include <math.h>

#include "content/import/classify/classify.h"
#include "content/import/classify/ledges.h"
#include "content/import/classify/solids.h"

const char *rule_description(solid_rule rule)
{
    static const char *const descriptions[RULE_NONE + 1] = {
        [RULE_ASKED] = "only what a Coyote class or the sidecar asks for",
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

verdict rules_judge_alone(const foreign_map *map, const foreign_layer *layer, const label *object)
{
    return judge_before_rule(
        map, &(subject){layer, object, &map->tiles[0], &(foreign_object){.shape = SHAPE_POINT}});
}

/* Counts is zeroed before and after, and order has room for every tile. */
static bool count_uses(foreign_map *map, foreign_layer *layer, int32_t *counts, uint32_t *order)
{
    enum {
        WORK_A_USE = 128
    };
    int32_t different = 0;
    for (int32_t i = 0; i < layer->columns * layer->rows; i++) {
        const uint32_t tile = layer->tiles[i];
        if (tile != 0 && counts[tile]++ == 0) {
            order[different++] = tile;
        }
    }
    importer_spend(map->in, BUDGET_WORK, (int64_t)different * WORK_A_USE);
    layer->uses = importer_allocate(map->in, &map->in->scratch, different, sizeof *layer->uses);
    for (int32_t i = 0; layer->uses != NULL && i < different; i++) {
        layer->uses[layer->use_count++] =
            (tile_use){.tile = order[i], .count = counts[order[i]], .verdict = NO_VERDICT};
        layer->tile_count += counts[order[i]];
        counts[order[i]] = 0;
    }
    return layer->uses != NULL;
}

static bool judge_layers(foreign_map *map)
{
    importer *in = map->in;
    int32_t *counts = importer_allocate(in, &in->scratch, map->tile_count, sizeof *counts);
    uint32_t *order = importer_allocate(in, &in->scratch, map->tile_count, sizeof *order);
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        if (counts == NULL || order == NULL || !count_uses(map, layer, counts, order)) {
            return false;
        }
        for (int32_t j = 0; j < layer->object_count; j++) {
            layer->objects[j].verdict = NO_VERDICT;
        }
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(map, layer, j);
            const bool is_route = s.object != NULL && s.object->is_route;
            *verdict_at(layer, j) =
                is_route ? (verdict){.role = ROLE_IGNORE} : judge_before_rule(map, &s);
        }
    }
    return !in->exhausted;
}

/* A layer's name makes spawns of its objects only if no object is one by its own. */
static void drop_weak_spawns(foreign_map *map)
{
    bool has_strong = false;
    for (int round = 0; round < 2; round++) {
        for (int32_t i = 0; i < map->layer_count; i++) {
            for (int32_t j = 0; j < subject_count(map->layers[i]); j++) {
                verdict *found = verdict_at(map->layers[i], j);
                const bool is_weak = found->precedence >= HINT_COUNT;
                has_strong = has_strong || (found->role == ROLE_SPAWN && !is_weak);
                if (found->role == ROLE_SPAWN && is_weak && has_strong) {
                    *found = NO_VERDICT;
                }
            }
        }
    }
}

static art_point feet_of(const foreign_layer *layer, int32_t subject_index)
{
    if (layer->kind == LAYER_OBJECTS) {
        const art_box area = layer->objects[subject_index].bounds;
        return (art_point){(area.left + area.right) / 2, area.bottom};
    }
    int32_t i = 0;
    while (layer->tiles[i] != layer->uses[subject_index].tile) {
        i++;
    }
    const art_point corner = layer_tile_corner(layer, i % layer->columns, i / layer->columns);
    return (art_point){corner.x + layer->step.x / 2, corner.y + layer->step.y};
}

/* Returns whether the map has one. */
static bool find_spawn(foreign_map *map, art_point *feet)
{
    const foreign_layer *holder = NULL;
    int32_t index = 0;
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < subject_count(map->layers[i]); j++) {
            const verdict *found = verdict_at(map->layers[i], j);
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

static bool has_goal(foreign_map *map)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        for (int32_t j = 0; j < subject_count(map->layers[i]); j++) {
            if (verdict_at(map->layers[i], j)->role == CY_CELL_GOAL) {
                return true;
            }
        }
    }
    for (int32_t i = 0; i < map->choices->patch_count; i++) {
        if (map->choices->patches[i].chosen == CY_CELL_GOAL) {
            return true;
        }
    }
    return false;
}

/* Flags and portals also stand at the start and along the way, so only the farthest is taken. */
static void take_weak_goal(foreign_map *map, art_point spawn)
{
    foreign_object *taken = NULL;
    verdict why = NO_VERDICT;
    double farthest = map->cell_size.x;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < layer->object_count && layer->kind == LAYER_OBJECTS; j++) {
            const subject s = subject_at(map, layer, j);
            const verdict found = judge_weak_goal(map, &s);
            const art_box at = s.object->bounds;
            const double distance = fmax(fmax(at.left - spawn.x, spawn.x - at.right), 0) +
                                    fmax(fmax(at.top - spawn.y, spawn.y - at.bottom), 0);
            if (found.role != ROLE_NONE && s.object->verdict.role == ROLE_NONE &&
                distance > farthest) {
                farthest = distance;
                taken = &layer->objects[j];
                why = found;
            }
        }
    }
    if (taken != NULL) {
        taken->verdict = why;
    }
}

bool rules_apply(foreign_map *map)
{
    if (!judge_layers(map)) {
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
