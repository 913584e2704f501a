#include "analysis/playtest/focus.h"

#include "analysis/playtest/marks.h"

/* In free cells. */
enum {
    NEAR_MISS = 4,
    BESIDE_THE_WAY = 2
};

bool focus_create(focus *lens, const cy_world *world)
{
    *lens = (focus){0};
    return guide_create(&lens->field, world);
}

void focus_free(focus *lens)
{
    guide_free(&lens->field);
}

static bool is_new_floor(const cy_world *world, const uint8_t *marks, int32_t column, int32_t row)
{
    return (world_traits_at(world, column, row) & (TRAIT_BLOCK | TRAIT_ONE_WAY)) != 0 &&
           (marks[(ptrdiff_t)row * world->width + column] & REACH_STOOD) == 0;
}

/* Row -1 is the sky, in which a body can stand on the top row. */
static bool is_wanted(const frontier *edge, const uint8_t *marks, int32_t column, int32_t row)
{
    const cy_world *world = edge->world;
    const cy_cell cell = world_cell(world, column, row);
    const uint32_t here = cell_shape_of(cell)->traits;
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
    return edge->vigour[at] == 0 && (here | (around & ~(uint32_t)TRAIT_ITEM)) != 0;
}

/* A platform is wanted all along its path, and wind or a bumper where it has not been entered. */
static void add_entity(guide *field, const frontier *edge, const world_entity *entity)
{
    const box cells = frontier_cells_under(edge, entity->range);
    for (int32_t row = cells.top; row <= cells.bottom; row++) {
        for (int32_t column = cells.left; column <= cells.right; column++) {
            if (entity->kind == CY_ENTITY_PLATFORM ||
                edge->vigour[(ptrdiff_t)row * edge->world->width + column] == 0) {
                guide_add(field, column, row);
            }
        }
    }
}

static void aim_at_the_wanted(guide *field, const frontier *edge, const uint8_t *marks)
{
    const cy_world *world = edge->world;
    guide_clear(field);
    for (int32_t row = -1; row < world->height; row++) {
        for (int32_t column = 0; column < world->width; column++) {
            if (is_wanted(edge, marks, column, row)) {
                guide_add(field, column, row);
            }
        }
    }
    for (int32_t i = 0; i < world->entity_count; i++) {
        if (world->entities[i].kind != CY_ENTITY_TRIGGER && !edge->has_ridden[i]) {
            add_entity(field, edge, &world->entities[i]);
        }
    }
    guide_spread(field);
}

/* Parents come before their children, so one pass backwards notes each way whole. */
static void note_near_misses(const focus *lens, tree *kept)
{
    for (size_t i = kept->count; i-- > 0;) {
        tree_node *node = &kept->nodes[i];
        if (guide_at_feet(&lens->field, node->feet) <= NEAR_MISS ||
            (node->note == lens->aimings && !node->grounded)) {
            node->note = lens->aimings;
            kept->nodes[node->parent].note = lens->aimings;
        }
    }
}

void focus_aim(focus *lens, const frontier *edge, const uint8_t *marks, tree *kept)
{
    lens->aimings++;
    lens->extent = FOCUS_NEAR_MISSES;
    aim_at_the_wanted(&lens->field, edge, marks);
    note_near_misses(lens, kept);
    guide_clear(&lens->field);
    for (size_t i = 0; i < kept->count; i++) {
        const tree_node *node = &kept->nodes[i];
        if (node->note == lens->aimings) {
            guide_add(&lens->field, fixed_cell(node->feet.x), fixed_cell(node->feet.y - 1));
        }
    }
    guide_spread(&lens->field);
}

bool focus_covers(const focus *lens, cy_vec feet)
{
    return lens->extent == FOCUS_EVERYWHERE ||
           (lens->extent == FOCUS_NEAR_MISSES &&
            guide_at_feet(&lens->field, feet) <= BESIDE_THE_WAY);
}
