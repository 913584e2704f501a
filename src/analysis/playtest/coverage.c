#include "analysis/playtest/coverage.h"

#include <stdlib.h>
#include <string.h>

/* In cells round the feet. */
enum {
    PLAIN_BESIDE = 2,
    PLAIN_ABOVE = 4
};

bool coverage_create(coverage *covered, const cy_world *world)
{
    *covered = (coverage){.world = world,
                          .moves_left_rank = calloc((size_t)world->width, (size_t)world->height)};
    return covered->moves_left_rank != NULL;
}

void coverage_free(coverage *covered)
{
    free(covered->moves_left_rank);
    *covered = (coverage){0};
}

void coverage_clear(coverage *covered)
{
    memset(covered->moves_left_rank, 0,
           (size_t)covered->world->width * (size_t)covered->world->height);
    memset(covered->has_ridden, 0, sizeof covered->has_ridden);
}

static uint8_t moves_left_rank_of(const player *p)
{
    const player_timers timers = player_timers_of(p);
    return (uint8_t)int_max(UINT8_MAX - timers.dashes_used - timers.air_jumps_used, 1);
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
    const box body = player_box(p);
    const box cells = coverage_cells_under(covered, body);
    const int32_t column = int_min(fixed_cell(box_middle(body).x), cells.right);
    const uint8_t rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        uint8_t *best = &covered->moves_left_rank[(ptrdiff_t)row * covered->world->width + column];
        *best = rank > *best ? rank : *best;
    }
    const int32_t platform = player_activity_of(p).platform;
    if (platform != NO_ENTITY) {
        covered->has_ridden[platform] = true;
    }
}

static bool is_by_unexplored_cell(const coverage *covered, const player *p)
{
    const cy_world *world = covered->world;
    const cy_body body = player_body(p);
    const cy_vec feet = body.position;
    const box around = box_grown((box){feet.x, feet.y - body.size.y, feet.x + 1, feet.y}, CY_ONE);
    const box cells = coverage_cells_under(covered, around);
    const uint8_t rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const ptrdiff_t at = (ptrdiff_t)row * world->width + column;
            if (covered->moves_left_rank[at] < rank &&
                (world->cell_types[world->cells[at]].traits & (TRAIT_BLOCK | TRAIT_SLOPE)) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* Whether the columns round the feet are all alike. */
static bool is_on_plain_floor(const cy_world *world, cy_vec feet)
{
    const int32_t column = fixed_cell(feet.x);
    const int32_t floor = fixed_cell(feet.y);
    const uint32_t compared = TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_ONE_WAY | TRAIT_HAZARD;
    for (int32_t row = floor - PLAIN_ABOVE; row <= floor; row++) {
        const uint32_t here = world_traits_at(world, column, row);
        for (int32_t offset = -PLAIN_BESIDE; offset <= PLAIN_BESIDE; offset++) {
            const uint32_t there = world_traits_at(world, column + offset, row);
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
    const cy_body body = player_body(p);
    return body.grounded && is_on_plain_floor(covered->world, body.position) ? RESOLUTION_MEDIUM
                                                                             : RESOLUTION_FINEST;
}
