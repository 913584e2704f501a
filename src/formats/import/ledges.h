/* Whether what a map calls a platform is its ground, or a ledge to jump through. */
#ifndef FORMATS_IMPORT_LEDGES_H
#define FORMATS_IMPORT_LEDGES_H

#include "formats/import/foreign.h"

/* Revises the verdicts, once the solids are chosen. */
void ledges_choose(foreign_map *map);

#endif
