#include "view/scene/map_art/texture_cache.h"

#include <SDL_image.h>
#include <stdlib.h>

#include "base/file.h"
#include "core/hash.h"
#include "view/scene/map_art/resample.h"
#include "view/viewport.h"

enum {
    LONGEST_SIDE = 4096,              /* of a texture */
    MOST_PIXELS = 64 * 1024 * 1024,   /* in all the textures */
    MOST_SAMPLES = 256 * 1024 * 1024, /* read from the images to make them */
};

typedef struct allowance {
    int64_t pixels, samples;
} allowance;

static int pixels_for(double tiles, int most)
{
    const double pixels = tiles * TILE_PIXELS + 0.5;
    return (int)SDL_clamp(pixels, 1, SDL_clamp(most, 1, LONGEST_SIDE));
}

/* An enlarged sprite gets as much of its image's detail as it can show. */
static void widen_for(exhibit *exhibits, const map_art *art, const art_sprite *sprite)
{
    const uint32_t index = sprite->piece & ~ART_VANISHES;
    const art_piece *piece = &art->pieces[index];
    SDL_Point *size = &exhibits[index].size;
    size->x = SDL_max(size->x, pixels_for(sprite->box.right - sprite->box.left, piece->width));
    size->y = SDL_max(size->y, pixels_for(sprite->box.bottom - sprite->box.top, piece->height));
}

static void choose_sizes(exhibit *exhibits, const map_art *art)
{
    for (int32_t i = 0; i < art->piece_count; i++) {
        const art_box area = art->pieces[i].box;
        exhibits[i].size = (SDL_Point){pixels_for(area.right - area.left, LONGEST_SIDE),
                                       pixels_for(area.bottom - area.top, LONGEST_SIDE)};
    }
    for (int32_t i = 0; i < art->layer_count; i++) {
        for (int32_t j = 0; j < art->layers[i].sprite_count; j++) {
            widen_for(exhibits, art, &art->layers[i].sprites[j]);
        }
    }
}

static uint64_t stamp_of(const exhibit *exhibits, const map_art *art)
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
        const int32_t facts[] = {piece->image,       piece->x,          piece->y,
                                 piece->width,       piece->height,     (int32_t)piece->flips,
                                 exhibits[i].size.x, exhibits[i].size.y};
        for (size_t j = 0; j < SDL_arraysize(facts); j++) {
            hash = hash_int(hash, facts[j]);
        }
    }
    return hash;
}

static bool make_texture(exhibit *made, SDL_Renderer *renderer, const SDL_Surface *image,
                         art_colour key, const art_piece *piece, allowance *left)
{
    left->pixels -= (int64_t)made->size.x * made->size.y;
    left->samples -= SDL_min((int64_t)piece->width * piece->height, MOST_SAMPLES + 1);
    if (left->pixels < 0 || left->samples < 0) {
        SDL_SetError("the map's art passes the limit of 64 million pixels as drawn, or 256 million "
                     "as stored");
        return false;
    }
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, made->size.x, made->size.y, 32, SDL_PIXELFORMAT_ARGB8888);
    if (surface == NULL) {
        return false;
    }
    made->opaque = resample_piece(image, key, piece, surface);
    made->texture = SDL_CreateTexture(
        renderer, made->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888,
        SDL_TEXTUREACCESS_STATIC, surface->w, surface->h);
    const bool filled =
        made->texture != NULL &&
        SDL_UpdateTexture(made->texture, NULL, surface->pixels, surface->pitch) == 0;
    SDL_FreeSurface(surface);
    return filled;
}

static bool hang_image(gallery *g, SDL_Renderer *renderer, const map_art *art, int32_t index,
                       allowance *left)
{
    const art_image *source = &art->images[index];
    SDL_Surface *loaded = IMG_Load(source->path);
    SDL_Surface *image =
        loaded != NULL ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    bool hung = image != NULL;
    for (int32_t i = 0; i < art->piece_count && hung; i++) {
        const art_piece *piece = &art->pieces[i];
        if (piece->image == index && piece->width > 0 && piece->height > 0) {
            hung = make_texture(&g->exhibits[i], renderer, image, source->key, piece, left);
        }
    }
    SDL_FreeSurface(image);
    if (!hung) {
        diagnostics report = {0};
        diagnostics_add(&report, SEVERITY_WARNING, (file_place){.file = source->path},
                        "cannot read the image: %s; Coyote's tiles stand in", SDL_GetError());
        diagnostics_print(&report, stderr);
        diagnostics_free(&report);
    }
    return hung;
}

void gallery_hang(gallery *g, SDL_Renderer *renderer, const map_art *art)
{
    exhibit *exhibits = art != NULL ? calloc((size_t)art->piece_count, sizeof *exhibits) : NULL;
    if (exhibits == NULL) {
        gallery_close(g);
        return;
    }
    choose_sizes(exhibits, art);
    const uint64_t stamp = stamp_of(exhibits, art);
    if (g->has_image != NULL && stamp == g->stamp) {
        free(exhibits);
        return;
    }
    gallery_close(g);
    g->exhibits = exhibits;
    g->exhibit_count = art->piece_count;
    g->has_image = calloc((size_t)art->image_count + 1, sizeof *g->has_image);
    g->stamp = stamp;
    allowance left = {MOST_PIXELS, MOST_SAMPLES};
    for (int32_t i = 0; i < art->image_count && g->has_image != NULL; i++) {
        g->has_image[i] = art->images[i].width > 0 && hang_image(g, renderer, art, i, &left);
        g->has_any = g->has_any || g->has_image[i];
    }
}

void gallery_close(gallery *g)
{
    for (int32_t i = 0; i < g->exhibit_count; i++) {
        if (g->exhibits[i].texture != NULL) {
            SDL_DestroyTexture(g->exhibits[i].texture);
        }
    }
    free(g->exhibits);
    free(g->has_image);
    *g = (gallery){0};
}
