/* The editor's ways of painting cells. Whatever lies outside the grid is left out. */
#ifndef EDITOR_EDITS_PAINT_H
#define EDITOR_EDITS_PAINT_H

#include <SDL.h>

#include "content/level/editable_level.h"

typedef struct cell_brush {
    cy_cell cell;
    /*
     * A spike that has no ground behind it, or a slope that rises to nothing, is turned to a way
     * that fits if there is one. A gentle slope is painted with both of its halves.
     */
    bool turns_to_fit;
} cell_brush;

/*
 * Points are columns and rows. Both ends are painted, and they may be the same. But a diagonal line
 * of slopes that turn to fit is one ramp at the slope's own gradient, which goes from the first
 * point as far as the column or the row of the second.
 */
void paint_line(editable_level *e, cell_brush brush, SDL_Point from, SDL_Point to);
void paint_rectangle(editable_level *e, cell_brush brush, SDL_Rect area);

/* Replaces the cell, and those of its kind that are joined to it by a side. */
void paint_fill(editable_level *e, cell_brush brush, SDL_Point at);

/* Puts the spawn in the nearest cell of the grid, and empties that cell. */
void paint_spawn(editable_level *e, SDL_Point at);

#endif
