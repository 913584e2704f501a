#include "formats/import/rules.h"

/* A tile or an object in its layer. */
typedef struct subject {
    const foreign_layer *layer;
    const label *own;
    const foreign_tile *tile;     /* an object's picture, or else the tile that is nothing */
    const foreign_object *object; /* NULL for a tile */
} subject;

static const verdict no_verdict = {.role = ROLE_NONE};

static const role hinted_roles[HINT_SPAWN + 1] = {
    [HINT_SPIKE] = ROLE_HAZARD,
    [HINT_HAZARD] = CY_CELL_THORNS,
    [HINT_LADDER] = CY_CELL_LADDER,
    [HINT_MOVING] = ROLE_PLATFORM,
    [HINT_ONE_WAY] = CY_CELL_ONE_WAY,
    [HINT_SLOPE] = ROLE_SLOPE,
    [HINT_SPRING] = CY_CELL_SPRING,
    [HINT_COIN] = CY_CELL_COIN,
    [HINT_CHECKPOINT] = CY_CELL_CHECKPOINT,
    [HINT_GOAL] = CY_CELL_GOAL,
    [HINT_PLAYER] = ROLE_SPAWN,
    [HINT_START] = ROLE_SPAWN,
    [HINT_SPAWN] = ROLE_SPAWN,
};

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

static hint first_hint(hint_set hints)
{
    int first = 0;
    while ((hints >> first & 1U) == 0) {
        first++;
    }
    return (hint)first;
}

static const char *own_source(const subject *s, bool by_property)
{
    if (s->object != NULL) {
        return by_property ? "object property" : "object";
    }
    if (s->layer->kind == LAYER_VALUES) {
        return "value";
    }
    return by_property ? "tile property" : "tile class";
}

/* The verdict that cites where a label got one of these hints, or none if it has none of them. */
static verdict cite(const subject *s, const label *from, hint_set wanted, role given)
{
    const hint_set found = label_hints(from) & wanted;
    if (found == 0) {
        return no_verdict;
    }
    const hint first = first_hint(found);
    const bool by_property = ((from->named | from->classed) >> first & 1U) == 0;
    const char *layer_source = by_property ? "layer property" : "layer";
    return (verdict){.role = given != ROLE_NONE ? given : hinted_roles[first],
                     .precedence = (uint8_t)(from == s->own ? first : first + HINT_COUNT),
                     .source = from == s->own ? own_source(s, by_property) : layer_source,
                     .name = from->evidence[first]};
}

static verdict either(verdict first, verdict second)
{
    return first.role != ROLE_NONE ? first : second;
}

static verdict asked_by(const label *from)
{
    return (verdict){.role = from->exact,
                     .exact = true,
                     .source = from->by_sidecar ? "sidecar entry" : "class",
                     .name = from->exact_name};
}

static bool is_scenery(const foreign_layer *layer)
{
    return (label_hints(&layer->label) & SCENERY_HINTS) != 0;
}

/* What is asked for by name. A solid layer is not, so that its tiles can be slopes or spikes. */
static verdict judge_asked(const subject *s)
{
    const label *layer = &s->layer->label;
    const bool layer_decides =
        layer->exact == ROLE_IGNORE || (layer->by_sidecar && layer->exact != CY_CELL_SOLID);
    if (s->own->exact != ROLE_NONE && (s->own->by_sidecar || !layer_decides)) {
        verdict found = asked_by(s->own);
        found.role = role_flipped(found.role, s->tile->piece.flips);
        return found;
    }
    const bool applies = layer->exact != ROLE_NONE && layer->exact != CY_CELL_SOLID &&
                         (!s->layer->is_derived || layer->exact == ROLE_IGNORE);
    return applies ? asked_by(layer) : no_verdict;
}

/* Hazards, ladders, coins and the rest: by its own names, its layer's, and then its image's. */
static verdict judge_kind(const subject *s)
{
    const label *layer = &s->layer->label;
    const hint_set own = label_hints(s->own);
    hint_set kinds = (2 * HINT(SPAWN) - 1) & ~s->own->denied;
    kinds &= ~(s->object == NULL ? HINT(MOVING) : 0);
    kinds &=
        ~(((own | label_hints(layer)) & HINT(OTHER_ACTOR)) != 0 ? HINT(START) | HINT(SPAWN) : 0);
    kinds &= ~((own & HINT(OTHER_ACTOR)) != 0 ? HINT(PLAYER) : 0);

    /* A name says what a thing is; a property may only say what it does, like a player's. */
    verdict found = cite(s, s->own, kinds & (s->own->named | s->own->classed), ROLE_NONE);
    found = either(found, cite(s, s->own, kinds & ~SPAWN_HINTS, ROLE_NONE));
    found = either(found, cite(s, s->own, s->object != NULL ? kinds : 0, ROLE_NONE));
    if (s->object != NULL && s->object->shape == SHAPE_LINE) {
        found = either(found, cite(s, s->own, HINT(PLATFORM), CY_CELL_ONE_WAY));
    }
    const bool says_solid = (own & (HINT(SOLID) | HINT(GROUND))) != 0;
    if (is_scenery(s->layer) || (s->layer->kind == LAYER_VALUES && says_solid)) {
        return found;
    }
    kinds &= ~(s->object == NULL ? SPAWN_HINTS : 0);
    found = either(found, cite(s, layer, s->layer->is_derived ? 0 : kinds, ROLE_NONE));
    const hint_set by_file =
        s->tile->file_hints & kinds & (HINT(SPIKE) | HINT(HAZARD) | HINT(LADDER) | HINT(COIN));
    if (found.role == ROLE_NONE && by_file != 0) {
        found = (verdict){.role = hinted_roles[first_hint(by_file)],
                          .source = "image",
                          .name = s->tile->file_name};
    }
    return found;
}

static verdict judge_by_rule(const subject *s, solid_rule rule, const foreign_layer *fullest)
{
    const label *layer = &s->layer->label;
    const hint_set ground = HINT(GROUND) | HINT(PLATFORM);
    const bool in_play = !is_scenery(s->layer);
    const bool is_tile = s->layer->kind == LAYER_TILES;
    const bool is_value = s->layer->kind == LAYER_VALUES;
    const bool has_layer_name = !s->layer->is_derived;
    const verdict by_layer = {.role = CY_CELL_SOLID, .source = "layer", .name = layer->name};
    switch (rule) {
    case RULE_LAYER_PROPERTY:
        return cite(s, layer, layer->asserted & HINT(SOLID), CY_CELL_SOLID);
    case RULE_COLLISION_LAYER:
        return cite(s, layer, has_layer_name ? HINT(SOLID) : 0, CY_CELL_SOLID);
    case RULE_TILE_PROPERTY:
        return cite(s, s->own, is_tile && in_play ? HINT(SOLID) : 0, CY_CELL_SOLID);
    case RULE_COLLISION_VALUES:
        return cite(s, layer, is_value && in_play ? HINT(SOLID) | ground : 0, CY_CELL_SOLID);
    case RULE_VALUES:
        return is_value && in_play ? by_layer : no_verdict;
    case RULE_GROUND_LAYER:
        return cite(s, layer, is_tile && in_play && has_layer_name ? ground : 0, CY_CELL_SOLID);
    case RULE_STATIC_BODY:
        return cite(s, s->own, s->object != NULL ? HINT(STATIC) : 0, CY_CELL_SOLID);
    case RULE_ANY_TILE:
        return cite(s, s->own, s->object == NULL ? HINT(SOLID) | ground : 0, CY_CELL_SOLID);
    case RULE_GROUND_OBJECTS:
        return s->object == NULL || !in_play
                   ? no_verdict
                   : either(cite(s, s->own, HINT(SOLID) | ground, CY_CELL_SOLID),
                            cite(s, layer, ground, CY_CELL_SOLID));
    case RULE_FULLEST_LAYER:
        return s->layer == fullest ? by_layer : no_verdict;
    case RULE_ASKED:
    case RULE_NONE:
        break;
    }
    return no_verdict;
}

static bool may_guess(const foreign_map *map, const foreign_layer *layer)
{
    return map->choices->guess && !layer_has_parallax(layer);
}

static bool may_be_solid(const subject *s)
{
    const hint_set own = label_hints(s->own);
    const hint_set open = HINT(OPEN) | (s->layer->kind == LAYER_VALUES ? SCENERY_HINTS : 0);
    const bool has_extent =
        s->object == NULL || s->object->shape == SHAPE_AREA || s->object->shape == SHAPE_LINE;
    const hint_set layer = label_hints(&s->layer->label);
    const bool layer_refuses = (s->layer->label.denied & HINT(SOLID)) != 0 ||
                               ((layer & HINT(OPEN)) != 0 && (layer & HINT(SOLID)) == 0);
    return has_extent && !layer_refuses && ((own & HINT(SOLID)) != 0 || (own & open) == 0);
}

static verdict judge_solid(const foreign_map *map, const subject *s, solid_rule rule,
                           const foreign_layer *fullest)
{
    if (s->layer->label.exact == CY_CELL_SOLID && !s->layer->is_derived) {
        verdict found = asked_by(&s->layer->label);
        found.exact = false;
        return found;
    }
    /* A tileset may give every tile a false "solid" by default, which a collision layer outweighs.
     */
    const bool layer_outweighs =
        s->object == NULL &&
        (rule == RULE_LAYER_PROPERTY || rule == RULE_COLLISION_LAYER || rule == RULE_FULLEST_LAYER);
    const bool denied = (s->own->denied & HINT(SOLID)) != 0 && !layer_outweighs;
    return may_guess(map, s->layer) && may_be_solid(s) && !denied ? judge_by_rule(s, rule, fullest)
                                                                  : no_verdict;
}

/* A solid may be a particular kind of solid. */
static verdict refine(const subject *s, verdict solid)
{
    const label *layer = &s->layer->label;
    verdict found = cite(s, s->own, HINT(CRUMBLE), CY_CELL_CRUMBLE);
    found = either(found, cite(s, s->own, HINT(ICE), CY_CELL_ICE));
    if (s->object == NULL && s->tile->slope != ROLE_NONE) {
        found = (verdict){
            .role = s->tile->slope, .source = "tile shapes in layer", .name = layer->name};
    }
    return either(found, solid);
}

/* All but what the rule for solids would add. */
static verdict judge_before_rule(const foreign_map *map, const subject *s)
{
    verdict found = judge_asked(s);
    if (found.role == ROLE_NONE && may_guess(map, s->layer)) {
        found = judge_kind(s);
    }
    if (found.role == ROLE_SLOPE && s->tile->slope != ROLE_NONE) {
        found.role = s->tile->slope;
    }
    return found;
}

/* Objects that call themselves solid, and layers of ice, stand beside whatever the rule finds. */
static verdict judge_beside_rule(const foreign_map *map, const subject *s)
{
    if (!may_guess(map, s->layer) || !may_be_solid(s)) {
        return no_verdict;
    }
    /* An object that is solid only by its tile is as often a crate that its game lets fall. */
    const bool own_counts = s->object != NULL ? (label_hints(&s->tile->label) & HINT(SOLID)) == 0
                                              : s->layer->kind == LAYER_VALUES;
    const hint_set layer_hints = is_scenery(s->layer) || s->layer->is_derived ? 0 : ~(hint_set)0;
    verdict found = cite(s, s->own, own_counts ? HINT(SOLID) : 0, CY_CELL_SOLID);
    found = either(found, cite(s, &s->layer->label, layer_hints & HINT(CRUMBLE), CY_CELL_CRUMBLE));
    return either(found, cite(s, &s->layer->label, layer_hints & HINT(ICE), CY_CELL_ICE));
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
        layer->uses[layer->use_count++] = (tile_use){order[i], counts[order[i]], no_verdict};
        counts[order[i]] = 0;
    }
    return layer->uses != NULL;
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
        /* A sky is fuller than any ground, so scenery comes last. */
        count += count > 0 && !is_scenery(layer) ? WORLD_MAX_CELLS : 0;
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
            layer->objects[j].verdict = no_verdict;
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
                    *found = no_verdict;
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
                *found =
                    either(judge_beside_rule(map, &s), judge_solid(map, &s, map->rule, fullest));
                *found = found->role == CY_CELL_SOLID && map->choices->guess ? refine(&s, *found)
                                                                             : *found;
            }
        }
    }
    return true;
}
