/* Where to start in a map that has no spawn. */
#include <stdlib.h>

#include "content/import/builder/level_builder.h"

enum {
    HEADROOM = 2,        /* cells */
    ROOMY_CELLS = 96,    /* a floor in a smaller space is probably a sealed pocket */
    MOST_POCKETS = 2000, /* tried before the first of them is accepted */
    OBSTACLES = TRAIT_BLOCK | TRAIT_HAZARD
};

static const cy_vec steps[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static bool is_open(const level_builder *builder, int32_t column, int32_t row)
{
    return column >= 0 && column < builder->parts.width && row >= 0 &&
           row < builder->parts.height && builder_is_in_room(builder, column, row) &&
           (builder_traits_at(builder, column, row) & (OBSTACLES | TRAIT_SLOPE)) == 0;
}

/* Whether the open space round a cell, counting only where the body fits, is large. */
static bool is_roomy(const level_builder *builder, cy_vec start)
{
    cy_vec found[ROOMY_CELLS + 4] = {start};
    int32_t count = 1;
    for (int32_t next = 0; next < count && count < ROOMY_CELLS; next++) {
        for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
            const cy_vec cell = {found[next].x + steps[i].x, found[next].y + steps[i].y};
            bool is_new = is_open(builder, cell.x, cell.y) && is_open(builder, cell.x, cell.y - 1);
            for (int32_t j = 0; is_new && j < count; j++) {
                is_new = found[j].x != cell.x || found[j].y != cell.y;
            }
            if (is_new) {
                found[count++] = cell;
            }
        }
    }
    return count >= ROOMY_CELLS;
}

static bool is_safe_floor(const level_builder *builder, int32_t column, int32_t row)
{
    const uint8_t *cell = &builder->cells[row * builder->parts.width + column];
    const uint8_t below = cell[builder->parts.width];
    if ((below != CY_CELL_SOLID && below != CY_CELL_ICE && below != CY_CELL_ONE_WAY) ||
        (*cell != CY_CELL_EMPTY && *cell != CY_CELL_LADDER && *cell != CY_CELL_COIN)) {
        return false;
    }
    return row < HEADROOM - 1 ? builder->parts.height <= HEADROOM
                              : is_open(builder, column, row - 1);
}

/* The leftmost safe floor, and the lowest of its column, among some cells or else among all. */
static bool find_leftmost(const level_builder *builder, const bool *among, cy_vec *spawn)
{
    int32_t pockets = 0;
    for (int32_t column = 0; column < builder->parts.width && pockets < MOST_POCKETS; column++) {
        for (int32_t row = builder->parts.height - 2; row >= 0 && pockets < MOST_POCKETS; row--) {
            if ((among != NULL && !among[row * builder->parts.width + column]) ||
                !builder_is_in_room(builder, column, row) || !is_safe_floor(builder, column, row)) {
                continue;
            }
            const bool roomy = is_roomy(builder, (cy_vec){column, row});
            if (roomy || pockets++ == 0) {
                *spawn = level_feet_in_cell(column, row);
            }
            if (roomy) {
                return true;
            }
        }
    }
    return pockets > 0;
}

/* Marks the cells that no wall parts from one of this kind. The queue has room for every cell. */
static void mark_connected(const level_builder *builder, cy_cell kind, bool *marks, int32_t *queue)
{
    const int32_t width = builder->parts.width;
    const int32_t height = builder->parts.height;
    int32_t count = 0;
    for (int32_t i = 0; i < width * height; i++) {
        marks[i] = builder->cells[i] == kind;
        if (marks[i]) {
            queue[count++] = i;
        }
    }
    for (int32_t next = 0; next < count; next++) {
        for (size_t i = 0; i < sizeof steps / sizeof steps[0]; i++) {
            const cy_vec cell = {queue[next] % width + steps[i].x,
                                 queue[next] / width + steps[i].y};
            const int32_t index = cell.y * width + cell.x;
            if (cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height && !marks[index] &&
                !cell_is_wall((cy_cell)builder->cells[index])) {
                marks[index] = true;
                queue[count++] = index;
            }
        }
    }
}

/* The leftmost floor of all may be the roof, so one that leads to the goal or a coin comes first.
 */
bool builder_find_safe_floor(const level_builder *builder, cy_vec *feet)
{
    static const cy_cell sought[] = {CY_CELL_GOAL, CY_CELL_COIN};
    const size_t count = (size_t)builder->parts.width * (size_t)builder->parts.height;
    bool *marks = calloc(count, sizeof *marks);
    int32_t *queue = malloc(count * sizeof *queue);
    if (marks == NULL || queue == NULL) {
        importer_out_of_memory(builder->map->imp);
    }
    bool found = false;
    for (size_t i = 0;
         i < sizeof sought / sizeof sought[0] && marks != NULL && queue != NULL && !found; i++) {
        mark_connected(builder, sought[i], marks, queue);
        found = find_leftmost(builder, marks, feet);
    }
    free(marks);
    free(queue);
    return found || find_leftmost(builder, NULL, feet);
}
