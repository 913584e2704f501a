#include "view/cell_art.h"

#include "view/scene/cells/items.h"
#include "view/scene/cells/terrain.h"

static const SDL_Color sand = {246, 203, 130, 255};
static const SDL_Color frost = {184, 242, 247, 255};

#define SLOPE_ART                                                                                  \
    {                                                                                              \
        CELL_LAYER_TERRAIN, SCHEMATIC_ROCK, SYMBOL_SQUARE, .draw = terrain_draw_slope              \
    }
#define HAZARD_ART(symbol, x)                                                                      \
    {                                                                                              \
        CELL_LAYER_TERRAIN, SCHEMATIC_HAZARD, symbol, .sprite = { x, 0, 16, 16 }                   \
    }

static const cell_art table[CELL_KIND_COUNT] = {
    [CY_CELL_SOLID] = {CELL_LAYER_TERRAIN, SCHEMATIC_ROCK, SYMBOL_SQUARE,
                       .draw = terrain_draw_rock},
    [CY_CELL_ONE_WAY] = {CELL_LAYER_TERRAIN, SCHEMATIC_LEDGE, SYMBOL_THIN_TOP,
                         .draw = terrain_draw_ledge, .dust = &sand, .hard_footsteps = true},
    [CY_CELL_SLOPE_RISE] = SLOPE_ART,
    [CY_CELL_SLOPE_FALL] = SLOPE_ART,
    [CY_CELL_GENTLE_RISE_LOW] = SLOPE_ART,
    [CY_CELL_GENTLE_RISE_HIGH] = SLOPE_ART,
    [CY_CELL_GENTLE_FALL_HIGH] = SLOPE_ART,
    [CY_CELL_GENTLE_FALL_LOW] = SLOPE_ART,
    [CY_CELL_ICE] = {CELL_LAYER_TERRAIN, SCHEMATIC_ICE, SYMBOL_SQUARE, .draw = terrain_draw_ice,
                     .dust = &frost, .hard_footsteps = true, .footstep_semitones = 9,
                     .standing_label = "grounded on ice"},
    [CY_CELL_CRUMBLE] = {CELL_LAYER_ITEMS, SCHEMATIC_FRAGILE, SYMBOL_BRICK,
                         .draw = items_draw_crumble, .dust = &sand},
    [CY_CELL_LADDER] = {CELL_LAYER_TERRAIN, SCHEMATIC_LADDER, SYMBOL_RUNGS,
                        .draw = terrain_draw_ladder},
    [CY_CELL_SPRING] = {CELL_LAYER_ITEMS, SCHEMATIC_DEVICE, SYMBOL_LOWER_HALF,
                        .draw = items_draw_spring},
    [CY_CELL_SPIKE_UP] = HAZARD_ART(SYMBOL_SPIKES, 96),
    [CY_CELL_SPIKE_DOWN] = HAZARD_ART(SYMBOL_SPIKES, 112),
    [CY_CELL_SPIKE_LEFT] = HAZARD_ART(SYMBOL_SPIKES, 128),
    [CY_CELL_SPIKE_RIGHT] = HAZARD_ART(SYMBOL_SPIKES, 144),
    [CY_CELL_THORNS] = HAZARD_ART(SYMBOL_DIAMOND, 160),
    [CY_CELL_COIN] = {CELL_LAYER_ITEMS, SCHEMATIC_PICKUP, SYMBOL_DISC, .draw = items_draw_coin},
    [CY_CELL_CHECKPOINT] = {CELL_LAYER_TALL, SCHEMATIC_CHECKPOINT, SYMBOL_POLE,
                            .draw = items_draw_checkpoint},
    [CY_CELL_GOAL] = {CELL_LAYER_TALL, SCHEMATIC_GOAL, SYMBOL_CHEQUERS, .draw = items_draw_goal},
};

const cell_art *cell_art_of(cy_cell cell)
{
    return &table[cell];
}
