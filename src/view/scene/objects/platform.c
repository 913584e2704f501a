#include "view/object_art.h"
#include "view/scene/nine_slice.h"

enum {
    BORDER = 8 /* pixels */
};

static const SDL_Rect solid_platform = {128, 32, 32, 32};
static const SDL_Rect one_way_platform = {160, 32, 32, 8};

/* Of a one-way platform only the top is drawn, whatever its height. */
static SDL_Point platform_size(const world_entity *platform)
{
    const SDL_Point size = object_pixel_size(platform);
    return (SDL_Point){size.x, platform->one_way ? one_way_platform.h : size.y};
}

void platform_draw(const draw_context *ctx, int32_t index)
{
    const cy_world *world = ctx->lvl->world;
    const world_entity *platform = &world->entities[index];
    const vec2 corner = object_position(world, index, ctx->time);
    const SDL_Point size = platform_size(platform);
    if (context_is_zoomed_out(ctx)) {
        context_fill(ctx, ctx->theme->colours[COLOUR_TRACK], corner,
                     (SDL_Rect){0, 0, size.x, size.y});
        return;
    }
    const SDL_Rect part = platform->one_way ? one_way_platform : solid_platform;
    nine_slice_draw(ctx, (nine_slice){ctx->theme->props, part, BORDER, NO_TINT}, corner, size);
}

void platform_draw_track(const draw_context *ctx, int32_t index)
{
    const world_entity *platform = &ctx->lvl->world->entities[index];
    track_draw(ctx, platform, platform_size(platform));
}
