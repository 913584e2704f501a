/* For kinds of cell that go for good. They are numbered, and a state has one bit for each. */
#ifndef CORE_OBJECTS_NUMBERED_CELLS_H
#define CORE_OBJECTS_NUMBERED_CELLS_H

#include "core/world.h"

/* The number of a cell, or -1 if it is not one of them. */
CORE_INTERNAL int32_t numbered_cells_find(const numbered_cells *cells, int32_t column, int32_t row);

/* Cells must be added in reading order. False if there are `most` already. */
CORE_INTERNAL bool numbered_cells_add(numbered_cells *cells, int32_t most, int32_t column,
                                      int32_t row);

/* Sets the bit of each of `to` that is in the place of one with an old bit. Returns how many. */
CORE_INTERNAL int32_t numbered_cells_transfer(const numbered_cells *from, const uint32_t *old_bits,
                                              const numbered_cells *to, uint32_t *bits);

#endif
