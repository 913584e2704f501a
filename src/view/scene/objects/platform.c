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
    const SDL_Color colour = ctx->theme->colours[COLOUR_TRACK];
    const cell_range cells = viewport_cells(&ctx->view, 1);
    const double dots = ceil(hypot(to.x - from.x, to.y - from.y) * TILE_PIXELS / TRACK_SPACING);
    if (dots == 0) {
        return;
    }
    /* Only the dots between the view's edges, along the segment's longer axis. */
    const bool wide = fabs(to.x - from.x) > fabs(to.y - from.y);
    const double span = wide ? to.x - from.x : to.y - from.y;
    const double enters = (wide ? cells.left - from.x : cells.top - from.y) / span * dots;
    const double leaves = (wide ? cells.right - from.x : cells.bottom - from.y) / span * dots;
    const int first = (int)fmin(fmax(fmin(enters, leaves), 0), dots);
    const int last = (int)fmax(fmin(fmax(enters, leaves), dots), 0);
    for (int dot = first; dot <= last; dot++) {
        const int radius = dot == 0 || dot == (int)dots ? 2 : 1;
        context_fill(ctx, colour, vec2_snapped(vec2_lerp(from, to, dot / dots)),
                     (SDL_Rect){-radius, -radius, 2 * radius, 2 * radius});
    }
}

void platform_draw_track(const draw_context *ctx, int32_t index)
{
    const world_entity *platform = &ctx->lvl->world->entities[index];
    const SDL_Point size = platform_size(platform);
    for (int32_t i = 1; i < entity_route_count(platform); i++) {
        draw_track_segment(
            ctx,
            vec2_plus_pixels(vec2_of(entity_route_point(platform, i - 1)), size.x / 2.0,
                             size.y / 2.0),
            vec2_plus_pixels(vec2_of(entity_route_point(platform, i)), size.x / 2.0, size.y / 2.0));
    }
}

void platform_draw(const draw_context *ctx, int32_t index)
{
    const cy_world *world = ctx->lvl->world;
    const world_entity *platform = &world->entities[index];
    draw_nine_slice(ctx, platform->one_way ? one_way_platform : solid_platform,
                    object_position(world, index, ctx->time), platform_size(platform));
}
