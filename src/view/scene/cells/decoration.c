/* Draws the plants and stones that stand on rock or hang from it. */
#include "view/cell_art.h"
#include "view/noise.h"
#include "view/object_art.h"

enum {
    SMALL_KINDS = 8,
    HANGING_KINDS = 4,
    TALL_KINDS = 4,
    TALL_TILES = 3,
    TALL_SPACING = 7 /* at most one in each group of this many columns */
};

static const SDL_Rect first_small = {0, 16, 16, 16};
static const SDL_Rect first_hanging = {128, 16, 16, 16};
static const SDL_Rect first_tall = {0, 32, 32, 48};

/* The chance that a cell on a floor, or under a ceiling, is decorated. */
static const double small_chance = 0.42;
static const double hanging_chance = 0.3;

/* Whether a tall plant in this area would cover the spawn or an object. */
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
        if (!object_art_of(entity->kind)->allows_plants && box_overlaps(entity->range, area)) {
            return true;
        }
    }
    return false;
}

/* A tall plant needs firm ground and clear air, so that it hides nothing that matters. */
static bool fits_tall_plant(const autotile_grid *grid, int32_t column, int32_t row)
{
    const uint32_t group = (uint32_t)column / TALL_SPACING;
    if ((uint32_t)column % TALL_SPACING != noise_bits((int32_t)group, row) % (TALL_SPACING - 2)) {
        return false;
    }
    for (int32_t x = column - 1; x <= column + 1; x++) {
        if (autotile_cell(grid, x, row + 1) != CY_CELL_SOLID) {
            return false;
        }
        for (int32_t y = row; y > row - TALL_TILES; y--) {
            if (autotile_cell(grid, x, y) != CY_CELL_EMPTY) {
                return false;
            }
        }
    }
    return !is_occupied(grid->world, box_union(box_of_cell(column - 1, row - TALL_TILES + 1),
                                               box_of_cell(column + 1, row)));
}

static void decorate(const draw_context *ctx, int32_t column, int32_t row)
{
    const autotile_grid *grid = &ctx->grid;
    const vec2 foot = {column + 0.5, row + 1};
    const uint32_t kind = noise_bits(row, column);
    if (autotile_cell(grid, column, row + 1) == CY_CELL_SOLID) {
        if (fits_tall_plant(grid, column, row)) {
            context_blit_standing(ctx, ctx->theme->props,
                                  sheet_frame(first_tall, (int)(kind % TALL_KINDS)), foot);
        } else if (noise_fraction(column, row) < small_chance) {
            context_blit_standing(ctx, ctx->theme->props,
                                  sheet_frame(first_small, (int)(kind % SMALL_KINDS)), foot);
        }
    } else if (autotile_cell(grid, column, row - 1) == CY_CELL_SOLID &&
               noise_fraction(column, row) < hanging_chance) {
        context_blit_standing(ctx, ctx->theme->props,
                              sheet_frame(first_hanging, (int)(kind % HANGING_KINDS)), foot);
    }
}

void decoration_draw(const draw_context *ctx)
{
    const cell_range cells = viewport_cells(&ctx->view, 0);
    for (int32_t row = cells.top; row < cells.bottom + TALL_TILES - 1; row++) {
        for (int32_t column = cells.left - 1; column < cells.right + 1; column++) {
            if (autotile_cell(&ctx->grid, column, row) == CY_CELL_EMPTY) {
                decorate(ctx, column, row);
            }
        }
    }
}
