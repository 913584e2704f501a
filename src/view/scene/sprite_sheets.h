/* The sprite sheets as textures. docs/art.md gives the layout of each. */
#ifndef VIEW_SCENE_SPRITE_SHEETS_H
#define VIEW_SCENE_SPRITE_SHEETS_H

#include <SDL.h>

#include "content/level/level.h"

enum {
    FIGURE_WIDTH = 48,
    FIGURE_HEIGHT = 40,
    FIGURE_FEET_ROW = 32, /* the ground's first row; the feet are midway across */
    FIGURE_COLUMNS = 8,
    FIGURE_ROWS = 21
};

typedef enum swatch {
    SWATCH_DUST,
    SWATCH_ROCK,
    SWATCH_SKY,
    SWATCH_SPECKS,
    SWATCH_TRACK,
    SWATCH_COUNT
} swatch;

typedef struct theme_sheets {
    SDL_Texture *terrain;
    SDL_Texture *bedrock; /* the terrain's first column, which is opaque and so cheaper to draw */
    SDL_Texture *props;
    SDL_Color swatches[SWATCH_COUNT];
} theme_sheets;

typedef struct sheets {
    /* Each is twice as wide as its file: the right half is the left one mirrored. */
    SDL_Texture *figure, *silhouette;
    SDL_Texture *objects, *effects, *icons, *logo;
    theme_sheets themes[THEME_COUNT];
} sheets;

/* Loads from a folder. A failure leaves nothing to close, and its cause in SDL_GetError. */
bool sheets_open(sheets *art, SDL_Renderer *renderer, const char *folder);
void sheets_close(sheets *art);

/* A texture of the picture's first columns, drawn without blending if it is to be opaque. */
SDL_Texture *sheet_texture(SDL_Renderer *renderer, const SDL_Surface *picture, int width,
                           bool opaque);

/* An empty one without transparency. It may be wider than asked, so copy from it by rectangle. */
SDL_Texture *sheet_create_opaque(SDL_Renderer *renderer, SDL_TextureAccess access, int width,
                                 int height);

/* Does nothing with NULL. */
void sheet_destroy(SDL_Texture *texture);

#endif
