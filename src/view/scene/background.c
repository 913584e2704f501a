#include "view/scene/background.h"

#include <math.h>

#include "view/cell_art.h"
#include "view/noise.h"
#include "view/scene/player/player_sprite.h"

/* Each layer's share of the level's scrolling, from far to near. */
static const double parallax[BACKGROUND_LAYERS] = {0.08, 0.2, 0.4};

/* Once the camera has risen this many tiles, the nearest layer has done most of its scrolling. */
static const double climb_scale = 14;

/* One piece of weather. */
typedef struct speck {
    SDL_Point at;    /* on the canvas */
    double nearness; /* from 0.5 to 1: its share of the level's scrolling */
    double phase;    /* of its sway, in radians */
} speck;

typedef struct weather {
    void (*draw)(const draw_context *ctx, speck s);
    int speck_count;
    vec2 drift;  /* pixels/s */
    double sway; /* pixels */
} weather;

enum {
    WEATHERS_PER_THEME = 2
};

/* Sand, a spore or a snowflake. */
static void draw_grain(const draw_context *ctx, speck s)
{
    SDL_Color colour = ctx->theme->colours[COLOUR_WEATHER];
    colour.a = (Uint8)(s.nearness * 170);
    const int size = s.nearness > 0.85 ? 2 : 1;
    context_fill_pixels(ctx, colour, (SDL_Rect){s.at.x, s.at.y, size, size});
}

/* It glows and goes dark once in each sway. */
static void draw_firefly(const draw_context *ctx, speck s)
{
    SDL_Color colour = ctx->theme->colours[COLOUR_WEATHER];
    const double glow = fmin(fmax(0.5 + cos(s.phase), 0), 1);
    colour.a = (Uint8)(glow * 90);
    context_fill_pixels(ctx, colour, (SDL_Rect){s.at.x - 1, s.at.y, 3, 1});
    context_fill_pixels(ctx, colour, (SDL_Rect){s.at.x, s.at.y - 1, 1, 3});
    colour.a = (Uint8)(glow * 255);
    context_fill_pixels(ctx, colour, (SDL_Rect){s.at.x, s.at.y, 1, 1});
}

/* Three rows of pixels, which tilt up towards the side that it has swung to. */
static void draw_leaf(const draw_context *ctx, speck s)
{
    SDL_Color colour = ctx->theme->colours[COLOUR_DUST];
    colour.a = (Uint8)(s.nearness * 230);
    const int tilt = (int)lround(sin(s.phase) * 1.4);
    for (int row = -1; row <= 1; row++) {
        const int width = row == 0 ? 4 : 2;
        const int left = s.at.x - width / 2 - 2 * row * tilt;
        context_fill_pixels(ctx, colour, (SDL_Rect){left, s.at.y + row, width, 1});
    }
}

static const weather weathers[THEME_COUNT][WEATHERS_PER_THEME] = {
    [THEME_DESERT] = {{draw_grain, 18, {-34, 3}, 5}},
    [THEME_CAVE] = {{draw_grain, 28, {2, -6}, 9}},
    [THEME_SNOW] = {{draw_grain, 70, {-12, 26}, 6}},
    [THEME_JUNGLE] = {{draw_leaf, 12, {-10, 20}, 12}, {draw_firefly, 22, {3, -4}, 8}}};

static double wrapped(double value, double size)
{
    return value - floor(value / size) * size;
}

static void draw_landscape(SDL_Renderer *renderer, SDL_Texture *background, vec2 scroll)
{
    const SDL_Rect sky = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_SetTextureBlendMode(background, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(renderer, background, &sky, &sky);
    SDL_SetTextureBlendMode(background, SDL_BLENDMODE_BLEND);
    const double risen = tanh(fmax(scroll.y, 0) / climb_scale);
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        const double nearness = parallax[layer] / parallax[BACKGROUND_LAYERS - 1];
        const int hidden_rows =
            (int)lround((BACKGROUND_LAYER_HEIGHT - CANVAS_HEIGHT) * (1 - risen * nearness));
        const int top = CANVAS_HEIGHT + layer * BACKGROUND_LAYER_HEIGHT + hidden_rows;
        const int shift = (int)wrapped(scroll.x * TILE_PIXELS * parallax[layer], CANVAS_WIDTH);
        const int rest = CANVAS_WIDTH - shift;
        SDL_RenderCopy(renderer, background, &(SDL_Rect){shift, top, rest, CANVAS_HEIGHT},
                       &(SDL_Rect){0, 0, rest, CANVAS_HEIGHT});
        SDL_RenderCopy(renderer, background, &(SDL_Rect){0, top, shift, CANVAS_HEIGHT},
                       &(SDL_Rect){rest, 0, shift, CANVAS_HEIGHT});
    }
}

/* Specks are numbered through all of a theme's weather, so that no two start in one place. */
static speck speck_at(const draw_context *ctx, const weather *kind, int number)
{
    const double nearness = 0.5 + noise_fraction(number, 0) / 2;
    const double phase = ctx->seconds * (1 + noise_fraction(number, 1)) + number;
    const double x = noise_fraction(number, 2) * CANVAS_WIDTH + sin(phase) * kind->sway +
                     (ctx->seconds * kind->drift.x - ctx->view.corner.x * TILE_PIXELS) * nearness;
    const double y = noise_fraction(number, 3) * CANVAS_HEIGHT +
                     (ctx->seconds * kind->drift.y - ctx->view.corner.y * TILE_PIXELS) * nearness;
    const SDL_Point at = {(int)wrapped(x, CANVAS_WIDTH), (int)wrapped(y, CANVAS_HEIGHT)};
    return (speck){at, nearness, phase};
}

static void draw_weather(const draw_context *ctx, level_theme theme)
{
    int number = 0;
    for (int i = 0; i < WEATHERS_PER_THEME; i++) {
        const weather *kind = &weathers[theme][i];
        for (const int end = number + kind->speck_count; number < end; number++) {
            kind->draw(ctx, speck_at(ctx, kind, number));
        }
    }
}

void background_draw(const draw_context *ctx, SDL_Texture *picture, level_theme theme, vec2 scroll)
{
    if (picture == NULL) {
        context_fill_pixels(ctx, ctx->theme->colours[COLOUR_SKY], ctx->view.area);
    } else if (ctx->reduced_motion) {
        draw_landscape(ctx->renderer, picture, (vec2){0, 0});
    } else {
        draw_landscape(ctx->renderer, picture, scroll);
        draw_weather(ctx, theme);
    }
}

/* The scenery behind the menus. */
enum {
    CLIFF_COLUMNS = 40,
    CLIFF_ROWS = 8,
    CLIFF_TOP = 15 /* tiles from the top of the canvas */
};

static const char *const cliffs[CLIFF_ROWS] = {"........................................", //
                                               "########................................", //
                                               "########................................", //
                                               "######.............................12###", //
                                               "#####...........................########", //
                                               "#####L...........................#######", //
                                               "######34......................../#######", //
                                               "###########..................###########"};

static const vec2 coyote_feet = {7.8, 1};

void background_draw_cliffs(const draw_context *ctx)
{
    uint8_t cells[CLIFF_ROWS][CLIFF_COLUMNS];
    for (int row = 0; row < CLIFF_ROWS; row++) {
        for (int column = 0; column < CLIFF_COLUMNS; column++) {
            cy_cell cell = CY_CELL_EMPTY;
            cell_from_symbol(cliffs[row][column], &cell);
            cells[row][column] = (uint8_t)cell;
        }
    }
    const cy_world world = {
        .width = CLIFF_COLUMNS, .height = CLIFF_ROWS, .cells = (uint8_t *)cells};

    draw_context lowered = *ctx;
    lowered.view.corner.y -= CLIFF_TOP;
    lowered.grid = autotile_grid_of(&world);
    decoration_draw(&lowered);
    cells_draw(&lowered, CELL_LAYER_TERRAIN);

    const uint32_t tick = (uint32_t)fmod(fabs(ctx->seconds) * CY_TICK_RATE, UINT32_MAX);
    const player_sprite coyote = {pose_looped(ANIMATION_SIT, tick), coyote_feet, 1, {1, 1}, 0};
    player_sprite_draw(&lowered, &coyote, ctx->sheets->player, (SDL_Color){255, 255, 255, 255});
}
