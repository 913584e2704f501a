/* How each kind of object looks. A new kind needs a row in object_art.c, and a draw function. */
#ifndef VIEW_OBJECT_ART_H
#define VIEW_OBJECT_ART_H

#include <math.h>

#include "view/scene/draw_context.h"

/* From back to front. */
typedef enum object_layer {
    OBJECT_LAYER_SCENERY, /* behind the terrain */
    OBJECT_LAYER_STATUS,  /* outlines and timers, which an imported map's picture cannot show */
    OBJECT_LAYER_BODY,    /* in front of the terrain, and behind the player */
    OBJECT_LAYER_COUNT
} object_layer;

/* How a picture that fills an object's box is shown in this frame. */
typedef struct object_pose {
    vec2 corner;
    vec2 scale;     /* from that corner */
    double opacity; /* 0 to 1 */
    bool is_mirrored;
} object_pose;

typedef struct object_art {
    /* Each takes an index into the world's entities, and may be NULL. */
    void (*draw[OBJECT_LAYER_COUNT])(const draw_context *ctx, int32_t index);
    /* For an imported map's own picture. With NULL, the picture only moves with the object. */
    object_pose (*pose)(const draw_context *ctx, int32_t index);
    double overhang;                 /* by which its art sticks out, as a share of its size */
    const SDL_Color *map_colour;     /* of its box on schematic maps; NULL leaves it out */
    const SDL_Color *overlay_colour; /* of its box in the overlay */
    bool allows_plants;              /* tall decoration may stand inside it */
    bool has_channel;
} object_art;

const object_art *object_art_of(cy_entity_kind kind);

typedef struct object_label {
    char text[32];
} object_label;

/* Such as "saw", "red door" or "dash pickup". */
object_label object_label_of(const world_entity *entity);

typedef struct visible_objects {
    int32_t count;
    uint16_t items[WORLD_MAX_ENTITIES]; /* indexes into the world's entities, ascending */
} visible_objects;

/* The objects that come into the view at any point of their paths. */
void visible_objects_find(const cy_world *world, const viewport *view, visible_objects *found);

void objects_draw(const draw_context *ctx, const visible_objects *objects, object_layer layer);

/* The draw functions, in scene/objects/, and what they share. */

void platform_draw(const draw_context *ctx, int32_t index);
void platform_draw_track(const draw_context *ctx, int32_t index);
void wind_draw(const draw_context *ctx, int32_t index);
void bumper_draw(const draw_context *ctx, int32_t index);
void sign_draw(const draw_context *ctx, int32_t index);
void enemy_draw(const draw_context *ctx, int32_t index);
void saw_draw(const draw_context *ctx, int32_t index);
void saw_draw_track(const draw_context *ctx, int32_t index);
void key_draw(const draw_context *ctx, int32_t index);
void refill_draw(const draw_context *ctx, int32_t index);
void refill_draw_outline(const draw_context *ctx, int32_t index);
void pickup_draw(const draw_context *ctx, int32_t index);
void switch_draw(const draw_context *ctx, int32_t index);
void switch_draw_timer(const draw_context *ctx, int32_t index);
void door_draw(const draw_context *ctx, int32_t index);
void door_draw_outline(const draw_context *ctx, int32_t index);

object_pose enemy_pose(const draw_context *ctx, int32_t index);
object_pose collectible_pose(const draw_context *ctx, int32_t index);
object_pose switch_pose(const draw_context *ctx, int32_t index);
object_pose door_pose(const draw_context *ctx, int32_t index);

/* Through the middle of art of this size in pixels. */
void track_draw(const draw_context *ctx, const world_entity *entity, SDL_Point size);

/* An object's top-left corner, interpolated between two ticks. */
static inline vec2 object_position(const cy_world *world, int32_t index, frame_time time)
{
    return vec2_lerp(vec2_of(cy_entity_position(world, index, time.previous_tick)),
                     vec2_of(cy_entity_position(world, index, time.current_tick)), time.alpha);
}

/* Where the object is, and otherwise as it was drawn. */
static inline object_pose object_plain_pose(const draw_context *ctx, int32_t index)
{
    return (object_pose){object_position(ctx->lvl->world, index, ctx->time), {1, 1}, 1, false};
}

/* How far an animation of this length has come since the object last changed, from 0 to 1. */
static inline double object_change_progress(const draw_context *ctx, int32_t index, double seconds)
{
    const int32_t age = ctx->changes[index].age;
    return age > 0 ? fmin((age - 1 + ctx->time.alpha) / (seconds * CY_TICK_RATE), 1) : 1;
}

/* The whole multiple of a tile's art that is nearest to fitting in an object. */
static inline int object_zoom(const world_entity *entity)
{
    return int_max(fixed_cell(int_min(entity->size.x, entity->size.y) + CY_ONE / 4), 1);
}

static inline SDL_Point object_pixel_size(const world_entity *entity)
{
    const vec2 size = vec2_of(entity->size);
    return (SDL_Point){(int)lround(size.x * TILE_PIXELS), (int)lround(size.y * TILE_PIXELS)};
}

#endif
