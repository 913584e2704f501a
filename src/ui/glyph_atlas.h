/* The glyphs that have lately been drawn, in one texture. */
#ifndef UI_GLYPH_ATLAS_H
#define UI_GLYPH_ATLAS_H

#include <SDL.h>

#include "ui/glyphs.h"

enum {
    ATLAS_PLAIN = 2,     /* in halves: the size from which every whole scale is enlarged */
    ATLAS_MAX_HALVES = 7 /* beyond it, uneven pixels are too small to see */
};

typedef struct glyph_atlas glyph_atlas;

/* On failure NULL, and SDL_GetError says why. */
glyph_atlas *glyph_atlas_create(SDL_Renderer *renderer);
void glyph_atlas_destroy(glyph_atlas *atlas);

/* White on clear. */
SDL_Texture *glyph_atlas_texture(const glyph_atlas *atlas);

/*
 * Where the texture has the glyph with each of its pixels so many half pixels wide. At an odd
 * number, a pixel that is partly covered is partly clear, which keeps strokes even.
 */
SDL_Rect glyph_atlas_find(glyph_atlas *atlas, const glyph *shape, int halves);

#endif
