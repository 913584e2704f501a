/* A whole level at a glance, a few pixels to a cell. Its cost follows its size, not the level's. */
#ifndef APP_UI_MINIMAP_H
#define APP_UI_MINIMAP_H

#include "formats/level.h"
#include "view/ui/draw.h"

/* As large as fits, in the middle of the area. */
void minimap_draw(draw_list *list, SDL_Rect area, const level *stage);

#endif
