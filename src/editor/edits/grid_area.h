/* Rectangles of a level's cells. */
#ifndef EDITOR_EDITS_GRID_AREA_H
#define EDITOR_EDITS_GRID_AREA_H

#include <SDL.h>

#include "content/level/editable_level.h"

/* These give the part that is in the grid, which is all zero if there is none. */
SDL_Rect grid_area_cut(const editable_level *e, SDL_Rect area);
SDL_Rect grid_area_between(const editable_level *e, int64_t left, int64_t top, int64_t right,
                           int64_t bottom);

/* The area must be in the grid. */
void grid_area_set(editable_level *e, SDL_Rect area, uint8_t cell);

#endif
