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

static bool is_strong_wind(const playtest_task *task, const world_entity *entity)
{
    return entity->kind == CY_ENTITY_WIND &&
           (entity->velocity.y < 0 ||
            int_abs(entity->velocity.x) >= task->tuning->rule[TUNE_WALK_MAX_SPEED]);
}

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
        const bool splits = is_fixed_solid || is_strong_wind(task, entity) ||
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
        return (ground){.exists = true, .kind = FLOOR_RESTLESS};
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

/* The level of a cell's top at its left or right edge. */
static cy_fixed edge_level(const cy_world *world, int32_t column, int32_t row, side edge)
{
    const cell_type *type = world_cell_type(world, column, row);
    if ((type->traits & TRAIT_SLOPE) == 0) {
        return row * CY_ONE;
    }
    return (row + 1) * CY_ONE - (edge == SIDE_LEFT ? type->left_height : type->right_height);
}

static bool add_floor(floor_map *map, floor_run added)
{
    if (!ARRAY_RESERVE(map->items, map->capacity, map->count + 1)) {
        return false;
    }
    map->items[map->count++] = added;
    map->has_restless |= added.kind == FLOOR_RESTLESS;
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
            edge_level(world, column - 1, left_row, SIDE_RIGHT) !=
                edge_level(world, column, row, SIDE_LEFT)) {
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
        if (is_solid || is_strong_wind(task, entity)) {
            has_room = add_entity_floors(map, task, i, is_solid ? FLOOR_FIRM : FLOOR_RESTLESS);
        }
    }
    return has_room;
}

void floor_map_free(floor_map *map)
{
    free(map->items);
    free(map->cell_floors);
}

int32_t floor_of_cell(const playtest_task *task, int32_t column, int32_t row)
{
    const cy_world *world = task->world;
    if (column < 0 || column >= world->width || row < 0 || row >= world->height) {
        return NO_FLOOR;
    }
    return task->floors->cell_floors[world_cell_index(world, column, row)] - 1;
}

int32_t floor_of_entity(const playtest_task *task, int32_t entity, uint32_t tick)
{
    const floor_map *map = task->floors;
    const int64_t period = world_entity_period(task->world, entity);
    for (int32_t id = map->entity_floors[entity];
         id != NO_FLOOR && (size_t)id < map->count && map->items[id].entity == entity; id++) {
        if ((tick + period - map->items[id].first_tick) % period < map->items[id].ticks) {
            return id;
        }
    }
    return NO_FLOOR;
}

/* The spring that the feet are in, or a strong wind in which the body cannot simply stand. */
static int32_t restless_floor_at(const playtest_task *task, const player *p)
{
    const box body = player_box(p);
    const cy_vec middle = box_middle(body);
    const int32_t column = fixed_cell(middle.x);
    const int32_t row = fixed_cell(body.bottom - 1);
    if (world_cell(task->world, column, row) == CY_CELL_SPRING) {
        return floor_of_cell(task, column, row);
    }
    const entity_list near = world_entities_near(task->world, middle);
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &task->world->entities[near.items[i]];
        if (is_strong_wind(task, entity) && box_overlaps(entity->range, body)) {
            return task->floors->entity_floors[near.items[i]];
        }
    }
    return NO_FLOOR;
}

static int32_t ladder_at(const playtest_task *task, cy_vec feet)
{
    for (int32_t row = fixed_cell(feet.y - 1); row >= fixed_cell(feet.y - 1) - 1; row--) {
        const int32_t id = floor_of_cell(task, fixed_cell(feet.x), row);
        if (id != NO_FLOOR && floor_of(task, id)->kind == FLOOR_LADDER) {
            return id;
        }
    }
    return NO_FLOOR;
}

int32_t floor_under_body(const playtest_task *task, const cy_state *state)
{
    const player *p = state_player(state);
    if (player_activity_of(p).mode == MODE_LADDER) {
        return ladder_at(task, state_feet(state));
    }
    const int32_t restless = task->floors->has_restless ? restless_floor_at(task, p) : NO_FLOOR;
    if (restless != NO_FLOOR || !player_is_standing(p)) {
        return restless;
    }
    const int32_t platform = player_activity_of(p).platform;
    if (platform != NO_ENTITY) {
        return floor_of_entity(task, platform, cy_state_tick(state));
    }
    const box body = player_box(p);
    const cy_fixed supports[] = {box_middle(body).x, body.left, body.right - 1};
    /* The stepped mover stands a ray's length above the ground. */
    const int32_t row = fixed_cell(body.bottom + task->tuning->rule[TUNE_RAYS_LENGTH]);
    int32_t found = NO_FLOOR;
    for (size_t i = 0; found == NO_FLOOR && i < sizeof supports / sizeof supports[0]; i++) {
        found = floor_of_cell(task, fixed_cell(supports[i]), fixed_cell(body.bottom));
        found = found != NO_FLOOR ? found : floor_of_cell(task, fixed_cell(supports[i]), row);
        found = found != NO_FLOOR && floor_of(task, found)->kind == FLOOR_LADDER ? NO_FLOOR : found;
    }
    return found;
}

bool floor_is_guarded(const playtest_task *task, int32_t id, const cy_state *state)
{
    if (!floor_of(task, id)->is_patrolled) {
        return false;
    }
    const box body = box_grown(player_box(state_player(state)), CY_ONE);
    const entity_list near = world_entities_near(task->world, state_feet(state));
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &task->world->entities[near.items[i]];
        if ((entity->type->traits & OBJECT_ENEMY) != 0 && box_overlaps(entity->range, body) &&
            cy_entity_is_active(task->world, near.items[i], state)) {
            return true;
        }
    }
    return false;
}

box floor_extent(const playtest_task *task, int32_t id, uint32_t tick)
{
    const floor_run *run = floor_of(task, id);
    if (run->entity != NO_ENTITY) {
        const box area = world_entity_box(task->world, run->entity, tick);
        return (box){area.left, area.top, area.right, area.top};
    }
    return (box){run->cells.left * CY_ONE, run->cells.top * CY_ONE, (run->cells.right + 1) * CY_ONE,
                 run->cells.bottom * CY_ONE};
}

void floor_mark(const playtest_task *task, int32_t id, uint8_t bits, uint8_t *marks)
{
    const box cells = floor_of(task, id)->cells;
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (floor_of_cell(task, column, row) == id) {
                marks[world_cell_index(task->world, column, row)] |= bits;
            }
        }
    }
}

/* The height of a floor of cells at a point, or at its nearest end. */
static cy_fixed floor_level_at(const playtest_task *task, int32_t id, cy_fixed x)
{
    const box cells = floor_of(task, id)->cells;
    const int32_t column = int_clamp(fixed_cell(x), cells.left, cells.right);
    int32_t row = cells.top;
    while (floor_of_cell(task, column, row) != id) {
        row++;
    }
    const cy_fixed left = edge_level(task->world, column, row, SIDE_LEFT);
    const cy_fixed right = edge_level(task->world, column, row, SIDE_RIGHT);
    return left + fixed_mul(right - left, int_clamp(x - column * CY_ONE, 0, CY_ONE));
}

bool floor_put_body(const playtest_task *task, int32_t id, cy_fixed offset, cy_state *state)
{
    const box extent = floor_extent(task, id, cy_state_tick(state));
    const cy_fixed half_width = task->tuning->rule[TUNE_BODY_WIDTH] / 2;
    cy_vec feet = {extent.left + offset, extent.top};
    const bool is_ladder = floor_of(task, id)->kind == FLOOR_LADDER;
    if (is_ladder) {
        feet = box_middle((box){extent.left, extent.top, extent.right, extent.bottom + CY_ONE});
    } else if (floor_of(task, id)->entity == NO_ENTITY) {
        feet.y = int_min(int_min(floor_level_at(task, id, feet.x - half_width),
                                 floor_level_at(task, id, feet.x + half_width - 1)),
                         floor_level_at(task, id, feet.x));
    }
    cy_state placed = *state;
    cy_state_place(&placed, task->world, task->tuning, feet);
    state_release_buttons(&placed);
    if (is_ladder) {
        cy_step(task->world, task->tuning, &placed, controls_input(CONTROL_UP), NULL);
    }
    if (floor_under_body(task, &placed) != id || task_outcome(task, &placed) != OUTCOME_ALIVE) {
        return false;
    }
    *state = placed;
    return true;
}
