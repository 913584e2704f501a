/* A picture of a level's start. It has its own scene, so the level in play is left alone. */
#ifndef GAME_SCREENS_LEVEL_PREVIEW_H
#define GAME_SCREENS_LEVEL_PREVIEW_H

#include "view/scene.h"

/* Starts zeroed, and is so again once closed. */
typedef struct level_preview {
    scene *scene;
    canvas canvas;
    SDL_Point feet; /* the character's, on the canvas */
    bool is_rendered;
} level_preview;

/* Keeps nothing of the level. If it fails, the preview is blank. */
void level_preview_render(level_preview *preview, SDL_Renderer *renderer, const level *lvl,
                          const cy_tuning *tuning);

/* As much of it as fills the area, with the character in view. */
void level_preview_draw(const level_preview *preview, SDL_Rect area);

void level_preview_close(level_preview *preview);

#endif
