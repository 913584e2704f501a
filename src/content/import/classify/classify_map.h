/* Decides what each tile and object of a map is. docs/tiled-and-ldtk.md lists the rules. */
#ifndef CONTENT_IMPORT_CLASSIFY_CLASSIFY_MAP_H
#define CONTENT_IMPORT_CLASSIFY_CLASSIFY_MAP_H

#include "content/import/imported_map.h"

/* Sets the map's rules for solids, each layer's uses, and every classification. */
bool classify_map(imported_map *map);

/* Like classify_special, for an object of a map that has not been read yet. */
classification classify_lone_object(const imported_map *map, const map_layer *layer,
                                    const metadata *object);

#endif
