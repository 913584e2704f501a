/* Turns the cells, solid entities, host's boxes and level edges in an area into a list of
 * obstacles. */
#include <string.h>

#include "core/collision/obstacles.h"
#include "core/objects/behaviour.h"

enum {
    GATHER_MARGIN = CY_ONE * 5 / 16, /* enough for every query of an ordinary tick */
    HOST_BOX_MARGIN = 4200 * CY_ONE  /* round the largest grid; a body never gets further out */
};

static void gather_add(obstacle_list *obstacles, box area, uint32_t traits, int32_t source)
{
    obstacles->list[obstacles->count++] = (obstacle){area, traits, source};
}

NOINLINE static void gather_special_cell(obstacle_list *obstacles, int32_t column, int32_t row,
                                         cy_cell cell)
{
    const cy_world *world = obstacles->world;
    uint32_t traits = world->cell_types[cell].traits;
    if ((traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0 && world->cell_types[cell].can_vanish &&
        cy_state_cell(obstacles->state, world, column, row) == CY_CELL_EMPTY) {
        return;
    }
    if ((traits & TRAIT_LADDER) != 0 && world_cell(world, column, row - 1) != cell) {
        traits |= TRAIT_ONE_WAY; /* a ladder's top can be stood on */
    }
    obstacles->traits |= traits;
    if ((traits & (TRAIT_SOLID | TRAIT_ONE_WAY)) != 0) {
        traits |= (traits & TRAIT_BLOCK) != 0 ? TRAIT_GRIP : 0;
        gather_add(obstacles, box_of_cell(column, row), traits, (int32_t)cell);
    }
}

/* Plain solid cells side by side become one obstacle, so that a floor costs one entry. */
static void gather_row(obstacle_list *obstacles, int32_t row, int32_t first, int32_t end)
{
    const uint8_t *cells = &obstacles->world->cells[(ptrdiff_t)row * obstacles->world->width];
    for (int32_t column = first; column < end; column++) {
        if (cells[column] == CY_CELL_EMPTY) {
            continue;
        }
        if (cells[column] != CY_CELL_SOLID) {
            gather_special_cell(obstacles, column, row, (cy_cell)cells[column]);
            continue;
        }
        box run = box_of_cell(column, row);
        while (column + 1 < end && cells[column + 1] == CY_CELL_SOLID) {
            column++;
        }
        run.right = (column + 1) * CY_ONE;
        gather_add(obstacles, run, TRAIT_BLOCK | TRAIT_GRIP, 0);
    }
}

static uint64_t load_eight(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Most rows are empty, and one load shows that for up to eight cells. */
static void gather_rows(obstacle_list *obstacles, int32_t left, int32_t top, int32_t right,
                        int32_t bottom)
{
    static const uint8_t mask_bytes[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    const uint8_t *cells = obstacles->world->cells;
    const ptrdiff_t width = obstacles->world->width;
    for (; left < right; left += 8) {
        const int32_t span = int_min(right - left, 8);
        const uint64_t wanted = load_eight(&mask_bytes[8 - span]);
        ptrdiff_t start = top * width + left;
        for (int32_t row = top; row < bottom; row++, start += width) {
            if ((load_eight(&cells[start]) & wanted) != 0) {
                gather_row(obstacles, row, left, left + span);
            }
        }
    }
}

static void gather_platform(obstacle_list *obstacles, box area, bool one_way, int32_t platform)
{
    if (box_overlaps(area, obstacles->covered)) {
        const uint32_t shape = one_way ? TRAIT_ONE_WAY : TRAIT_BLOCK | TRAIT_GRIP;
        obstacles->traits |= TRAIT_PLATFORM | shape;
        gather_add(obstacles, area, TRAIT_PLATFORM | shape, platform);
    }
}

static box within_limits(box b)
{
    const cy_fixed low = -HOST_BOX_MARGIN;
    const cy_fixed high = WORLD_MAX_SIDE * CY_ONE + HOST_BOX_MARGIN;
    return (box){int_clamp(b.left, low, high), int_clamp(b.top, low, high),
                 int_clamp(b.right, low, high), int_clamp(b.bottom, low, high)};
}

/* A host may give any numbers at all. */
static cy_box host_box_move(const cy_box *given)
{
    const box from = within_limits(given->from);
    const box to = within_limits(given->to);
    if (box_is_empty(to)) {
        return (cy_box){box_nowhere(), box_nowhere(), false};
    }
    const cy_fixed furthest =
        int_max(int_max(int_abs(to.left - from.left), int_abs(to.right - from.right)),
                int_max(int_abs(to.top - from.top), int_abs(to.bottom - from.bottom)));
    const bool appears = box_is_empty(from) || furthest > HOST_BOX_MAX_MOVE;
    return (cy_box){appears ? to : from, to, given->one_way};
}

cy_box obstacles_platform_move(const obstacle_list *obstacles, int32_t platform)
{
    const cy_world *world = obstacles->world;
    const uint32_t tick = obstacles->state->tick;
    if (platform >= 0 && platform < world->entity_count) {
        return (cy_box){world_entity_box(world, platform, tick - 1),
                        world_entity_box(world, platform, tick), world->entities[platform].one_way};
    }
    const int32_t index = platform - FIRST_HOST_BOX;
    if (obstacles->host != NULL && index >= 0 && index < obstacles->host->box_count) {
        return host_box_move(&obstacles->host->boxes[index]);
    }
    return (cy_box){box_nowhere(), box_nowhere(), false};
}

NOINLINE static void gather_objects(obstacle_list *obstacles)
{
    const cy_world *world = obstacles->world;
    const entity_list near = world_entities_near(world, box_middle(obstacles->covered));
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        if ((entity->type->traits & OBJECT_SOLID) != 0 &&
            box_overlaps(entity->range, obstacles->covered) &&
            entity_is_solid(entity, obstacles->state, obstacles->spared)) {
            gather_platform(obstacles,
                            world_entity_box(world, near.items[i], obstacles->state->tick),
                            entity->one_way, near.items[i]);
        }
    }
    for (int32_t i = 0; obstacles->host != NULL && i < obstacles->host->box_count; i++) {
        const cy_box move = host_box_move(&obstacles->host->boxes[i]);
        if (FIRST_HOST_BOX + i != obstacles->left_out) {
            gather_platform(obstacles, move.to, move.one_way, FIRST_HOST_BOX + i);
        }
    }
}

void obstacles_gather(obstacle_list *obstacles, box area)
{
    const cy_world *world = obstacles->world;
    int32_t left = fixed_cell(area.left - GATHER_MARGIN - 1);
    int32_t right = fixed_cell(area.right + GATHER_MARGIN) + 1;
    const int32_t top = fixed_cell(area.top - GATHER_MARGIN - 1);
    const int32_t bottom = fixed_cell(area.bottom + GATHER_MARGIN) + 1;
    const box covered = {left * CY_ONE, top * CY_ONE, right * CY_ONE, bottom * CY_ONE};
    obstacles->covered = covered;
    obstacles->traits = 0;
    obstacles->count = 0;

    /* The edges give no grip, or every level could be left by climbing them. */
    if (left < 0) {
        gather_add(obstacles, (box){covered.left, covered.top, 0, covered.bottom}, TRAIT_BLOCK, 0);
        left = 0;
    }
    if (right > world->width) {
        const box edge = {world->width * CY_ONE, covered.top, covered.right, covered.bottom};
        gather_add(obstacles, edge, TRAIT_BLOCK, 0);
        right = world->width;
    }
    gather_rows(obstacles, left, int_max(top, 0), right, int_min(bottom, world->height));
    if (obstacles->has_objects) {
        gather_objects(obstacles);
    }
}
