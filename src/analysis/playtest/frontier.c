#include "analysis/playtest/frontier.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/controls.h"

/* In cells round the feet. */
enum {
    PLAIN_BESIDE = 2,
    PLAIN_ABOVE = 4
};

bool frontier_create(frontier *edge, const cy_world *world)
{
    *edge =
        (frontier){.world = world, .vigour = calloc((size_t)world->width, (size_t)world->height)};
    return edge->vigour != NULL;
}

void frontier_free(frontier *edge)
{
    free(edge->vigour);
    *edge = (frontier){0};
}

void frontier_clear(frontier *edge)
{
    memset(edge->vigour, 0, (size_t)edge->world->width * (size_t)edge->world->height);
    memset(edge->has_ridden, 0, sizeof edge->has_ridden);
}

static uint8_t vigour_of(const player *p)
{
    return (uint8_t)int_max(UINT8_MAX - p->dashes_used - p->air_jumps_used, 1);
}

box frontier_cells_under(const frontier *edge, box area)
{
    const cy_world *world = edge->world;
    return (box){int_max(fixed_cell(area.left), 0), int_max(fixed_cell(area.top), 0),
                 int_min(fixed_cell(area.right - 1), world->width - 1),
                 int_min(fixed_cell(area.bottom - 1), world->height - 1)};
}

void frontier_note(frontier *edge, const player *p)
{
    const box cells = frontier_cells_under(edge, player_box(p));
    const int32_t column = int_min(fixed_cell(p->position.x), cells.right);
    const uint8_t vigour = vigour_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        uint8_t *best = &edge->vigour[(ptrdiff_t)row * edge->world->width + column];
        *best = vigour > *best ? vigour : *best;
    }
    if (p->platform != NO_ENTITY) {
        edge->has_ridden[p->platform] = true;
    }
}

static bool is_by_the_unknown(const frontier *edge, const player *p)
{
    const cy_world *world = edge->world;
    const cy_vec feet = p->position;
    const box around = box_grown((box){feet.x, feet.y - p->height, feet.x + 1, feet.y}, CY_ONE);
    const box cells = frontier_cells_under(edge, around);
    const uint8_t vigour = vigour_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const ptrdiff_t at = (ptrdiff_t)row * world->width + column;
            if (edge->vigour[at] < vigour &&
                (cell_shape_of(world->cells[at])->traits & (TRAIT_BLOCK | TRAIT_SLOPE)) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the columns round the feet are all alike. */
static bool is_on_plain_floor(const cy_world *world, const player *p)
{
    const int32_t column = fixed_cell(p->position.x);
    const int32_t floor = fixed_cell(p->position.y);
    const uint32_t telling = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_HAZARD;
    for (int32_t row = floor - PLAIN_ABOVE; row <= floor; row++) {
        const uint32_t here = world_traits_at(world, column, row);
        for (int32_t way = -PLAIN_BESIDE; way <= PLAIN_BESIDE; way++) {
            const uint32_t there = world_traits_at(world, column + way, row);
            if (((here ^ there) & telling) != 0) {
                return false;
            }
        }
    }
    return true;
}

grain frontier_grain(const frontier *edge, const cy_tuning *tuning, const player *p)
{
    if (!player_has_footing(p, tuning)) {
        return is_by_the_unknown(edge, p) ? GRAIN_FINEST : GRAIN_COARSE;
    }
    return p->grounded && is_on_plain_floor(edge->world, p) ? GRAIN_MEDIUM : GRAIN_FINEST;
}
