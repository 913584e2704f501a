/* How each kind of object looks. A new kind needs a row in object_art.c, and a draw function. */
#ifndef VIEW_OBJECT_ART_H
#define VIEW_OBJECT_ART_H

#include <math.h>

#include "view/scene/draw_context.h"

/* From back to front. */
typedef enum object_layer {
    OBJECT_LAYER_SCENERY, /* behind the terrain */
    OBJECT_LAYER_BODY,    /* in front of the terrain, and behind the player */
    OBJECT_LAYER_COUNT
} object_layer;

typedef struct object_art {
    /* Each takes an index into the world's entities, and may be NULL. */
    void (*draw[OBJECT_LAYER_COUNT])(const draw_context *ctx, int32_t index);
    const SDL_Color *map_colour;     /* of its box on the solver's map; NULL leaves it out */
    const SDL_Color *overlay_colour; /* of its box in the overlay */
    bool allows_plants;              /* tall decoration may stand inside it */
} object_art;

const object_art *object_art_of(cy_entity_kind kind);

typedef struct visible_objects {
    int32_t count;
    uint16_t items[WORLD_MAX_ENTITIES]; /* indexes into the world's entities, ascending */
} visible_objects;

/* The objects that come into the view at any point of their paths. */
void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found);

void objects_draw(const draw_context *ctx, const visible_objects *objects, object_layer layer);

/* The draw functions, in a file for each kind in scene/objects/, and what they share. */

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
