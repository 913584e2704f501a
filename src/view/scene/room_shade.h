/* Dims what the screen shows beyond a room that does not fill it. */
#ifndef VIEW_SCENE_ROOM_SHADE_H
#define VIEW_SCENE_ROOM_SHADE_H

#include "view/scene/camera.h"
#include "view/scene/draw_context.h"

/* Takes the cameras of the two ticks that the frame falls between. */
void room_shade_draw(const draw_context *ctx, const camera *previous, const camera *current);

#endif
