/* The verdict on one tile or object, from its label and its layer's. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_H

#include "content/import/imported_map.h"

#define UNCLASSIFIED ((classification){.role = ROLE_NONE})

/* A tile or an object in its layer. */
typedef struct map_element {
    const map_layer *layer;
    const metadata *own;
    const map_tile *tile;     /* an object's picture, or else the tile that is nothing */
    const map_object *object; /* NULL for a tile */
} map_element;

/* A layer's subjects are its uses of tiles, or else its objects. */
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

/* What is asked for by name, or else guessed to be anything but a plain solid. */
classification classify_special(const imported_map *map, const map_element *element);

/* A goal by a weaker word, for an object in a map that has no other. */
classification classify_weak_goal(const imported_map *map, const map_element *element);

/* Whether a rule would make it solid. The fullest layer may be NULL. */
classification classify_by_rule(const imported_map *map, const map_element *element,
                                solid_rule rule, const map_layer *fullest);

/* For what has no verdict yet, once the map has its rule. */
classification classify_ground(const imported_map *map, const map_element *element, solid_rule rule,
                               const map_layer *fullest);

/* One-way, for what is called a platform and has been given a plain solid's verdict or none. */
classification classify_ledge(const imported_map *map, const map_element *element,
                              classification given);

#endif
