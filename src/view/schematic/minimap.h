/* A small map of a whole level, for the list of levels. */
#ifndef VIEW_SCHEMATIC_MINIMAP_H
#define VIEW_SCHEMATIC_MINIMAP_H

#include "content/level/level.h"
#include "ui/draw.h"

/* As large as fits, in the middle of the space. */
void minimap_draw(draw_list *list, SDL_Rect space, const level *lvl);

#endif
