#include "view/scene/map_art/texture_cache.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/image.h"
#include "core/hash.h"
#include "view/scene/sprite_sheets.h"

enum {
    MAX_SIDE = 4096,                 /* of a texture */
    MAX_PIXELS = 64 * 1024 * 1024,   /* in all the textures */
    MAX_SAMPLES = 256 * 1024 * 1024, /* read from the images to make them */
};

/* What is left of MAX_PIXELS and MAX_SAMPLES. */
typedef struct budget {
    int64_t pixels, samples;
} budget;

static int pixels_for(double tiles, int limit)
{
    const double pixels = tiles * TILE_PIXELS + 0.5;
    return (int)SDL_clamp(pixels, 1, SDL_clamp(limit, 1, MAX_SIDE));
}

/* An enlarged sprite gets as much of its image's detail as it can show. */
static void enlarge_for_sprite(cached_texture *textures, const map_art *art,
                               const art_sprite *sprite)
{
    const uint32_t index = sprite->piece & ~ART_VANISHES;
    const art_piece *piece = &art->pieces[index];
    SDL_Point *size = &textures[index].size;
    size->x = SDL_max(size->x, pixels_for(sprite->box.right - sprite->box.left, piece->width));
    size->y = SDL_max(size->y, pixels_for(sprite->box.bottom - sprite->box.top, piece->height));
}

static void choose_sizes(cached_texture *textures, const map_art *art)
{
    for (int32_t i = 0; i < art->piece_count; i++) {
        const art_box area = art->pieces[i].box;
        textures[i].size = (SDL_Point){pixels_for(area.right - area.left, MAX_SIDE),
                                       pixels_for(area.bottom - area.top, MAX_SIDE)};
    }
    for (int32_t i = 0; i < art->layer_count; i++) {
        for (int32_t j = 0; j < art->layers[i].sprite_count; j++) {
            enlarge_for_sprite(textures, art, &art->layers[i].sprites[j]);
        }
    }
}

static uint64_t hash_sources(const cached_texture *textures, const map_art *art)
{
    uint64_t hash = hash_int(HASH_START, art->image_count);
    for (int32_t i = 0; i < art->image_count; i++) {
        const art_image *image = &art->images[i];
        const art_colour key = image->key;
        hash = hash_int(hash, (int64_t)file_stamp(image->path));
        hash = hash_byte(hash_byte(hash_byte(hash_byte(hash, key.red), key.green), key.blue),
                         key.alpha);
    }
    for (int32_t i = 0; i < art->piece_count; i++) {
        const art_piece *piece = &art->pieces[i];
        const int32_t values[] = {piece->image,       piece->x,          piece->y,
                                  piece->width,       piece->height,     (int32_t)piece->flips,
                                  textures[i].size.x, textures[i].size.y};
        for (size_t j = 0; j < SDL_arraysize(values); j++) {
            hash = hash_int(hash, values[j]);
        }
    }
    return hash;
}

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

/*
 * Fills one ARGB8888 surface with a piece of another, flipped. Each pixel is the mean of the area
 * that it covers, so fine art keeps its thin lines and coarse art its hard edges.
 */
static void resample_piece(const SDL_Surface *image, art_colour key, const art_piece *piece,
                           SDL_Surface *result)
{
    const sampler s = {image, piece, key.alpha != 0,
                       (Uint32)key.red << 16 | (Uint32)key.green << 8 | key.blue};
    const bool diagonal = (piece->flips & ART_FLIP_DIAGONAL) != 0;
    for (int y = 0; y < result->h; y++) {
        Uint32 *row = image_row(result, y);
        const span down = span_of(y, result->h, diagonal ? piece->width : piece->height,
                                  (piece->flips & ART_FLIP_Y) != 0);
        for (int x = 0; x < result->w; x++) {
            const span across = span_of(x, result->w, diagonal ? piece->height : piece->width,
                                        (piece->flips & ART_FLIP_X) != 0);
            row[x] = mean_of(&s, diagonal ? down : across, diagonal ? across : down);
        }
    }
}

static bool make_texture(cached_texture *entry, SDL_Renderer *renderer, const SDL_Surface *image,
                         art_colour key, const art_piece *piece, budget *remaining)
{
    remaining->pixels -= (int64_t)entry->size.x * entry->size.y;
    remaining->samples -= SDL_min((int64_t)piece->width * piece->height, MAX_SAMPLES + 1);
    if (remaining->pixels < 0 || remaining->samples < 0) {
        SDL_SetError("the map's art passes the limit of 64 million pixels as drawn, or 256 million "
                     "as stored");
        return false;
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, entry->size.x, entry->size.y, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (surface == NULL) {
        return false;
    }
    resample_piece(image, key, piece, surface);
    entry->texture = SDL_CreateTextureFromSurface(renderer, surface);
    SDL_FreeSurface(surface);
    return entry->texture != NULL;
}

static bool load_image(texture_cache *cache, SDL_Renderer *renderer, const map_art *art,
                       int32_t index, budget *remaining)
{
    const art_image *source = &art->images[index];
    SDL_Surface *loaded = IMG_Load(source->path);
    SDL_Surface *image =
        loaded != NULL ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    bool ok = image != NULL;
    for (int32_t i = 0; i < art->piece_count && ok; i++) {
        const art_piece *piece = &art->pieces[i];
        if (piece->image == index && piece->width > 0 && piece->height > 0) {
            ok = make_texture(&cache->textures[i], renderer, image, source->key, piece, remaining);
        }
    }
    SDL_FreeSurface(image);
    if (!ok) {
        diagnostics report = {0};
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = source->path},
                        "cannot read the image: %s; Coyote's tiles stand in", SDL_GetError());
        diagnostics_print(&report, stderr);
        diagnostics_free(&report);
    }
    return ok;
}

void texture_cache_load(texture_cache *cache, SDL_Renderer *renderer, const map_art *art)
{
    cached_texture *textures =
        art != NULL ? calloc((size_t)art->piece_count, sizeof *textures) : NULL;
    if (textures == NULL) {
        texture_cache_free(cache);
        return;
    }
    choose_sizes(textures, art);
    const uint64_t source_hash = hash_sources(textures, art);
    if (cache->has_image != NULL && source_hash == cache->source_hash) {
        free(textures);
        return;
    }
    texture_cache_free(cache);
    cache->textures = textures;
    cache->texture_count = art->piece_count;
    cache->has_image = calloc((size_t)art->image_count + 1, sizeof *cache->has_image);
    cache->source_hash = source_hash;
    budget remaining = {MAX_PIXELS, MAX_SAMPLES};
    for (int32_t i = 0; i < art->image_count && cache->has_image != NULL; i++) {
        cache->has_image[i] =
            art->images[i].width > 0 && load_image(cache, renderer, art, i, &remaining);
        cache->has_any = cache->has_any || cache->has_image[i];
    }
}

void texture_cache_free(texture_cache *cache)
{
    for (int32_t i = 0; i < cache->texture_count; i++) {
        texture_free(&cache->textures[i].texture);
    }
    free(cache->textures);
    free(cache->has_image);
    *cache = (texture_cache){0};
}
