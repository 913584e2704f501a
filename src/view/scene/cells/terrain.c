/* Draws the cells that never change during a run. */
#include "view/cell_art.h"
#include "view/noise.h"

/* Columns of the terrain sheet. Its 16 rows are the tiles of a repeating 4x4 pattern. */
enum {
    PATTERN_TILES = 4,
    TERRAIN_INNER_CORNERS = 16,
    TERRAIN_SLOPES = 20,
    TERRAIN_BENEATH_SLOPES = 26
};

enum {
    FOSSIL_KINDS = 4,
    FOSSIL_RARITY = 47, /* one buried cell in this many has one */
    OUTLINE_PIXELS = 1
};

static const SDL_Rect first_ledge = {0, 0, 16, 16};   /* middle, left end, right end, both ends */
static const SDL_Rect first_ladder = {64, 0, 16, 16}; /* the top, then the rest */
static const SDL_Rect first_ice = {0, 16, 16, 16};    /* one for each set of open_side bits */
static const SDL_Rect first_fossil = {128, 64, 16, 16};

static int pattern_row(int32_t column, int32_t row)
{
    return (int)((uint32_t)row % PATTERN_TILES * PATTERN_TILES + (uint32_t)column % PATTERN_TILES);
}

/* Slope tiles have no outline at their sides or bottom, so it is copied from the block tiles. */
static void draw_outline(const draw_context *ctx, vec2 corner, cy_cell cell, unsigned open_sides)
{
    const cell_type *type = cell_type_of(cell);
    const int left = type->left_height * TILE_PIXELS / CY_ONE;
    const int right = type->right_height * TILE_PIXELS / CY_ONE;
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
            context_blit_stretched(ctx, ctx->theme->terrain, part, corner, edges[i].strip);
        }
    }
}

void terrain_draw_rock(const draw_context *ctx, int32_t column, int32_t row)
{
    const vec2 corner = {column, row};
    const int pattern = pattern_row(column, row);
    const unsigned sides = autotile_open_sides(&ctx->grid, column, row);
    const unsigned corners = autotile_open_corners(&ctx->grid, column, row, sides);
    const cy_cell above = autotile_cell(&ctx->grid, column, row - 1);

    context_blit(ctx, ctx->theme->terrain, sheet_tile((int)sides, pattern), corner);
    for (int i = 0; i < 4; i++) {
        if ((corners >> i & 1U) != 0) {
            context_blit(ctx, ctx->theme->terrain, sheet_tile(TERRAIN_INNER_CORNERS + i, pattern),
                         corner);
        }
    }
    if (cell_is_slope(above)) {
        const int slope = (int)above - CY_CELL_SLOPE_RISE;
        context_blit(ctx, ctx->theme->terrain, sheet_tile(TERRAIN_BENEATH_SLOPES + slope, pattern),
                     corner);
        draw_outline(ctx, corner, CY_CELL_SOLID, sides);
    } else if (sides == 0 && corners == 0 && noise_bits(column, row) % FOSSIL_RARITY == 0) {
        const int kind = (int)(noise_bits(row, column) % FOSSIL_KINDS);
        context_blit(ctx, ctx->theme->props, sheet_frame(first_fossil, kind), corner);
    }
}

void terrain_draw_slope(const draw_context *ctx, int32_t column, int32_t row)
{
    const vec2 corner = {column, row};
    const cy_cell cell = autotile_cell(&ctx->grid, column, row);
    const int slope = (int)cell - CY_CELL_SLOPE_RISE;
    context_blit(ctx, ctx->theme->terrain,
                 sheet_tile(TERRAIN_SLOPES + slope, pattern_row(column, row)), corner);
    draw_outline(ctx, corner, cell, autotile_open_sides(&ctx->grid, column, row));
}

void terrain_draw_ledge(const draw_context *ctx, int32_t column, int32_t row)
{
    const unsigned sides = autotile_open_sides(&ctx->grid, column, row);
    const int ends = ((sides & OPEN_LEFT) != 0 ? 1 : 0) + ((sides & OPEN_RIGHT) != 0 ? 2 : 0);
    context_blit(ctx, ctx->theme->props, sheet_frame(first_ledge, ends), (vec2){column, row});
}

void terrain_draw_ladder(const draw_context *ctx, int32_t column, int32_t row)
{
    const bool is_top = (autotile_open_sides(&ctx->grid, column, row) & OPEN_UP) != 0;
    context_blit(ctx, ctx->theme->props, sheet_frame(first_ladder, is_top ? 0 : 1),
                 (vec2){column, row});
}

void terrain_draw_ice(const draw_context *ctx, int32_t column, int32_t row)
{
    const unsigned sides = autotile_open_sides(&ctx->grid, column, row);
    context_blit(ctx, ctx->sheets->objects, sheet_frame(first_ice, (int)sides),
                 (vec2){column, row});
}
