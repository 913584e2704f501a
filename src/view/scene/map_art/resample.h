/* Cuts a piece from a map's image at the size at which the game draws it. */
#ifndef VIEW_SCENE_MAP_ART_RESAMPLE_H
#define VIEW_SCENE_MAP_ART_RESAMPLE_H

#include <SDL.h>

#include "content/level/map_art.h"

/*
 * Fills one ARGB8888 surface with a piece of another, flipped. Each pixel is the mean of the area
 * that it covers, so fine art keeps its thin lines and coarse art its hard edges.
 */
void resample_piece(const SDL_Surface *image, art_colour key, const art_piece *piece,
                    SDL_Surface *result);

#endif
