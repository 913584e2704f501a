/* What lies behind the level: a sky, layers of landscape that scroll more slowly, and specks. */
#ifndef VIEW_STAGE_BACKGROUND_H
#define VIEW_STAGE_BACKGROUND_H

#include "view/art/easel.h"
#include "view/canvas.h"

enum {
    BACKGROUND_LAYERS = 3,
    LAYER_HEIGHT = 400, /* taller than the canvas, to leave room for vertical parallax */
    PATCH_PIXELS = 16,
    PATCH_COLUMNS = CANVAS_WIDTH / PATCH_PIXELS,
    PATCH_ROWS = LAYER_HEIGHT / PATCH_PIXELS
};

/* A rectangle of a layer, in patches. */
typedef struct layer_part {
    uint8_t column, row, columns, rows;
    bool opaque;
} layer_part;

/* Blending is dear in software, so a layer is cut into parts to copy and parts to blend. */
typedef struct layer_parts {
    int count;
    layer_part list[PATCH_COLUMNS * PATCH_ROWS];
} layer_parts;

typedef struct background {
    SDL_Texture *opaque, *blended; /* the same picture; NULL until loaded */
    layer_parts layers[BACKGROUND_LAYERS];
} background;

/* The pictures are large, so each is checked at the start and loaded only when first shown. */
bool background_check(const char *folder, level_theme theme);
bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme);
void background_close(background *b);

/* Fills the canvas. Travel is how far the camera is right of and above the level's foot, in tiles.
 */
void background_draw(const background *b, SDL_Renderer *renderer, place travel);

/* Blown sand, spores or snow on the canvas. */
void background_draw_specks(const easel *e, level_theme theme);

#endif
