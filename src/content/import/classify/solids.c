#include "content/import/classify/solids.h"

#include <math.h>

#include "content/import/classify/classify.h"

typedef struct chooser {
    foreign_map *map;
    const art_point *spawn; /* NULL if the map has none */
    const foreign_layer *fullest;
    bool takes_backdrops;
} chooser;

/* What a rule makes solid. */
typedef struct yield {
    int64_t count;
    unsigned footing; /* FOOTING bits */
} yield;

static const double half_width = 0.375; /* of the body, in cells */

/* Measured from half a cell above the feet, as a spawn is often sunk a little in its floor. */
static uint8_t footing_of(const chooser *c, art_box area)
{
    const art_point cell = c->map->cell_size;
    const art_point knee = {c->spawn->x, c->spawn->y - cell.y / 2};
    if (area.bottom <= knee.y || area.left >= knee.x + half_width * cell.x ||
        area.right <= knee.x - half_width * cell.x) {
        return 0;
    }
    if (area.top > knee.y) {
        return FOOTING_BELOW;
    }
    return area.left <= knee.x && knee.x < area.right ? FOOTING_AROUND : 0;
}

/* Footings has room for every tile, and is zeroed before and after. */
static void find_tile_footings(const chooser *c, foreign_layer *layer, uint8_t *footings)
{
    for (int32_t column = 0; column < layer->columns; column++) {
        const double left = layer_tile_corner(layer, column, 0).x;
        const bool is_near =
            footing_of(c, (art_box){left, INFINITY, left + layer->step.x, INFINITY}) != 0;
        for (int32_t row = 0; row < layer->rows && is_near; row++) {
            const double top = layer_tile_corner(layer, column, row).y;
            footings[layer->tiles[row * layer->columns + column]] |=
                footing_of(c, (art_box){left, top, left + layer->step.x, top + layer->step.y});
        }
    }
    for (int32_t i = 0; i < layer->use_count; i++) {
        layer->uses[i].footing = footings[layer->uses[i].tile];
        footings[layer->uses[i].tile] = 0;
    }
}

/* An object's bounds may hold the spawn while its outline is the ground beneath. */
static unsigned footing_at(const chooser *c, const foreign_layer *layer, int32_t i)
{
    if (layer->kind != LAYER_OBJECTS) {
        return layer->uses[i].footing;
    }
    return c->spawn != NULL && footing_of(c, layer->objects[i].bounds) != 0 ? FOOTING_BELOW : 0;
}

static bool is_nearly_full(const foreign_layer *layer, int64_t tiles)
{
    return layer->spots == NULL && tiles * 10 >= (int64_t)layer->columns * layer->rows * 9;
}

/* Tiles that leave no gap, or only a few and none for the spawn, are a wall behind the level. */
static bool is_backdrop(const foreign_layer *layer, yield taken)
{
    return layer->kind == LAYER_TILES && is_nearly_full(layer, taken.count) &&
           (taken.count == (int64_t)layer->columns * layer->rows ||
            (taken.footing & FOOTING_AROUND) != 0);
}

/* Of what nothing else has claimed. Nothing, if that would be a backdrop. */
static yield layer_yield(const chooser *c, foreign_layer *layer, solid_rule rule)
{
    yield taken = {0};
    for (int32_t i = 0; i < subject_count(layer); i++) {
        const subject s = subject_at(c->map, layer, i);
        if (verdict_at(layer, i)->role == ROLE_NONE &&
            judge_solid(c->map, &s, rule, c->fullest).role != ROLE_NONE) {
            taken.count += s.object != NULL ? 1 : layer->uses[i].count;
            taken.footing |= footing_at(c, layer, i);
        }
    }
    const bool is_guess = layer->label.exact != CY_CELL_SOLID;
    return is_guess && !c->takes_backdrops && is_backdrop(layer, taken) ? (yield){0} : taken;
}

static yield map_yield(const chooser *c, solid_rule rule)
{
    yield all = {0};
    for (int32_t i = 0; i < c->map->layer_count; i++) {
        const yield taken = layer_yield(c, c->map->layers[i], rule);
        all = (yield){all.count + taken.count, all.footing | taken.footing};
    }
    return all;
}

/* A sky is fuller than any ground, so gaps, the spawn and the name count for more than tiles. */
static int likeness_to_ground(const foreign_layer *layer, yield taken)
{
    const hint_set hints = label_hints(&layer->label);
    const bool carries = (taken.footing & FOOTING_BELOW) != 0;
    return 8 * !is_nearly_full(layer, taken.count) + 4 * carries + 2 * !layer_is_scenery(layer) +
           ((hints & HINT(FOREGROUND)) != 0);
}

static const foreign_layer *find_fullest(chooser c)
{
    const foreign_layer *fullest = NULL;
    int64_t most = 0;
    for (int32_t i = 0; i < c.map->layer_count; i++) {
        foreign_layer *layer = c.map->layers[i];
        c.fullest = layer;
        const yield taken = layer_yield(&c, layer, RULE_FULLEST_LAYER);
        const int64_t score =
            taken.count + (int64_t)likeness_to_ground(layer, taken) * WORLD_MAX_CELLS;
        if (layer->kind != LAYER_OBJECTS && taken.count > 0 && score > most) {
            most = score;
            fullest = layer;
        }
    }
    return fullest;
}

/* One exception in a sidecar, or one solid object, adds to any guess but the last resort. */
static bool is_overruled(foreign_map *map, solid_rule rule)
{
    for (int32_t i = 0; i < map->layer_count; i++) {
        foreign_layer *layer = map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(map, layer, j);
            const verdict *given = verdict_at(layer, j);
            if (given->exact && given->role == CY_CELL_SOLID &&
                (rule == RULE_FULLEST_LAYER ||
                 (rule == RULE_ASKED && s.object == NULL && !s.own->by_sidecar))) {
                return true;
            }
        }
    }
    return false;
}

static solid_rule first_rule(chooser *c)
{
    c->fullest = find_fullest(*c);
    for (const solid_rule *rule = c->map->rules; *rule != RULE_NONE; rule++) {
        if (is_overruled(c->map, *rule)) {
            return RULE_ASKED;
        }
        if (map_yield(c, *rule).count > 0) {
            return *rule;
        }
    }
    return RULE_NONE;
}

static void apply_rule(const chooser *c, solid_rule rule)
{
    for (int32_t i = 0; i < c->map->layer_count; i++) {
        foreign_layer *layer = c->map->layers[i];
        const solid_rule own_rule = layer_yield(c, layer, rule).count > 0 ? rule : RULE_NONE;
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const subject s = subject_at(c->map, layer, j);
            verdict *found = verdict_at(layer, j);
            if (found->role == ROLE_NONE) {
                *found = judge_by_chosen_rule(c->map, &s, own_rule, c->fullest);
            }
        }
    }
}

static bool spawn_has_ground(const chooser *c)
{
    const uint32_t holds = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_LADDER;
    for (int32_t i = 0; i < c->map->layer_count; i++) {
        foreign_layer *layer = c->map->layers[i];
        for (int32_t j = 0; j < subject_count(layer); j++) {
            const role kind = verdict_at(layer, j)->role;
            if (((role_traits(kind) & holds) != 0 || kind == ROLE_PLATFORM ||
                 kind == CY_CELL_SPRING) &&
                footing_at(c, layer, j) != 0) {
                return true;
            }
        }
    }
    return false;
}

/* A few solid crates must not leave the player without the floor that a later rule would find. */
static solid_rule rule_for_ground(const chooser *c)
{
    const solid_rule *rule = c->map->rules;
    while (*rule != RULE_NONE && map_yield(c, *rule).footing != FOOTING_BELOW) {
        rule++;
    }
    return *rule;
}

void solids_choose(foreign_map *map, const art_point *spawn)
{
    chooser c = {.map = map, .spawn = spawn};
    uint8_t *footings = importer_allocate(map->in, &map->in->scratch, map->tile_count, 1);
    for (int32_t i = 0; i < map->layer_count && spawn != NULL && footings != NULL; i++) {
        find_tile_footings(&c, map->layers[i], footings);
    }
    map->rule = first_rule(&c);
    if (map->rule == RULE_NONE) {
        c.takes_backdrops = true;
        map->rule = first_rule(&c);
    }
    apply_rule(&c, map->rule);
    const bool needs_ground = spawn != NULL && map->rule != RULE_ASKED && !spawn_has_ground(&c);
    map->added_rule = needs_ground ? rule_for_ground(&c) : RULE_NONE;
    if (map->added_rule != RULE_NONE) {
        apply_rule(&c, map->added_rule);
    }
    map->fullest = c.fullest;
}
