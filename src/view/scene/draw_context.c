#include "view/scene/draw_context.h"

#include <math.h>

static const double glint_period = 2.2; /* seconds */
static const double glint_speed = 9;    /* tiles/s, at which it passes along a row of things */
static const double glint_frames_per_second = 12;

static SDL_Rect target_of(const draw_context *ctx, vec2 origin, SDL_Rect area)
{
    return viewport_rect(&ctx->view, vec2_plus_pixels(origin, area.x, area.y),
                         vec2_plus_pixels(origin, area.x + area.w, area.y + area.h));
}

/* Narrows one axis of a scaled copy to the whole source pixels that the view shows. */
static void crop_axis(int *source, int *source_length, int *target, int *target_length, int view,
                      int view_length)
{
    const double step = (double)*target_length / *source_length;
    const double first = fmax(floor((view - *target) / step), 0);
    const double end = fmin(ceil((view + view_length - *target) / step), *source_length);
    const double from = fmax(round(*target + first * step), view - view_length);
    const double to = fmin(round(*target + end * step), view + 2 * view_length);
    *source += (int)first;
    *source_length = (int)(end - first);
    *target = (int)from;
    *target_length = (int)(to - from);
}

/* SDL's software renderer scales the whole of a copy, however little of it is seen. */
void context_blit_pixels(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, SDL_Rect area)
{
    const SDL_Rect visible = ctx->view.area;
    if (!SDL_HasIntersection(&area, &visible)) {
        return;
    }
    if (area.w > visible.w || area.h > visible.h) {
        crop_axis(&part.x, &part.w, &area.x, &area.w, visible.x, visible.w);
        crop_axis(&part.y, &part.h, &area.y, &area.h, visible.y, visible.h);
    }
    SDL_RenderCopy(ctx->renderer, sheet, &part, &area);
}

void context_blit_stretched(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 origin,
                            SDL_Rect area)
{
    context_blit_pixels(ctx, sheet, part, target_of(ctx, origin, area));
}

void context_blit_tinted(const draw_context *ctx, SDL_Texture *sheet, SDL_Rect part, vec2 origin,
                         SDL_Rect area, SDL_Color tint)
{
    texture_tint(sheet, tint);
    context_blit_stretched(ctx, sheet, part, origin, area);
    texture_tint(sheet, NO_TINT);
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

int context_staggered_frame(const draw_context *ctx, int frames, double frames_per_second,
                            int32_t offset)
{
    return (context_loop_frame(ctx, frames, frames_per_second) + offset) % frames;
}

int context_glint_frame(const draw_context *ctx, int frames, vec2 place)
{
    const double seconds = ctx->seconds - (place.x + place.y) / glint_speed;
    const double into = seconds - floor(seconds / glint_period) * glint_period;
    const int frame = (int)(into * glint_frames_per_second);
    return frame < frames ? frame : 0;
}
