/* Turns a map's visible layers into the level's art, in the game's units. */
#ifndef CONTENT_IMPORT_ARTWORK_H
#define CONTENT_IMPORT_ARTWORK_H

#include "content/import/draft.h"

/* The art is NULL if there is nothing to draw. It takes over the layers' grids. */
bool artwork_make(draft *made, map_art **result);

#endif
