/* The sprite sheets as textures. docs/art.md gives the layout of each. */
#ifndef VIEW_SCENE_SPRITE_SHEETS_H
#define VIEW_SCENE_SPRITE_SHEETS_H

#include "content/level/level.h"
#include "ui/canvas.h"
#include "ui/paint.h"
#include "view/viewport.h"

enum {
    PLAYER_FRAME_WIDTH = 48,
    PLAYER_FRAME_HEIGHT = 40,
    PLAYER_FRAME_FEET_ROW = 32, /* the first row of pixels below the feet */
    PLAYER_SHEET_COLUMNS = 8,
    PLAYER_SHEET_ROWS = 21,

    ENEMY_SHEET_WIDTH = 168,

    /* The ending's sheet has a row for each theme, and then one of frames like the player's. */
    ENDING_SHEET_WIDTH = 1184,
    ENDING_ROW_HEIGHT = 180,

    /* A background holds the sky, and below it each layer of landscape from far to near. */
    BACKGROUND_LAYERS = 3,
    BACKGROUND_LAYER_HEIGHT = 400, /* taller than the canvas, for vertical parallax */
    BACKGROUND_HEIGHT = CANVAS_HEIGHT + BACKGROUND_LAYERS * BACKGROUND_LAYER_HEIGHT
};

/* The colour samples in a theme's props sheet, from left to right. */
typedef enum theme_colour {
    COLOUR_DUST,
    COLOUR_ROCK,
    COLOUR_SKY,
    COLOUR_WEATHER,
    COLOUR_TRACK,
    COLOUR_COUNT
} theme_colour;

typedef struct theme_sheets {
    SDL_Texture *terrain, *props, *devices, *background;
    SDL_Texture *enemies; /* beside its mirror image, as the player is */
    bool background_tried;
    SDL_Color colours[COLOUR_COUNT];
} theme_sheets;

typedef struct sprite_sheets {
    const char *folder; /* borrowed */
    /* These two are twice as wide as their file: the right half is the left one mirrored. */
    SDL_Texture *player, *silhouette;
    SDL_Texture *objects, *items, *effects, *icons, *medals, *logo;
    SDL_Texture *ending;
    bool ending_tried;
    SDL_Color channel_colours[CHANNEL_COUNT];
    theme_sheets themes[THEME_COUNT];
} sprite_sheets;

/* A failure leaves nothing to free, and its cause in SDL_GetError. */
bool sprite_sheets_load(sprite_sheets *sheets, SDL_Renderer *renderer, const char *folder);
void sprite_sheets_free(sprite_sheets *sheets);

/*
 * A background is large, so sprite_sheets_load only checks it, and it is loaded when first asked
 * for. NULL, after one warning, if that fails.
 */
SDL_Texture *sprite_sheets_background(sprite_sheets *sheets, SDL_Renderer *renderer,
                                      level_theme theme);

/* The same for the ending's sheet. */
SDL_Texture *sprite_sheets_ending(sprite_sheets *sheets, SDL_Renderer *renderer);

static inline SDL_Rect sheet_tile(int column, int row)
{
    return (SDL_Rect){column * TILE_PIXELS, row * TILE_PIXELS, TILE_PIXELS, TILE_PIXELS};
}

/* A frame of an animation whose frames lie side by side, to the right of the first. */
static inline SDL_Rect sheet_frame(SDL_Rect first, int frame)
{
    return (SDL_Rect){first.x + frame * first.w, first.y, first.w, first.h};
}

#endif
