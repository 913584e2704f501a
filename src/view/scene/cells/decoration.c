#include "view/scene/cells/terrain.h"

enum {
    SMALL_KINDS = 8,
    HANGING_KINDS = 4,
    TALL_KINDS = 4,
    TALL_TILES = 3,
    TALL_SPACING = 7 /* at most one in each stretch of this many columns */
};

static const SDL_Rect first_small = {0, 16, 16, 16};
static const SDL_Rect first_hanging = {128, 16, 16, 16};
static const SDL_Rect first_tall = {0, 32, 32, 48};

static const double small_share = 0.42;
static const double hanging_share = 0.3;

/* Whether the spawn, or any entity but a wind, is in an area. */
static bool is_occupied(const cy_world *world, box area)
{
    const cy_vec spawn = world->spawn;
    if (box_overlaps(area, (box){spawn.x, spawn.y - CY_ONE, spawn.x + 1, spawn.y})) {
        return true;
    }
    const entity_list near =
        world->entity_count > 0 ? world_entities_near(world, box_middle(area)) : (entity_list){0};
    for (int32_t i = 0; i < near.count; i++) {
        const world_entity *entity = &world->entities[near.items[i]];
        if (entity->kind != CY_ENTITY_WIND && box_overlaps(entity->range, area)) {
            return true;
        }
    }
    return false;
}

/* A tall plant needs firm ground and clear air, so that it hides nothing that matters. */
static bool suits_tall(const land *l, int32_t column, int32_t row)
{
    const uint32_t stretch = (uint32_t)column / TALL_SPACING;
    if ((uint32_t)column % TALL_SPACING != scatter((int32_t)stretch, row) % (TALL_SPACING - 2)) {
        return false;
    }
    for (int32_t x = column - 1; x <= column + 1; x++) {
        if (land_cell(l, x, row + 1) != CY_CELL_SOLID) {
            return false;
        }
        for (int32_t y = row; y > row - TALL_TILES; y--) {
            if (land_cell(l, x, y) != CY_CELL_EMPTY) {
                return false;
            }
        }
    }
    return !is_occupied(l->world, box_union(box_of_cell(column - 1, row - TALL_TILES + 1),
                                            box_of_cell(column + 1, row)));
}

static void decorate(const easel *e, const land *l, int32_t column, int32_t row)
{
    const vec2 foot = {column + 0.5, row + 1};
    const uint32_t kind = scatter(row, column);
    if (land_cell(l, column, row + 1) == CY_CELL_SOLID) {
        if (suits_tall(l, column, row)) {
            easel_stand(e, e->theme->props, sheet_frame(first_tall, (int)(kind % TALL_KINDS)),
                        foot);
        } else if (scatter_share(column, row) < small_share) {
            easel_stand(e, e->theme->props, sheet_frame(first_small, (int)(kind % SMALL_KINDS)),
                        foot);
        }
    } else if (land_cell(l, column, row - 1) == CY_CELL_SOLID &&
               scatter_share(column, row) < hanging_share) {
        easel_stand(e, e->theme->props, sheet_frame(first_hanging, (int)(kind % HANGING_KINDS)),
                    foot);
    }
}

void terrain_draw_decoration(const easel *e, const land *l)
{
    const cell_range cells = viewport_cells(&e->view, 0);
    for (int32_t row = cells.top; row < cells.bottom + TALL_TILES - 1; row++) {
        for (int32_t column = cells.left - 1; column < cells.right + 1; column++) {
            if (land_cell(l, column, row) == CY_CELL_EMPTY) {
                decorate(e, l, column, row);
            }
        }
    }
}
