/* What lies behind the level: a sky, layers of landscape that scroll more slowly, and specks. */
#ifndef VIEW_STAGE_BACKGROUND_H
#define VIEW_STAGE_BACKGROUND_H

#include "view/art/easel.h"
#include "view/canvas.h"

enum {
    BACKGROUND_LAYERS = 3,
    LAYER_HEIGHT = 400, /* taller than the canvas, to leave room for vertical parallax */
    PATCH_WIDTH = 32,
    PATCH_HEIGHT = 8
};

/* Blending is dear in software, so each patch of a layer is skipped or copied where it can be. */
typedef enum patch_kind {
    PATCH_CLEAR,
    PATCH_OPAQUE,
    PATCH_MIXED
} patch_kind;

typedef struct background {
    SDL_Texture *opaque, *blended; /* the same picture; NULL until loaded */
    uint8_t patches[BACKGROUND_LAYERS][LAYER_HEIGHT / PATCH_HEIGHT][CANVAS_WIDTH / PATCH_WIDTH];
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
