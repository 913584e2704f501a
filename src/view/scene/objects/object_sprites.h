/* The objects' draw functions, in a file for each kind, and what they share. See object_art.h. */
#ifndef VIEW_SCENE_OBJECTS_OBJECT_SPRITES_H
#define VIEW_SCENE_OBJECTS_OBJECT_SPRITES_H

#include <math.h>

#include "view/scene/draw_context.h"

void platform_draw(const draw_context *ctx, int32_t index);
void platform_draw_track(const draw_context *ctx, int32_t index);
void wind_draw(const draw_context *ctx, int32_t index);
void bumper_draw(const draw_context *ctx, int32_t index);
void sign_draw(const draw_context *ctx, int32_t index);

/* An object's top-left corner, interpolated between two ticks. */
static inline vec2 object_position(const cy_world *world, int32_t index, frame_time time)
{
    return vec2_lerp(vec2_of(cy_entity_position(world, index, time.previous_tick)),
                     vec2_of(cy_entity_position(world, index, time.current_tick)), time.alpha);
}

static inline SDL_Point object_pixel_size(const world_entity *entity)
{
    const vec2 size = vec2_of(entity->size);
    return (SDL_Point){(int)lround(size.x * TILE_PIXELS), (int)lround(size.y * TILE_PIXELS)};
}

#endif
