/* Chooses among the rules for what is solid, by what each would give the player to stand on. */
#ifndef CONTENT_IMPORT_CLASSIFY_SOLIDS_H
#define CONTENT_IMPORT_CLASSIFY_SOLIDS_H

#include "content/import/imported_map.h"

/* Sets the map's rule, and classifies what has no role yet. The spawn's feet may be NULL. */
void solids_choose(imported_map *map, const art_point *spawn);

#endif
