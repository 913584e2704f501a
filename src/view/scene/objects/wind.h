/* Shows a wind zone's extent, direction and speed. It keeps no state: all follows from the time. */
#ifndef VIEW_SCENE_OBJECTS_WIND_H
#define VIEW_SCENE_OBJECTS_WIND_H

#include "view/scene/draw_context.h"

void wind_draw(const easel *e, const world_entity *wind);

#endif
