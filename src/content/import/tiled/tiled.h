/* Reads a map that Tiled saved as JSON, from version 1.0 on, with its tilesets and templates. */
#ifndef CONTENT_IMPORT_TILED_TILED_H
#define CONTENT_IMPORT_TILED_TILED_H

#include "content/import/imported_map.h"

bool tiled_read(imported_map *map);

/* A .world file, which lists maps or gives a pattern for their names. */
bool tiled_is_world(const cJSON *root);

#endif
