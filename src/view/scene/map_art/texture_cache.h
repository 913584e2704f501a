/* A texture for each piece of a level's own art, made once, at the canvas's scale. */
#ifndef VIEW_SCENE_MAP_ART_TEXTURE_CACHE_H
#define VIEW_SCENE_MAP_ART_TEXTURE_CACHE_H

#include <SDL.h>

#include "content/level/map_art.h"

typedef struct exhibit {
    SDL_Texture *texture; /* NULL if the piece cannot be shown */
    SDL_Point size;
    bool opaque;
} exhibit;

/* Starts zeroed. */
typedef struct gallery {
    exhibit *exhibits; /* one for each piece */
    int32_t exhibit_count;
    bool *has_image; /* for each image, whether all its pieces can be shown */
    bool has_any;    /* if not, the level is drawn as if it had no art */
    uint64_t stamp;  /* of what the textures were made from */
} gallery;

/*
 * Makes the textures for some art, which may be NULL, unless it already has the same. An image that
 * cannot be decoded is logged as a warning and left out.
 */
void gallery_hang(gallery *g, SDL_Renderer *renderer, const map_art *art);
void gallery_close(gallery *g);

#endif
