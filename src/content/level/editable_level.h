/* A level as values that can be changed. level_patch.h writes the changes into its file's text. */
#ifndef CONTENT_LEVEL_EDITABLE_LEVEL_H
#define CONTENT_LEVEL_EDITABLE_LEVEL_H

#include "base/translate.h"
#include "content/level/level.h"

enum {
    ENTITY_IS_NEW = -1
};

#define EDIT_OUT_OF_MEMORY TR_MARK("There is not enough memory for this change.")

/* Zeroed, it is empty and safe to free. Any member may be assigned to, unless it says otherwise. */
typedef struct editable_level {
    const char *name; /* in the memory below, as entities' paths and texts are */
    level_theme theme;
    tuning_overrides tuning;
    bool needs[TUNE_COUNT];

    int32_t width, height; /* change these with editable_level_resize */
    uint8_t *cells;        /* a cy_cell each, row by row from the top */
    cy_vec spawn;          /* the middle of the feet */

    level_entity *entities; /* add, replace and remove these with the functions below */
    int32_t *sources; /* each one's index in the level that this was made from, or ENTITY_IS_NEW */
    int32_t entity_count;

    int32_t added_left, added_top; /* columns and rows since then; negative if cropped */
    arena memory;
    const char *problem; /* why a change could not be made, such as a limit; or NULL */
} editable_level;

/* These two copy everything. Free the result even if it has a problem. */
editable_level editable_level_of(const level *lvl);
editable_level editable_level_copy(const editable_level *from);
void editable_level_free(editable_level *e);

/* Empty cells and nothing else. Free this too even if it has a problem. */
editable_level editable_level_of_size(int32_t width, int32_t height);

static inline uint8_t *editable_level_row(const editable_level *e, int32_t row)
{
    return e->cells + (ptrdiff_t)row * e->width;
}

/* Outside the grid, a cell reads as empty and setting it does nothing. */
cy_cell editable_level_cell(const editable_level *e, int32_t column, int32_t row);
void editable_level_set_cell(editable_level *e, int32_t column, int32_t row, cy_cell cell);

/* These copy the name, or the entity's path and text. A new entity goes last. */
void editable_level_set_name(editable_level *e, const char *name);
void editable_level_add_entity(editable_level *e, const level_entity *entity);
void editable_level_set_entity(editable_level *e, int32_t index, const level_entity *entity);
void editable_level_remove_entity(editable_level *e, int32_t index);

/*
 * These take distances in fixed point, with room for any number of cells. An entity takes its path
 * along, and it is a problem if that ends too far outside the grid. The spawn stops at the edge.
 */
void editable_level_move_entity(editable_level *e, int32_t index, int64_t dx, int64_t dy);
void editable_level_move_spawn(editable_level *e, int64_t dx, int64_t dy);

/* Cells to add at each edge, or if negative to crop. */
typedef struct level_margins {
    int32_t left, top, right, bottom;
} level_margins;

/*
 * Everything keeps its place among the cells. Rock and ice at an edge go on into the new cells, but
 * for the top's. Entities that are cropped away whole are removed, and the spawn stays inside.
 */
void editable_level_resize(editable_level *e, level_margins added);

#endif
