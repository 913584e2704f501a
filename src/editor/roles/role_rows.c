#include "editor/roles/role_rows.h"

#include "base/array.h"

static row_group group_of(const map_part *part)
{
    static const row_group by_section[SIDECAR_SECTION_COUNT] = {[SIDECAR_LAYERS] = ROWS_LAYERS,
                                                                [SIDECAR_TILES] = ROWS_TILES,
                                                                [SIDECAR_OBJECTS] = ROWS_OBJECTS};
    if (part->chosen != ROLE_NONE) {
        return ROWS_CHOSEN;
    }
    if (part->needs_role) {
        return ROWS_NO_ROLE;
    }
    /* Layers are few, and one that looks like scenery may be the ground. */
    return part->is_scenery && part->section != SIDECAR_LAYERS ? ROWS_SCENERY
                                                               : by_section[part->section];
}

/* Within a group: objects, named tiles, layers, and last the tiles that have only a number. */
enum {
    RANK_COUNT = 4
};

static int rank_of(const map_part *part)
{
    if (part->section == SIDECAR_TILES) {
        return part->is_named ? 1 : 3;
    }
    return part->section == SIDECAR_OBJECTS ? 0 : 2;
}

static void add_row(role_rows *rows, row_group group, int32_t part)
{
    if (ARRAY_RESERVE(rows->list, rows->capacity, rows->count + 1)) {
        rows->list[rows->count++] = (role_row){group, part};
    }
}

static void add_rank(role_rows *rows, const map_parts *parts, row_group group, int rank)
{
    for (int32_t i = 0; i < parts->count; i++) {
        const map_part *part = &parts->list[i];
        if (part->parent != NO_PART || rank_of(part) != rank || group_of(part) != group) {
            continue;
        }
        if (rows->group_sizes[group]++ == 0) {
            add_row(rows, group, NO_PART);
        }
        if (rows->is_folded[group]) {
            continue;
        }
        add_row(rows, group, i);
        for (int32_t j = i; i == rows->expanded && part->child_count > 0 && j < parts->count; j++) {
            if (parts->list[j].parent == i) {
                add_row(rows, group, j);
            }
        }
    }
}

void role_rows_update(role_rows *rows, const map_parts *parts)
{
    rows->count = 0;
    for (row_group group = 0; group < ROW_GROUP_COUNT; group++) {
        rows->group_sizes[group] = 0;
        for (int rank = 0; rank < RANK_COUNT; rank++) {
            add_rank(rows, parts, group, rank);
        }
    }
}

void role_rows_reveal(role_rows *rows, const map_parts *parts, int32_t part)
{
    const int32_t parent = parts->list[part].parent;
    rows->expanded = parent != NO_PART ? parent : rows->expanded;
    rows->is_folded[group_of(&parts->list[parent != NO_PART ? parent : part])] = false;
    role_rows_update(rows, parts);
}

int32_t role_rows_find(const role_rows *rows, int32_t part)
{
    for (int32_t i = 0; i < rows->count && part != NO_PART; i++) {
        if (rows->list[i].part == part) {
            return i;
        }
    }
    return -1;
}

void role_rows_free(role_rows *rows)
{
    free(rows->list);
    *rows = INITIAL_ROLE_ROWS;
}
