/* A whole level at a glance, a few pixels to a cell. Its cost follows its size, not the level's. */
#ifndef VIEW_SCHEMATIC_MINIMAP_H
#define VIEW_SCHEMATIC_MINIMAP_H

#include "content/level/level.h"
#include "ui/draw.h"

/* As large as fits, in the middle of the area. */
void minimap_draw(draw_list *list, SDL_Rect area, const level *lvl);

#endif
