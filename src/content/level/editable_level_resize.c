/* Grows and crops an editable level, and keeps its spawn inside it. */
#include "content/level/editable_level.h"

#include <stdlib.h>
#include <string.h>

static cy_fixed clamped(int64_t value, cy_fixed low, cy_fixed high)
{
    if (value < low) {
        return low;
    }
    return value > high ? high : (cy_fixed)value;
}

/* It stops in a cell at the edge, unless it was further out than that in a grid of the old width.
 */
static void move_spawn(editable_level *e, int32_t old_width, int64_t dx, int64_t dy)
{
    const cy_vec old = e->spawn;
    const cy_fixed left = int_min(CY_ONE / 2, old.x);
    const cy_fixed right = e->width * CY_ONE - int_min(CY_ONE / 2, old_width * CY_ONE - old.x);
    e->spawn = (cy_vec){clamped(old.x + dx, left, right),
                        clamped(old.y + dy, int_min(CY_ONE, old.y), e->height * CY_ONE)};
}

void editable_level_move_spawn(editable_level *e, int64_t dx, int64_t dy)
{
    move_spawn(e, e->width, dx, dy);
}

static const char *size_problem(const editable_level *e, level_margins added)
{
    const int64_t width = (int64_t)e->width + added.left + added.right;
    const int64_t height = (int64_t)e->height + added.top + added.bottom;
    if (width < 1 || height < 1 || added.left <= -e->width || added.right <= -e->width ||
        added.top <= -e->height || added.bottom <= -e->height) {
        return TR_MARK("A level must keep at least one cell.");
    }
    if (width > WORLD_MAX_SIDE || height > WORLD_MAX_SIDE) {
        return TR_MARK("A level can be at most 16,384 cells wide or high.");
    }
    return width * height > WORLD_MAX_CELLS ? TR_MARK("A level can have at most 16,777,216 cells.")
                                            : NULL;
}

static uint8_t continued(uint8_t edge)
{
    return cell_is_wall((cy_cell)edge) ? edge : CY_CELL_EMPTY;
}

/* The new cells start empty. */
static void copy_cells(const editable_level *from, uint8_t *cells, level_margins added)
{
    const int32_t width = from->width + added.left + added.right;
    const int32_t height = from->height + added.top + added.bottom;
    const int32_t left = int_max(added.left, 0);
    const int32_t right = int_max(added.right, 0);
    for (int32_t row = int_max(added.top, 0); row < height; row++) {
        uint8_t *line = cells + (ptrdiff_t)row * width;
        if (row - added.top >= from->height) {
            for (int32_t column = 0; column < width; column++) {
                line[column] = continued(line[column - width]);
            }
            continue;
        }
        const uint8_t *old = editable_level_row(from, row - added.top);
        memset(line, continued(old[0]), (size_t)left);
        memcpy(line + left, old + (left - added.left), (size_t)(width - left - right));
        memset(line + (width - right), continued(old[from->width - 1]), (size_t)right);
    }
}

static box range_of(const cy_entity *entity)
{
    box range = box_at(entity->position, entity->size);
    for (int32_t i = 0; i < entity->path_count; i++) {
        range = box_union(range, box_at(entity->path[i], entity->size));
    }
    return range;
}

/* One that was outside the grid already goes only with an edge that is cropped on its side. */
static bool is_cropped_away(const editable_level *e, const cy_entity *entity, level_margins added)
{
    const box range = range_of(entity);
    return (added.left < 0 && range.right <= -added.left * CY_ONE) ||
           (added.top < 0 && range.bottom <= -added.top * CY_ONE) ||
           (added.right < 0 && range.left >= (e->width + added.right) * CY_ONE) ||
           (added.bottom < 0 && range.top >= (e->height + added.bottom) * CY_ONE);
}

void editable_level_resize(editable_level *e, level_margins added)
{
    const char *problem = size_problem(e, added);
    if (problem != NULL) {
        e->problem = problem;
        return;
    }
    const int32_t old_width = e->width;
    const int32_t width = e->width + added.left + added.right;
    const int32_t height = e->height + added.top + added.bottom;
    uint8_t *cells = calloc((size_t)width, (size_t)height);
    if (cells == NULL) {
        e->problem = EDIT_OUT_OF_MEMORY;
        return;
    }
    copy_cells(e, cells, added);
    for (int32_t i = e->entity_count - 1; i >= 0; i--) {
        if (is_cropped_away(e, &e->entities[i].definition, added)) {
            editable_level_remove_entity(e, i);
        }
    }
    free(e->cells);
    e->cells = cells;
    e->width = width;
    e->height = height;
    e->added_left += added.left;
    e->added_top += added.top;

    const int64_t dx = (int64_t)added.left * CY_ONE;
    const int64_t dy = (int64_t)added.top * CY_ONE;
    move_spawn(e, old_width, dx, dy);
    for (int32_t i = 0; i < e->entity_count; i++) {
        editable_level_move_entity(e, i, dx, dy);
    }
}
