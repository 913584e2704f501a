#include <math.h>

#include "analysis/lint/checks.h"

enum {
    REACTION_TICKS = CY_TICK_RATE / 2, /* before which a player cannot be expected to move */
    WALL_CLEARANCE = CY_ONE / 8        /* of a walker's head and feet, which may graze a block */
};

static bool is_floor(cy_cell cell)
{
    return (cell_type_of(cell)->traits & (TRAIT_SOLID | TRAIT_ONE_WAY | TRAIT_LADDER)) != 0;
}

static bool is_not_wall(cy_cell cell)
{
    return !cell_is_wall(cell);
}

static bool touches_still_solid(const cy_world *world, box area)
{
    const entity_list near = world_entities_near(world, box_middle(area));
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        if ((entity->type->traits & OBJECT_SOLID) != 0 && entity_route_count(entity) == 1 &&
            box_overlaps(entity->range, area)) {
            return true;
        }
    }
    return false;
}

/* By tick 0 it has dropped to any floor. Only its middle counts, as its sides cut into slopes. */
static void check_walker(linter *lint, int32_t entity)
{
    const box start = world_entity_box(lint->world, entity, 0);
    const cy_fixed middle = box_middle(start).x;
    const cy_fixed clearance = int_min(WALL_CLEARANCE, (start.bottom - start.top) / 4);
    const box trunk = {middle - 1, start.top + clearance, middle + 1, start.bottom - clearance};
    const box feet = {middle - 1, start.bottom - 1, middle + 1, start.bottom + 1};
    if (linter_find_cell(lint, trunk, cell_is_block, NULL)) {
        linter_warn_at_entity(lint, entity, NULL, "is in a wall");
    } else if (!linter_find_cell(lint, feet, is_floor, NULL) &&
               !touches_still_solid(lint->world, feet)) {
        linter_warn_at_entity(lint, entity, NULL,
                              "has no floor below it, and will hang in the air");
    }
}

/* The end of the leg that starts at a point of the route. One that stands still has one leg. */
static cy_vec leg_end(const world_entity *enemy, int32_t point)
{
    return entity_route_point(enemy, int_min(point + 1, entity_route_count(enemy) - 1));
}

/* A flyer or saw may be sunk in a wall, or hide in one and come out. It is wrong if none shows. */
static bool stays_in_walls(linter *lint, const world_entity *enemy)
{
    for (int32_t i = 0; i < entity_route_count(enemy); i++) {
        const cy_vec from = entity_route_point(enemy, i);
        if (from.y < 0 || linter_find_cell_on_segment(lint, from, leg_end(enemy, i), enemy->size,
                                                      is_not_wall, NULL)) {
            return false;
        }
    }
    return lint->steps_left > 0;
}

/* Whether the segment between two points passes through the inside of a box. */
static bool segment_enters(cy_vec from, cy_vec to, box area)
{
    const struct {
        double start, end, low, high;
    } axes[] = {{from.x, to.x, area.left, area.right}, {from.y, to.y, area.top, area.bottom}};
    double enters = 0;
    double leaves = 1;
    for (size_t i = 0; i < sizeof axes / sizeof axes[0]; i++) {
        const double length = axes[i].end - axes[i].start;
        const double to_low = axes[i].low - axes[i].start;
        const double to_high = axes[i].high - axes[i].start;
        if (length != 0) {
            enters = fmax(enters, fmin(to_low / length, to_high / length));
            leaves = fmin(leaves, fmax(to_low / length, to_high / length));
        } else if (to_low >= 0 || to_high <= 0) {
            return false;
        }
    }
    return enters < leaves;
}

/* The places of an enemy's corner from which it is well over a body, and not merely beside it. */
static box corners_over(const world_entity *enemy, box body)
{
    const box touching = {body.left - enemy->size.x, body.top - enemy->size.y, body.right,
                          body.bottom};
    return box_grown(touching, -int_min(enemy->size.x, enemy->size.y) / 4);
}

/*
 * A path is drawn by the designer, so all of it counts. A walker roams its whole floor, which often
 * has a respawn on it, so only where it is up to the given tick counts.
 */
static bool comes_over(linter *lint, int32_t entity, box body, uint32_t last_tick)
{
    const world_entity *enemy = &lint->world->entities[entity];
    const box corners = corners_over(enemy, body);
    const bool has_path = (enemy->type->traits & OBJECT_HAS_PATH) != 0;
    const int32_t count = has_path ? entity_route_count(enemy) : (int32_t)last_tick + 1;
    lint->steps_left -= count;
    for (int32_t i = 0; i < count; i++) {
        const cy_vec from = has_path ? entity_route_point(enemy, i)
                                     : cy_entity_position(lint->world, entity, (uint32_t)i);
        if (segment_enters(from, has_path ? leg_end(enemy, i) : from, corners)) {
            return true;
        }
    }
    return false;
}

typedef enum respawn_kind {
    RESPAWN_AT_SPAWN,
    RESPAWN_AT_CHECKPOINT
} respawn_kind;

/* Each enemy is reported once; is_reported has an item for each entity. */
static void check_respawn(linter *lint, respawn_kind kind, cy_vec feet, bool *is_reported)
{
    const box body = linter_body_at(lint, feet);
    const entity_list near = world_entities_near(lint->world, feet);
    lint->steps_left -= near.count;
    for (int32_t i = 0; i < near.count; i++) {
        const int32_t entity = near.items[i];
        const world_entity *enemy = &lint->world->entities[entity];
        if ((enemy->type->traits & OBJECT_ENEMY) != 0 && !is_reported[entity] &&
            box_overlaps(enemy->range, body) &&
            comes_over(lint, entity, body, kind == RESPAWN_AT_SPAWN ? REACTION_TICKS : 0)) {
            is_reported[entity] = true;
            linter_warn_at_entity(lint, entity, NULL,
                                  "would hit a player who respawns at the %s at column %d, row %d",
                                  kind == RESPAWN_AT_SPAWN ? "spawn" : "checkpoint",
                                  (int)fixed_cell(feet.x), (int)fixed_cell(feet.y - 1));
        }
    }
}

/* A column of checkpoints respawns the player at its foot. */
static void check_respawns(linter *lint)
{
    const cy_world *world = lint->world;
    bool is_reported[WORLD_MAX_ENTITIES] = {false};
    check_respawn(lint, RESPAWN_AT_SPAWN, world->spawn, is_reported);
    for (int32_t row = 0; row < world->height && lint->steps_left > 0; row++) {
        for (int32_t column = 0; column < world->width && lint->steps_left > 0; column++) {
            if (world_cell(world, column, row) == CY_CELL_CHECKPOINT &&
                world_cell(world, column, row + 1) != CY_CELL_CHECKPOINT) {
                check_respawn(lint, RESPAWN_AT_CHECKPOINT, level_feet_in_cell(column, row),
                              is_reported);
            }
        }
    }
}

void lint_check_enemies(linter *lint)
{
    const cy_world *world = lint->world;
    if ((world->object_traits & OBJECT_ENEMY) == 0) {
        return;
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        if ((entity->type->traits & OBJECT_ENEMY) == 0 || !linter_entity_is_in_level(lint, i)) {
            continue;
        }
        if (entity->kind == CY_ENTITY_WALKER) {
            check_walker(lint, i);
        } else if (stays_in_walls(lint, entity)) {
            linter_warn_at_entity(lint, i, NULL, "is in a wall, and never comes out");
        }
    }
    check_respawns(lint);
}
