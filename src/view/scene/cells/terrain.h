/* Draws the cells that never change. An imported map's own art takes the place of all of this. */
#ifndef VIEW_SCENE_CELLS_TERRAIN_H
#define VIEW_SCENE_CELLS_TERRAIN_H

#include "view/scene/draw_context.h"
#include "view/scene/cells/autotile.h"

/* Plants and stones, scattered by each cell's place so that a level always looks the same. */
void terrain_draw_decoration(const easel *e, const land *l);

/* Rock, slopes, ice, ledges, ladders and hazards. */
void terrain_draw(const easel *e, const land *l);
void terrain_draw_cell(const easel *e, const land *l, int32_t column, int32_t row);

/* Every kind of cell as a flat colour, at a cost bounded by the view's pixels. For far zooms. */
void terrain_draw_plan(const easel *e, const land *l);

#endif
