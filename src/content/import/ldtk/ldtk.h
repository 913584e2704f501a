/* Reads an LDtk 1.x project: one room of it, or all the rooms that adjoin the player's. */
#ifndef CONTENT_IMPORT_LDTK_LDTK_H
#define CONTENT_IMPORT_LDTK_LDTK_H

#include "content/import/imported_map.h"

bool ldtk_read(imported_map *map);

#endif
