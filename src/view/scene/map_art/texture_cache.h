/* A texture for each piece of an imported map's art, made once, at the canvas's scale. */
#ifndef VIEW_SCENE_MAP_ART_TEXTURE_CACHE_H
#define VIEW_SCENE_MAP_ART_TEXTURE_CACHE_H

#include <SDL.h>

#include "content/level/map_art.h"

typedef struct texture_part {
    SDL_Rect area; /* within the whole */
    SDL_Texture *texture;
    SDL_Texture *premultiplied; /* by its alpha, as multiplying needs; NULL unless is_multiplied */
} texture_part;

/* A piece that is too large for one texture has several parts. */
typedef struct cached_texture {
    texture_part *parts;
    int32_t part_count; /* 0 if the piece cannot be shown */
    SDL_Point size;
    bool is_multiplied; /* some layer draws it with ART_BLEND_MULTIPLY */
} cached_texture;

/* Starts zeroed. */
typedef struct texture_cache {
    cached_texture *textures; /* one for each piece */
    int32_t texture_count;
    bool *has_image;      /* for each image, whether all its pieces can be shown */
    bool has_any;         /* if not, the level is drawn as if it had no art */
    uint64_t source_hash; /* of the files and pieces that the textures were made from */
} texture_cache;

/*
 * Makes the textures for a map's art, which may be NULL, unless the cache already holds them. An
 * image that cannot be decoded is reported as a warning and left out.
 */
void texture_cache_load(texture_cache *cache, SDL_Renderer *renderer, const map_art *art);
void texture_cache_free(texture_cache *cache);

#endif
