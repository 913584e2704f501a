/* Which keys of a sidecar name a layer, tile or object, and what a person would call each. */
#ifndef CONTENT_IMPORT_PARTS_PART_KEYS_H
#define CONTENT_IMPORT_PARTS_PART_KEYS_H

#include "content/import/imported_map.h"

typedef struct part_key {
    sidecar_section section;
    const char *text;      /* NULL if it is the numbered one */
    numbered_key numbered; /* empty if there is no key at all */
    char name[96];
} part_key;

static inline const char *part_key_text(const part_key *key)
{
    return key->text != NULL ? key->text : key->numbered.text;
}

/* Its name, unless another layer or a group has that too. */
part_key part_key_of_layer(const imported_map *map, const map_layer *layer);

/* Its class or name; for a picture with neither, its tile's. A bare shape has none. */
part_key part_key_of_group(const map_element *element);

/* The one tile or object. An object of a map from before objects had ids has none. */
part_key part_key_of_single(const map_element *element);

/* Whether the map calls it anything. */
bool element_is_named(const map_element *element);

#endif
