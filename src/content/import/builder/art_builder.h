/* Turns a map's visible layers into the level's art, in the game's units. */
#ifndef CONTENT_IMPORT_BUILDER_ART_BUILDER_H
#define CONTENT_IMPORT_BUILDER_ART_BUILDER_H

#include "content/import/builder/level_builder.h"

/* The art is NULL if there is nothing to draw. It takes over the layers' grids. */
bool art_builder_run(level_builder *builder, map_art **result);

#endif
