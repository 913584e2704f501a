/* What can be painted or placed: every cell, the spawn and every object, from the core's tables. */
#ifndef EDITOR_EDITING_PALETTE_ITEMS_H
#define EDITOR_EDITING_PALETTE_ITEMS_H

#include "content/level/level.h"

enum {
    PALETTE_CELL_COUNT = CELL_KIND_COUNT, /* the spawn takes the place of the empty cell */
    PALETTE_ITEM_COUNT = PALETTE_CELL_COUNT + OBJECT_KIND_COUNT + 1 /* and the sign */
};

typedef enum item_kind {
    ITEM_CELL,
    ITEM_SPAWN,
    ITEM_OBJECT
} item_kind;

typedef struct palette_item {
    item_kind kind;
    cy_cell cell;
    level_entity object; /* as a click places it, but at the origin */
    const char *name;    /* as files have it */
    const char *help;    /* of an object, translated */
} palette_item;

/* The cells and the spawn come first. */
palette_item palette_item_at(int32_t index);

/* The index of the item that a level file writes with this character, or of an entity's kind. */
int32_t palette_index_of_symbol(char symbol);
int32_t palette_index_of_entity(const level_entity *entity);

#endif
