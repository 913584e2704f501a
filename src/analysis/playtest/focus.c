#include "analysis/playtest/focus.h"

#include "analysis/playtest/marks.h"

/* In free cells. */
enum {
    NEAR_MISS_DISTANCE = 4,
    FOCUS_RADIUS = 2
};

bool focus_create(focus *f, const cy_world *world)
{
    *f = (focus){0};
    return distance_field_create(&f->distances, world);
}

void focus_free(focus *f)
{
    distance_field_free(&f->distances);
}

static bool is_new_floor(const cy_world *world, const uint8_t *marks, int32_t column, int32_t row)
{
    return (world_traits_at(world, column, row) & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0 &&
           (marks[(ptrdiff_t)row * world->width + column] & REACH_STOOD) == 0;
}

/* Row -1 is the sky, in which a body can stand on the top row. */
static bool is_unreached_place(const coverage *covered, const uint8_t *marks, int32_t column,
                               int32_t row)
{
    const cy_world *world = covered->world;
    const cy_cell cell = world_cell(world, column, row);
    const uint32_t here = cell_type_of(cell)->traits;
    if ((here & (TRAIT_BLOCK | TRAIT_SLOPE | TRAIT_HAZARD)) != 0) {
        return false;
    }
    if (row + 1 < world->height && is_new_floor(world, marks, column, row + 1)) {
        return true;
    }
    if (row < 0) {
        return false;
    }
    const ptrdiff_t at = (ptrdiff_t)row * world->width + column;
    if (cell == CY_CELL_COIN) {
        return (marks[at] & REACH_TOUCHED) == 0;
    }
    const uint32_t around = world_traits_at(world, column - 1, row) |
                            world_traits_at(world, column + 1, row) |
                            world_traits_at(world, column, row + 1);
    return covered->moves_left_rank[at] == 0 && (here | (around & ~(uint32_t)TRAIT_ITEM)) != 0;
}

/* A solid entity is a target all along its path, and any other where it has not been entered. */
static void add_entity(distance_field *field, const coverage *covered, const world_entity *entity)
{
    const box cells = coverage_cells_under(covered, entity->range);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if ((entity->type->traits & OBJECT_SOLID) != 0 ||
                covered->moves_left_rank[(ptrdiff_t)row * covered->world->width + column] == 0) {
                distance_field_add_target(field, column, row);
            }
        }
    }
}

static void target_unreached_places(distance_field *field, const coverage *covered,
                                    const uint8_t *marks)
{
    const cy_world *world = covered->world;
    distance_field_clear(field);
    for (int32_t row = -1; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            if (is_unreached_place(covered, marks, column, row)) {
                distance_field_add_target(field, column, row);
            }
        }
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        if ((world->entities[i].type->traits & OBJECT_PASSIVE) == 0 && !covered->has_ridden[i]) {
            add_entity(field, covered, &world->entities[i]);
        }
    }
    distance_field_compute(field);
}

/* Parents come before their children, so one pass backwards tags each path back to the ground. */
static void tag_near_misses(const focus *f, search_tree *tree)
{
    for (size_t i = tree->count; i-- > 0;) {
        tree_node *node = &tree->nodes[i];
        if (distance_field_at_feet(&f->distances, node->feet) <= NEAR_MISS_DISTANCE ||
            (node->tag == f->generation && !node->grounded)) {
            node->tag = f->generation;
            tree->nodes[node->parent].tag = f->generation;
        }
    }
}

void focus_update(focus *f, const coverage *covered, const uint8_t *marks, search_tree *tree)
{
    f->generation++;
    f->extent = FOCUS_NEAR_MISSES;
    target_unreached_places(&f->distances, covered, marks);
    tag_near_misses(f, tree);
    distance_field_clear(&f->distances);
    for (size_t i = 0; i < tree->count; i++) {
        const tree_node *node = &tree->nodes[i];
        if (node->tag == f->generation) {
            distance_field_add_target(&f->distances, fixed_cell(node->feet.x),
                                      fixed_cell(node->feet.y - 1));
        }
    }
    distance_field_compute(&f->distances);
}

bool focus_covers(const focus *f, cy_vec feet)
{
    return f->extent == FOCUS_EVERYWHERE ||
           (f->extent == FOCUS_NEAR_MISSES &&
            distance_field_at_feet(&f->distances, feet) <= FOCUS_RADIUS);
}
