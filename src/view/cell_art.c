#include "view/cell_art.h"

#include "base/translate.h"

static const SDL_Color sand = {246, 203, 130, 255};
static const SDL_Color frost = {184, 242, 247, 255};

#define SLOPE CELL_LAYER_TERRAIN, SCHEMATIC_ROCK, SYMBOL_SQUARE, .draw = terrain_draw_slope
#define HAZARD CELL_LAYER_TERRAIN, SCHEMATIC_HAZARD

static const cell_art table[CELL_KIND_COUNT] = {
    [CY_CELL_SOLID] = {CELL_LAYER_TERRAIN, SCHEMATIC_ROCK, SYMBOL_SQUARE,
                       .draw = terrain_draw_rock},
    [CY_CELL_ONE_WAY] = {CELL_LAYER_TERRAIN, SCHEMATIC_LEDGE, SYMBOL_THIN_TOP,
                         .draw = terrain_draw_ledge, .dust = &sand, .hard_footsteps = true},
    [CY_CELL_SLOPE_RISE] = {SLOPE},
    [CY_CELL_SLOPE_FALL] = {SLOPE},
    [CY_CELL_GENTLE_RISE_LOW] = {SLOPE},
    [CY_CELL_GENTLE_RISE_HIGH] = {SLOPE},
    [CY_CELL_GENTLE_FALL_HIGH] = {SLOPE},
    [CY_CELL_GENTLE_FALL_LOW] = {SLOPE},
    [CY_CELL_ICE] = {CELL_LAYER_TERRAIN, SCHEMATIC_ICE, SYMBOL_SQUARE, .draw = terrain_draw_ice,
                     .dust = &frost, .hard_footsteps = true, .footstep_semitones = 9,
                     .standing_label = TR_MARK("grounded on ice")},
    [CY_CELL_CRUMBLE] = {CELL_LAYER_ITEMS, SCHEMATIC_FRAGILE, SYMBOL_BRICK,
                         .draw = items_draw_crumble, .dust = &sand},
    [CY_CELL_LADDER] = {CELL_LAYER_TERRAIN, SCHEMATIC_LADDER, SYMBOL_RUNGS,
                        .draw = terrain_draw_ladder},
    [CY_CELL_SPRING] = {CELL_LAYER_ITEMS, SCHEMATIC_DEVICE, SYMBOL_LOWER_HALF,
                        .draw = items_draw_spring},
    [CY_CELL_SPIKE_UP] = {HAZARD, SYMBOL_SPIKES, .sprite = {96, 0, 16, 16}},
    [CY_CELL_SPIKE_DOWN] = {HAZARD, SYMBOL_SPIKES, .sprite = {112, 0, 16, 16}},
    [CY_CELL_SPIKE_LEFT] = {HAZARD, SYMBOL_SPIKES, .sprite = {128, 0, 16, 16}},
    [CY_CELL_SPIKE_RIGHT] = {HAZARD, SYMBOL_SPIKES, .sprite = {144, 0, 16, 16}},
    [CY_CELL_THORNS] = {HAZARD, SYMBOL_DIAMOND, .sprite = {160, 0, 16, 16}},
    [CY_CELL_COIN] = {CELL_LAYER_ITEMS, SCHEMATIC_PICKUP, SYMBOL_DISC, .draw = items_draw_coin},
    [CY_CELL_CHECKPOINT] = {CELL_LAYER_TALL, SCHEMATIC_CHECKPOINT, SYMBOL_POLE,
                            .draw = items_draw_checkpoint},
    [CY_CELL_GOAL] = {CELL_LAYER_TALL, SCHEMATIC_GOAL, SYMBOL_CHEQUERS, .draw = items_draw_goal},
    [CY_CELL_BREAKABLE] = {CELL_LAYER_ITEMS, SCHEMATIC_FRAGILE, SYMBOL_MASONRY,
                           .draw = items_draw_breakable, .hard_footsteps = true},
};

const cell_art *cell_art_of(cy_cell cell)
{
    return &table[cell];
}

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
