#include "analysis/lint/checks.h"

enum {
    WALL_CLEARANCE = CY_ONE / 8 /* of a walker's head and feet, which may graze a block */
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

/* A flyer or saw may be sunk in a wall, or hide in one and come out. It is wrong if none shows. */
static bool stays_in_walls(linter *lint, const world_entity *enemy)
{
    for (int32_t i = 0; i < entity_route_count(enemy); i++) {
        const cy_vec from = entity_route_point(enemy, i);
        if (from.y < 0 || linter_find_cell_on_segment(lint, from, entity_leg_end(enemy, i),
                                                      enemy->size, is_not_wall, NULL)) {
            return false;
        }
    }
    return lint->steps_left > 0;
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
}
