/* The dotted line along which a platform or a saw travels. */
#include "view/object_art.h"

enum {
    TRACK_SPACING = 6 /* pixels between dots */
};

static void draw_track_segment(const draw_context *ctx, vec2 from, vec2 to)
{
    const line_part part = viewport_clip_line(&ctx->view, from, to, ctx->view.scale);
    if (part.from > part.to) {
        return;
    }
    const SDL_Color colour = ctx->theme->colours[COLOUR_TRACK];
    const double length = hypot(to.x - from.x, to.y - from.y);
    const double dots = fmax(ceil(length * TILE_PIXELS / TRACK_SPACING), 1);
    for (int dot = (int)ceil(part.from * dots); dot <= (int)(part.to * dots); dot++) {
        const int radius = dot == 0 || dot == (int)dots ? 2 : 1;
        context_fill(ctx, colour, vec2_snapped(vec2_lerp(from, to, dot / dots)),
                     (SDL_Rect){-radius, -radius, 2 * radius, 2 * radius});
    }
}

void track_draw(const draw_context *ctx, const world_entity *entity, SDL_Point size)
{
    if (context_is_zoomed_out(ctx)) {
        return; /* its dots would be smaller than a pixel */
    }
    vec2 last = {0, 0};
    for (int32_t i = 0; i < entity_route_count(entity); i++) {
        const vec2 middle =
            vec2_plus_pixels(vec2_of(entity_route_point(entity, i)), size.x / 2.0, size.y / 2.0);
        if (i > 0) {
            draw_track_segment(ctx, last, middle);
        }
        last = middle;
    }
}
