#include "ui/glyph_atlas.h"

#include <stdlib.h>
#include <string.h>

enum {
    ATLAS_WIDTH = 1024,
    ATLAS_HEIGHT = 512,
    TABLE_SIZE = 4096, /* the atlas is emptied when half of these are in use, or it is full */
    MOST_WIDTH = (GLYPH_MAX_WIDTH * ATLAS_MAX_HALVES + 1) / 2,
    MOST_HEIGHT = (GLYPH_ROWS * ATLAS_MAX_HALVES + 1) / 2
};

typedef struct placed_glyph {
    uint32_t key; /* 0 while the entry is free */
    SDL_Rect area;
} placed_glyph;

struct glyph_atlas {
    SDL_Texture *texture;
    placed_glyph table[TABLE_SIZE];
    int count;
    SDL_Rect row; /* the part of the last row of glyphs that is taken */
};

glyph_atlas *glyph_atlas_create(SDL_Renderer *renderer)
{
    glyph_atlas *atlas = calloc(1, sizeof *atlas);
    if (atlas == NULL) {
        SDL_OutOfMemory();
        return NULL;
    }
    atlas->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       ATLAS_WIDTH, ATLAS_HEIGHT);
    if (atlas->texture == NULL) {
        free(atlas);
        return NULL;
    }
    SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeNearest);
    return atlas;
}

void glyph_atlas_destroy(glyph_atlas *atlas)
{
    if (atlas != NULL) {
        SDL_DestroyTexture(atlas->texture);
        free(atlas);
    }
}

SDL_Texture *glyph_atlas_texture(const glyph_atlas *atlas)
{
    return atlas->texture;
}

/* How many of a pixel's four quarters are inked. */
static int coverage(const glyph *shape, int halves, int x, int y)
{
    int quarters = 0;
    for (int quarter = 0; quarter < 4; quarter++) {
        const int row = (2 * y + quarter / 2) / halves;
        const int column = (2 * x + quarter % 2) / halves;
        quarters += row < GLYPH_ROWS && (shape->rows[row] >> column & 1U) != 0 ? 1 : 0;
    }
    return quarters;
}

static void upload(const glyph_atlas *atlas, const glyph *shape, int halves, SDL_Rect area)
{
    uint32_t pixels[MOST_HEIGHT][MOST_WIDTH];
    for (int y = 0; y < area.h; y++) {
        for (int x = 0; x < area.w; x++) {
            const uint32_t alpha = (uint32_t)coverage(shape, halves, x, y) * SDL_ALPHA_OPAQUE / 4;
            pixels[y][x] = alpha << 24 | 0xFFFFFFU;
        }
    }
    SDL_UpdateTexture(atlas->texture, &area, pixels, sizeof pixels[0]);
}

static placed_glyph *entry_for(glyph_atlas *atlas, uint32_t key)
{
    uint32_t place = key * 31 % TABLE_SIZE;
    while (atlas->table[place].key != key && atlas->table[place].key != 0) {
        place = (place + 1) % TABLE_SIZE;
    }
    return &atlas->table[place];
}

static SDL_Rect take_room(glyph_atlas *atlas, int width, int height)
{
    if (atlas->row.w + width > ATLAS_WIDTH) {
        atlas->row = (SDL_Rect){.y = atlas->row.y + atlas->row.h};
    }
    if (atlas->row.y + height > ATLAS_HEIGHT || atlas->count >= TABLE_SIZE / 2) {
        memset(atlas->table, 0, sizeof atlas->table);
        atlas->count = 0;
        atlas->row = (SDL_Rect){0};
    }
    const SDL_Rect area = {atlas->row.w, atlas->row.y, width, height};
    atlas->row.w += width;
    atlas->row.h = SDL_max(atlas->row.h, height);
    atlas->count++;
    return area;
}

SDL_Rect glyph_atlas_find(glyph_atlas *atlas, const glyph *shape, int halves)
{
    const uint32_t key = shape->id * (ATLAS_MAX_HALVES + 2) + (uint32_t)halves;
    const placed_glyph *found = entry_for(atlas, key);
    if (found->key != 0) {
        return found->area;
    }
    const SDL_Rect area =
        take_room(atlas, (shape->advance * halves + 1) / 2, (GLYPH_ROWS * halves + 1) / 2);
    *entry_for(atlas, key) = (placed_glyph){key, area};
    upload(atlas, shape, halves, area);
    return area;
}
