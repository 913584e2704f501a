/* The shapes that cells have on the solver's map. */
#ifndef VIEW_SCHEMATIC_SYMBOLS_H
#define VIEW_SCHEMATIC_SYMBOLS_H

#include "view/cell_art.h"

/* A point in a cell, from 0 to 1 on each axis, and the size of a pixel in the same unit. */
typedef struct cell_point {
    double x, y, pixel;
} cell_point;

/* The colour of a cell's symbol at a point, given the cell's reach_mark bits. */
schematic_colour symbols_colour_at(cy_cell cell, uint8_t marks, cell_point at);

#endif
