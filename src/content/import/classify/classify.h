/* Finds the role of one tile or object, from its own metadata and its layer's. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_H

#include "content/import/imported_map.h"

#define UNCLASSIFIED ((classification){.role = ROLE_NONE})

/* "Foreground spikes" are spikes that are drawn in front, but "background spikes" are pictures. */
static inline bool layer_is_scenery(const map_layer *layer)
{
    const hint_set hints = metadata_hints(&layer->meta);
    const bool has_role = (hints & (KIND_HINTS | HINT(PLATFORM))) != 0;
    return (hints & SCENERY_HINTS & ~(has_role ? HINT(FOREGROUND) : 0)) != 0;
}

/* Its explicit role, or else a guess at any role but plain ground: a hazard, coin, spawn... */
classification classify_special(const imported_map *map, const map_element *element);

/* A goal by a vague word such as "flag", for an object in a map that has no other. */
classification classify_weak_goal(const imported_map *map, const map_element *element);

/* Whether a rule would make it solid. The fullest layer may be NULL. */
classification classify_by_rule(const imported_map *map, const map_element *element,
                                solid_rule rule, const map_layer *fullest);

/* Solid, ice, crumbling or a slope, for an element that has no role once the rule is chosen. */
classification classify_ground(const imported_map *map, const map_element *element, solid_rule rule,
                               const map_layer *fullest);

/* One-way, for an element that is called a platform and so far is a plain solid or has no role. */
classification classify_ledge(const imported_map *map, const map_element *element);

/*
 * In solids.c. Sets the map's rule, classifies what has no role yet, and decides whether what the
 * map calls a platform is its ground or a ledge to jump through. The spawn's feet may be NULL.
 */
void solids_choose(imported_map *map, const art_point *spawn);

#endif
