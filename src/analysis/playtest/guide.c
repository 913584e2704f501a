#include "analysis/playtest/guide.h"

#include <stdlib.h>
#include <string.h>

static size_t cell_count(const cy_world *world)
{
    return (size_t)world->width * (size_t)(world->height + 1);
}

bool guide_create(guide *field, const cy_world *world)
{
    *field = (guide){
        .world = world,
        .distances = malloc(cell_count(world) * sizeof *field->distances),
        .pending = malloc(cell_count(world) * sizeof *field->pending),
    };
    return field->distances != NULL && field->pending != NULL;
}

void guide_free(guide *field)
{
    free(field->distances);
    free(field->pending);
    *field = (guide){0};
}

void guide_clear(guide *field)
{
    memset(field->distances, UINT8_MAX, cell_count(field->world) * sizeof *field->distances);
    field->pending_count = 0;
}

static void reach(guide *field, uint32_t index, uint16_t distance)
{
    const uint32_t width = (uint32_t)field->world->width;
    if (field->distances[index] != GUIDE_FAR) {
        return;
    }
    const uint8_t cell = index < width ? CY_CELL_EMPTY : field->world->cells[index - width];
    if (cell != CY_CELL_SOLID && cell != CY_CELL_ICE) {
        field->distances[index] = distance;
        field->pending[field->pending_count++] = index;
    }
}

void guide_add(guide *field, int32_t column, int32_t row)
{
    const cy_world *world = field->world;
    const int32_t line = int_clamp(row + 1, 0, world->height);
    reach(field, (uint32_t)(line * world->width + int_clamp(column, 0, world->width - 1)), 0);
}

void guide_spread(guide *field)
{
    const uint32_t width = (uint32_t)field->world->width;
    for (size_t next = 0; next < field->pending_count; next++) {
        const uint32_t index = field->pending[next];
        const uint32_t column = index % width;
        const uint16_t distance = (uint16_t)int_min(field->distances[index] + 1, GUIDE_FAR - 1);
        if (column > 0) {
            reach(field, index - 1, distance);
        }
        if (column + 1 < width) {
            reach(field, index + 1, distance);
        }
        if (index >= width) {
            reach(field, index - width, distance);
        }
        if (index + width < cell_count(field->world)) {
            reach(field, index + width, distance);
        }
    }
}
