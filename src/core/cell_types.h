/* One row for each kind of cell. Readers, writers, importers and views are made from the rows. */
#ifndef CORE_CELL_TYPES_H
#define CORE_CELL_TYPES_H

#include "core/fixed.h"

enum {
    CELL_KIND_COUNT = CY_CELL_BREAKABLE + 1
};

/* How a cell meets the body. */
typedef enum cell_trait {
    TRAIT_BLOCK = 1,   /* the whole cell is solid */
    TRAIT_SLOPE = 2,   /* solid below a line */
    TRAIT_ONE_WAY = 4, /* solid from above */
    TRAIT_LADDER = 8,
    TRAIT_HAZARD = 16,
    TRAIT_ITEM = 32, /* acts when touched: a spring, coin, checkpoint or goal */
    TRAIT_ICE = 64,
    TRAIT_CRUMBLE = 128,
    TRAIT_BREAKABLE = 256,

    TRAIT_SOLID = TRAIT_BLOCK | TRAIT_SLOPE,
    TRAIT_TOUCHABLE = TRAIT_HAZARD | TRAIT_ITEM
} cell_trait;

typedef struct cell_type {
    const char *name; /* as sidecars write it, and Tiled and LDtk classes after "coyote_" */
    char symbol;      /* in the rows of a level file */
    uint32_t traits;  /* cell_trait bits */
    cy_fixed left_height, right_height; /* of the solid part, above the cell's bottom */
    cy_vec direction; /* in which spikes point or a spring throws: -1, 0 or 1 on each axis */

    cy_cell partner;     /* the other half of a two-cell slope */
    int8_t partner_side; /* where that half is, -1 or 1; 0 for any other cell */

    bool can_vanish;   /* cy_state_cell may report it as empty */
    bool is_objective; /* the player is meant to reach it: a coin, checkpoint or goal */

    CORE_PRIVATE const struct cell_behaviour *behaviour; /* NULL if the traits say it all */
} cell_type;

CORE_API const cell_type *cell_type_of(cy_cell cell);

/* False if no cell has this character. */
CORE_API bool cell_from_symbol(char symbol, cy_cell *cell);

/* The cell that looks and acts as this one does in a mirror. */
CORE_API cy_cell cell_mirrored(cy_cell cell);

/* Whether the whole cell is solid for the whole run, so that no route leads through it. */
static inline bool cell_is_wall(cy_cell cell)
{
    const cell_type *type = cell_type_of(cell);
    return (type->traits & TRAIT_BLOCK) != 0 && !type->can_vanish;
}

#endif
