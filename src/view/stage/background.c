#include "view/stage/background.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/assets.h"

enum {
    PICTURE_HEIGHT = CANVAS_HEIGHT + BACKGROUND_LAYERS * LAYER_HEIGHT
};

/* Each layer's share of the level's scrolling, from far to near. */
static const double parallax[BACKGROUND_LAYERS] = {0.08, 0.2, 0.4};

/* Tiles of climbing in which the nearest layer uses most of its spare height. */
static const double climb_scale = 14;

typedef struct weather {
    int specks;
    vec2 drift;  /* pixels/s */
    double sway; /* pixels */
} weather;

static const weather weathers[THEME_COUNT] = {[THEME_DESERT] = {18, {-34, 3}, 5},
                                              [THEME_CAVE] = {28, {2, -6}, 9},
                                              [THEME_SNOW] = {70, {-12, 26}, 6}};

static void path_of(char path[ASSETS_PATH_SIZE], const char *folder, level_theme theme)
{
    snprintf(path, ASSETS_PATH_SIZE, "%s/background_%s.png", folder, level_theme_names[theme]);
}

bool background_check(const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    return assets_check_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
}

bool background_open(background *b, SDL_Renderer *renderer, const char *folder, level_theme theme)
{
    char path[ASSETS_PATH_SIZE];
    path_of(path, folder, theme);
    b->picture = assets_load_picture(path, CANVAS_WIDTH, PICTURE_HEIGHT);
    if (b->picture != NULL && pixel_runs_find(&b->runs, b->picture)) {
        b->composed =
            sheet_create_opaque(renderer, SDL_TEXTUREACCESS_STREAMING, CANVAS_WIDTH, CANVAS_HEIGHT);
    }
    if (b->composed == NULL) {
        background_close(b);
    }
    return b->composed != NULL;
}

void background_close(background *b)
{
    sheet_destroy(b->composed);
    pixel_runs_free(&b->runs);
    SDL_FreeSurface(b->picture);
    *b = (background){0};
}

static double wrapped(double value, double size)
{
    return value - floor(value / size) * size;
}

/* For each layer, the pixel of the picture that goes in the canvas's top-left corner. */
static void place_layers(vec2 travel, SDL_Point corners[BACKGROUND_LAYERS])
{
    const double risen = tanh(fmax(travel.y, 0) / climb_scale);
    for (int layer = 0; layer < BACKGROUND_LAYERS; layer++) {
        const double nearness = parallax[layer] / parallax[BACKGROUND_LAYERS - 1];
        const int sunk = (int)lround((LAYER_HEIGHT - CANVAS_HEIGHT) * (1 - risen * nearness));
        corners[layer] =
            (SDL_Point){(int)wrapped(travel.x * TILE_PIXELS * parallax[layer], CANVAS_WIDTH),
                        CANVAS_HEIGHT + layer * LAYER_HEIGHT + sunk};
    }
}

static void compose_row(const background *b, const SDL_Point *corners, int y, Uint32 *row)
{
    int first = BACKGROUND_LAYERS - 1;
    while (first >= 0 && !pixel_runs_cover(&b->runs, corners[first].y + y)) {
        first--;
    }
    if (first < 0) {
        memcpy(row, assets_picture_row(b->picture, y), CANVAS_WIDTH * sizeof *row);
    }
    for (int layer = SDL_max(first, 0); layer < BACKGROUND_LAYERS; layer++) {
        pixel_runs_draw(&b->runs, corners[layer].y + y, corners[layer].x, row);
    }
}

void background_draw(background *b, SDL_Renderer *renderer, vec2 travel)
{
    const SDL_Rect whole = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT};
    SDL_Point corners[BACKGROUND_LAYERS];
    place_layers(travel, corners);
    void *pixels = NULL;
    int pitch = 0;
    if (memcmp(corners, b->corners, sizeof corners) != 0 &&
        SDL_LockTexture(b->composed, &whole, &pixels, &pitch) == 0) {
        memcpy(b->corners, corners, sizeof corners);
        for (int y = 0; y < CANVAS_HEIGHT; y++) {
            compose_row(b, corners, y, (Uint32 *)((Uint8 *)pixels + (ptrdiff_t)y * pitch));
        }
        SDL_UnlockTexture(b->composed);
    }
    SDL_RenderCopy(renderer, b->composed, &whole, &whole);
}

void background_draw_specks(const easel *e, level_theme theme)
{
    const weather *air = &weathers[theme];
    SDL_Color colour = e->theme->swatches[SWATCH_SPECKS];
    for (int i = 0; i < air->specks; i++) {
        const double nearness = 0.5 + scatter_share(i, 0) / 2;
        const double swing = sin(e->seconds * (1 + scatter_share(i, 1)) + i) * air->sway;
        const double x = scatter_share(i, 2) * CANVAS_WIDTH + swing +
                         (e->seconds * air->drift.x - e->view.corner.x * TILE_PIXELS) * nearness;
        const double y = scatter_share(i, 3) * CANVAS_HEIGHT +
                         (e->seconds * air->drift.y - e->view.corner.y * TILE_PIXELS) * nearness;
        const int size = nearness > 0.85 ? 2 : 1;
        colour.a = (Uint8)(nearness * 170);
        easel_fill(
            e, colour, e->view.corner,
            (SDL_Rect){(int)wrapped(x, CANVAS_WIDTH), (int)wrapped(y, CANVAS_HEIGHT), size, size});
    }
}
