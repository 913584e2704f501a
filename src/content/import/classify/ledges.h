/* Whether what a map calls a platform is its ground, or a ledge to jump through. */
#ifndef CONTENT_IMPORT_CLASSIFY_LEDGES_H
#define CONTENT_IMPORT_CLASSIFY_LEDGES_H

#include "content/import/imported_map.h"

/* Revises the classifications, once the solids are chosen. */
void ledges_choose(imported_map *map);

#endif
