/* A picture of a level's start, as the game would show it, taken apart from the level in play. */
#ifndef GAME_SCREENS_LEVEL_PREVIEW_H
#define GAME_SCREENS_LEVEL_PREVIEW_H

#include "view/scene.h"

/* Starts zeroed, and is so again once closed. */
typedef struct postcard {
    scene *scene;
    canvas canvas;
    SDL_Point feet; /* the character's, on the canvas */
    bool taken;
} postcard;

/* Keeps nothing of the level. If it fails, the card is blank. */
void postcard_take(postcard *card, SDL_Renderer *renderer, const level *lvl,
                   const cy_tuning *tuning);

/* As much of it as fills the area, with the character in view. */
void postcard_draw(const postcard *card, SDL_Rect area);

void postcard_close(postcard *card);

#endif
