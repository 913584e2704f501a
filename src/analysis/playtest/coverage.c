#include "analysis/playtest/coverage.h"

#include <stdlib.h>
#include <string.h>

enum {
    /* In cells round the feet. */
    PLAIN_BESIDE = 2,
    PLAIN_ABOVE = 4,

    /* In free cells. */
    NEAR_MISS_DISTANCE = 4,
    FOCUS_RADIUS = 2
};

bool coverage_create(coverage *covered, const cy_world *world)
{
    *covered = (coverage){.world = world,
                          .marks = calloc(world_cell_count(world), 1),
                          .moves_left_rank = calloc(world_cell_count(world), 1)};
    return covered->marks != NULL && covered->moves_left_rank != NULL &&
           distance_field_create(&covered->to_focus, world);
}

void coverage_free(coverage *covered)
{
    free(covered->marks);
    free(covered->moves_left_rank);
    distance_field_free(&covered->to_focus);
}

void coverage_clear(coverage *covered)
{
    memset(covered->moves_left_rank, 0, world_cell_count(covered->world));
    memset(covered->has_ridden, 0, sizeof covered->has_ridden);
    covered->focus = FOCUS_EVERYWHERE;
}

static uint8_t moves_left_rank_of(const player *p)
{
    const player_timers timers = player_timers_of(p);
    return (uint8_t)int_max(UINT8_MAX - timers.dashes_used - timers.air_jumps_used, 1);
}

void coverage_record(coverage *covered, const player *p)
{
    const box body = player_box(p);
    const box cells = world_cells_under(covered->world, body);
    const int32_t column = int_min(fixed_cell(box_middle(body).x), cells.right);
    const uint8_t rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        uint8_t *best = &covered->moves_left_rank[world_cell_index(covered->world, column, row)];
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
    const box cells = world_cells_under(covered->world, around);
    const uint8_t rank = moves_left_rank_of(p);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            const ptrdiff_t at = world_cell_index(world, column, row);
            if (covered->moves_left_rank[at] < rank &&
                (world->cell_types[world->cells[at]].traits & TRAIT_SOLID) == 0) {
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
    const uint32_t compared = TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_HAZARD;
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

/* Row -1 is the sky, in which a body can stand on the top row. */
static bool is_unreached_place(const coverage *covered, int32_t column, int32_t row)
{
    const cy_world *world = covered->world;
    const cy_cell cell = world_cell(world, column, row);
    const uint32_t here = cell_type_of(cell)->traits;
    if ((here & (TRAIT_SOLID | TRAIT_HAZARD)) != 0) {
        return false;
    }
    const uint32_t below = world_traits_at(world, column, row + 1);
    if ((below & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0 &&
        (covered->marks[world_cell_index(world, column, row + 1)] & REACH_STOOD) == 0) {
        return true;
    }
    if (row < 0) {
        return false;
    }
    const ptrdiff_t at = world_cell_index(world, column, row);
    if (cell == CY_CELL_COIN) {
        return (covered->marks[at] & REACH_TOUCHED) == 0;
    }
    const uint32_t around =
        world_traits_at(world, column - 1, row) | world_traits_at(world, column + 1, row) | below;
    return covered->moves_left_rank[at] == 0 && (here | (around & ~(uint32_t)TRAIT_ITEM)) != 0;
}

/* A solid entity is a target all along its path, and any other where it has not been entered. */
static void target_entity(coverage *covered, const world_entity *entity)
{
    const box cells = world_cells_under(covered->world, entity->range);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if ((entity->type->traits & OBJECT_SOLID) != 0 ||
                covered->moves_left_rank[world_cell_index(covered->world, column, row)] == 0) {
                distance_field_add_target(&covered->to_focus, column, row);
            }
        }
    }
}

static void target_unreached_places(coverage *covered)
{
    const cy_world *world = covered->world;
    distance_field_clear(&covered->to_focus);
    for (int32_t row = -1; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            if (is_unreached_place(covered, column, row)) {
                distance_field_add_target(&covered->to_focus, column, row);
            }
        }
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0 && !covered->has_ridden[i]) {
            target_entity(covered, &world->entities[i]);
        }
    }
    distance_field_compute(&covered->to_focus);
}

void coverage_update_focus(coverage *covered, search *s)
{
    distance_field *field = &covered->to_focus;
    const uint32_t tag = ++covered->focus_tag;
    target_unreached_places(covered);

    /* Parents come before their children, so one pass backwards tags each path to the ground. */
    for (size_t i = s->node_count; i-- > 0;) {
        tree_node *node = &s->nodes[i];
        if (distance_field_at_feet(field, node->feet) <= NEAR_MISS_DISTANCE ||
            (node->tag == tag && !node->grounded)) {
            node->tag = tag;
            s->nodes[node->parent].tag = tag;
        }
    }

    distance_field_clear(field);
    for (size_t i = 0; i < s->node_count; i++) {
        const cy_vec feet = s->nodes[i].feet;
        if (s->nodes[i].tag == tag) {
            distance_field_add_target(field, fixed_cell(feet.x), fixed_cell(feet.y - 1));
        }
    }
    distance_field_compute(field);
    covered->focus = FOCUS_NEAR_MISSES;
}

bool coverage_is_in_focus(const coverage *covered, cy_vec feet)
{
    return covered->focus == FOCUS_EVERYWHERE ||
           (covered->focus == FOCUS_NEAR_MISSES &&
            distance_field_at_feet(&covered->to_focus, feet) <= FOCUS_RADIUS);
}
