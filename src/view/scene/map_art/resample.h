/* Scales a piece of an image to the size at which it is drawn. */
#ifndef VIEW_SCENE_MAP_ART_RESAMPLE_H
#define VIEW_SCENE_MAP_ART_RESAMPLE_H

#include <SDL.h>

#include "content/level/map_art.h"

/*
 * Flips a piece and scales it to a size, and returns a part of that as ARGB8888, for the caller to
 * free; NULL without memory. Each pixel is the mean of the area that it covers, so fine art keeps
 * its thin lines and coarse art its hard edges.
 */
SDL_Surface *resample_piece(const SDL_Surface *image, art_colour key, const art_piece *piece,
                            SDL_Point size, SDL_Rect part);

#endif
