#include "view/scene/cells/terrain.h"

#include <math.h>

/* Columns of the terrain sheet. Its rows are the places in a pattern that repeats both ways. */
enum {
    PATTERN_TILES = 4,
    TERRAIN_INNER_CORNERS = 16,
    TERRAIN_SLOPES = 20,
    TERRAIN_BENEATH_SLOPES = 26
};

/* Tiles of the props and objects sheets. */
enum {
    PROPS_LEDGES = 0,
    PROPS_LADDERS = 4,
    OBJECTS_HAZARDS = 6,
    OBJECTS_ICE_ROW = 1
};

enum {
    FOSSIL_KINDS = 4,
    FOSSIL_RARITY = 47,
    OUTLINE_PIXELS = 1
};

static const SDL_Rect first_fossil = {128, 64, 16, 16};

static int pattern_row(int32_t column, int32_t row)
{
    return (int)((uint32_t)row % PATTERN_TILES * PATTERN_TILES + (uint32_t)column % PATTERN_TILES);
}

/* Outlines the open sides of a cell that a slope's art covers, as high as the rock stands. */
static void draw_outline(const easel *e, vec2 corner, cy_cell cell, unsigned open_sides)
{
    const cell_shape *shape = cell_shape_of(cell);
    const int left = shape->left_height * TILE_PIXELS / CY_ONE;
    const int right = shape->right_height * TILE_PIXELS / CY_ONE;
    const int last = TILE_PIXELS - OUTLINE_PIXELS;
    const struct {
        open_side side;
        SDL_Rect strip;
    } edges[] = {{OPEN_LEFT, {0, TILE_PIXELS - left, OUTLINE_PIXELS, left}},
                 {OPEN_RIGHT, {last, TILE_PIXELS - right, OUTLINE_PIXELS, right}},
                 {OPEN_DOWN, {0, last, TILE_PIXELS, OUTLINE_PIXELS}}};
    for (size_t i = 0; i < SDL_arraysize(edges); i++) {
        if ((open_sides & edges[i].side) != 0) {
            SDL_Rect part = edges[i].strip;
            part.x += (int)edges[i].side * TILE_PIXELS;
            easel_stretch(e, e->theme->terrain, part, corner, edges[i].strip);
        }
    }
}

static void draw_block(const easel *e, const land *l, int32_t column, int32_t row)
{
    const vec2 corner = {column, row};
    const int pattern = pattern_row(column, row);
    const unsigned sides = land_open_sides(l, column, row);
    const unsigned corners = land_open_corners(l, column, row, sides);
    const cy_cell above = land_cell(l, column, row - 1);

    easel_draw(e, sides == 0 ? e->theme->bedrock : e->theme->terrain,
               sheet_tile((int)sides, pattern), corner);
    for (int i = 0; i < 4; i++) {
        if ((corners >> i & 1U) != 0) {
            easel_draw(e, e->theme->terrain, sheet_tile(TERRAIN_INNER_CORNERS + i, pattern),
                       corner);
        }
    }
    if (cell_is_slope(above)) {
        const int slope = (int)above - CY_CELL_SLOPE_RISE;
        easel_draw(e, e->theme->terrain, sheet_tile(TERRAIN_BENEATH_SLOPES + slope, pattern),
                   corner);
        draw_outline(e, corner, CY_CELL_SOLID, sides);
    } else if (sides == 0 && corners == 0 && scatter(column, row) % FOSSIL_RARITY == 0) {
        const int kind = (int)(scatter(row, column) % FOSSIL_KINDS);
        easel_draw(e, e->theme->props, sheet_frame(first_fossil, kind), corner);
    }
}

static void draw_slope(const easel *e, const land *l, int32_t column, int32_t row, cy_cell cell)
{
    const vec2 corner = {column, row};
    const int slope = (int)cell - CY_CELL_SLOPE_RISE;
    easel_draw(e, e->theme->terrain, sheet_tile(TERRAIN_SLOPES + slope, pattern_row(column, row)),
               corner);
    draw_outline(e, corner, cell, land_open_sides(l, column, row));
}

/* A ledge has four tiles: with no end, a left end, a right end, and both. */
static int ledge_ends(const land *l, int32_t column, int32_t row)
{
    const unsigned sides = land_open_sides(l, column, row);
    return ((sides & OPEN_LEFT) != 0 ? 1 : 0) + ((sides & OPEN_RIGHT) != 0 ? 2 : 0);
}

void terrain_draw_cell(const easel *e, const land *l, int32_t column, int32_t row)
{
    const cy_cell cell = land_cell(l, column, row);
    const vec2 corner = {column, row};
    if (cell == CY_CELL_SOLID) {
        draw_block(e, l, column, row);
    } else if (cell_is_slope(cell)) {
        draw_slope(e, l, column, row, cell);
    } else if (cell == CY_CELL_ONE_WAY) {
        easel_draw(e, e->theme->props, sheet_tile(PROPS_LEDGES + ledge_ends(l, column, row), 0),
                   corner);
    } else if (cell == CY_CELL_LADDER) {
        const bool top = land_cell(l, column, row - 1) != CY_CELL_LADDER;
        easel_draw(e, e->theme->props, sheet_tile(PROPS_LADDERS + (top ? 0 : 1), 0), corner);
    } else if (cell == CY_CELL_ICE) {
        easel_draw(e, e->art->objects,
                   sheet_tile((int)land_open_sides(l, column, row), OBJECTS_ICE_ROW), corner);
    } else if (cell >= CY_CELL_SPIKE_UP && cell <= CY_CELL_THORNS) {
        easel_draw(e, e->art->objects,
                   sheet_tile(OBJECTS_HAZARDS + (int)cell - CY_CELL_SPIKE_UP, 0), corner);
    }
}

void terrain_draw(const easel *e, const land *l)
{
    const cell_range cells = viewport_cells(&e->view, 0);
    for (int32_t row = cells.top; row < cells.bottom; row++) {
        for (int32_t column = cells.left; column < cells.right; column++) {
            terrain_draw_cell(e, l, column, row);
        }
    }
}

static SDL_Color plan_colour(const easel *e, cy_cell cell)
{
    static const SDL_Color hazard = {226, 61, 79, 255};
    static const SDL_Color item = {255, 190, 51, 255};
    static const SDL_Color ice = {102, 203, 234, 255};
    if (cell_is_rock(cell)) {
        return e->theme->swatches[SWATCH_ROCK];
    }
    const uint32_t traits = cell_shape_of(cell)->traits;
    if ((traits & (TRAIT_HAZARD | TRAIT_ITEM)) != 0) {
        return (traits & TRAIT_HAZARD) != 0 ? hazard : item;
    }
    return cell == CY_CELL_ICE ? ice : e->theme->swatches[SWATCH_DUST];
}

void terrain_draw_plan(const easel *e, const land *l)
{
    const cell_range cells = viewport_cells(&e->view, 0);
    const int32_t step = (int32_t)ceil(1 / e->view.scale);
    for (int32_t row = cells.top; row < cells.bottom; row += step) {
        for (int32_t column = cells.left; column < cells.right;) {
            const cy_cell cell = land_cell(l, column, row);
            const int32_t start = column;
            while (column < cells.right && land_cell(l, column, row) == cell) {
                column += step;
            }
            if (cell != CY_CELL_EMPTY) {
                const SDL_Rect run = {0, 0, (column - start) * TILE_PIXELS, step * TILE_PIXELS};
                easel_fill(e, plan_colour(e, cell), (vec2){start, row}, run);
            }
        }
    }
}
