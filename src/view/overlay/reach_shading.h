/* Shades a running level by what the solver has reached. */
#ifndef VIEW_OVERLAY_REACH_SHADING_H
#define VIEW_OVERLAY_REACH_SHADING_H

#include "core/world.h"
#include "view/overlay/debug_draw.h"

#define SHADING_REACHED THEME_GREEN
#define SHADING_MISSED THEME_RED

/* Marks holds reach_mark bits for each cell. Unmarked ground shows as missed only if is_final. */
void reach_shading_draw(const debug_draw *dd, const cy_world *world, const uint8_t *marks,
                        bool is_final);

#endif
