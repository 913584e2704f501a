#include "view/object_art.h"

enum {
    LIT_TICKS = 18, /* after a hit */
    LIT_SWELL = 2   /* pixels added to the radius */
};

/* Each is at rest, then lit. */
static const SDL_Rect first_large = {160, 32, 32, 32};
static const SDL_Rect first_small = {224, 32, 16, 16};

/* A bumper is the largest circle that fits in its box. */
void bumper_draw(const draw_context *ctx, int32_t index)
{
    const world_entity *bumper = &ctx->lvl->world->entities[index];
    const recent_event *hit = &ctx->recent[CY_EVENT_BUMPER];
    const bool is_lit = hit->age > 0 && hit->age <= LIT_TICKS && hit->event.value == index;
    const SDL_Point size = object_pixel_size(bumper);
    const int diameter = SDL_min(size.x, size.y);
    const bool is_large = 2 * diameter >= first_small.w + first_large.w;
    const int radius = diameter / 2 + (is_lit ? LIT_SWELL : 0);
    context_blit_stretched(ctx, ctx->sheets->objects,
                           sheet_frame(is_large ? first_large : first_small, is_lit ? 1 : 0),
                           vec2_snapped(vec2_of(box_middle(bumper->range))),
                           (SDL_Rect){-radius, -radius, 2 * radius, 2 * radius});
}
