/* Wholly transparent tiles, which some maps use for air and others for invisible walls. */
#ifndef CONTENT_IMPORT_CLASSIFY_BLANK_TILES_H
#define CONTENT_IMPORT_CLASSIFY_BLANK_TILES_H

#include "content/import/imported_map.h"

/* Sets each tile's is_blank, and classifies as ignored those that stand for air in their layer. */
void blank_tiles_classify(imported_map *map);

#endif
