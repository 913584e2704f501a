/* How each kind of cell looks and sounds. A new kind needs a row in cell_art.c. */
#ifndef VIEW_CELL_ART_H
#define VIEW_CELL_ART_H

#include "view/scene/draw_context.h"

/* From back to front. */
typedef enum cell_layer {
    CELL_LAYER_NONE,
    CELL_LAYER_TALL, /* art that sticks out of its cell, and so goes behind the terrain */
    CELL_LAYER_TERRAIN,
    CELL_LAYER_ITEMS
} cell_layer;

enum {
    CELL_MAX_OVERHANG = 2 /* cells by which the art of CELL_LAYER_TALL may stick out */
};

/* The entries of a schematic map's palette. An entry whose alpha is 0 is not drawn. */
typedef enum schematic_colour {
    SCHEMATIC_AIR,
    SCHEMATIC_ROCK,
    SCHEMATIC_ICE,
    SCHEMATIC_LEDGE,
    SCHEMATIC_FRAGILE,
    SCHEMATIC_LADDER,
    SCHEMATIC_HAZARD,
    SCHEMATIC_DEVICE,
    SCHEMATIC_PICKUP,
    SCHEMATIC_CHECKPOINT,
    SCHEMATIC_GOAL,
    /* The rest belong to no kind of cell. */
    SCHEMATIC_SURFACE, /* if given, replaces the colour of ground that has no ground above it */
    SCHEMATIC_REACHED, /* air that the playtester has passed through */
    SCHEMATIC_STOOD,   /* the top of ground that the playtester has stood on */
    SCHEMATIC_TRAP,    /* stripes on ground that is in a trap */
    SCHEMATIC_COLOUR_COUNT
} schematic_colour;

/* A cell's shape on the playtester's map. */
typedef enum schematic_symbol {
    SYMBOL_SQUARE,
    SYMBOL_THIN_TOP,
    SYMBOL_BRICK,
    SYMBOL_MASONRY,
    SYMBOL_RUNGS,
    SYMBOL_SPIKES,
    SYMBOL_DIAMOND,
    SYMBOL_LOWER_HALF,
    SYMBOL_DISC,
    SYMBOL_POLE,
    SYMBOL_CHEQUERS
} schematic_symbol;

typedef struct cell_art {
    cell_layer layer;
    schematic_colour colour;
    schematic_symbol symbol;
    void (*draw)(const draw_context *ctx, int32_t column, int32_t row);
    SDL_Rect sprite; /* in objects.png; drawn if there is no draw function */

    /* For a cell that can be stood on. Zero gives what rock has. */
    const SDL_Color *dust;
    bool hard_footsteps;
    float footstep_semitones;
    const char *standing_label; /* what the overlay says in place of "grounded" */
} cell_art;

const cell_art *cell_art_of(cy_cell cell);

/* Draws the cells of one layer that are in view. */
void cells_draw(const draw_context *ctx, cell_layer layer);
void cells_draw_one(const draw_context *ctx, int32_t column, int32_t row);

/* Plants and stones, chosen from each cell's position so that a level always looks the same. */
void decoration_draw(const draw_context *ctx);

/* The draw functions, in scene/cells/. */

void terrain_draw_rock(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_slope(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ledge(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ladder(const draw_context *ctx, int32_t column, int32_t row);
void terrain_draw_ice(const draw_context *ctx, int32_t column, int32_t row);

void items_draw_coin(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_spring(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_crumble(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_breakable(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_checkpoint(const draw_context *ctx, int32_t column, int32_t row);
void items_draw_goal(const draw_context *ctx, int32_t column, int32_t row);

#endif
