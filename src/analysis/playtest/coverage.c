#include "analysis/playtest/coverage.h"

#include <stdlib.h>
#include <string.h>

#include "analysis/playtest/controls.h"

/* In cells round the feet. */
enum {
    PLAIN_BESIDE = 2,
    PLAIN_ABOVE = 4
};

bool coverage_create(coverage *covered, const cy_world *world)
{
    *covered =
        (coverage){.world = world, .moves_left_rank = calloc((size_t)world->width, (size_t)world->height)};
    return covered->moves_left_rank != NULL;
}

void coverage_free(coverage *covered)
{
    free(covered->moves_left_rank);
    *covered = (coverage){0};
}

void coverage_clear(coverage *covered)
{
    memset(covered->moves_left_rank, 0, (size_t)covered->world->width * (size_t)covered->world->height);
    memset(covered->has_ridden, 0, sizeof covered->has_ridden);
}

static uint8_t moves_left_rank_of(const player *p)
{
    return (uint8_t)int_max(UINT8_MAX - p->dashes_used - p->air_jumps_used, 1);
}

box coverage_cells_under(const coverage *covered, box area)
{
    const cy_world *world = covered->world;
    return (box){int_max(fixed_cell(area.left), 0), int_max(fixed_cell(area.top), 0),
                 int_min(fixed_cell(area.right - 1), world->width - 1),
                 int_min(fixed_cell(area.bottom - 1), world->height - 1)};
}

void coverage_record(coverage *covered, const player *p)
{
    const box cells = coverage_cells_under(covered, player_box(p));
    const int32_t column = int_min(fixed_cell(p->position.x), cells.right);
    const uint8_t moves_left_rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        uint8_t *best = &covered->moves_left_rank[(ptrdiff_t)row * covered->world->width + column];
        *best = moves_left_rank > *best ? moves_left_rank : *best;
    }
    if (p->platform != NO_ENTITY) {
        covered->has_ridden[p->platform] = true;
    }
}

static bool is_by_unexplored_cell(const coverage *covered, const player *p)
{
    const cy_world *world = covered->world;
    const cy_vec feet = p->position;
    const box around = box_grown((box){feet.x, feet.y - p->height, feet.x + 1, feet.y}, CY_ONE);
    const box cells = coverage_cells_under(covered, around);
    const uint8_t moves_left_rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const ptrdiff_t at = (ptrdiff_t)row * world->width + column;
            if (covered->moves_left_rank[at] < moves_left_rank &&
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
    const uint32_t compared = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_HAZARD;
    for (int32_t row = floor - PLAIN_ABOVE; row <= floor; row++) {
        const uint32_t here = world_traits_at(world, column, row);
        for (int32_t direction = -PLAIN_BESIDE; direction <= PLAIN_BESIDE; direction++) {
            const uint32_t there = world_traits_at(world, column + direction, row);
            if (((here ^ there) & compared) != 0) {
                return false;
            }
        }
    }
    return true;
}

resolution coverage_resolution(const coverage *covered, const cy_tuning *tuning, const player *p)
{
    if (!player_has_footing(p, tuning)) {
        return is_by_unexplored_cell(covered, p) ? RESOLUTION_FINEST : RESOLUTION_COARSE;
    }
    return p->grounded && is_on_plain_floor(covered->world, p) ? RESOLUTION_MEDIUM : RESOLUTION_FINEST;
}
