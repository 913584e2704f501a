#include "view/scene/draw_context.h"

#include <math.h>

static SDL_Rect target_of(const draw_context *ctx, vec2 origin, SDL_Rect area)
{
    return viewport_rect(&ctx->view, vec2_plus_pixels(origin, area.x, area.y),
                         vec2_plus_pixels(origin, area.x + area.w, area.y + area.h));
}

void context_blit_stretched(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 origin,
                            SDL_Rect area)
{
    const SDL_Rect target = target_of(ctx, origin, area);
    if (SDL_HasIntersection(&target, &ctx->view.area)) {
        SDL_RenderCopy(ctx->renderer, sheet, &part, &target);
    }
}

void context_blit(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 corner)
{
    context_blit_stretched(ctx, sheet, part, corner, (SDL_Rect){0, 0, part.w, part.h});
}

void context_blit_standing(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 foot)
{
    context_blit_stretched(ctx, sheet, part, foot,
                           (SDL_Rect){-part.w / 2, -part.h, part.w, part.h});
}

void context_fill(const draw_context *ctx, SDL_Color colour, vec2 origin, SDL_Rect area)
{
    context_fill_pixels(ctx, colour, target_of(ctx, origin, area));
}

void context_fill_pixels(const draw_context *ctx, SDL_Color colour, SDL_Rect area)
{
    SDL_Rect visible;
    if (SDL_IntersectRect(&area, &ctx->view.area, &visible)) {
        render_fill(ctx->renderer, visible, colour);
    }
}

int context_loop_frame(const draw_context *ctx, int frames, double frames_per_second)
{
    return (int)fmod(fabs(ctx->seconds) * frames_per_second, frames);
}
