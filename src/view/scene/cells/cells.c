#include "view/scene/cells/cells.h"

#include "view/schematic/schematic.h"

void cells_draw_one(const draw_context *ctx, int32_t column, int32_t row)
{
    const cell_art *art = cell_art_of(autotile_cell(&ctx->grid, column, row));
    if (art->draw != NULL) {
        art->draw(ctx, column, row);
    } else if (art->sprite.w > 0) {
        context_blit(ctx, ctx->sheets->objects, art->sprite, (vec2){column, row});
    }
}

void cells_draw(const draw_context *ctx, cell_layer layer)
{
    const cell_range cells =
        viewport_cells(&ctx->view, layer == CELL_LAYER_TALL ? CELL_MAX_OVERHANG : 0);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            if (cell_art_of(autotile_cell(&ctx->grid, column, row))->layer == layer) {
                cells_draw_one(ctx, column, row);
            }
        }
    }
}

static void fill(void *ctx, SDL_Rect area, SDL_Color colour)
{
    context_fill_pixels(ctx, colour, area);
}

void cells_draw_schematic(const draw_context *ctx)
{
    const SDL_Color dust = ctx->theme->colours[COLOUR_DUST];
    const SDL_Color item = {255, 190, 51, 255};
    const SDL_Color palette[SCHEMATIC_COLOUR_COUNT] = {
        [SCHEMATIC_ROCK] = ctx->theme->colours[COLOUR_ROCK],
        [SCHEMATIC_ICE] = {102, 203, 234, 255},
        [SCHEMATIC_LEDGE] = dust,
        [SCHEMATIC_FRAGILE] = dust,
        [SCHEMATIC_LADDER] = dust,
        [SCHEMATIC_HAZARD] = {226, 61, 79, 255},
        [SCHEMATIC_DEVICE] = item,
        [SCHEMATIC_PICKUP] = item,
        [SCHEMATIC_CHECKPOINT] = item,
        [SCHEMATIC_GOAL] = item,
    };
    const schematic map = {.world = ctx->grid.world, .palette = palette, .extended = &ctx->grid};
    draw_context target = *ctx;
    schematic_draw(&map, &ctx->view, fill, &target);
}
