#include "view/scene/map_art/texture_cache.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/file.h"
#include "core/hash.h"
#include "view/scene/map_art/resample.h"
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
