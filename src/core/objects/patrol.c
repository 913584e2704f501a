/* Distances are measured in the direction of walking, so that mirrored levels round alike. */
#include "core/objects/patrol.h"

/* What a walker starts on: a cell, or an entity that stands still. */
typedef struct patrol_floor {
    int32_t column, row;
    const world_entity *entity; /* NULL for a cell */
    cy_fixed y;                 /* of the surface under the walker's middle */
} patrol_floor;

/* The floor on one side of a walker, column by column from the one that it starts in. */
typedef struct patrol_side {
    int32_t direction; /* -1 or 1 */
    cy_fixed origin;   /* the x at which the first column begins */
    int32_t columns;
    cy_fixed y[WALKER_MAX_PATROL + 1]; /* where each column begins, and where the last ends */
} patrol_side;

static bool is_floor_cell(const cy_world *world, int32_t column, int32_t row)
{
    const uint32_t traits = world_traits_at(world, column, row);
    const bool is_ladder_top =
        (traits & ~world_traits_at(world, column, row - 1) & TRAIT_LADDER) != 0;
    return (traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0 || is_ladder_top;
}

/* The surface of a floor cell, at a distance into it. */
static cy_fixed floor_cell_y(const cy_world *world, int32_t column, int32_t row, int32_t direction,
                             cy_fixed distance)
{
    const cell_type *type = world_cell_type(world, column, row);
    if ((type->traits & TRAIT_SLOPE) == 0) {
        return row * CY_ONE;
    }
    const cy_fixed near = direction > 0 ? type->left_height : type->right_height;
    const cy_fixed far = direction > 0 ? type->right_height : type->left_height;
    return (row + 1) * CY_ONE - near - fixed_mul(far - near, distance);
}

static bool is_still_solid(const world_entity *entity)
{
    const cy_entity *def = &entity->definition;
    return (entity->type->traits & OBJECT_SOLID) != 0 && (def->speed == 0 || def->path_count == 0);
}

static box entity_start_box(const world_entity *entity)
{
    const cy_vec at = entity->position;
    return box_at(at, entity->size);
}

/* The first floor below a point, in the column that lies ahead of it. INT32_MAX as y if none. */
static patrol_floor floor_below(const cy_world *world, cy_vec point, int32_t direction)
{
    const int32_t column = fixed_cell(direction > 0 ? point.x : point.x - 1);
    const cy_fixed into =
        direction > 0 ? point.x - column * CY_ONE : (column + 1) * CY_ONE - point.x;
    patrol_floor floor = {.column = column, .y = INT32_MAX};
    if ((world_traits_at(world, column, fixed_cell(point.y)) & TRAIT_BLOCK) != 0) {
        return floor;
    }
    for (int32_t row = fixed_cell(point.y); row < world->height && floor.y == INT32_MAX; row++) {
        const bool is_slope = (world_traits_at(world, column, row) & TRAIT_SLOPE) != 0;
        if (is_floor_cell(world, column, row) && (is_slope || row * CY_ONE >= point.y)) {
            floor.row = row;
            floor.y = floor_cell_y(world, column, row, direction, into);
        }
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        const box area = entity_start_box(&world->entities[i]);
        if (is_still_solid(&world->entities[i]) && area.left <= point.x && point.x <= area.right &&
            area.top >= point.y && area.top < floor.y) {
            floor.entity = &world->entities[i];
            floor.y = area.top;
        }
    }
    return floor;
}

static bool has_headroom(const cy_world *world, int32_t column, cy_fixed top, int32_t last_row)
{
    for (int32_t row = fixed_cell(top); row <= last_row; row++) {
        if ((world_traits_at(world, column, row) & (TRAIT_SOLID | TRAIT_HAZARD)) != 0) {
            return false;
        }
    }
    return column >= 0 && column < world->width;
}

/* Finds the cell of a column whose surface begins at a height. A slope up wins over flat floor. */
static bool find_next_row(const cy_world *world, int32_t column, int32_t direction, cy_fixed y,
                          int32_t *row)
{
    for (*row = fixed_cell(y - 1); *row <= fixed_cell(y); ++*row) {
        if (is_floor_cell(world, column, *row) &&
            floor_cell_y(world, column, *row, direction, 0) == y) {
            return true;
        }
    }
    return false;
}

/* Follows the floor for as long as the cells leave room for the walker. */
static void follow_floor(const cy_world *world, patrol_floor floor, cy_fixed height,
                         patrol_side *walk)
{
    const int32_t direction = walk->direction;
    const bool is_on_cells = floor.entity == NULL;
    walk->origin = (floor.column + (direction < 0)) * CY_ONE;
    walk->y[0] = is_on_cells ? floor_cell_y(world, floor.column, floor.row, direction, 0) : floor.y;
    for (walk->columns = 0; walk->columns < WALKER_MAX_PATROL; walk->columns++) {
        const int32_t column = floor.column + direction * walk->columns;
        const bool is_first = walk->columns == 0;
        const cy_fixed near = walk->y[walk->columns];
        if (is_on_cells && !is_first &&
            !find_next_row(world, column, direction, near, &floor.row)) {
            return;
        }
        const cy_fixed far =
            is_on_cells ? floor_cell_y(world, column, floor.row, direction, CY_ONE) : near;
        const int32_t last_row = is_on_cells ? floor.row - 1 : fixed_cell(near - 1);
        if (!is_first && !has_headroom(world, column, int_min(near, far) - height, last_row)) {
            return;
        }
        walk->y[walk->columns + 1] = far;
    }
}

static cy_fixed side_y(const patrol_side *walk, cy_fixed distance)
{
    const int32_t column = int_min(fixed_cell(distance), walk->columns - 1);
    return walk->y[column] +
           fixed_mul(walk->y[column + 1] - walk->y[column], distance - column * CY_ONE);
}

/* How far from the origin the floor ends, or a solid entity stands on it beyond the start. */
static cy_fixed side_length(const cy_world *world, const patrol_side *walk,
                            const world_entity *floor, cy_fixed start, cy_fixed height)
{
    cy_fixed length = walk->columns * CY_ONE;
    for (int32_t i = 0; i < world->entity_count; i++) {
        const world_entity *entity = &world->entities[i];
        const box area = entity_start_box(entity);
        const cy_fixed near =
            walk->direction > 0 ? area.left - walk->origin : walk->origin - area.right;
        if (entity == floor) {
            length = int_min(length, near + entity->size.x);
        } else if (is_still_solid(entity) && !entity->one_way && near >= start && near < length &&
                   area.top < side_y(walk, near) && area.bottom > side_y(walk, near) - height) {
            length = near;
        }
    }
    return length;
}

/* Writes where the feet turn on one side, nearest first, and returns how many places that is. */
static int32_t side_points(const cy_world *world, patrol_floor floor, cy_fixed middle,
                           int32_t direction, cy_vec reach, cy_vec *points)
{
    patrol_side walk = {.direction = direction};
    follow_floor(world, floor, reach.y, &walk);
    const cy_fixed start = (middle - walk.origin) * direction;
    const cy_fixed end = side_length(world, &walk, floor.entity, start, reach.y) - reach.x;
    int32_t count = 0;
    for (int32_t i = 1; i * CY_ONE < end; i++) {
        if (i * CY_ONE > start && walk.y[i + 1] - walk.y[i] != walk.y[i] - walk.y[i - 1]) {
            points[count++] = (cy_vec){walk.origin + direction * i * CY_ONE, walk.y[i]};
        }
    }
    if (end > start) {
        points[count++] = (cy_vec){walk.origin + direction * end, side_y(&walk, end)};
    }
    return count;
}

entity_path patrol_find_path(const cy_world *world, const cy_entity *walker, path_points *scratch)
{
    const cy_vec size = walker->size;
    const int32_t direction = walker->direction == CY_SIDE_LEFT ? -1 : 1;
    const cy_fixed front = size.x / 2;
    const cy_fixed back = size.x - front;
    const cy_fixed left = direction < 0 ? front : back;
    const cy_vec middle = {walker->position.x + left, walker->position.y + size.y / 2};
    const patrol_floor ahead = floor_below(world, middle, direction);
    const patrol_floor behind = floor_below(world, middle, -direction);
    const bool is_on_seam = ahead.column != behind.column;
    const patrol_floor floor = is_on_seam && behind.y < ahead.y ? behind : ahead;
    cy_vec *points = scratch->items;
    if (floor.y == INT32_MAX) {
        points[0] = walker->position;
        return (entity_path){points, 1, 0};
    }

    cy_vec outwards[WALKER_MAX_PATROL];
    const int32_t start =
        side_points(world, floor, middle.x, -direction, (cy_vec){back, size.y}, outwards);
    for (int32_t i = 0; i < start; i++) {
        points[i] = outwards[start - 1 - i];
    }
    points[start] = (cy_vec){middle.x, floor.y};
    const int32_t count =
        start + 1 +
        side_points(world, floor, middle.x, direction, (cy_vec){front, size.y}, &points[start + 1]);
    for (int32_t i = 0; i < count; i++) {
        points[i] = (cy_vec){points[i].x - left, points[i].y - size.y};
    }
    return (entity_path){points, count, start};
}
