#include "formats/import/judge.h"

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

/* Hazards, ladders, coins and the rest: by its own names, its layer's, and then its image's. */
static verdict judge_kind(const subject *s)
{
    const label *layer = &s->layer->label;
    const hint_set own = label_hints(s->own);
    hint_set kinds = (2 * HINT(SPAWN) - 1) & ~s->own->denied;
    kinds &= ~(s->object == NULL ? HINT(MOVING) : 0);
    if (((s->own->named | s->own->classed) & HINT(OTHER_ACTOR)) != 0) {
        kinds &= ~SPAWN_HINTS & (s->own->named | s->own->classed | label_hints(layer));
    } else if ((label_hints(layer) & HINT(OTHER_ACTOR)) != 0) {
        kinds &= ~(HINT(START) | HINT(SPAWN));
    }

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

verdict judge_solid(const foreign_map *map, const subject *s, solid_rule rule,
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

verdict judge_by_chosen_rule(const foreign_map *map, const subject *s, const foreign_layer *fullest)
{
    const verdict found =
        either(judge_beside_rule(map, s), judge_solid(map, s, map->rule, fullest));
    return found.role == CY_CELL_SOLID && map->choices->guess ? refine(s, found) : found;
}
