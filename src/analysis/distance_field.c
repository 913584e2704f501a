#include "analysis/distance_field.h"

#include <string.h>

#include "base/array.h"

static size_t cell_count(const cy_world *world)
{
    return (size_t)world->width * (size_t)(world->height + 1);
}

bool distance_field_create(distance_field *field, const cy_world *world)
{
    *field = (distance_field){
        .world = world,
        .distances = malloc(cell_count(world) * sizeof *field->distances),
        .pending = malloc(cell_count(world) * sizeof *field->pending),
    };
    if (field->distances == NULL || field->pending == NULL) {
        return false;
    }
    distance_field_clear(field);
    return true;
}

void distance_field_free(distance_field *field)
{
    free(field->distances);
    free(field->pending);
    free(field->closed);
}

bool distance_field_close_areas(distance_field *field, const box *areas, size_t count)
{
    if (!ARRAY_RESERVE(field->closed, field->closed_capacity, field->closed_count + count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        field->closed[field->closed_count++] =
            world_cells_under(field->world, box_grown(areas[i], 1 - CY_ONE));
    }
    return true;
}

bool distance_field_close_doors(distance_field *field, const cy_state *state)
{
    const cy_world *world = field->world;
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (world->entities[i].kind == CY_ENTITY_DOOR && cy_entity_is_active(world, i, state) &&
            !distance_field_close_areas(field, &world->entities[i].range, 1)) {
            return false;
        }
    }
    return true;
}

void distance_field_clear(distance_field *field)
{
    memset(field->distances, UINT8_MAX, cell_count(field->world) * sizeof *field->distances);
    field->pending_count = 0;
    /* A cell that has a distance is never visited, so no way leads on from it. */
    for (size_t i = 0; i < field->closed_count; i++) {
        const box cells = field->closed[i];
        for (int32_t row = cells.top; row <= cells.bottom; row++) {
            for (int32_t column = cells.left; column <= cells.right; column++) {
                field->distances[distance_field_index(field, column, row)] =
                    DISTANCE_UNREACHABLE - 1;
            }
        }
    }
}

static void visit(distance_field *field, uint32_t index, uint16_t distance)
{
    const uint32_t width = (uint32_t)field->world->width;
    if (field->distances[index] != DISTANCE_UNREACHABLE) {
        return;
    }
    if (index < width || !cell_is_wall((cy_cell)field->world->cells[index - width])) {
        field->distances[index] = distance;
        field->pending[field->pending_count++] = index;
    }
}

void distance_field_add_target(distance_field *field, int32_t column, int32_t row)
{
    visit(field, distance_field_index(field, column, row), 0);
}

void distance_field_add_area(distance_field *field, box area)
{
    const box cells = world_cells_under(field->world, area);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            distance_field_add_target(field, column, row);
        }
    }
}

void distance_field_compute(distance_field *field)
{
    const uint32_t width = (uint32_t)field->world->width;
    for (size_t next = 0; next < field->pending_count; next++) {
        const uint32_t index = field->pending[next];
        const uint32_t column = index % width;
        const uint16_t distance =
            (uint16_t)int_min(field->distances[index] + 1, DISTANCE_UNREACHABLE - 1);
        if (column > 0) {
            visit(field, index - 1, distance);
        }
        if (column + 1 < width) {
            visit(field, index + 1, distance);
        }
        if (index >= width) {
            visit(field, index - width, distance);
        }
        if (index + width < cell_count(field->world)) {
            visit(field, index + width, distance);
        }
    }
}
