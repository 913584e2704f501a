#include "view/object_art.h"

enum {
    BORDER = 8,       /* pixels at each edge of the art that are not repeated */
    TRACK_SPACING = 6 /* pixels between dots */
};

static const SDL_Rect solid_platform = {128, 32, 32, 32};
static const SDL_Rect one_way_platform = {160, 32, 32, 8};

/* A run of pixels along one axis of a platform, and where in the art it comes from. */
typedef struct slice {
    int source, length;
} slice;

static slice slice_at(int offset, int size, int sprite_size)
{
    const int border = SDL_min(BORDER, SDL_min(size, sprite_size) / 2);
    const int middle = sprite_size - 2 * border;
    if (offset < border) {
        return (slice){offset, border - offset};
    }
    if (offset >= size - border) {
        return (slice){sprite_size - (size - offset), size - offset};
    }
    const int into = (offset - border) % SDL_max(middle, 1);
    return (slice){border + into, SDL_min(SDL_max(middle, 1) - into, size - border - offset)};
}

/* Draws art at any size by keeping its border and repeating its middle, as far as it is in view. */
static void draw_nine_slice(const draw_context *ctx, SDL_Rect sprite, vec2 corner, SDL_Point size)
{
    if (context_is_zoomed_out(ctx)) {
        context_fill(ctx, ctx->theme->colours[COLOUR_TRACK], corner,
                     (SDL_Rect){0, 0, size.x, size.y});
        return;
    }
    const cell_range cells = viewport_cells(&ctx->view, 0);
    const int left = (int)fmax(0, (cells.left - corner.x) * TILE_PIXELS);
    const int top = (int)fmax(0, (cells.top - corner.y) * TILE_PIXELS);
    const int right = (int)fmin(size.x, ceil((cells.right - corner.x) * TILE_PIXELS));
    const int bottom = (int)fmin(size.y, ceil((cells.bottom - corner.y) * TILE_PIXELS));
    for (int y = top; y < bottom;) {
        const slice down = slice_at(y, size.y, sprite.h);
        for (int x = left; x < right;) {
            const slice across = slice_at(x, size.x, sprite.w);
            const SDL_Rect part = {sprite.x + across.source, sprite.y + down.source, across.length,
                                   down.length};
            context_blit(ctx, ctx->theme->props, part, vec2_plus_pixels(corner, x, y));
            x += across.length;
        }
        y += down.length;
    }
}

/* Of a one-way platform only the top is drawn, whatever its height. */
static SDL_Point platform_size(const world_entity *platform)
{
    const SDL_Point size = object_pixel_size(platform);
    return (SDL_Point){size.x, platform->one_way ? one_way_platform.h : size.y};
}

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

void platform_draw_track(const draw_context *ctx, int32_t index)
{
    if (context_is_zoomed_out(ctx)) {
        return; /* its dots would be smaller than a pixel */
    }
    const world_entity *platform = &ctx->lvl->world->entities[index];
    const SDL_Point size = platform_size(platform);
    vec2 last = {0, 0};
    for (int32_t i = 0; i < entity_route_count(platform); i++) {
        const vec2 middle =
            vec2_plus_pixels(vec2_of(entity_route_point(platform, i)), size.x / 2.0, size.y / 2.0);
        if (i > 0) {
            draw_track_segment(ctx, last, middle);
        }
        last = middle;
    }
}

void platform_draw(const draw_context *ctx, int32_t index)
{
    const cy_world *world = ctx->lvl->world;
    const world_entity *platform = &world->entities[index];
    draw_nine_slice(ctx, platform->one_way ? one_way_platform : solid_platform,
                    object_position(world, index, ctx->time), platform_size(platform));
}
