/* Finds the entities near a place in constant time, from lists made once for each square. */
#include <stdlib.h>

#include "core/world/build.h"

enum {
    INDEX_MIN_SHIFT = 3,
    INDEX_MAX_ENTRIES = 1 << 20 /* the squares grow until their lists fit in this many entries */
};

typedef struct square_span {
    int32_t left, top, right, bottom; /* inclusive */
} square_span;

/* The outermost squares also stand for everything beyond the grid. */
static int32_t square_of(cy_fixed coordinate, int32_t shift, int32_t count)
{
    return int_clamp(fixed_cell(coordinate) >> shift, 0, count - 1);
}

static square_span squares_reached(const entity_index *index, const world_entity *entity)
{
    const box reach = box_grown(entity->range, ENTITY_INDEX_REACH);
    return (square_span){square_of(reach.left, index->shift, index->columns),
                         square_of(reach.top, index->shift, index->rows),
                         square_of(reach.right, index->shift, index->columns),
                         square_of(reach.bottom, index->shift, index->rows)};
}

/* Sets the squares' size, and returns how many entries their lists then need. */
static size_t index_lay_out(cy_world *world, int32_t shift)
{
    entity_index *index = &world->index;
    index->shift = shift;
    index->columns = ((world->width - 1) >> shift) + 1;
    index->rows = ((world->height - 1) >> shift) + 1;
    size_t entries = 0;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const square_span span = squares_reached(index, &world->entities[i]);
        entries += (size_t)(span.right - span.left + 1) * (size_t)(span.bottom - span.top + 1);
    }
    return entries;
}

/* A counting sort: one pass counts each square's entries, and one fills them in from the back. */
static void index_pass(cy_world *world, bool is_filling)
{
    entity_index *index = &world->index;
    for (int32_t i = world->entity_count - 1; i >= 0; i--) {
        const square_span span = squares_reached(index, &world->entities[i]);
        for (int32_t row = span.top; row <= span.bottom; row++) {
            for (int32_t column = span.left; column <= span.right; column++) {
                uint32_t *start = &index->starts[row * index->columns + column];
                if (is_filling) {
                    index->entries[--*start] = (uint16_t)i;
                } else {
                    ++*start;
                }
            }
        }
    }
}

bool entity_index_build(cy_world *world)
{
    entity_index *index = &world->index;
    size_t entries = index_lay_out(world, INDEX_MIN_SHIFT);
    while (entries > INDEX_MAX_ENTRIES) {
        entries = index_lay_out(world, index->shift + 1);
    }
    const size_t squares = (size_t)index->columns * (size_t)index->rows;
    index->starts = calloc(squares + 1, sizeof *index->starts);
    index->entries = calloc(entries + 1, sizeof *index->entries);
    if (index->starts == NULL || index->entries == NULL) {
        return false;
    }
    index_pass(world, false);
    for (size_t i = 1; i <= squares; i++) {
        index->starts[i] += index->starts[i - 1];
    }
    index_pass(world, true);
    return true;
}

entity_list world_entities_near(const cy_world *world, cy_vec place)
{
    const entity_index *index = &world->index;
    const int32_t square = square_of(place.y, index->shift, index->rows) * index->columns +
                           square_of(place.x, index->shift, index->columns);
    const uint32_t *start = &index->starts[square];
    return (entity_list){&index->entries[start[0]], (int32_t)(start[1] - start[0])};
}
