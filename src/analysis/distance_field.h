/*
 * How many free cells lie between each cell and the nearest target. It ignores gravity, so it only
 * suggests where to look first.
 */
#ifndef ANALYSIS_DISTANCE_FIELD_H
#define ANALYSIS_DISTANCE_FIELD_H

#include "core/state.h"

enum {
    DISTANCE_UNREACHABLE = UINT16_MAX /* walled off from every target */
};

typedef struct grid_cell {
    int32_t column, row;
} grid_cell;

typedef struct distance_field {
    const cy_world *world;
    uint16_t *distances; /* the grid's, after one more row that stands for the sky */
    uint32_t *pending;   /* cells in the order in which they were reached */
    size_t pending_count;
    box *closed; /* the cells of each door or avoided area, with the last column and row included */
    size_t closed_count, closed_capacity;
} distance_field;

/* It starts cleared. False without memory; free it either way. */
bool distance_field_create(distance_field *field, const cy_world *world);
void distance_field_free(distance_field *field);

/*
 * From the next clearing, no way leads through these areas, or through the doors that are closed in
 * this state. False without memory.
 */
bool distance_field_close_areas(distance_field *field, const box *areas, size_t count);
bool distance_field_close_doors(distance_field *field, const cy_state *state);

/* To set the targets: clear, add each, and compute. Any added later serve the cells left over. */
void distance_field_clear(distance_field *field);
void distance_field_add_target(distance_field *field, int32_t column, int32_t row);
void distance_field_add_area(distance_field *field, box area);
void distance_field_compute(distance_field *field);

/* Places beyond the grid count as the nearest in it, or in the sky. */
static inline uint32_t distance_field_index(const distance_field *field, int32_t column,
                                            int32_t row)
{
    const cy_world *world = field->world;
    return (uint32_t)world_cell_index(world, int_clamp(column, 0, world->width - 1),
                                      int_clamp(row + 1, 0, world->height));
}

static inline uint16_t distance_field_at(const distance_field *field, int32_t column, int32_t row)
{
    return field->distances[distance_field_index(field, column, row)];
}

static inline uint16_t distance_field_at_feet(const distance_field *field, cy_vec feet)
{
    return distance_field_at(field, fixed_cell(feet.x), fixed_cell(feet.y - 1));
}

#endif
