/* Finds the role of one tile or object, from its own metadata and its layer's. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_H

#include "content/import/imported_map.h"

enum {
    THICKEST_LEDGE = 2 /* cells; what is called a platform and is thicker is a wall or ground */
};

#define UNCLASSIFIED ((classification){.role = ROLE_NONE})

/* "Foreground spikes" are spikes that are drawn in front, but "background spikes" are pictures. */
static inline bool layer_is_scenery(const map_layer *layer)
{
    const hint_set hints = metadata_hints(&layer->meta);
    const bool has_role = (hints & (KIND_HINTS | HINT(PLATFORM))) != 0;
    return (hints & SCENERY_HINTS & ~(has_role ? HINT(FOREGROUND) : 0)) != 0;
}

/* Whether so many tiles would fill nine tenths of its grid. */
static inline bool layer_is_nearly_full(const map_layer *layer, int64_t tiles)
{
    return layer->positions == NULL && tiles * 10 >= (int64_t)layer->columns * layer->rows * 9;
}

/* Its explicit role, or else a guess at any role but plain ground: a hazard, coin, spawn... */
classification classify_special(const imported_map *map, const map_element *element);

/* A goal by a vague word such as "flag", for an object in a map that has no other. */
classification classify_weak_goal(const imported_map *map, const map_element *element);

/* Whether guesses apply to what is in a layer. */
static inline bool layer_allows_guesses(const imported_map *map, const map_layer *layer)
{
    return map->overrides->guess && !layer_has_parallax(layer);
}

/* Whether a rule would make it solid. The fullest layer may be NULL. */
classification classify_by_rule(const imported_map *map, const map_element *element,
                                solid_rule rule, const map_layer *fullest);

/* Solid, ice, crumbling or a slope, for an element that has no role once the rule is chosen. */
classification classify_ground(const imported_map *map, const map_element *element, solid_rule rule,
                               const map_layer *fullest);

/* One-way, for an element that is called a platform and so far is a plain solid or has no role. */
classification classify_ledge(const imported_map *map, const map_element *element);

/* In goals.c. Gives a map with no goal the object that is likeliest to end it, if there is one. */
void goals_choose(imported_map *map, art_point spawn);

/*
 * In solids.c. Sets the map's rule, classifies what has no role yet, and decides whether what the
 * map calls a platform is its ground or a ledge to jump through. The spawn's feet may be NULL.
 */
void solids_choose(imported_map *map, const art_point *spawn);

#endif
