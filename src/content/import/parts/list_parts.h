/* Sorts a map's tiles and objects into the parts that a sidecar can name. */
#ifndef CONTENT_IMPORT_PARTS_LIST_PARTS_H
#define CONTENT_IMPORT_PARTS_LIST_PARTS_H

#include "content/import/builder/level_builder.h"
#include "content/import/parts/map_parts.h"

/* Before art_builder_run takes the grids. It fills an empty list; free that even after an error. */
bool list_parts(const level_builder *built, map_parts *parts);

#endif
