#include "view/scene/map_art/resample.h"

#include "base/image.h"

/* What a pixel of the result covers on one axis, in units of which a source pixel has `unit`. */
typedef struct span {
    int64_t from, to, unit;
} span;

typedef struct sampler {
    const SDL_Surface *image;
    const art_piece *piece;
    bool keyed;
    Uint32 key;
} sampler;

static span span_of(int index, int count, int length, bool reversed)
{
    const int64_t position = reversed ? count - 1 - index : index;
    return (span){position * length, (position + 1) * length, count};
}

static uint64_t overlap(span along, int64_t pixel)
{
    return (uint64_t)(SDL_min(along.to, (pixel + 1) * along.unit) -
                      SDL_max(along.from, pixel * along.unit));
}

/* Transparent outside the image. */
static Uint32 source_pixel(const sampler *s, int64_t x, int64_t y)
{
    x += s->piece->x;
    y += s->piece->y;
    if (x < 0 || y < 0 || x >= s->image->w || y >= s->image->h) {
        return 0;
    }
    const Uint32 pixel = image_row(s->image, (int)y)[x];
    return s->keyed && (pixel & 0xFFFFFFU) == s->key ? 0 : pixel;
}

/* Colours are weighted by opacity, or the hidden colour of clear pixels would fringe the edges. */
static Uint32 mean_of(const sampler *s, span across, span down)
{
    uint64_t alpha = 0;
    uint64_t channels[3] = {0};
    for (int64_t y = down.from / down.unit; y * down.unit < down.to; y++) {
        for (int64_t x = across.from / across.unit; x * across.unit < across.to; x++) {
            const Uint32 pixel = source_pixel(s, x, y);
            const uint64_t weight = overlap(down, y) * overlap(across, x) * (pixel >> 24);
            alpha += weight;
            for (int i = 0; i < 3; i++) {
                channels[i] += weight * (pixel >> 8 * i & 0xFFU);
            }
        }
    }
    if (alpha == 0) {
        return 0;
    }
    const uint64_t area = (uint64_t)((across.to - across.from) * (down.to - down.from));
    Uint32 mean = (Uint32)((alpha + area / 2) / area) << 24;
    for (int i = 0; i < 3; i++) {
        mean |= (Uint32)((channels[i] + alpha / 2) / alpha) << 8 * i;
    }
    return mean;
}

SDL_Surface *resample_piece(const SDL_Surface *image, art_colour key, const art_piece *piece,
                            SDL_Point size, SDL_Rect part)
{
    SDL_Surface *result =
        SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_ARGB8888);
    const sampler s = {image, piece, key.alpha != 0,
                       (Uint32)key.red << 16 | (Uint32)key.green << 8 | key.blue};
    const bool diagonal = (piece->flips & ART_FLIP_DIAGONAL) != 0;
    for (int y = 0; result != NULL && y < part.h; y++) {
        Uint32 *row = image_row(result, y);
        const span down = span_of(part.y + y, size.y, diagonal ? piece->width : piece->height,
                                  (piece->flips & ART_FLIP_Y) != 0);
        for (int x = 0; x < part.w; x++) {
            const span across = span_of(part.x + x, size.x, diagonal ? piece->height : piece->width,
                                        (piece->flips & ART_FLIP_X) != 0);
            row[x] = mean_of(&s, diagonal ? down : across, diagonal ? across : down);
        }
    }
    return result;
}
