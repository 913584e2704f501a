/* A level's name, theme, tuning and needs, from its map's properties and over those its sidecar. */
#ifndef CONTENT_IMPORT_MAP_SETTINGS_H
#define CONTENT_IMPORT_MAP_SETTINGS_H

#include "content/import/imported_map.h"

/* Sets the name in the map, and the rest in the level. A bad property draws only a warning. */
void map_settings_apply(imported_map *map, level *result);

#endif
