/* What lies behind the level: a sky, layers of landscape that scroll more slowly, and specks. */
#ifndef VIEW_SCENE_BACKGROUND_H
#define VIEW_SCENE_BACKGROUND_H

#include "ui/canvas.h"
#include "view/scene/draw_context.h"

enum {
    BACKGROUND_LAYERS = 3,
    LAYER_HEIGHT = 400 /* taller than the canvas, to leave room for vertical parallax */
};

typedef struct background {
    SDL_Texture *layers; /* NULL until loaded */
} background;

/* The pictures are large, so each is checked at the start and loaded only when first shown. */
bool background_check(const char *folder, level_theme theme);
bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme);
void background_close(background *b);

/*
 * Fills the canvas. Travel is how far the camera is right of and above the level's foot, in tiles.
 */
void background_draw(const background *b, SDL_Renderer *renderer, vec2 travel);

/* Blown sand, spores or snow on the canvas. */
void background_draw_specks(const easel *e, level_theme theme);

#endif
