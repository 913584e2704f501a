/* Keys, refills and pickups. They float in the middle of their box, and rise away when taken. */
#include "view/object_art.h"
#include "view/scene/item_sprite.h"

enum {
    LOOP_FRAMES = 6,
    TAKEN_RISE = 12 /* pixels */
};

static const SDL_Rect first_refill = {0, 16, 16, 16}; /* its outline follows the loop */
static const SDL_Rect first_pickup = {0, 48, 24, 24};
static const SDL_Point emblem_offset = {6, 6};

static const double frames_per_second = 10;
static const double fade_seconds = 0.2;
static const int bob[] = {0, -1, -1, -1, 0, 1, 1, 1}; /* pixels */
static const double bob_frames_per_second = 5;

object_pose collectible_pose(const draw_context *ctx, int32_t index)
{
    const double progress = object_change_progress(ctx, index, fade_seconds);
    object_pose pose = object_plain_pose(ctx, index);
    if (ctx->changes[index].is_active) {
        pose.opacity = progress;
    } else {
        pose.opacity = 1 - progress;
        pose.corner = vec2_plus_pixels(pose.corner, 0, -TAKEN_RISE * progress);
    }
    return pose;
}

/* Square art of this many pixels, in the middle of a box whose corner is the pose's. */
static item_sprite centred_sprite(const world_entity *item, object_pose pose, int pixels)
{
    const SDL_Point size = object_pixel_size(item);
    const int zoom = object_zoom(item);
    const vec2 corner = vec2_plus_pixels(pose.corner, (size.x - pixels * zoom) / 2.0,
                                         (size.y - pixels * zoom) / 2.0);
    return (item_sprite){vec2_snapped(corner), zoom, pose.opacity};
}

static item_sprite floating_sprite(const draw_context *ctx, int32_t index, int pixels)
{
    const int frame =
        context_staggered_frame(ctx, (int)SDL_arraysize(bob), bob_frames_per_second, index);
    object_pose pose = collectible_pose(ctx, index);
    pose.corner = vec2_plus_pixels(pose.corner, 0, bob[frame]);
    return centred_sprite(&ctx->lvl->world->entities[index], pose, pixels);
}

static int loop_frame(const draw_context *ctx, int32_t index)
{
    return context_staggered_frame(ctx, LOOP_FRAMES, frames_per_second, index);
}

void key_draw(const draw_context *ctx, int32_t index)
{
    const cy_entity *key = &ctx->lvl->world->entities[index].definition;
    item_sprite_draw_key(ctx, floating_sprite(ctx, index, TILE_PIXELS), key->channel,
                         context_glint_frame(ctx, KEY_FRAMES, vec2_of(key->position)));
}

void refill_draw(const draw_context *ctx, int32_t index)
{
    item_sprite_draw(ctx, floating_sprite(ctx, index, first_refill.w), ctx->sheets->items,
                     sheet_frame(first_refill, loop_frame(ctx, index)), (SDL_Point){0, 0}, NO_TINT);
}

void refill_draw_outline(const draw_context *ctx, int32_t index)
{
    object_pose pose = object_plain_pose(ctx, index);
    pose.opacity = 1 - collectible_pose(ctx, index).opacity;
    item_sprite_draw(ctx, centred_sprite(&ctx->lvl->world->entities[index], pose, first_refill.w),
                     ctx->sheets->items, sheet_frame(first_refill, LOOP_FRAMES), (SDL_Point){0, 0},
                     NO_TINT);
}

void pickup_draw(const draw_context *ctx, int32_t index)
{
    const item_sprite sprite = floating_sprite(ctx, index, first_pickup.w);
    item_sprite_draw(ctx, sprite, ctx->sheets->items,
                     sheet_frame(first_pickup, loop_frame(ctx, index)), (SDL_Point){0, 0}, NO_TINT);
    item_sprite_draw_emblem(ctx, sprite, ctx->lvl->world->entities[index].definition.grants,
                            emblem_offset);
}
