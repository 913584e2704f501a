#include "content/import/classify/classify.h"

enum {
    MOST_MARKER_TILES = 4 /* a "Player" layer with more tiles is ground, and not a spawn marker */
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

static hint first_hint(hint_set hints)
{
    int first = 0;
    while ((hints >> first & 1U) == 0) {
        first++;
    }
    return (hint)first;
}

static const char *own_source(const map_element *element, bool by_property)
{
    if (element->object != NULL) {
        return by_property ? "object property" : "object";
    }
    if (element->layer->kind == LAYER_VALUES) {
        return "value";
    }
    return by_property ? "tile property" : "tile class";
}

/*
 * Unclassified if the metadata has none of the wanted hints. Otherwise the given role, or for
 * ROLE_NONE that of the first hint, with the name that gave the hint as the reason.
 */
static classification match_hints(const map_element *element, const metadata *from, hint_set wanted,
                                  role given)
{
    const hint_set found = metadata_hints(from) & wanted;
    if (found == 0) {
        return UNCLASSIFIED;
    }
    const hint first = first_hint(found);
    const bool by_property = ((from->by_name | from->by_class) >> first & 1U) == 0;
    const char *layer_source = by_property ? "layer property" : "layer";
    return (classification){
        .role = given != ROLE_NONE ? given : hinted_roles[first],
        .precedence = (uint8_t)(from == element->own ? first : first + HINT_COUNT),
        .source = from == element->own ? own_source(element, by_property) : layer_source,
        .name = from->hint_sources[first]};
}

static classification first_match(classification first, classification second)
{
    return first.role != ROLE_NONE ? first : second;
}

static classification explicit_classification(const metadata *from)
{
    return (classification){.role = from->explicit_role,
                            .is_explicit = true,
                            .source = from->by_sidecar ? "sidecar entry" : "class",
                            .name = from->explicit_name,
                            .entry = from->entry};
}

/* A layer's explicit "solid" is left until later, so that its tiles can be slopes or spikes. */
static classification classify_explicit(const map_element *element)
{
    const metadata *layer = &element->layer->meta;
    const bool layer_decides = layer->explicit_role == ROLE_IGNORE ||
                               (layer->by_sidecar && layer->explicit_role != CY_CELL_SOLID);
    if (element->own->explicit_role != ROLE_NONE && (element->own->by_sidecar || !layer_decides)) {
        classification found = explicit_classification(element->own);
        found.role = role_flipped(found.role, element->tile->piece.flips);
        return found;
    }
    const bool applies = layer->explicit_role != ROLE_NONE &&
                         layer->explicit_role != CY_CELL_SOLID &&
                         (!element->layer->is_derived || layer->explicit_role == ROLE_IGNORE);
    return applies ? explicit_classification(layer) : UNCLASSIFIED;
}

/* The hints that may give the element a role, less those that its other hints rule out. */
static hint_set possible_kinds(const map_element *element)
{
    const hint_set others = HINT(OTHER_ACTOR) | HINT(OTHER_THING);
    const hint_set own_names = element->own->by_name | element->own->by_class;
    const hint_set layer = metadata_hints(&element->layer->meta);
    hint_set kinds = (KIND_HINTS | SPAWN_HINTS | HINT(PRIZE)) & ~element->own->denied;
    if (element->object == NULL) {
        kinds &= ~HINT(MOVING);
    } else if (element->own->name[0] != '\0' || element->own->class_name[0] != '\0') {
        /* A named object with an amount of damage is a creature or a weapon, and no hazard. */
        kinds &= ~(element->own->by_amount & HINT(HAZARD)) | own_names | layer;
    }
    if ((own_names & others) != 0) {
        return kinds & ~SPAWN_HINTS & (own_names | layer);
    }
    return (layer & others) != 0 ? kinds & ~(HINT(START) | HINT(SPAWN)) : kinds;
}

/* The hints that an element may take from its layer's name. */
static hint_set kinds_by_layer(const map_element *element)
{
    /* A sidecar that makes this very layer solid overrules its name; one for its group does not. */
    const metadata *layer = &element->layer->meta;
    const bool is_overruled =
        layer->entry != NULL && (layer->parent == NULL || layer->parent->entry != layer->entry);
    if (element->layer->is_derived || is_overruled) {
        return 0;
    }
    if (element->object != NULL) {
        return ~(hint_set)0;
    }
    return KIND_HINTS | (element->layer->tile_count <= MOST_MARKER_TILES ? SPAWN_HINTS : 0);
}

/* Hazards, ladders, coins and the rest: by its own names, its layer's, and then its image's. */
static classification guess_kind(const map_element *element)
{
    const metadata *layer = &element->layer->meta;
    const hint_set own = metadata_hints(element->own);
    const hint_set kinds = possible_kinds(element);

    /* Names come before properties: an object named "Player" may have a "damage" property. */
    classification found = match_hints(
        element, element->own, kinds & (element->own->by_name | element->own->by_class), ROLE_NONE);
    found = first_match(found, match_hints(element, element->own, kinds & ~SPAWN_HINTS, ROLE_NONE));
    found = first_match(
        found, match_hints(element, element->own, element->object != NULL ? kinds : 0, ROLE_NONE));
    if (element->object != NULL && element->object->shape == SHAPE_LINE) {
        found =
            first_match(found, match_hints(element, element->own, HINT(PLATFORM), CY_CELL_ONE_WAY));
    }
    const bool says_solid = (own & (HINT(SOLID) | HINT(GROUND))) != 0;
    if (layer_is_scenery(element->layer) || (element->layer->kind == LAYER_VALUES && says_solid)) {
        return found;
    }
    found =
        first_match(found, match_hints(element, layer, kinds & kinds_by_layer(element), ROLE_NONE));
    const hint_set by_file = element->tile->file_hints & kinds &
                             (HINT(SPIKE) | HINT(HAZARD) | HINT(LADDER) | HINT(COIN));
    if (found.role == ROLE_NONE && by_file != 0) {
        found = (classification){.role = hinted_roles[first_hint(by_file)],
                                 .source = "image",
                                 .name = element->tile->file_name};
    }
    return found;
}

static classification match_solid_rule(const map_element *element, solid_rule rule,
                                       const map_layer *fullest)
{
    const metadata *layer = &element->layer->meta;
    const hint_set ground = GROUND_HINTS;
    const bool is_playfield = !layer_is_scenery(element->layer);
    const bool is_tile = element->layer->kind == LAYER_TILES;
    const bool is_value = element->layer->kind == LAYER_VALUES;
    const bool has_layer_name = !element->layer->is_derived;
    const classification by_layer = {.role = CY_CELL_SOLID, .source = "layer", .name = layer->name};
    switch (rule) {
    case RULE_LAYER_PROPERTY:
        return match_hints(element, layer, layer->by_property & HINT(SOLID), CY_CELL_SOLID);
    case RULE_COLLISION_LAYER:
        return match_hints(element, layer, has_layer_name ? HINT(SOLID) : 0, CY_CELL_SOLID);
    case RULE_TILE_PROPERTY:
        return match_hints(element, element->own, is_tile && is_playfield ? HINT(SOLID) : 0,
                           CY_CELL_SOLID);
    case RULE_COLLISION_VALUES:
        return match_hints(element, layer, is_value && is_playfield ? HINT(SOLID) | ground : 0,
                           CY_CELL_SOLID);
    case RULE_VALUES:
        return is_value && is_playfield ? by_layer : UNCLASSIFIED;
    case RULE_GROUND_LAYER:
        return match_hints(element, layer, is_tile && is_playfield && has_layer_name ? ground : 0,
                           CY_CELL_SOLID);
    case RULE_STATIC_BODY:
        return match_hints(element, element->own, element->object != NULL ? HINT(STATIC) : 0,
                           CY_CELL_SOLID);
    case RULE_ANY_TILE:
        return match_hints(element, element->own,
                           element->object == NULL ? HINT(SOLID) | ground : 0, CY_CELL_SOLID);
    case RULE_GROUND_OBJECTS:
        return element->object == NULL || !is_playfield
                   ? UNCLASSIFIED
                   : first_match(
                         match_hints(element, element->own, HINT(SOLID) | ground, CY_CELL_SOLID),
                         match_hints(element, layer, ground, CY_CELL_SOLID));
    case RULE_FULLEST_LAYER:
        return element->layer == fullest ? by_layer : UNCLASSIFIED;
    case RULE_EXPLICIT:
    case RULE_NONE:
        break;
    }
    return UNCLASSIFIED;
}

classification classify_weak_goal(const imported_map *map, const map_element *element)
{
    const metadata *layer = &element->layer->meta;
    const hint_set wanted = HINT(END) & ~element->own->denied;
    if (!layer_allows_guesses(map, element->layer) || layer_is_scenery(element->layer) ||
        (metadata_hints(layer) & HINT(OTHER_ACTOR)) != 0) {
        return UNCLASSIFIED;
    }
    return first_match(match_hints(element, element->own,
                                   wanted & (element->own->by_name | element->own->by_class),
                                   CY_CELL_GOAL),
                       match_hints(element, layer, wanted & layer->by_name, CY_CELL_GOAL));
}

/* Such as "enemy walls", or a camera's collider. */
static bool is_only_for_others(const metadata *meta)
{
    return ((meta->by_name | meta->by_class) & (HINT(OTHER_ACTOR) | HINT(PLAYER))) ==
           HINT(OTHER_ACTOR);
}

static bool may_be_solid(const map_element *element)
{
    const hint_set own = metadata_hints(element->own);
    const hint_set open = HINT(OPEN) | (element->layer->kind == LAYER_VALUES ? SCENERY_HINTS : 0);
    const bool has_extent = element->object == NULL || element->object->shape == SHAPE_AREA ||
                            element->object->shape == SHAPE_LINE;
    const hint_set layer = metadata_hints(&element->layer->meta);
    const bool layer_refuses = (element->layer->meta.denied & HINT(SOLID)) != 0 ||
                               ((layer & HINT(OPEN)) != 0 && (layer & HINT(SOLID)) == 0);
    const bool is_for_others =
        is_only_for_others(element->own) || is_only_for_others(&element->layer->meta);
    return has_extent && !layer_refuses && !is_for_others &&
           ((own & HINT(SOLID)) != 0 || (own & open) == 0);
}

classification classify_by_rule(const imported_map *map, const map_element *element,
                                solid_rule rule, const map_layer *fullest)
{
    if (element->layer->meta.explicit_role == CY_CELL_SOLID && !element->layer->is_derived) {
        classification found = explicit_classification(&element->layer->meta);
        found.is_explicit = false;
        return found;
    }
    /* A tileset may give every tile a false "solid", which a collision layer outweighs. */
    const bool layer_outweighs =
        element->object == NULL &&
        (rule == RULE_LAYER_PROPERTY || rule == RULE_COLLISION_LAYER || rule == RULE_FULLEST_LAYER);
    const bool denied = (element->own->denied & HINT(SOLID)) != 0 && !layer_outweighs;
    return layer_allows_guesses(map, element->layer) && may_be_solid(element) && !denied
               ? match_solid_rule(element, rule, fullest)
               : UNCLASSIFIED;
}

/* Turns a plain solid into ice, a crumbling block or a slope if its tile says so. */
static classification refine_solid(const map_element *element, classification solid)
{
    const metadata *layer = &element->layer->meta;
    classification found = match_hints(element, element->own, HINT(CRUMBLE), CY_CELL_CRUMBLE);
    found = first_match(found, match_hints(element, element->own, HINT(ICE), CY_CELL_ICE));
    if (element->object == NULL && element->tile->slope != ROLE_NONE) {
        found = (classification){
            .role = element->tile->slope, .source = "tile shapes in layer", .name = layer->name};
    }
    return first_match(found, solid);
}

classification classify_special(const imported_map *map, const map_element *element)
{
    classification found = classify_explicit(element);
    if (found.role == ROLE_NONE && layer_allows_guesses(map, element->layer)) {
        found = guess_kind(element);
    }
    if (found.role == ROLE_SLOPE && element->tile->slope != ROLE_NONE) {
        found.role = element->tile->slope;
    }
    return found;
}

/* Objects that call themselves solid, and layers of ice, count whichever rule is chosen. */
static classification classify_self_declared_solid(const imported_map *map,
                                                   const map_element *element)
{
    if (!layer_allows_guesses(map, element->layer) || !may_be_solid(element)) {
        return UNCLASSIFIED;
    }
    /* An object that is solid only by its tile is often a loose crate, and is left out. */
    const bool own_counts = element->object != NULL
                                ? (metadata_hints(&element->tile->meta) & HINT(SOLID)) == 0
                                : element->layer->kind == LAYER_VALUES;
    const hint_set layer_hints =
        layer_is_scenery(element->layer) || element->layer->is_derived ? 0 : ~(hint_set)0;
    classification found =
        match_hints(element, element->own, own_counts ? HINT(SOLID) : 0, CY_CELL_SOLID);
    found = first_match(found, match_hints(element, &element->layer->meta,
                                           layer_hints & HINT(CRUMBLE), CY_CELL_CRUMBLE));
    return first_match(
        found, match_hints(element, &element->layer->meta, layer_hints & HINT(ICE), CY_CELL_ICE));
}

classification classify_ground(const imported_map *map, const map_element *element, solid_rule rule,
                               const map_layer *fullest)
{
    const classification found = first_match(classify_self_declared_solid(map, element),
                                             classify_by_rule(map, element, rule, fullest));
    return found.role == CY_CELL_SOLID && map->overrides->guess ? refine_solid(element, found)
                                                                : found;
}

classification classify_ledge(const imported_map *map, const map_element *element)
{
    const classification given = *element->given;
    const metadata *layer = &element->layer->meta;
    const hint_set solid_hints = HINT(SOLID) | HINT(GROUND);
    /* Where whole layers are solid, a tile that no rule took is only a picture of them. */
    const bool is_unclaimed =
        given.role == ROLE_NONE && !layer_is_scenery(element->layer) &&
        (element->own->denied & HINT(SOLID)) == 0 &&
        (element->layer->kind != LAYER_TILES || map->rule == RULE_TILE_PROPERTY);
    const bool is_guessed_solid =
        given.role == CY_CELL_SOLID && !given.is_explicit && layer->explicit_role != CY_CELL_SOLID;
    if (!(is_unclaimed || is_guessed_solid) || !layer_allows_guesses(map, element->layer) ||
        !may_be_solid(element) ||
        ((element->own->by_name | element->own->by_class) & solid_hints) != 0 ||
        (element->own->denied & HINT(ONE_WAY)) != 0) {
        return UNCLASSIFIED;
    }
    /* In a "Platforms" layer, a shape or tile with no role may be only a marker or decoration. */
    const bool is_tile_object = element->object != NULL && element->object->picture.piece != 0;
    const bool layer_counts =
        (is_guessed_solid || is_tile_object) && !element->layer->is_derived &&
        ((metadata_hints(layer) | metadata_hints(element->own)) & solid_hints) == 0;
    return first_match(
        match_hints(element, element->own, HINT(PLATFORM), CY_CELL_ONE_WAY),
        match_hints(element, layer, layer_counts ? HINT(PLATFORM) : 0, CY_CELL_ONE_WAY));
}
