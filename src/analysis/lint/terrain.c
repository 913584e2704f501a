#include "analysis/distance_field.h"
#include "analysis/lint/checks.h"

/* Returns whether the body fits at the spawn. */
static bool check_spawn(linter *lint)
{
    const box body = linter_body_at(lint, lint->world->spawn);
    const bool buried = linter_find_cell(lint, body, cell_is_block, NULL);
    if (buried) {
        linter_warn_of_ground(
            lint, linter_cell_at(lint, lint->world->spawn), "spawn",
            "is buried: the body does not fit, and will start squeezed or at the nearest "
            "free place");
    }
    return !buried;
}

static void check_cell(const linter *lint, grid_cell place, bool is_buried)
{
    const cell_type *type = world_cell_type(lint->world, place.column, place.row);
    if (type->is_objective && is_buried) {
        linter_warn_of_ground(lint, place, type->name, "is buried: walls part it from the spawn");
    }
    if (type->partner_side != 0 &&
        world_cell(lint->world, place.column + type->partner_side, place.row) != type->partner) {
        char problem[64];
        snprintf(problem, sizeof problem, "is only half: \"%c\" needs a \"%c\" on its %s",
                 type->symbol, cell_type_of(type->partner)->symbol,
                 type->partner_side > 0 ? "right" : "left");
        linter_warn_at_cell(lint, place, "gentle slope", problem);
    }
}

/* Whether the search went through all the cells under a box, and the spawn reaches none. */
static bool is_walled_off(linter *lint, const distance_field *from_spawn, box area)
{
    const box cells = world_cells_under(lint->world, area);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (distance_field_at(from_spawn, column, row) != DISTANCE_UNREACHABLE ||
                lint->steps_left-- <= 0) {
                return false;
            }
        }
    }
    return area.top >= 0;
}

static void check_items(linter *lint, const distance_field *from_spawn)
{
    for (int32_t i = 0; i < lint->world->entity_count; i++) {
        const world_entity *entity = &lint->world->entities[i];
        if ((entity->type->traits & OBJECT_ITEM) != 0 && linter_entity_is_in_level(lint, i) &&
            is_walled_off(lint, from_spawn, entity->range)) {
            linter_warn_at_entity(lint, i, NULL, "is buried: walls part it from the spawn");
        }
    }
}

/*
 * For an imported map with no goal, where no buried goal can show that the spawn is shut in. Roofs
 * and hollows in the ground are floors too, so only a very small share counts.
 */
static void check_spawn_is_not_shut_in(const linter *lint, const distance_field *from_spawn)
{
    enum {
        LEAST_SHARE = 8 /* the spawn should reach one floor in so many */
    };
    const cy_world *world = lint->world;
    int64_t floors = 0;
    int64_t reached = 0;
    for (int32_t row = 0; row + 1 < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            if (cell_is_block(world_cell(world, column, row + 1)) &&
                !cell_is_block(world_cell(world, column, row))) {
                floors++;
                reached += distance_field_at(from_spawn, column, row) != DISTANCE_UNREACHABLE;
            }
        }
    }
    if (reached * LEAST_SHARE < floors) {
        linter_warn_of_ground(lint, linter_cell_at(lint, world->spawn), "spawn",
                              "is cut off: walls part it from most of the map");
    }
}

void lint_check_terrain(linter *lint)
{
    const cy_world *world = lint->world;
    const bool spawn_is_open = check_spawn(lint);
    distance_field from_spawn = {0};
    const bool has_distances = spawn_is_open && distance_field_create(&from_spawn, world);
    if (has_distances) {
        /* Its neighbours too, since the cell nearest to a spawn above the grid may be a wall. */
        const grid_cell spawn = linter_cell_at(lint, world->spawn);
        for (int32_t offset = -1; offset <= 1; offset++) {
            distance_field_add_target(&from_spawn, spawn.column + offset, spawn.row);
            distance_field_add_target(&from_spawn, spawn.column, spawn.row + offset);
        }
        distance_field_compute(&from_spawn);
    }
    if (has_distances && lint->native_root == NULL && world->goal_count == 0) {
        check_spawn_is_not_shut_in(lint, &from_spawn);
    }
    for (int32_t row = 0; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            check_cell(lint, (grid_cell){column, row},
                       has_distances &&
                           distance_field_at(&from_spawn, column, row) == DISTANCE_UNREACHABLE);
        }
    }
    if (has_distances) {
        check_items(lint, &from_spawn);
    }
    distance_field_free(&from_spawn);
}
