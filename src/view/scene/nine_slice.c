#include "view/scene/nine_slice.h"

#include <math.h>

/* A run of pixels along one axis, and where in the art it comes from. */
typedef struct slice {
    int source, length;
} slice;

static slice slice_at(int offset, int size, int sprite_size, int full_border)
{
    const int border = SDL_min(full_border, SDL_min(size, sprite_size) / 2);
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

void nine_slice_draw(const draw_context *ctx, nine_slice art, vec2 corner, SDL_Point size)
{
    const cell_range cells = viewport_cells(&ctx->view, 0);
    const int left = (int)fmax(0, (cells.left - corner.x) * TILE_PIXELS);
    const int top = (int)fmax(0, (cells.top - corner.y) * TILE_PIXELS);
    const int right = (int)fmin(size.x, ceil((cells.right - corner.x) * TILE_PIXELS));
    const int bottom = (int)fmin(size.y, ceil((cells.bottom - corner.y) * TILE_PIXELS));
    texture_tint(art.sheet, art.tint);
    for (int y = top; y < bottom;) {
        const slice down = slice_at(y, size.y, art.part.h, art.border);
        for (int x = left; x < right;) {
            const slice across = slice_at(x, size.x, art.part.w, art.border);
            const SDL_Rect part = {art.part.x + across.source, art.part.y + down.source,
                                   across.length, down.length};
            context_blit(ctx, art.sheet, part, vec2_plus_pixels(corner, x, y));
            x += across.length;
        }
        y += down.length;
    }
    texture_tint(art.sheet, NO_TINT);
}
