/* What lies behind the level: a sky, layers of landscape that scroll more slowly, and specks. */
#ifndef VIEW_STAGE_BACKGROUND_H
#define VIEW_STAGE_BACKGROUND_H

#include "ui/canvas.h"
#include "view/art/easel.h"
#include "view/art/pixel_runs.h"

enum {
    BACKGROUND_LAYERS = 3,
    LAYER_HEIGHT = 400 /* taller than the canvas, to leave room for vertical parallax */
};

/*
 * SDL's software renderer would spend a third of a frame blending the layers. So they are put
 * together here, from the runs of pixels that show, and go to the renderer as one opaque picture.
 */
typedef struct background {
    SDL_Surface *picture; /* the sky, and the layers below it */
    pixel_runs runs;
    SDL_Texture *composed;                /* NULL until loaded */
    SDL_Point corners[BACKGROUND_LAYERS]; /* of the layers, as they were last composed */
} background;

/* The pictures are large, so each is checked at the start and loaded only when first shown. */
bool background_check(const char *folder, level_theme theme);
bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme);
void background_close(background *b);

/*
 * Fills the canvas. Travel is how far the camera is right of and above the level's foot, in tiles.
 */
void background_draw(background *b, SDL_Renderer *renderer, vec2 travel);

/* Blown sand, spores or snow on the canvas. */
void background_draw_specks(const easel *e, level_theme theme);

#endif
