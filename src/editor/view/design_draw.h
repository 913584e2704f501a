/* What the editor draws over a level, editing or playing: grid, rulers, entities and paths. */
#ifndef EDITOR_VIEW_DESIGN_DRAW_H
#define EDITOR_VIEW_DESIGN_DRAW_H

#include "content/level/level.h"
#include "view/overlay/debug_draw.h"

/* Before scaling. */
enum {
    RULER_WIDTH = 34,
    RULER_HEIGHT = FONT_LINE_HEIGHT
};

void design_draw_grid(const debug_draw *dd, const level *shown);

/* Above the view's area, and to its left. */
void design_draw_rulers(const debug_draw *dd, const level *shown);

/* Each one's box and path, and the links of one of them, which may be NO_ENTITY. */
void design_draw_entities(const debug_draw *dd, const level *shown, int32_t linked);

#endif
