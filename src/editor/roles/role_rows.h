/* The order in which a map's parts are listed, and which of them are folded away. */
#ifndef EDITOR_ROLES_ROLE_ROWS_H
#define EDITOR_ROLES_ROLE_ROWS_H

#include "content/import/parts/map_parts.h"

typedef enum row_group {
    ROWS_NO_ROLE,
    ROWS_CHOSEN,
    ROWS_LAYERS,
    ROWS_OBJECTS,
    ROWS_TILES,
    ROWS_SCENERY,
    ROW_GROUP_COUNT
} row_group;

typedef struct role_row {
    row_group group;
    int32_t part; /* NO_PART for the group's heading */
} role_row;

typedef struct role_rows {
    role_row *list;
    int32_t count;
    size_t capacity;
    int32_t group_sizes[ROW_GROUP_COUNT];
    bool is_folded[ROW_GROUP_COUNT];
    int32_t expanded; /* the one part whose children are shown, or NO_PART */
} role_rows;

#define INITIAL_ROLE_ROWS ((role_rows){.is_folded[ROWS_SCENERY] = true, .expanded = NO_PART})

/* After any change to the parts or to what is folded. Without memory the last rows are left out. */
void role_rows_update(role_rows *rows, const map_parts *parts);

/* Unfolds whatever hides a part. */
void role_rows_reveal(role_rows *rows, const map_parts *parts, int32_t part);

/* The index of a part's row, or -1. */
int32_t role_rows_find(const role_rows *rows, int32_t part);

void role_rows_free(role_rows *rows);

#endif
