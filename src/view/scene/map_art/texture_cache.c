#include "view/scene/map_art/texture_cache.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/image.h"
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
    return (int)SDL_clamp(pixels, 1, SDL_max(limit, 1));
}

/* In its image's pixels, after its flips. */
static SDL_Point stored_size(const art_piece *piece)
{
    const bool diagonal = (piece->flips & ART_FLIP_DIAGONAL) != 0;
    return diagonal ? (SDL_Point){piece->height, piece->width}
                    : (SDL_Point){piece->width, piece->height};
}

/* Past the size of one texture, enlarging would cost much memory and add no detail. */
static int natural_pixels(double tiles, int stored)
{
    const int pixels = pixels_for(tiles, MAX_SIDE + 1);
    return pixels <= MAX_SIDE ? pixels : pixels_for(tiles, stored);
}

/* An enlarged sprite gets as much of its image's detail as it can show. */
static void enlarge_for_sprite(cached_texture *textures, const map_art *art,
                               const art_sprite *sprite)
{
    const uint32_t index = sprite->piece & ~ART_VANISHES;
    const SDL_Point stored = stored_size(&art->pieces[index]);
    SDL_Point *size = &textures[index].size;
    size->x = SDL_max(size->x, pixels_for(sprite->box.right - sprite->box.left, stored.x));
    size->y = SDL_max(size->y, pixels_for(sprite->box.bottom - sprite->box.top, stored.y));
}

/* A blurred picture is better than none, so if all will not fit, each gets one texture at most. */
static void shrink_to_budget(cached_texture *textures, int32_t count)
{
    double total = 0;
    for (int32_t i = 0; i < count; i++) {
        total +=
            (double)textures[i].size.x * textures[i].size.y * (textures[i].is_multiplied ? 2 : 1);
    }
    for (int32_t i = 0; i < count && total > MAX_PIXELS; i++) {
        textures[i].size = (SDL_Point){SDL_min(textures[i].size.x, MAX_SIDE),
                                       SDL_min(textures[i].size.y, MAX_SIDE)};
    }
}

static void choose_sizes(cached_texture *textures, const map_art *art)
{
    for (int32_t i = 0; i < art->piece_count; i++) {
        const art_box area = art->pieces[i].box;
        const SDL_Point stored = stored_size(&art->pieces[i]);
        textures[i].size = (SDL_Point){natural_pixels(area.right - area.left, stored.x),
                                       natural_pixels(area.bottom - area.top, stored.y)};
    }
    for (int32_t i = 0; i < art->layer_count; i++) {
        for (int32_t j = 0; j < art->layers[i].sprite_count; j++) {
            enlarge_for_sprite(textures, art, &art->layers[i].sprites[j]);
        }
    }
    shrink_to_budget(textures, art->piece_count);
}

static void mark_multiplied(cached_texture *textures, const map_art *art)
{
    for (int32_t i = 0; i < art->layer_count; i++) {
        const art_layer *layer = &art->layers[i];
        if (layer->blend != ART_BLEND_MULTIPLY) {
            continue;
        }
        for (int32_t j = 0; j < layer->sprite_count; j++) {
            textures[layer->sprites[j].piece & ~ART_VANISHES].is_multiplied = true;
        }
        for (int32_t j = 0; j < layer->grid.columns * layer->grid.rows; j++) {
            textures[layer->grid.pieces[j] & ~ART_VANISHES].is_multiplied = true;
        }
    }
    for (int32_t i = 0; i < art->piece_count; i++) {
        for (int32_t j = 0; j < art->pieces[i].frame_count; j++) {
            textures[art->pieces[i].frames[j].piece].is_multiplied |= textures[i].is_multiplied;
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
        const int32_t values[] = {
            piece->image,       piece->x,           piece->y,
            piece->width,       piece->height,      (int32_t)piece->flips,
            textures[i].size.x, textures[i].size.y, textures[i].is_multiplied};
        for (size_t j = 0; j < SDL_arraysize(values); j++) {
            hash = hash_int(hash, values[j]);
        }
    }
    return hash;
}

static void premultiply(const SDL_Surface *surface)
{
    for (int y = 0; y < surface->h; y++) {
        Uint32 *row = image_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            const Uint32 alpha = row[x] >> 24;
            Uint32 pixel = alpha << 24;
            for (int shift = 0; shift < 24; shift += 8) {
                pixel |= (row[x] >> shift & 0xFFU) * alpha / SDL_ALPHA_OPAQUE << shift;
            }
            row[x] = pixel;
        }
    }
}

/* Frees the surface, which may be NULL. */
static bool upload(texture_part *part, SDL_Renderer *renderer, SDL_Surface *surface,
                   bool is_multiplied)
{
    if (surface == NULL) {
        return false;
    }
    part->texture = SDL_CreateTextureFromSurface(renderer, surface);
    if (is_multiplied) {
        premultiply(surface);
        part->premultiplied = SDL_CreateTextureFromSurface(renderer, surface);
    }
    SDL_FreeSurface(surface);
    return part->texture != NULL && (!is_multiplied || part->premultiplied != NULL);
}

static void free_parts(cached_texture *entry)
{
    for (int32_t i = 0; i < entry->part_count; i++) {
        texture_free(&entry->parts[i].texture);
        texture_free(&entry->parts[i].premultiplied);
    }
    free(entry->parts);
    entry->parts = NULL;
    entry->part_count = 0;
}

static bool make_texture(cached_texture *entry, SDL_Renderer *renderer, const SDL_Surface *image,
                         art_colour key, const art_piece *piece, budget *remaining)
{
    remaining->pixels -= (int64_t)entry->size.x * entry->size.y * (entry->is_multiplied ? 2 : 1);
    remaining->samples -= SDL_min((int64_t)piece->width * piece->height, MAX_SAMPLES + 1);
    if (remaining->pixels < 0 || remaining->samples < 0) {
        SDL_SetError("the map's art passes the limit of 64 million pixels as drawn, or 256 million "
                     "as stored");
        return false;
    }
    const SDL_Point size = entry->size;
    const int columns = (size.x + MAX_SIDE - 1) / MAX_SIDE;
    const int count = columns * ((size.y + MAX_SIDE - 1) / MAX_SIDE);
    entry->parts = calloc((size_t)count, sizeof *entry->parts);
    if (entry->parts == NULL) {
        SDL_OutOfMemory();
        return false;
    }
    entry->part_count = count;
    for (int i = 0; i < count; i++) {
        const SDL_Point at = {i % columns * MAX_SIDE, i / columns * MAX_SIDE};
        texture_part *part = &entry->parts[i];
        part->area = (SDL_Rect){at.x, at.y, SDL_min(size.x - at.x, MAX_SIDE),
                                SDL_min(size.y - at.y, MAX_SIDE)};
        if (!upload(part, renderer, resample_piece(image, key, piece, size, part->area),
                    entry->is_multiplied)) {
            free_parts(entry);
            return false;
        }
    }
    return true;
}

static bool load_image(texture_cache *cache, SDL_Renderer *renderer, const map_art *art,
                       int32_t index, budget *remaining)
{
    const art_image *source = &art->images[index];
    SDL_Surface *image = image_load(source->path);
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
    mark_multiplied(textures, art);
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
        free_parts(&cache->textures[i]);
    }
    free(cache->textures);
    free(cache->has_image);
    *cache = (texture_cache){0};
}
