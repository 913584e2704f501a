/*
 * How many free cells lie between each cell and the nearest target. It ignores gravity, so it only
 * suggests where to look first.
 */
#ifndef ANALYSIS_PLAYTEST_GUIDE_H
#define ANALYSIS_PLAYTEST_GUIDE_H

#include "core/world.h"

enum {
    GUIDE_FAR = UINT16_MAX /* walled off from every target */
};

typedef struct guide {
    const cy_world *world;
    uint16_t *distances; /* the grid's, after one more row that stands for the sky */
    uint32_t *pending;   /* cells in the order in which they were reached */
    size_t pending_count;
} guide;

bool guide_create(guide *field, const cy_world *world); /* false without memory */
void guide_free(guide *field);

/* To set the targets: clear, add each, and spread. */
void guide_clear(guide *field);
void guide_add(guide *field, int32_t column, int32_t row);
void guide_spread(guide *field);

/* Places beyond the grid count as the nearest in it, or in the sky. */
static inline uint16_t guide_at(const guide *field, int32_t column, int32_t row)
{
    const cy_world *world = field->world;
    const size_t line = (size_t)int_clamp(row + 1, 0, world->height);
    const size_t across = (size_t)int_clamp(column, 0, world->width - 1);
    return field->distances[line * (size_t)world->width + across];
}

static inline uint16_t guide_at_feet(const guide *field, cy_vec feet)
{
    return guide_at(field, fixed_cell(feet.x), fixed_cell(feet.y - 1));
}

#endif
