/* Finds the floors of a level. */
#include "analysis/playtest/floors.h"

#include "analysis/playtest/search/visited_set.h"
#include "base/array.h"

enum {
    MOST_RIDE_SAMPLES = 512
};

/* What a floor is like at one cell. Neighbours that are alike, and meet, are one floor. */
typedef struct ground {
    bool exists;
    floor_kind kind;
    bool is_patrolled;
    uint64_t surroundings; /* a hash of all that a walking body meets there */
} ground;

/* The free height over a cell, as far as a standing body needs it. */
static cy_fixed headroom_over(const playtest_task *task, int32_t column, int32_t row)
{
    cy_fixed room = 0;
    while (room < task->tuning->rule[TUNE_BODY_HEIGHT]) {
        const cell_type *above = world_cell_type(task->world, column, --row);
        if ((above->traits & (TRAIT_SOLID | TRAIT_HAZARD)) != 0 && !above->can_vanish) {
            break;
        }
        room += CY_ONE;
    }
    return room;
}

static void ground_add_entities(ground *g, const playtest_task *task, box space)
{
    const cy_world *world = task->world;
    const cy_fixed half_width = task->tuning->rule[TUNE_BODY_WIDTH] / 2;
    const box reach = {space.left - half_width, space.top, space.right + half_width, space.bottom};
    const entity_list near = world_entities_near(world, box_middle(space));
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        const uint32_t traits = entity->type->traits;
        const bool is_fixed_solid =
            (traits & OBJECT_SOLID) != 0 && !entity->one_way && entity_route_count(entity) == 1;
        const bool splits = is_fixed_solid || entity_is_strong_wind(task, entity) ||
                            entity->kind == CY_ENTITY_BUMPER || (traits & OBJECT_ENEMY) != 0 ||
                            ((traits & OBJECT_ITEM) != 0 && entity->kind != CY_ENTITY_REFILL);
        if (splits && box_overlaps(entity->range, (traits & OBJECT_ITEM) != 0 ? reach : space)) {
            g->surroundings = key_with(g->surroundings, near.items[i] + 1);
            g->is_patrolled |= (traits & OBJECT_ENEMY) != 0;
        }
    }
}

/* Whether a body in this space has arrived, or is where it must not be. */
static bool is_barred(const playtest_task *task, box space)
{
    bool found = !box_is_empty(task->target) && box_overlaps(space, task->target);
    for (size_t i = 0; i < task->avoided_count; i++) {
        found |= box_overlaps(space, task->avoided[i]);
    }
    return found;
}

static ground ground_at(const playtest_task *task, int32_t column, int32_t row)
{
    const cy_world *world = task->world;
    const int32_t *rule = task->tuning->rule;
    const cy_cell cell = world_cell(world, column, row);
    const uint32_t traits = world_traits_at(world, column, row);
    if (cell == CY_CELL_SPRING) {
        return (ground){.exists = true, .kind = FLOOR_SPRING_OR_WIND};
    }
    const cy_cell above = world_cell(world, column, row - 1);
    if (cell == CY_CELL_LADDER && above == cell) {
        return (ground){.exists = rule[TUNE_LADDER_SPEED] > 0 &&
                                  !is_barred(task, box_of_cell(column, row)),
                        .kind = FLOOR_LADDER};
    }
    const bool is_ladder_top = cell == CY_CELL_LADDER;
    if (((traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) == 0 && !is_ladder_top) ||
        above == CY_CELL_SPRING || cell_is_wall(above)) {
        return (ground){0};
    }
    const cy_fixed height = int_min(headroom_over(task, column, row), rule[TUNE_BODY_HEIGHT]);
    const bool fits_crouched = rule[TUNE_CROUCH_HEIGHT] > 0 && height >= rule[TUNE_CROUCH_HEIGHT];
    ground g = {.exists = height == rule[TUNE_BODY_HEIGHT] || fits_crouched,
                .kind = (traits & TRAIT_CRUMBLE) != 0 ? FLOOR_CRUMBLING : FLOOR_FIRM,
                .surroundings = key_with((uint64_t)height, traits & TRAIT_BREAKABLE)};
    const box space = {column * CY_ONE, row * CY_ONE - height, (column + 1) * CY_ONE, row * CY_ONE};
    for (int32_t over = fixed_cell(space.top); over < row; over++) {
        g.exists &= world_cell(world, column, over) != CY_CELL_GOAL;
        if ((world_traits_at(world, column, over) & TRAIT_BLOCK) != 0) {
            g.surroundings = key_with(g.surroundings, over - row);
        }
    }
    g.exists &= !is_barred(task, space);
    ground_add_entities(&g, task, space);
    return g;
}

static bool add_floor(floor_map *map, floor_run added)
{
    if (!ARRAY_RESERVE(map->items, map->capacity, map->count + 1)) {
        return false;
    }
    map->items[map->count++] = added;
    map->has_spring_or_wind |= added.kind == FLOOR_SPRING_OR_WIND;
    return true;
}

/* Extends the floor that ends just left of the cell, or the ladder above it, or starts another. */
static bool add_ground(floor_map *map, const playtest_task *task, int32_t column, int32_t row,
                       ground g)
{
    const cy_world *world = task->world;
    int32_t *slot = &map->cell_floors[world_cell_index(world, column, row)];
    const box cells = {column, row, column, row};
    int32_t group = (int32_t)map->count;
    const int32_t above = g.kind == FLOOR_LADDER ? slot[-world->width] - 1 : NO_FLOOR;
    if (above != NO_FLOOR && map->items[above].kind == FLOOR_LADDER) {
        map->items[above].cells.bottom = row;
        *slot = above + 1;
        return true;
    }
    for (int32_t left_row = int_max(row - 1, 0);
         g.kind != FLOOR_LADDER && column > 0 && left_row <= int_min(row + 1, world->height - 1);
         left_row++) {
        const int32_t left = map->cell_floors[world_cell_index(world, column - 1, left_row)] - 1;
        if (left == NO_FLOOR || map->items[left].kind == FLOOR_LADDER ||
            cell_edge_level(world, column - 1, left_row, SIDE_RIGHT) !=
                cell_edge_level(world, column, row, SIDE_LEFT)) {
            continue;
        }
        const ground other = ground_at(task, column - 1, left_row);
        if (other.kind == g.kind && other.surroundings == g.surroundings) {
            map->items[left].cells = box_union(map->items[left].cells, cells);
            *slot = left + 1;
            return true;
        }
        group = map->items[left].group;
    }
    *slot = (int32_t)map->count + 1;
    return add_floor(map,
                     (floor_run){g.kind, NO_ENTITY, cells, group, .is_patrolled = g.is_patrolled});
}

/* Whether a body that stands in the middle of a platform meets a wall or a hazard. */
static bool rider_is_blocked(const playtest_task *task, box platform)
{
    const int32_t *rule = task->tuning->rule;
    const cy_fixed middle = box_middle(platform).x;
    const cy_fixed half_width = rule[TUNE_BODY_WIDTH] / 2;
    const box cells = world_cells_under(task->world, (box){middle - half_width,
                                                           platform.top - rule[TUNE_BODY_HEIGHT],
                                                           middle + half_width, platform.top});
    uint32_t traits = 0;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            traits |= world_traits_at(task->world, column, row);
        }
    }
    return (traits & (TRAIT_BLOCK | TRAIT_HAZARD)) != 0;
}

static bool add_entity_floors(floor_map *map, const playtest_task *task, int32_t entity,
                              floor_kind kind)
{
    const cy_world *world = task->world;
    const uint32_t period = (uint32_t)SDL_min(world_entity_period(world, entity), INT32_MAX);
    const uint32_t stride = SDL_max(period / MOST_RIDE_SAMPLES, 1);
    uint32_t blocked = 0;
    while (blocked < period && !rider_is_blocked(task, world_entity_box(world, entity, blocked))) {
        blocked += stride;
    }
    const size_t first = map->count;
    map->entity_floors[entity] = (int32_t)first;
    bool was_blocked = true;
    for (uint32_t tick = blocked; blocked < period && tick < blocked + period; tick += stride) {
        const box area = world_entity_box(world, entity, tick);
        const box cells = world_cells_under(world, area);
        const bool is_blocked = rider_is_blocked(task, area);
        if (was_blocked && !is_blocked &&
            !add_floor(map, (floor_run){kind, entity, cells, (int32_t)map->count,
                                        .first_tick = tick % period})) {
            return false;
        }
        if (!is_blocked) {
            floor_run *run = &map->items[map->count - 1];
            run->cells = box_union(run->cells, cells);
            run->ticks += stride;
        }
        was_blocked = is_blocked;
    }
    const box cells = world_cells_under(world, world->entities[entity].range);
    return map->count > first ||
           add_floor(map, (floor_run){kind, entity, cells, (int32_t)first, .ticks = period});
}

bool floor_map_create(floor_map *map, const playtest_task *task)
{
    const cy_world *world = task->world;
    *map = (floor_map){.cell_floors = calloc(world_cell_count(world), sizeof *map->cell_floors)};
    bool has_room = map->cell_floors != NULL;
    for (int32_t column = 0; has_room && column < world->width; column++) {
        for (int32_t row = 0; has_room && row < world->height; row++) {
            const ground g = ground_at(task, column, row);
            has_room = !g.exists || add_ground(map, task, column, row, g);
        }
    }
    for (int32_t i = 0; has_room && i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const bool is_solid = (entity->type->traits & OBJECT_SOLID) != 0;
        map->entity_floors[i] = NO_FLOOR;
        if (is_solid || entity_is_strong_wind(task, entity)) {
            has_room =
                add_entity_floors(map, task, i, is_solid ? FLOOR_FIRM : FLOOR_SPRING_OR_WIND);
        }
    }
    return has_room;
}

void floor_map_free(floor_map *map)
{
    free(map->items);
    free(map->cell_floors);
}
