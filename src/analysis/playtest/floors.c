#include "analysis/playtest/floors.h"

bool entity_is_strong_wind(const playtest_task *task, const world_entity *entity)
{
    return entity->kind == CY_ENTITY_WIND &&
           (entity->velocity.y < 0 ||
            int_abs(entity->velocity.x) >= rule_top_speed(task->tuning->rule));
}

cy_fixed cell_edge_level(const cy_world *world, int32_t column, int32_t row, side edge)
{
    const cell_type *type = world_cell_type(world, column, row);
    if ((type->traits & TRAIT_SLOPE) == 0) {
        return row * CY_ONE;
    }
    return (row + 1) * CY_ONE - (edge == SIDE_LEFT ? type->left_height : type->right_height);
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
static int32_t spring_or_wind_at(const playtest_task *task, const player *p)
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
        if (entity_is_strong_wind(task, entity) && box_overlaps(entity->range, body)) {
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
    const int32_t spring_or_wind =
        task->floors->has_spring_or_wind ? spring_or_wind_at(task, p) : NO_FLOOR;
    if (spring_or_wind != NO_FLOOR || !player_is_standing(p)) {
        return spring_or_wind;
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

int32_t floor_row_at(const playtest_task *task, int32_t id, int32_t column)
{
    int32_t row = floor_of(task, id)->cells.top;
    while (floor_of_cell(task, column, row) != id) {
        row++;
    }
    return row;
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
    const int32_t row = floor_row_at(task, id, column);
    const cy_fixed left = cell_edge_level(task->world, column, row, SIDE_LEFT);
    const cy_fixed right = cell_edge_level(task->world, column, row, SIDE_RIGHT);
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
        cy_step(task->world, task->tuning, &placed, controls_input(task->tuning, CONTROL_UP), NULL);
    }
    if (floor_under_body(task, &placed) != id || task_outcome(task, &placed) != OUTCOME_ALIVE) {
        return false;
    }
    *state = placed;
    return true;
}
