#include "content/import/classify/classify.h"

enum {
    MOST_MARKER_TILES = 4 /* a layer with more is where the player walks, and not where it starts */
};

static const role hinted_roles[HINT_PRIZE + 1] = {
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
    [HINT_PRIZE] = CY_CELL_COIN,
};

int32_t subject_count(const foreign_layer *layer)
{
    return layer->kind == LAYER_OBJECTS ? layer->object_count : layer->use_count;
}

subject subject_at(const foreign_map *map, const foreign_layer *layer, int32_t i)
{
    if (layer->kind == LAYER_OBJECTS) {
        const foreign_object *object = &layer->objects[i];
        return (subject){layer, &object->label, &map->tiles[object->picture.piece], object};
    }
    const foreign_tile *tile = &map->tiles[layer->uses[i].tile];
    return (subject){layer, &tile->label, tile, NULL};
}

verdict *verdict_at(foreign_layer *layer, int32_t i)
{
    return layer->kind == LAYER_OBJECTS ? &layer->objects[i].verdict : &layer->uses[i].verdict;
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
        return NO_VERDICT;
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
    return applies ? asked_by(layer) : NO_VERDICT;
}

/* The kinds that the rest of what is said about it leaves possible. */
static hint_set possible_kinds(const subject *s)
{
    const hint_set others = HINT(OTHER_ACTOR) | HINT(OTHER_THING);
    const hint_set called = s->own->named | s->own->classed;
    const hint_set layer = label_hints(&s->layer->label);
    hint_set kinds = (KIND_HINTS | SPAWN_HINTS | HINT(PRIZE)) & ~s->own->denied;
    if (s->object == NULL) {
        kinds &= ~HINT(MOVING);
    } else if (s->own->name[0] != '\0' || s->own->class_name[0] != '\0') {
        /* With a name of its own, what has an amount of damage is a creature or a weapon. */
        kinds &= ~(s->own->measured & HINT(HAZARD)) | called | layer;
    }
    if ((called & others) != 0) {
        return kinds & ~SPAWN_HINTS & (called | layer);
    }
    return (layer & others) != 0 ? kinds & ~(HINT(START) | HINT(SPAWN)) : kinds;
}

/* Those that a layer's name can give to what it holds. */
static hint_set kinds_by_layer(const subject *s)
{
    if (s->layer->is_derived) {
        return 0;
    }
    if (s->object != NULL) {
        return ~(hint_set)0;
    }
    return KIND_HINTS | (s->layer->tile_count <= MOST_MARKER_TILES ? SPAWN_HINTS : 0);
}

/* Hazards, ladders, coins and the rest: by its own names, its layer's, and then its image's. */
static verdict judge_kind(const subject *s)
{
    const label *layer = &s->layer->label;
    const hint_set own = label_hints(s->own);
    const hint_set kinds = possible_kinds(s);

    /* A name says what a thing is; a property may only say what it does, like a player's. */
    verdict found = cite(s, s->own, kinds & (s->own->named | s->own->classed), ROLE_NONE);
    found = either(found, cite(s, s->own, kinds & ~SPAWN_HINTS, ROLE_NONE));
    found = either(found, cite(s, s->own, s->object != NULL ? kinds : 0, ROLE_NONE));
    if (s->object != NULL && s->object->shape == SHAPE_LINE) {
        found = either(found, cite(s, s->own, HINT(PLATFORM), CY_CELL_ONE_WAY));
    }
    const bool says_solid = (own & (HINT(SOLID) | HINT(GROUND))) != 0;
    if (layer_is_scenery(s->layer) || (s->layer->kind == LAYER_VALUES && says_solid)) {
        return found;
    }
    found = either(found, cite(s, layer, kinds & kinds_by_layer(s), ROLE_NONE));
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
    const hint_set ground = GROUND_HINTS;
    const bool in_play = !layer_is_scenery(s->layer);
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
        return is_value && in_play ? by_layer : NO_VERDICT;
    case RULE_GROUND_LAYER:
        return cite(s, layer, is_tile && in_play && has_layer_name ? ground : 0, CY_CELL_SOLID);
    case RULE_STATIC_BODY:
        return cite(s, s->own, s->object != NULL ? HINT(STATIC) : 0, CY_CELL_SOLID);
    case RULE_ANY_TILE:
        return cite(s, s->own, s->object == NULL ? HINT(SOLID) | ground : 0, CY_CELL_SOLID);
    case RULE_GROUND_OBJECTS:
        return s->object == NULL || !in_play
                   ? NO_VERDICT
                   : either(cite(s, s->own, HINT(SOLID) | ground, CY_CELL_SOLID),
                            cite(s, layer, ground, CY_CELL_SOLID));
    case RULE_FULLEST_LAYER:
        return s->layer == fullest ? by_layer : NO_VERDICT;
    case RULE_ASKED:
    case RULE_NONE:
        break;
    }
    return NO_VERDICT;
}

static bool may_guess(const foreign_map *map, const foreign_layer *layer)
{
    return map->choices->guess && !layer_has_parallax(layer);
}

verdict judge_weak_goal(const foreign_map *map, const subject *s)
{
    const label *layer = &s->layer->label;
    const hint_set wanted = HINT(END) & ~s->own->denied;
    if (!may_guess(map, s->layer) || layer_is_scenery(s->layer) ||
        (label_hints(layer) & HINT(OTHER_ACTOR)) != 0) {
        return NO_VERDICT;
    }
    return either(cite(s, s->own, wanted & (s->own->named | s->own->classed), CY_CELL_GOAL),
                  cite(s, layer, wanted & layer->named, CY_CELL_GOAL));
}

/* As "enemy walls" and a camera's collider are. */
static bool is_only_for_others(const label *of)
{
    return ((of->named | of->classed) & (HINT(OTHER_ACTOR) | HINT(PLAYER))) == HINT(OTHER_ACTOR);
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
    const bool is_for_others = is_only_for_others(s->own) || is_only_for_others(&s->layer->label);
    return has_extent && !layer_refuses && !is_for_others &&
           ((own & HINT(SOLID)) != 0 || (own & open) == 0);
}

verdict judge_solid(const foreign_map *map, const subject *s, solid_rule rule,
                    const foreign_layer *fullest)
{
    if (s->layer->label.exact == CY_CELL_SOLID && !s->layer->is_derived) {
        verdict found = asked_by(&s->layer->label);
        found.exact = false;
        return found;
    }
    /*
     * A tileset may give every tile a false "solid" by default, which a collision layer outweighs.
     */
    const bool layer_outweighs =
        s->object == NULL &&
        (rule == RULE_LAYER_PROPERTY || rule == RULE_COLLISION_LAYER || rule == RULE_FULLEST_LAYER);
    const bool denied = (s->own->denied & HINT(SOLID)) != 0 && !layer_outweighs;
    return may_guess(map, s->layer) && may_be_solid(s) && !denied ? judge_by_rule(s, rule, fullest)
                                                                  : NO_VERDICT;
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

verdict judge_before_rule(const foreign_map *map, const subject *s)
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
        return NO_VERDICT;
    }
    /* An object that is solid only by its tile is as often a crate that its game lets fall. */
    const bool own_counts = s->object != NULL ? (label_hints(&s->tile->label) & HINT(SOLID)) == 0
                                              : s->layer->kind == LAYER_VALUES;
    const hint_set layer_hints =
        layer_is_scenery(s->layer) || s->layer->is_derived ? 0 : ~(hint_set)0;
    verdict found = cite(s, s->own, own_counts ? HINT(SOLID) : 0, CY_CELL_SOLID);
    found = either(found, cite(s, &s->layer->label, layer_hints & HINT(CRUMBLE), CY_CELL_CRUMBLE));
    return either(found, cite(s, &s->layer->label, layer_hints & HINT(ICE), CY_CELL_ICE));
}

verdict judge_by_chosen_rule(const foreign_map *map, const subject *s, solid_rule rule,
                             const foreign_layer *fullest)
{
    const verdict found = either(judge_beside_rule(map, s), judge_solid(map, s, rule, fullest));
    return found.role == CY_CELL_SOLID && map->choices->guess ? refine(s, found) : found;
}

verdict judge_ledge(const foreign_map *map, const subject *s, verdict given)
{
    const label *layer = &s->layer->label;
    const hint_set firm = HINT(SOLID) | HINT(GROUND);
    /* A tile that no rule took is the picture of another layer's collision, if layers have it. */
    const bool is_unclaimed = given.role == ROLE_NONE && !layer_is_scenery(s->layer) &&
                              (s->own->denied & HINT(SOLID)) == 0 &&
                              (s->layer->kind != LAYER_TILES || map->rule == RULE_TILE_PROPERTY);
    const bool is_guessed_solid =
        given.role == CY_CELL_SOLID && !given.exact && layer->exact != CY_CELL_SOLID;
    if (!(is_unclaimed || is_guessed_solid) || !may_guess(map, s->layer) || !may_be_solid(s) ||
        ((s->own->named | s->own->classed) & firm) != 0 || (s->own->denied & HINT(ONE_WAY)) != 0) {
        return NO_VERDICT;
    }
    /* An unclaimed shape or tile in such a layer may only mark a place, or adorn one. */
    const bool is_body = s->object != NULL && s->object->picture.piece != 0;
    const bool layer_counts = (is_guessed_solid || is_body) && !s->layer->is_derived &&
                              ((label_hints(layer) | label_hints(s->own)) & firm) == 0;
    return either(cite(s, s->own, HINT(PLATFORM), CY_CELL_ONE_WAY),
                  cite(s, layer, layer_counts ? HINT(PLATFORM) : 0, CY_CELL_ONE_WAY));
}
