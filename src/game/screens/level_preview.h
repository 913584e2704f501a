/* A picture of a level for the list: its start, above a map of it all. */
#ifndef GAME_SCREENS_LEVEL_PREVIEW_H
#define GAME_SCREENS_LEVEL_PREVIEW_H

#include <SDL.h>

#include "content/level/level.h"

/*
 * For the caller to free; NULL on failure. It is drawn in memory, with a renderer and a scene of
 * its own, so any thread may call this. The size is at most the canvas's.
 */
SDL_Surface *level_preview_draw(const level *lvl, const cy_tuning *tuning, SDL_Point size);

#endif
