#include "analysis/playtest/search/coverage.h"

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

bool coverage_create(coverage *covered, const playtest_task *task, const cy_state *state)
{
    const cy_world *world = task->world;
    *covered = (coverage){.world = world,
                          .marks = calloc(world_cell_count(world), 1),
                          .moves_left_rank = calloc(world_cell_count(world), 1)};
    return covered->marks != NULL && covered->moves_left_rank != NULL &&
           task_distance_field(task, state, &covered->to_focus);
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
    memset(covered->has_landed_on, 0, sizeof covered->has_landed_on);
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
        covered->has_landed_on[platform] = true;
    }
}

void coverage_merge(coverage *covered, const coverage *other)
{
    const size_t cell_count = world_cell_count(covered->world);
    for (size_t i = 0; i < cell_count; i++) {
        covered->marks[i] |= other->marks[i];
        covered->moves_left_rank[i] =
            (uint8_t)int_max(covered->moves_left_rank[i], other->moves_left_rank[i]);
    }
    for (int32_t i = 0; i < covered->world->entity_count; i++) {
        covered->has_landed_on[i] |= other->has_landed_on[i];
    }
}

bool coverage_has_held(const coverage *covered, const player *p)
{
    const cy_world *world = covered->world;
    const cy_body body = player_body(p);
    const int32_t column = fixed_cell(body.position.x);
    const int32_t row = fixed_cell(body.position.y - 1);
    if (column < 0 || column >= world->width || row < 0 || row + 1 >= world->height ||
        player_activity_of(p).platform != NO_ENTITY ||
        covered->moves_left_rank[world_cell_index(world, column, row)] < moves_left_rank_of(p)) {
        return false;
    }
    if (!body.grounded) {
        return player_holds_on(p) || player_timers_of(p).wall_age == 1;
    }
    const box cells = world_cells_under(world, box_moved(player_box(p), 0, 1));
    return ((covered->marks[world_cell_index(world, cells.left, cells.bottom)] &
             covered->marks[world_cell_index(world, cells.right, cells.bottom)]) &
            REACH_STOOD) != 0;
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
static bool is_unreached_place(const coverage *covered, const uint8_t *level_marks, int32_t column,
                               int32_t row)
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
        return (level_marks[at] & REACH_TOUCHED) == 0;
    }
    const uint32_t around =
        world_traits_at(world, column - 1, row) | world_traits_at(world, column + 1, row) | below;
    return covered->moves_left_rank[at] == 0 && (here | (around & ~(uint32_t)TRAIT_ITEM)) != 0;
}

static void target_cells_not_entered(coverage *covered, box area)
{
    const box cells = world_cells_under(covered->world, area);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (covered->moves_left_rank[world_cell_index(covered->world, column, row)] == 0) {
                distance_field_add_target(&covered->to_focus, column, row);
            }
        }
    }
}

/* What can be landed on is a target all along its path. What only kills or does nothing is none. */
static void target_entity(coverage *covered, const world_entity *entity)
{
    const uint32_t traits = entity->type->traits;
    if (entity->kind == CY_ENTITY_DOOR) {
        target_cells_not_entered(covered, box_moved(entity->range, 0, -CY_ONE));
    } else if ((traits & OBJECT_SOLID) != 0 || entity_can_be_stomped(entity)) {
        distance_field_add_area(&covered->to_focus, entity->range);
    } else if ((traits & (OBJECT_ENEMY | OBJECT_INTANGIBLE)) == 0) {
        target_cells_not_entered(covered, entity->range);
    }
}

static void target_unreached_places(coverage *covered, const uint8_t *level_marks)
{
    const cy_world *world = covered->world;
    distance_field_clear(&covered->to_focus);
    for (int32_t row = -1; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            if (is_unreached_place(covered, level_marks, column, row)) {
                distance_field_add_target(&covered->to_focus, column, row);
            }
        }
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (!covered->has_landed_on[i]) {
            target_entity(covered, &world->entities[i]);
        }
    }
    distance_field_compute(&covered->to_focus);
}

/* The place to wait for an enemy that cannot be stomped may be anywhere along its path. */
static void target_enemies_to_wait_for(distance_field *field, cy_vec feet, bool *is_target)
{
    const entity_list near = world_entities_near(field->world, feet);
    const box place = box_grown((box){feet.x, feet.y, feet.x, feet.y}, CY_ONE);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &field->world->entities[near.items[i]];
        if (!is_target[near.items[i]] && (entity->type->traits & OBJECT_ENEMY) != 0 &&
            !entity_can_be_stomped(entity) && box_overlaps(entity->range, place)) {
            is_target[near.items[i]] = true;
            distance_field_add_area(field, entity->range);
        }
    }
}

void coverage_update_focus(coverage *covered, search *s, unlocks unlocked, uint32_t tag,
                           const uint8_t *level_marks)
{
    distance_field *field = &covered->to_focus;
    target_unreached_places(covered, level_marks);

    /* Parents come before their children, so one pass backwards tags each path to the ground. */
    for (size_t i = s->node_count; i-- > 0;) {
        tree_node *node = &s->nodes[i];
        if (unlocks_equal(node->unlocked, unlocked) &&
            (distance_field_at_feet(field, node->feet) <= NEAR_MISS_DISTANCE ||
             (node->tag == tag && !node->grounded))) {
            node->tag = tag;
            s->nodes[node->parent].tag = tag;
        }
    }

    distance_field_clear(field);
    bool is_target[WORLD_MAX_ENTITIES] = {false};
    for (size_t i = 0; i < s->node_count; i++) {
        const cy_vec feet = s->nodes[i].feet;
        if (s->nodes[i].tag == tag) {
            distance_field_add_target(field, fixed_cell(feet.x), fixed_cell(feet.y - 1));
            target_enemies_to_wait_for(field, feet, is_target);
        }
    }
    distance_field_compute(field);
}

bool coverage_is_in_focus(const coverage *covered, cy_vec feet)
{
    return distance_field_at_feet(&covered->to_focus, feet) <= FOCUS_RADIUS;
}
