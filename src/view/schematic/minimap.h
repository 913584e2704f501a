/* A small map of a whole level, for the list of levels. */
#ifndef VIEW_SCHEMATIC_MINIMAP_H
#define VIEW_SCHEMATIC_MINIMAP_H

#include <SDL.h>

#include "content/level/level.h"

/* As large as fits, in the middle of the space. */
void minimap_draw(SDL_Surface *picture, SDL_Rect space, const level *lvl);

#endif
