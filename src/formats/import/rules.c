#include "formats/import/rules.h"

#include "formats/import/judge.h"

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

/* A layer's subjects are its uses of tiles, or else its objects. */
static int32_t subject_count(const foreign_layer *layer)
{
    return layer->kind == LAYER_OBJECTS ? layer->object_count : layer->use_count;
}

static subject subject_at(const foreign_map *map, const foreign_layer *layer, int32_t i)
{
    if (layer->kind == LAYER_OBJECTS) {
        const foreign_object *object = &layer->objects[i];
        return (subject){layer, &object->label, &map->tiles[object->picture.piece], object};
    }
    const foreign_tile *tile = &map->tiles[layer->uses[i].tile];
    return (subject){layer, &tile->label, tile, NULL};
}

static verdict *verdict_at(foreign_layer *layer, int32_t i)
{
    return layer->kind == LAYER_OBJECTS ? &layer->objects[i].verdict : &layer->uses[i].verdict;
}

/* Counts is zeroed before and after, and order has room for every tile. */
static bool count_uses(foreign_map *map, foreign_layer *layer, int32_t *counts, uint32_t *order)
{
    enum {
        WORK_A_USE = 64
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
        layer->uses[layer->use_count++] = (tile_use){order[i], counts[order[i]], NO_VERDICT};
        counts[order[i]] = 0;
    }
    return layer->uses != NULL;
}

/* A sky is fuller than any ground, so a layer's name and gaps count for more than its tiles. */
static int likeness_to_ground(const foreign_layer *layer, int64_t tiles)
{
    const hint_set hints = label_hints(&layer->label);
    const bool has_gaps =
        layer->spots != NULL || tiles * 10 < (int64_t)layer->columns * layer->rows * 9;
    return 4 * has_gaps + 2 * !layer_is_scenery(layer) + ((hints & HINT(FOREGROUND)) != 0);
}

/* By the tiles that nothing else has claimed. */
static const foreign_layer *find_fullest(const foreign_map *map)
{
    const foreign_layer *fullest = NULL;
    int64_t most = 0;
    for (int32_t i = 0; i < map->layer_count; i++) {
        const foreign_layer *layer = map->layers[i];
        int64_t count = 0;
        for (int32_t j = 0; j < layer->use_count && !layer_has_parallax(layer); j++) {
            count += layer->uses[j].verdict.role == ROLE_NONE ? layer->uses[j].count : 0;
        }
        count += count > 0 ? (int64_t)likeness_to_ground(layer, count) * WORLD_MAX_CELLS : 0;
        if (count > most) {
            most = count;
            fullest = layer;
        }
    }
    return fullest;
}

static bool rule_yields(foreign_map *map, solid_rule rule, const foreign_layer *fullest)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(map, layer, j);
            const verdict *before = verdict_at(layer, j);
            /* One exception in a sidecar, or one solid object, adds to the guess and leaves it be.
             */
            const bool is_asked = before->exact && before->role == CY_CELL_SOLID &&
                                  (rule == RULE_FULLEST_LAYER ||
                                   (rule == RULE_ASKED && s.object == NULL && !s.own->by_sidecar));
            if (is_asked || (before->role == ROLE_NONE &&
                             judge_solid(map, &s, rule, fullest).role != ROLE_NONE)) {
                map->rule = is_asked ? RULE_ASKED : rule;
                return true;
            }
        }
    }
    return false;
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

bool rules_apply(foreign_map *map)
{
    if (!judge_layers(map)) {
        return false;
    }
    drop_weak_spawns(map);
    const foreign_layer *fullest = find_fullest(map);
    map->rule = RULE_NONE;
    const solid_rule *rule = map->rules;
    while (*rule != RULE_NONE && !rule_yields(map, *rule, fullest)) {
        rule++;
    }
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            verdict *found = verdict_at(layer, j);
            if (found->role == ROLE_NONE) {
                const subject s = subject_at(map, layer, j);
                *found = judge_by_chosen_rule(map, &s, fullest);
            }
        }
    }
    return true;
}
