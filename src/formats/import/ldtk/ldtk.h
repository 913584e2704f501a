/* Reads an LDtk 1.x project: one room of it, or all the rooms that adjoin the player's. */
#ifndef FORMATS_IMPORT_LDTK_LDTK_H
#define FORMATS_IMPORT_LDTK_LDTK_H

#include "formats/import/foreign.h"

bool ldtk_read(foreign_map *map);

#endif
