#include "view/object_art.h"

enum {
    SAW_FRAMES = 4
};

static const SDL_Rect first_large = {0, 0, 32, 32};
static const SDL_Rect first_small = {128, 0, 16, 16};
static const double frames_per_second = 24;

/* A saw is the largest circle that fits in its box. */
void saw_draw(const draw_context *ctx, int32_t index)
{
    const cy_world *world = ctx->lvl->world;
    const SDL_Point size = object_pixel_size(&world->entities[index]);
    const int diameter = SDL_min(size.x, size.y);
    const bool is_large = 2 * diameter >= first_small.w + first_large.w;
    context_blit_stretched(
        ctx, ctx->theme->devices,
        sheet_frame(is_large ? first_large : first_small,
                    context_loop_frame(ctx, SAW_FRAMES, frames_per_second)),
        object_position(world, index, ctx->time),
        (SDL_Rect){(size.x - diameter) / 2, (size.y - diameter) / 2, diameter, diameter});
}

void saw_draw_track(const draw_context *ctx, int32_t index)
{
    const world_entity *saw = &ctx->lvl->world->entities[index];
    track_draw(ctx, saw, object_pixel_size(saw));
}
