/* Finds the role of one tile or object, from its own metadata and its layer's. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_H

#include "content/import/imported_map.h"

#define UNCLASSIFIED ((classification){.role = ROLE_NONE})

/* A tile or an object in its layer. */
typedef struct map_element {
    const map_layer *layer;
    const metadata *own;
    const map_tile *tile;     /* for an object, its picture or else the map's tile 0 */
    const map_object *object; /* NULL for a tile */
} map_element;

/* A layer's elements are its tile_usage entries, or else its objects. */
int32_t element_count(const map_layer *layer);
map_element element_at(const imported_map *map, const map_layer *layer, int32_t i);
classification *element_classification(map_layer *layer, int32_t i);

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
classification classify_ledge(const imported_map *map, const map_element *element,
                              classification given);

#endif
